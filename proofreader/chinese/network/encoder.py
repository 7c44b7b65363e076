"""Semantics: BERT's layers."""

from torch import Tensor, nn

from proofreader.chinese.layout import Config


class Attention(nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self._heads = heads

    def forward(self, qkv: Tensor, visible: Tensor | None) -> Tensor:
        """qkv [B, T, 3 * width]; visible [B, 1, T or 1, T], true where a key may be seen."""
        query, key, value = qkv.unflatten(-1, (3, self._heads, -1)).permute(2, 0, 3, 1, 4).unbind(0)
        return nn.functional.scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).flatten(2)


class Layer(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        width = config.width
        self.qkv = nn.Linear(width, 3 * width)
        self.attention = Attention(config.heads)
        self.mix = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, eps=1e-12)
        self.up = nn.Linear(width, 4 * width)
        self.down = nn.Linear(4 * width, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.dropout = nn.Dropout(0.0)

    def forward(self, states: Tensor, visible: Tensor | None = None) -> Tensor:  # [B, T, width]
        states = self.attention_norm(states + self.dropout(self.mix(self.attention(self.qkv(states), visible))))
        return self.norm(states + self.dropout(self.down(nn.functional.gelu(self.up(states)))))
