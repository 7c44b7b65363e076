"""ONNX Runtime, with its telemetry off. Import it from here and nowhere else."""

import os

# Its official builds report to their maker over HTTPS unless this is set before they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime  # noqa: E402

onnxruntime.disable_telemetry_events()

SLOWER_WHEN_FUSED = ["SkipLayerNormFusion", "BiasGeluFusion"]  # on a CPU, than the nodes that they replace

__all__ = ["SLOWER_WHEN_FUSED", "onnxruntime"]
