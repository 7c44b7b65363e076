"""Layers that the Evolved Transformer and the plain one share. Tensors are (words, positions, channels)."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class DecoderCache:
    """What a decoder has computed for earlier positions, so that each new letter costs one position."""

    def __init__(self, held: Iterable[tuple[nn.Module, Tensor]] = ()) -> None:
        self.held = dict(held)

    def extend(self, layer: nn.Module, new: Tensor) -> Tensor:
        self.held[layer] = torch.cat([self.held[layer], new], 1) if layer in self.held else new
        return self.held[layer]


class Attention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5
        self.query = nn.Linear(width, width, bias=False)
        self.key_value = nn.Linear(width, 2 * width, bias=False)
        self.output = nn.Linear(width, width, bias=False)

    def forward(self, x: Tensor, memory: Tensor | None, present: Tensor, cache: DecoderCache | None = None) -> Tensor:
        """Attend to `memory`, where `present` (words, positions) is false on padding. A cache can stand in for it."""
        key_value = cache.held[self] if cache and self in cache.held else self.key_value(memory)
        if cache:
            cache.held[self] = key_value
        return self._attend(x, key_value, present[:, None, None])

    def causal(self, x: Tensor, cache: DecoderCache | None) -> Tensor:
        """Attend to earlier positions. With a `cache`, `x` is the one newest position."""
        if cache:
            return self._attend(x, cache.extend(self, self.key_value(x)), None)
        earlier = torch.ones(x.shape[1], x.shape[1], dtype=torch.bool, device=x.device).tril()
        return self._attend(x, self.key_value(x), earlier)

    def _attend(self, x: Tensor, key_value: Tensor, allowed: Tensor | None) -> Tensor:
        parts = (self.query(x), *key_value.chunk(2, -1))
        query, key, value = (part.reshape(*part.shape[:2], self.heads, -1).transpose(1, 2) for part in parts)
        # Written out, because the fused kernel is several times slower on sequences as short as a word.
        scores = query * self.scale @ key.transpose(2, 3)
        if allowed is not None:
            scores = scores + torch.where(allowed, 0.0, -torch.inf).to(scores.dtype)
        return self.output((scores.softmax(-1) @ value).transpose(1, 2).flatten(2))


class SeparableConvolution(nn.Module):
    def __init__(self, inputs: int, outputs: int, size: int, causal: bool) -> None:
        super().__init__()
        self.size = size
        self.before = size - 1 if causal else size // 2
        self.depthwise = nn.Parameter(torch.randn(inputs, size) * size**-0.5)
        self.pointwise = nn.Linear(inputs, outputs)

    def forward(self, x: Tensor, cache: DecoderCache | None = None) -> Tensor:
        if cache:
            cache.held[self] = window = cache.extend(self, x)[:, -self.size :]
            return self.pointwise((window * self.depthwise.T[-window.shape[1] :]).sum(1, keepdim=True))
        # As a channels-last image, which is the layout that CPUs have a fast depthwise kernel for.
        image = F.pad(x, (0, 0, self.before, self.size - 1 - self.before)).unsqueeze(1).permute(0, 3, 1, 2)
        mixed = F.conv2d(image, self.depthwise[:, None, None], groups=len(self.depthwise))
        return self.pointwise(mixed.squeeze(2).transpose(1, 2))


def feed_forward(width: int, *between: nn.Module) -> nn.Sequential:
    return nn.Sequential(nn.Linear(width, 4 * width), *between, nn.Linear(4 * width, width))


def layer_norms(width: int, count: int) -> nn.ModuleList:
    return nn.ModuleList(nn.LayerNorm(width) for _ in range(count))


def padded_sum(wide: Tensor, narrow: Tensor) -> Tensor:
    return wide + F.pad(narrow, (0, int(wide.shape[-1]) - int(narrow.shape[-1])))
