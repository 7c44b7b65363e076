"""Record what the int8 products' inputs span on real text."""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from proofreader.chinese.network.mcsspell import MCSSpell
from training.chinese.fit.objective import with_neighbours


def int8_layers(network: MCSSpell) -> dict[str, nn.Linear]:
    modules = network.named_modules()
    return {name: m for name, m in modules if isinstance(m, nn.Linear) and name.startswith(("layers", "output"))}


def is_rectified(name: str) -> bool:
    """Its input comes from GELU, and varies too much between tokens for one range."""
    return name.endswith("down")


@torch.no_grad()
def input_ranges(network: MCSSpell, ids: Tensor) -> dict[str, np.ndarray]:
    """The least, greatest and mean value [3, channels] of each layer's input."""
    ranges = {}

    def record(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].flatten(0, -2)
        ranges[name] = torch.stack([rows.amin(0), rows.amax(0), rows.mean(0)]).half().numpy()

    layers = {name: layer for name, layer in int8_layers(network).items() if not is_rectified(name)}
    hooks = [layer.register_forward_pre_hook(partial(record, name)) for name, layer in layers.items()]
    states = network.embed(ids, torch.arange(ids.shape[1]))
    for layer in network.layers:
        states = layer(states)
    network.score(with_neighbours(states.flatten(0, 1)), with_neighbours(ids.flatten()))
    for hook in hooks:
        hook.remove()
    return ranges
