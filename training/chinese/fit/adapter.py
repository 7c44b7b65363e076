"""The network that a CPU can train: the frozen, compressed backbone with a low-rank update on each of its matrices.

On a CPU the frozen products run in int8, forwards and backwards, which is fast with AVX-512 VNNI. The network so
also learns to live with the rounding that the product applies.
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn

from proofreader.chinese.checkpoint import ModelFolder
from proofreader.chinese.network.mcsspell import MCSSpell
from proofreader.runtime.int8 import to_int8
from training.chinese.fit.start import BACKBONE_MODULES, network_from

RANK = 32


def _int8_product(rows: Tensor, codes: Tensor) -> Tensor:
    scales = rows.abs().amax(-1, keepdim=True).clamp(min=1e-20) / 127
    return torch._int_mm((rows * (1 / scales)).round().to(torch.int8), codes) * scales


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, codes: Tensor, scales: Tensor) -> Tensor:
        context.save_for_backward(codes, scales)
        return (_int8_product(inputs.float(), codes.T) * scales).to(inputs.dtype)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:  # type: ignore[override]
        codes, scales = context.saved_tensors
        return _int8_product(gradient * scales, codes).to(gradient.dtype), None, None


class AdaptedLinear(nn.Module):
    codes: Tensor
    scales: Tensor

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        codes, scales = to_int8(linear.weight.detach().numpy())
        self.register_buffer("codes", torch.from_numpy(codes))
        self.register_buffer("scales", torch.from_numpy(scales))
        self.bias = linear.bias
        self.right = nn.Parameter(torch.randn(RANK, linear.in_features) / (3 * linear.in_features) ** 0.5)
        self.left = nn.Parameter(torch.zeros(RANK, linear.out_features))

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        if rows.is_cuda:
            frozen = rows @ (self.codes * self.scales[:, None]).T
        else:
            frozen = _FrozenProduct.apply(rows, self.codes, self.scales)
        return (frozen + (rows @ self.right.T @ self.left) + self.bias).unflatten(0, inputs.shape[:-1])


def with_adapter(model: ModelFolder) -> MCSSpell:
    """The folder's network, with its low-rank updates kept apart from the backbone."""
    weights = model.tensors("backbone", "tables", "adapter")
    network = network_from(model.config, {name: weights.unmerged(name) for name in weights})
    add_adapter(network)
    with torch.no_grad():
        for name, parameter in network.named_parameters():
            if name.endswith((".left", ".right")):
                parameter.copy_(torch.from_numpy(weights.unmerged(_stored_name(name))))
    return network


def add_adapter(network: MCSSpell) -> None:
    for name, module in list(network.named_modules()):
        if isinstance(module, nn.Linear) and name.startswith(BACKBONE_MODULES):
            network.set_submodule(name, AdaptedLinear(module))


def _stored_name(name: str) -> str:
    return name.replace(".left", ".weight.left").replace(".right", ".weight.right")


def save_adapter(network: MCSSpell, folder: Path) -> None:
    stored = {}
    for name, parameter in ((n, p) for n, p in network.named_parameters() if p.requires_grad):
        name, array = _stored_name(name), parameter.detach().cpu().numpy()
        if array.size > 10_000 and array.ndim == 2:
            stored[f"{name}.codes"], stored[f"{name}.scales"] = to_int8(array)
        else:
            stored[name] = array.astype(np.float16)
    save_file(stored, folder / "adapter.safetensors")
