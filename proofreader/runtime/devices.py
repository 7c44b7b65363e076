"""Choose between the CPU and CUDA."""

import ctypes
import os
import sys
from importlib.util import find_spec
from typing import Literal

from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def resolve_device(device: Device) -> Literal["cpu", "cuda"]:
    if device not in ("auto", "cpu", "cuda"):
        raise ValueError(f"device must be auto, cpu or cuda, not {device!r}")
    if device != "cpu" and _has_cuda():
        return "cuda"
    if device != "cuda":
        return "cpu"
    if not find_spec("torch"):
        raise ProofreaderError(Message("CUDA needs PyTorch: install the cuda extra, or use --device cpu."))
    raise ProofreaderError(Message("CUDA was asked for, but PyTorch finds no CUDA device: use --device cpu."))


def gpu_trouble(error: RuntimeError) -> Message | None:
    """What is wrong with the GPU, if that is what PyTorch raised `error` for."""
    if "out of memory" in str(error) or "ALLOC_FAILED" in str(error):
        return Message("The GPU has too little free memory.")
    if "no kernel image" in str(error):
        return Message("The installed PyTorch does not support this GPU.")
    return Message("The GPU failed: {reason}", reason=str(error).splitlines()[0]) if "CUDA" in str(error) else None


def _has_cuda() -> bool:
    # Importing torch takes over a second, so look for the driver first.
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
        import torch
    except OSError, ImportError:
        return False
    return torch.cuda.is_available()
