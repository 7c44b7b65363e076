"""The network that training starts from."""

from collections.abc import Mapping

import numpy as np
import torch

from proofreader.chinese.layout import Config
from proofreader.chinese.network.mcsspell import MCSSpell

BACKBONE_MODULES = ("layers", "semantics")  # the parts that BERT's pretraining filled
_LIKENESS_AT_START = [5.0, 3.5, 2.0, 1.0, 0.7, 3.0, 4.0, 3.0]  # five kinds of sound, two terms of shape, copy


@torch.no_grad()
def network_from(config: Config, weights: Mapping[str, np.ndarray]) -> MCSSpell:
    """A network with these weights. Each part that they lack starts by adding nothing to BERT."""
    sizes = (len(weights[name]) for name in ("characters", "output.bias", "likeness.relations"))
    network = MCSSpell(config, *sizes)
    for added in (network.input_hints, network.pinyin.convolution, network.glyph_projection, network.likeness.weights):
        added.weight.zero_()
    network.likeness.weights.bias.copy_(torch.tensor(_LIKENESS_AT_START))
    network.edits.get_parameter("2.bias").copy_(torch.tensor([0.0, -5.5, -5.5]))
    for head in network.doubts:
        head.get_parameter("2.bias").fill_(-3.0)
    network.load_state_dict({name: torch.from_numpy(tensor) for name, tensor in weights.items()}, strict=False)
    network.output.weight.requires_grad_(False).copy_(network.characters[: network.han])
    return network
