"""The CPU graphs' tensors, computed on first use and kept in the user's cache folder.

Each checkpoint, with the code that rounds it, has a folder of its own.
"""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from inspect import getsource

import numpy as np
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.inference import smoothing
from proofreader.messages import ProofreaderError
from proofreader.runtime.atomic import write_file
from proofreader.runtime.int8 import to_int8

_KEPT_UNUSED = 30 * 24 * 3600  # seconds


class TensorCache:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint
        network = sorted(item for item in checkpoint.checksums.items() if item[0].endswith((".safetensors", ".onnx")))
        key = sha256(f"{network}{getsource(smoothing)}{getsource(to_int8)}".encode()).hexdigest()[:16]
        self.folder = user_cache_path("proofreader") / "chinese" / key
        with suppress(OSError):
            os.utime(self.folder)

    def tensors(self, step: str) -> dict[str, np.ndarray]:
        path = self.folder / f"{step}.safetensors"
        with suppress(OSError, SafetensorError), safe_open(path, "np") as cached:
            tensors = {name: cached.get_tensor(name) for name in cached.offset_keys()}
            if cached.metadata() == _checksum(tensors):
                return tensors
        checkpoint = self._checkpoint
        tensors = smoothing.graph_tensors(
            checkpoint.weights, checkpoint.tensors("ranges"), checkpoint.manifest["graphs"][step]
        )
        with suppress(OSError, ProofreaderError):  # without a cache, the next start is only slower
            self.folder.mkdir(parents=True, exist_ok=True)
            write_file(path, save(tensors, _checksum(tensors)))
            self._remove_unused()
        return tensors

    def _remove_unused(self) -> None:
        for other in self.folder.parent.iterdir():
            if not other.is_dir():
                other.unlink()
            elif other.stat().st_mtime < time.time() - _KEPT_UNUSED:
                shutil.rmtree(other)


def _checksum(tensors: Mapping[str, np.ndarray]) -> dict[str, str]:
    words = (t.reshape(-1).view(np.uint8)[: t.nbytes // 8 * 8].view(np.uint64) for t in tensors.values())
    return {"sum": str(sum(int(w.sum()) for w in words))}
