"""The network in int8 under ONNX Runtime.

The bundled graphs hold no weights. `tensor_cache` supplies those.
No rounding looks beyond one token, so a sentence's result does not depend on what shares its batch.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from threading import Lock

import numpy as np

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.inference.tensor_cache import TensorCache
from proofreader.runtime.devices import available_cores
from proofreader.runtime.onnx_runtime import SLOWER_WHEN_FUSED, onnxruntime

Arrays = Sequence[np.ndarray]


class CpuRuntime:
    batch_tokens = 384  # keeps a batch's activations in the processor's cache

    def __init__(self, checkpoint: Checkpoint, threads: int | None = None) -> None:
        self._checkpoint, self._cache = checkpoint, TensorCache(checkpoint)
        # A batch to each core is faster than all cores on one batch, where they wait for each other at every step.
        self.workers = threads or available_cores()
        self._pool, self._loading = ThreadPoolExecutor(self.workers), Lock()
        self._sessions: dict[str, onnxruntime.InferenceSession] = {}

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        if not batches:
            return []
        with self._loading:
            if step not in self._sessions:
                self._sessions[step] = self._load(step)
        session = self._sessions[step]
        names = [given.name for given in session.get_inputs()]

        def run_one(inputs: Arrays) -> Arrays:
            return session.run(None, dict(zip(names, inputs, strict=True)))

        return list(self._pool.map(run_one, batches))

    def _load(self, step: str) -> onnxruntime.InferenceSession:
        tensors = self._cache.tensors(step)
        options = _options()
        if self._products_overflow:  # unsigned weights are safe, but slower
            options.add_session_config_entry("session.x64quantprecision", "1")
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(tensor) for tensor in tensors.values()]
        options.add_external_initializers(list(tensors), values)
        return self._session(step, options)

    def _session(self, step: str, options: onnxruntime.SessionOptions) -> onnxruntime.InferenceSession:
        graph = self._checkpoint.read(f"graphs/{step}.onnx")
        return onnxruntime.InferenceSession(
            graph, options, ["CPUExecutionProvider"], disabled_optimizers=SLOWER_WHEN_FUSED
        )

    @cached_property
    def _products_overflow(self) -> bool:
        """Whether sums of signed 8-bit products saturate, as on x86-64 processors without VNNI."""
        greatest = {"left": np.full((8, 64), 255, np.uint8), "right": np.full((64, 16), 127, np.int8)}
        return bool(self._session("probe", _options()).run(None, greatest)[0].min() != 64 * 255 * 127)


def _options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # shapes keep changing
    options.enable_cpu_mem_arena = False  # each step would keep as much memory as it ever needed
    options.log_severity_level = 3
    return options
