"""The network that training starts from."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file

from proofreader.chinese.checkpoint import Weights
from proofreader.chinese.network.mcsspell import MCSSpell

BACKBONE_MODULES = ("layers", "semantics")  # the parts that BERT's pretraining filled
_LIKENESS_AT_START = [5.0, 3.5, 2.0, 1.0, 0.7, 3.0, 4.0, 3.0]  # five kinds of sound, two terms of shape, copy


def read_weights(folder: Path, *files: str) -> Weights:
    """Unlike a `Checkpoint`, it needs no manifest."""
    return Weights({name: t for file in files for name, t in load_file(folder / f"{file}.safetensors").items()})


@torch.no_grad()
def network_from(weights: Mapping[str, np.ndarray]) -> MCSSpell:
    """A network with these weights. Each part that they lack starts by adding nothing to BERT."""
    network = MCSSpell(len(weights["characters"]), len(weights["output.bias"]), len(weights["likeness.relations"]))
    for added in (network.input_hints, network.pinyin.convolution, network.glyph_projection, network.likeness.weights):
        added.weight.zero_()
    network.likeness.weights.bias.copy_(torch.tensor(_LIKENESS_AT_START))
    network.edits.get_parameter("2.bias").copy_(torch.tensor([0.0, -5.5, -5.5]))
    for head in network.doubts:
        head.get_parameter("2.bias").fill_(-3.0)
    network.load_state_dict({name: torch.from_numpy(tensor) for name, tensor in weights.items()}, strict=False)
    network.output.weight.requires_grad_(False).copy_(network.characters[: network.han])
    return network
