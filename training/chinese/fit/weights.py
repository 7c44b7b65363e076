"""Round a network's weights, and store them."""

import json
from dataclasses import asdict
from math import ceil
from pathlib import Path

import numpy as np
from safetensors.numpy import save

from proofreader.chinese.network.mcsspell import MCSSpell
from proofreader.runtime.chunks import even_shares
from proofreader.runtime.int8 import to_int8

_FILE_BYTES = 40_000_000  # Git hosts warn of files over 50 MB
_ROUNDED_FROM = 100_000  # numbers


def save_weights(network: MCSSpell, folder: Path) -> None:
    stored: dict[str, np.ndarray] = {}
    for name, parameter in network.named_parameters():
        tensor = parameter.detach().float().cpu().numpy()
        if tensor.size >= _ROUNDED_FROM:
            stored[f"{name}.codes"], stored[f"{name}.scales"] = to_int8(tensor)
        else:
            stored[name] = tensor.astype(np.float16 if tensor.ndim > 1 else np.float32)
    sizes = {name: tensor.nbytes for name, tensor in stored.items()}
    for number, names in enumerate(even_shares(sizes, ceil(sum(sizes.values()) / _FILE_BYTES)), 1):
        (folder / f"weights-{number}.safetensors").write_bytes(save({name: stored[name] for name in names}))
    (folder / "config.json").write_text(json.dumps(asdict(network.config)))
