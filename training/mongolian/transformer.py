"""The paper's comparison: a plain Transformer with as many weights as the tiny Evolved one."""

from torch import Tensor, nn

from proofreader.mongolian.network.evolved_transformer import DROPOUT, HEADS, EncoderDecoder
from proofreader.mongolian.network.layers import Attention, DecoderCache, feed_forward, layer_norms

LAYERS = 2


class EncoderLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norms = layer_norms(width, 2)
        self.attention = Attention(width, HEADS)
        self.feed_forward = feed_forward(width, nn.ReLU()).append(nn.Dropout(DROPOUT))

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        h = self.norms[0](x)
        x = x + self.attention(h, h, present)
        return x + self.feed_forward(self.norms[1](x))


class DecoderLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.norms = layer_norms(width, 3)
        self.attention, self.look = Attention(width, HEADS), Attention(width, HEADS)
        self.feed_forward = feed_forward(width, nn.ReLU()).append(nn.Dropout(DROPOUT))

    def forward(self, x: Tensor, memory: Tensor | None, present: Tensor, cache: DecoderCache | None) -> Tensor:
        x = x + self.attention.causal(self.norms[0](x), cache)
        x = x + self.look(self.norms[1](x), memory, present, cache)
        return x + self.feed_forward(self.norms[2](x))


def plain_transformer(width: int) -> EncoderDecoder:
    return EncoderDecoder(
        width, [EncoderLayer(width) for _ in range(LAYERS)], [DecoderLayer(width) for _ in range(LAYERS)]
    )
