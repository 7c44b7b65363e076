"""Store a network as a backbone in 4 bits, and an adapter with its other parts."""

import json
from dataclasses import asdict
from pathlib import Path

from safetensors.numpy import save_file
from torch import Tensor

from proofreader.chinese.network.mcsspell import MCSSpell
from proofreader.runtime.int8 import to_int8
from training.chinese.fit.adapter import add_adapter, save_adapter
from training.chinese.fit.rounding import round_layers


def compress(network: MCSSpell, sample: Tensor, folder: Path) -> None:
    """The adapter has no update yet. `sample` is rows of ids. Uses the network up."""
    stored = round_layers(network.eval(), sample.to(network.characters.device))
    tensors = {name: tensor.numpy() for name, tensor in network.cpu().state_dict().items()}
    for name in ("characters", "positions", "semantics.weight"):
        stored[f"{name}.codes"], stored[f"{name}.scales"] = to_int8(tensors[name])
    save_file(stored | {"output.bias": tensors["output.bias"]}, folder / "backbone.safetensors")
    add_adapter(network)
    save_adapter(network, folder)
    (folder / "config.json").write_text(json.dumps(asdict(network.config)))
