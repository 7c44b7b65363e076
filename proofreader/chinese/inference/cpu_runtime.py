"""The network in int8 under ONNX Runtime.

The bundled graphs hold no weights: `tensor_cache` supplies those. No rounding looks beyond one token, so a sentence's
result does not depend on what shares its batch.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.inference.tensor_cache import TensorCache
from proofreader.runtime.chunks import even_slices
from proofreader.runtime.devices import available_cores
from proofreader.runtime.onnx_runtime import SLOWER_WHEN_FUSED, onnxruntime

_BATCH_TOKENS = 384  # keeps a batch's activations in the processor's cache


class CpuRuntime:
    def __init__(self, checkpoint: Checkpoint, threads: int | None = None, unsigned: bool | None = None) -> None:
        """`unsigned` weights are slower. By default they are used only where the processor needs them."""
        self._checkpoint, self._cache, self._unsigned = checkpoint, TensorCache(checkpoint), unsigned
        # A batch to each core is faster than all cores on one batch, where they wait for each other at every step.
        self._workers = threads or available_cores()
        self._pool = ThreadPoolExecutor(self._workers)
        self._sessions: dict[str, onnxruntime.InferenceSession] = {}

    def stage(self, number: int, given: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        session = self._loaded(f"stage{number}")
        states = np.empty((len(given), self._checkpoint.config.width), np.float32)
        doubts = np.empty(len(given), np.float32)

        def run(batch: tuple[slice, slice]) -> None:
            passes, tokens = batch
            states[tokens], doubts[tokens] = session.run(None, {"input0": given[tokens], "input1": lengths[passes]})

        list(self._pool.map(run, even_slices(lengths, _BATCH_TOKENS, self._workers)))
        return states, doubts

    def score(self, states: np.ndarray, windows: np.ndarray) -> Sequence[np.ndarray]:
        return self._loaded("score").run(None, {"input0": states, "input1": windows})

    def _loaded(self, step: str) -> onnxruntime.InferenceSession:
        if step not in self._sessions:
            tensors, options = self._cache.tensors(step), _options()
            if self._unsigned or (self._unsigned is None and self._products_overflow):
                options.add_session_config_entry("session.x64quantprecision", "1")
            values = [onnxruntime.OrtValue.ortvalue_from_numpy(tensor) for tensor in tensors.values()]
            options.add_external_initializers(list(tensors), values)
            self._sessions[step] = self._session(step, options)
        return self._sessions[step]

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
