"""The network in PyTorch: half precision on CUDA, and the full-precision reference on a CPU."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.network.steps import Steps

Arrays = Sequence[np.ndarray]
# Not cuDNN, which plans anew for every shape.
_ATTENTION = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


class TorchRuntime:
    workers = 1

    def __init__(self, checkpoint: Checkpoint, device: str, precision: torch.dtype = torch.float32) -> None:
        self._device, self._precision = device, precision
        self.batch_tokens = 4096 if device == "cuda" else 512
        self.steps = Steps(checkpoint.config, checkpoint.weights).to(self._precision).to(device)

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        return [self._run(step, inputs) for inputs in batches]

    def _run(self, step: str, inputs: Arrays) -> Arrays:
        try:
            tensors = [torch.from_numpy(array).to(self._device) for array in inputs]
            with torch.inference_mode(), sdpa_kernel(_ATTENTION):
                outputs = self.steps.run(
                    step, *(t.to(self._precision) if t.is_floating_point() else t for t in tensors)
                )
            return [output.float().cpu().numpy() for output in outputs]
        except torch.OutOfMemoryError:
            if len(inputs[0]) <= (2 if step == "select" else 1):
                raise
        # Retried outside the handler, whose traceback would keep the failed batch in memory.
        self.batch_tokens = max(128, self.batch_tokens // 2)
        half = len(inputs[0]) // 2
        overlap = step == "select"  # its edges reach into the next row
        first = self._run(step, [array[: half + overlap] for array in inputs])
        second = self._run(step, [array[half:] for array in inputs])
        return [np.concatenate([a[:half], b]) for a, b in zip(first, second, strict=True)]
