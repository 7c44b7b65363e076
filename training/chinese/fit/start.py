"""The network that training starts from."""

from collections.abc import Mapping

import torch
from torch import Tensor

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.layout import Config
from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.fit.weights import save_weights

_LIKENESS_AT_START = [5.0, 3.5, 2.0, 1.0, 0.7, 3.0, 4.0, 3.0]  # five kinds of sound, two terms of shape, copy


@torch.no_grad()
def write_start(model: ModelFolder, config: Config, pretrained: Mapping[str, Tensor]) -> None:
    """Each part that `pretrained` lacks starts by adding nothing to it."""
    torch.manual_seed(0)
    vocabulary, syllables = model.vocabulary, len(model.tensors("tables")["likeness.relations"])
    network = MCSSpell(config, len(vocabulary.tokens), vocabulary.han_count, syllables)
    for embedding in (network.characters, network.positions):
        embedding.weight.mul_(0.03)  # the size of BERT's
    for added in (network.input_hints, network.pinyin.convolution, network.glyph_projection, network.likeness.weights):
        added.weight.zero_()
    network.ccops.get_parameter("coherence.2.weight").zero_()
    network.likeness.weights.bias.copy_(torch.tensor(_LIKENESS_AT_START))
    network.edits.get_parameter("2.bias").fill_(-6.0)[0] = 0
    for head in network.doubts:
        head.get_parameter("2.bias").fill_(-3.0)
    network.load_state_dict(pretrained, strict=False)
    save_weights(network, model.folder)
