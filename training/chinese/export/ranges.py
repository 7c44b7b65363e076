"""Record what the int8 products' inputs span on real text."""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.data.batches import Batch
from training.chinese.fit.objective import encode


def int8_layers(network: MCSSpell) -> dict[str, nn.Linear]:
    modules = network.named_modules()
    return {name: m for name, m in modules if isinstance(m, nn.Linear) and name.startswith("layers")}


def follows_gelu(name: str) -> bool:
    """Such an input varies too much between tokens for one range."""
    return name.endswith("down")


@torch.no_grad()
def input_ranges(network: MCSSpell, sample: Batch) -> dict[str, np.ndarray]:
    """The least, greatest and mean value [3, channels] of each layer's input."""
    ranges = {}

    def record(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].flatten(0, -2)
        ranges[name] = torch.stack([rows.amin(0), rows.amax(0), rows.mean(0)]).half().numpy()

    layers = {name: layer for name, layer in int8_layers(network).items() if not follows_gelu(name)}
    hooks = [layer.register_forward_pre_hook(partial(record, name)) for name, layer in layers.items()]
    encode(network, sample)
    for hook in hooks:
        hook.remove()
    return ranges
