"""ONNX Runtime, with its telemetry off. Import it from here and nowhere else."""

import os

# Its official builds report to their maker over HTTPS unless this is set before they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime  # noqa: E402
from onnxruntime.capi import onnxruntime_pybind11_state as _native  # noqa: E402

onnxruntime.disable_telemetry_events()

SLOWER_WHEN_FUSED = ["SkipLayerNormFusion", "BiasGeluFusion"]  # on a CPU, than the nodes that they replace
# What a damaged graph raises. These share no base but `Exception`.
LOAD_ERRORS = (_native.Fail, _native.InvalidArgument, _native.InvalidGraph, _native.InvalidProtobuf)

__all__ = ["LOAD_ERRORS", "SLOWER_WHEN_FUSED", "onnxruntime"]
