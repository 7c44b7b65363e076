"""Round the layers to 4 bits.

Rounding follows GPTQ (Frantar et al., 2022): the error of each rounded column is pushed onto the columns still to
come, weighted by how their inputs correlate on real text.
"""

import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn

from proofreader.chinese.checkpoint import GROUP, LEVELS, expand
from proofreader.chinese.network.mcsspell import MCSSpell


@torch.no_grad()
def round_layers(network: MCSSpell, ids: Tensor) -> dict[str, np.ndarray]:
    """The codes and scales of the layers' matrices, each fitted to what the rounded layers before it make of `ids`."""
    rounded: dict[str, np.ndarray] = {}

    def round_before_use(linear: nn.Linear, name: str) -> None:
        def hook(_: nn.Module, inputs: tuple[Tensor]) -> None:
            flat = inputs[0].flatten(0, 1)
            codes, scales = round_matrix(linear.weight.data, flat.T @ flat)
            rounded[f"{name}.codes"], rounded[f"{name}.scales"] = codes, scales
            linear.weight.copy_(torch.from_numpy(expand(codes, scales)))
            once.remove()

        once = linear.register_forward_pre_hook(hook)

    for name, module in network.layers.named_modules(prefix="layers"):
        if isinstance(module, nn.Linear):
            round_before_use(module, f"{name}.weight")
    states = network.embed(ids, torch.arange(ids.shape[1], device=ids.device))
    for layer in track(network.layers, "Rounding layers"):
        states = layer(states)
    return rounded


def round_matrix(weight: Tensor, correlation: Tensor) -> tuple[np.ndarray, np.ndarray]:
    """4-bit codes, two a byte, and a scale for each group."""
    levels = weight.new_tensor(LEVELS)
    borders = (levels[1:] + levels[:-1]) / 2
    damped = correlation.to(torch.float64, copy=True)
    damped.diagonal().add_(0.02 * correlation.diagonal().mean())
    spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(damped)), upper=True).float()
    columns = weight.T.clone(memory_format=torch.contiguous_format)
    codes, scales = torch.zeros_like(columns, dtype=torch.uint8), []
    for first in range(0, len(columns), GROUP):
        group, after = columns[first : first + GROUP], first + GROUP
        tried = group.abs().amax(0).clamp(min=1e-6) * weight.new_tensor([1.0, 0.9, 0.8, 0.7])[:, None, None]
        misses = (levels[torch.bucketize(group / tried, borders)] * tried - group).square().sum(1)
        scale = tried[:, 0].gather(0, misses.argmin(0)[None])[0].half().float()
        errors = torch.zeros_like(group)
        for i, at in enumerate(range(first, after)):
            column = group[i] - spread[first:at, at] @ errors[:i]
            codes[at] = nearest = torch.bucketize(column / scale, borders)
            errors[i] = (column - levels[nearest] * scale) / spread[at, at]
        columns[after:] -= spread[first:after, after:].T @ errors
        scales.append(scale)
    return (codes[0::2] | codes[1::2] << 4).T.contiguous().cpu().numpy(), torch.stack(scales, 1).half().cpu().numpy()
