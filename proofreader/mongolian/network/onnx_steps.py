"""The decoding steps under ONNX Runtime. The bundled graphs hold no weights: those come from the checkpoint."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from proofreader.mongolian.tables import loading_model
from proofreader.runtime.onnx_runtime import LOAD_ERRORS, SLOWER_WHEN_FUSED, onnxruntime

GRAPH_FILES = {"start": "speller-start.onnx", "advance": "speller-advance.onnx"}
# The graph that advances never sees the shape again, so it lacks these weights.
ONLY_AT_START = (
    "codes.",
    "encoder.",
    "norms.0.",
    "decoder.0.first_look.key_value.",
    "decoder.0.second_look.key_value.",
)


class OnnxSteps:
    def __init__(self, folder: Path, weights: Mapping[str, np.ndarray]) -> None:
        self._values = {name: onnxruntime.OrtValue.ortvalue_from_numpy(weight) for name, weight in weights.items()}
        self._sessions = {step: self._load(step, folder / file) for step, file in GRAPH_FILES.items()}

    def run(
        self, step: str, inputs: Sequence[np.ndarray], state: Sequence[np.ndarray]
    ) -> tuple[np.ndarray, list[np.ndarray]]:
        feed = {f"input{i}": array for i, array in enumerate([*inputs, *state])}
        scores, *after = self._sessions[step].run(None, feed)
        return scores, after

    def _load(self, step: str, path: Path) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a step is too small to share out
        options.enable_mem_pattern = False  # shapes keep changing
        options.log_severity_level = 4
        names = [name for name in self._values if step == "start" or not name.startswith(ONLY_AT_START)]
        options.add_external_initializers(names, [self._values[name] for name in names])
        with loading_model(path, *LOAD_ERRORS):
            return onnxruntime.InferenceSession(
                path.read_bytes(), options, ["CPUExecutionProvider"], disabled_optimizers=SLOWER_WHEN_FUSED
            )
