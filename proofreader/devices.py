"""Choose between the CPU and CUDA."""

import ctypes
import sys
from typing import Literal

from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device


def resolve_device(device: Device) -> Literal["cpu", "cuda"]:
    if device not in ("auto", "cpu", "cuda"):
        raise ValueError(f"device must be auto, cpu or cuda, not {device!r}")
    if device != "cpu" and _has_cuda():
        return "cuda"
    if device == "cuda":
        raise ProofreaderError(Message("CUDA was asked for, but PyTorch finds no CUDA device: use --device cpu."))
    return "cpu"


def _has_cuda() -> bool:
    # Importing torch takes over a second, so look for the driver first.
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
