"""The network's weights on disk. Matrices are stored in eight bits, with a scale for each row."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

SPELLER_FILE = "speller.safetensors"
_SCALE = ".scale"


def write_weights(weights: Mapping[str, np.ndarray], path: Path) -> None:
    stored = dict(weights)
    for name, weight in weights.items():
        if weight.ndim == 2:
            stored[name + _SCALE] = scale = np.abs(weight).max(1, keepdims=True).clip(min=1e-8) / 127
            stored[name] = (weight / scale).round().astype(np.int8)
    path.write_bytes(save(stored))


def read_weights(path: Path) -> dict[str, np.ndarray]:
    stored = load(path.read_bytes())
    return {name: stored[name] * stored.get(name + _SCALE, 1) for name in stored if not name.endswith(_SCALE)}
