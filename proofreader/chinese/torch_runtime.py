"""The network in PyTorch: half precision on CUDA, and the full-precision reference on a CPU."""

from collections.abc import Sequence

import numpy as np
import torch

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.network.steps import Steps
from proofreader.messages import Message, ProofreaderError

Arrays = Sequence[np.ndarray]


class TorchRuntime:
    workers = 1

    def __init__(self, checkpoint: Checkpoint, device: str, precision: torch.dtype = torch.float32) -> None:
        self._device, self._precision = device, precision
        self.batch_tokens = 4096 if device == "cuda" else 512
        try:
            self.steps = Steps(checkpoint.weights).to(self._precision).to(device)
        except torch.OutOfMemoryError:
            raise _out_of_memory() from None

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        return [self._run(step, inputs) for inputs in batches]

    def _run(self, step: str, inputs: Arrays) -> Arrays:
        try:
            tensors = [torch.from_numpy(array).to(self._device) for array in inputs]
            with torch.inference_mode():
                outputs = self.steps.run(
                    step, *(t.to(self._precision) if t.is_floating_point() else t for t in tensors)
                )
            return [output.float().cpu().numpy() for output in outputs]
        except torch.OutOfMemoryError:
            if len(inputs[0]) <= (2 if step == "select" else 1):
                raise _out_of_memory() from None
        # Retried outside the handler, whose traceback would keep the failed batch in memory.
        self.batch_tokens = max(128, self.batch_tokens // 2)
        half = len(inputs[0]) // 2
        overlap = step == "select"  # its edges reach into the next row
        first = self._run(step, [array[: half + overlap] for array in inputs])
        second = self._run(step, [array[half:] for array in inputs])
        return [np.concatenate([a[:half], b]) for a, b in zip(first, second, strict=True)]


def _out_of_memory() -> ProofreaderError:
    return ProofreaderError(Message("The GPU has too little free memory: close other programs or use --device cpu."))
