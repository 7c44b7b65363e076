"""The Evolved Transformer (So, Liang and Le, 2019), from the codes of a shape to the letters of its spelling.

The tiny size has one encoder cell and one decoder cell. A cell is as deep as two Transformer layers.
"""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from proofreader.mongolian.network.checkpoint import read_weights, write_weights
from proofreader.mongolian.network.layers import (
    Attention,
    DecoderCache,
    SeparableConvolution,
    feed_forward,
    layer_norms,
    padded_sum,
)
from proofreader.mongolian.network.symbols import LETTER_IDS, PAD, UNIT_IDS
from proofreader.mongolian.script.shapes import LONGEST_SHAPE

WIDTH = 128
HEADS = 4
DROPOUT = 0.1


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

    def forward(self, x: Tensor, memory: Tensor | None, present: Tensor, cache: DecoderCache | None) -> Tensor:
        h = self.norms[0](x)
        x = x + self.fine_attention.causal(h, cache) + self.first_look(h, memory, present, cache)
        h = self.norms[1](x)
        h = self.branch_norm(padded_sum(self.wide(h, cache).relu(), self.narrow(h, cache)))
        x = x + self.dropout(self.merge(h, cache))
        x = x + self.attention.causal(self.norms[2](x), cache)
        x = x + self.second_look(self.norms[3](x), memory, present, cache)
        return x + self.dropout(self.feed_forward(self.norms[4](x)))


class EncoderDecoder(nn.Module):
    """Embeddings and an output layer around any encoder and decoder cells."""

    def __init__(self, width: int, encoder: Sequence[nn.Module], decoder: Sequence[nn.Module]) -> None:
        super().__init__()
        self.codes = nn.Embedding(len(UNIT_IDS) + 2, width)
        self.letters = nn.Embedding(len(LETTER_IDS) + 2, width)
        self.encoder, self.decoder = nn.ModuleList(encoder), nn.ModuleList(decoder)
        self.norms = layer_norms(width, 2)
        self.output = nn.Linear(width, len(LETTER_IDS) + 2)
        angles = torch.arange(LONGEST_SHAPE + 2)[:, None] * torch.logspace(0, -2, width // 2)
        self.positions: Tensor
        self.register_buffer("positions", torch.cat([angles.sin(), angles.cos()], -1), persistent=False)

    def encode(self, codes: Tensor) -> Tensor:
        x = self.codes(codes) + self.positions[: codes.shape[1]]
        for cell in self.encoder:
            x = cell(x, codes != PAD)
        return self.norms[0](x)

    def decode(
        self,
        letters: Tensor,
        memory: Tensor | None,
        present: Tensor,
        cache: DecoderCache | None = None,
        at: int | Tensor = 0,
    ) -> Tensor:
        """Logits for the letter after each of `letters`, the first of which stands at position `at`."""
        x = self.letters(letters) + self.positions[at : at + letters.shape[1]]
        for cell in self.decoder:
            x = cell(x, memory, present, cache)
        return self.output(self.norms[1](x))

    def forward(self, codes: Tensor, letters: Tensor) -> Tensor:
        return self.decode(letters, self.encode(codes), codes != PAD)


def evolved_transformer(width: int = WIDTH) -> EncoderDecoder:
    return EncoderDecoder(width, [EncoderCell(width)], [DecoderCell(width)])


def save_weights(network: EncoderDecoder, path: Path) -> None:
    write_weights({name: weight.numpy() for name, weight in network.state_dict().items()}, path)


def load_weights(network: EncoderDecoder, path: Path) -> EncoderDecoder:
    network.load_state_dict({name: torch.from_numpy(weight) for name, weight in read_weights(path).items()})
    return network
