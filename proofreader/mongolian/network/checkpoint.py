"""The network's weights on disk. Matrices are stored in eight bits, with a scale for each row."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from proofreader.runtime.int8 import to_int8

SPELLER_FILE = "speller.safetensors"
_SCALE = ".scale"


def write_weights(weights: Mapping[str, np.ndarray], path: Path) -> None:
    stored = dict(weights)
    for name, weight in weights.items():
        if weight.ndim == 2:
            stored[name], scales = to_int8(weight)
            stored[name + _SCALE] = scales[:, None]
    path.write_bytes(save(stored))


def read_weights(path: Path) -> dict[str, np.ndarray]:
    stored = load(path.read_bytes())
    return {name: stored[name] * stored.get(name + _SCALE, 1) for name in stored if not name.endswith(_SCALE)}
