"""The network in int8 under ONNX Runtime.

The bundled graphs hold no weights. Those are merged and rounded on first use, and kept in the user's cache folder.
No rounding looks beyond one token, so a sentence's result does not depend on what shares its batch.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Lock

import numpy as np
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.int8 import graph_tensors
from proofreader.runtime.onnx_runtime import SLOWER_WHEN_FUSED, onnxruntime

Arrays = Sequence[np.ndarray]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CpuRuntime:
    batch_tokens = 384  # keeps a batch's activations in the processor's cache

    def __init__(self, checkpoint: Checkpoint, threads: int | None = None) -> None:
        self._checkpoint = checkpoint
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
        tensors = self._tensors(step)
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

    def _tensors(self, step: str) -> dict[str, np.ndarray]:
        path = user_cache_path("proofreader") / "chinese" / f"{step}.safetensors"
        with suppress(OSError, SafetensorError), safe_open(path, "np") as cached:
            tensors = {name: cached.get_tensor(name) for name in cached.offset_keys()}
            if cached.metadata() == self._stamp(tensors):
                return tensors
        checkpoint = self._checkpoint
        tensors = graph_tensors(checkpoint.weights, checkpoint.tensors("ranges"), checkpoint.manifest["graphs"][step])
        with suppress(OSError):  # without a cache, the next start is only slower
            _replace(path, save(tensors, self._stamp(tensors)))
        return tensors

    def _stamp(self, tensors: Mapping[str, np.ndarray]) -> dict[str, str]:
        """Ties a cache file to this checkpoint, and shows damage to it."""
        words = (t.reshape(-1).view(np.uint8)[: t.nbytes // 8 * 8].view(np.uint64) for t in tensors.values())
        return {"checkpoint": self._checkpoint.identity, "sum": str(sum(int(w.sum()) for w in words))}


def _options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False  # shapes keep changing
    options.enable_cpu_mem_arena = False  # each step would keep as much memory as it ever needed
    options.log_severity_level = 3
    return options


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as new:
        pass
    try:
        Path(new.name).write_bytes(content)
        os.replace(new.name, path)
    finally:
        Path(new.name).unlink(missing_ok=True)
