"""Matrices in eight bits."""

import numpy as np


def to_int8(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Codes, and one scale a row."""
    scales = np.maximum(np.abs(matrix).max(-1), 1e-12) / 127
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales.astype(np.float32)
