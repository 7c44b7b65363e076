"""The Evolved Transformer (So, Liang and Le, 2019), from the codes of a shape to the letters of its spelling.

The tiny size has one encoder cell and one decoder cell. A cell is as deep as two Transformer layers.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional as F

from proofreader.mongolian.layers import Attention, Past, SeparableConvolution, feed_forward, layer_norms, padded_sum
from proofreader.mongolian.shapes import LONGEST_SHAPE, UNITS
from proofreader.mongolian.spelling import ALPHABET

WIDTH = 128
HEADS = 4
DROPOUT = 0.1

PAD, EDGE = 0, 1  # EDGE starts and ends a word
CODES = {code: number for number, code in enumerate(UNITS.values(), 2)}
LETTERS = {letter: number for number, letter in enumerate(ALPHABET, 2)}


class EncoderCell(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norms = layer_norms(width, 4)
        self.gated = nn.Linear(width, 2 * width)
        self.wide = nn.Linear(width, 4 * width)
        self.narrow = nn.Linear(3 * width, width // 2)  # a convolution of size 3
        self.branch_norm = nn.LayerNorm(4 * width)
        self.merge = SeparableConvolution(4 * width, width // 2, 9, causal=False)
        self.attention = Attention(width, HEADS)
        self.feed_forward = feed_forward(width, nn.ReLU())
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        x = x + F.glu(self.gated(self.norms[0](x)))
        h = self.norms[1](x) * present[..., None]
        around = F.pad(h, (0, 0, 1, 1))
        neighbours = torch.cat([around[:, :-2], h, around[:, 2:]], -1)
        h = self.branch_norm(padded_sum(self.wide(h).relu(), self.narrow(neighbours).relu()))
        x = padded_sum(x, self.dropout(self.merge(h * present[..., None])))
        h = self.norms[2](x)
        x = x + self.attention(h, h, present)
        return x + self.dropout(self.feed_forward(self.norms[3](x)))


class DecoderCell(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norms = layer_norms(width, 5)
        self.fine_attention = Attention(width, 16)
        self.first_look = Attention(width, HEADS)
        self.wide = SeparableConvolution(width, 2 * width, 11, causal=True)
        self.narrow = SeparableConvolution(width, width // 2, 7, causal=True)
        self.branch_norm = nn.LayerNorm(2 * width)
        self.merge = SeparableConvolution(2 * width, width, 7, causal=True)
        self.attention = Attention(width, HEADS)
        self.second_look = Attention(width, HEADS)
        self.feed_forward = feed_forward(width, nn.SiLU(), nn.LayerNorm(4 * width))
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, x: Tensor, memory: Tensor, present: Tensor, past: Past | None) -> Tensor:
        h = self.norms[0](x)
        x = x + self.fine_attention.causal(h, past) + self.first_look(h, memory, present, past)
        h = self.norms[1](x)
        h = self.branch_norm(padded_sum(self.wide(h, past).relu(), self.narrow(h, past)))
        x = x + self.dropout(self.merge(h, past))
        x = x + self.attention.causal(self.norms[2](x), past)
        x = x + self.second_look(self.norms[3](x), memory, present, past)
        return x + self.dropout(self.feed_forward(self.norms[4](x)))


class Translator(nn.Module):
    """Embeddings and an output layer around any encoder and decoder cells."""

    def __init__(self, width: int, encoder: Sequence[nn.Module], decoder: Sequence[nn.Module]) -> None:
        super().__init__()
        self.codes = nn.Embedding(len(CODES) + 2, width)
        self.letters = nn.Embedding(len(LETTERS) + 2, width)
        self.encoder, self.decoder = nn.ModuleList(encoder), nn.ModuleList(decoder)
        self.norms = layer_norms(width, 2)
        self.output = nn.Linear(width, len(LETTERS) + 2)
        angles = torch.arange(LONGEST_SHAPE + 2)[:, None] * torch.logspace(0, -2, width // 2)
        self.positions: Tensor
        self.register_buffer("positions", torch.cat([angles.sin(), angles.cos()], -1), persistent=False)

    def encode(self, codes: Tensor) -> Tensor:
        x = self.codes(codes) + self.positions[: codes.shape[1]]
        for cell in self.encoder:
            x = cell(x, codes != PAD)
        return self.norms[0](x)

    def decode(self, letters: Tensor, memory: Tensor, present: Tensor, past: Past | None = None, at: int = 0) -> Tensor:
        """Logits for the letter after each of `letters`, the first of which stands at position `at`."""
        x = self.letters(letters) + self.positions[at : at + letters.shape[1]]
        for cell in self.decoder:
            x = cell(x, memory, present, past)
        return self.output(self.norms[1](x))

    def forward(self, codes: Tensor, letters: Tensor) -> Tensor:
        return self.decode(letters, self.encode(codes), codes != PAD)


def evolved_transformer(width: int = WIDTH) -> Translator:
    return Translator(width, [EncoderCell(width)], [DecoderCell(width)])


def numbered(texts: Sequence[str], numbers: dict[str, int]) -> Tensor:
    """One row a text: its symbols' numbers, then EDGE, then padding."""
    longest = max(map(len, texts))
    return torch.tensor([[*map(numbers.__getitem__, text), EDGE, *[PAD] * (longest - len(text))] for text in texts])


def save_weights(network: Translator, path: Path) -> None:
    """Matrices are stored in eight bits with a scale for each row."""
    stored = {}
    for name, weight in network.state_dict().items():
        if weight.ndim == 2:
            stored[f"{name}.scale"] = scale = weight.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            weight = (weight / scale).round().to(torch.int8)
        stored[name] = weight.contiguous()
    path.write_bytes(save(stored))


def load_weights(network: Translator, path: Path) -> Translator:
    stored = load_file(path)
    network.load_state_dict({name: stored[name] * stored.get(f"{name}.scale", 1.0) for name in network.state_dict()})
    return network
