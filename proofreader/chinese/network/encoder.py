"""Semantics: BERT's layers."""

from torch import Tensor, nn

from proofreader.chinese.layout import HEADS, WIDTH


class Attention(nn.Module):
    def forward(self, qkv: Tensor, visible: Tensor | None) -> Tensor:
        """qkv [B, T, 3 * WIDTH]; visible [B, 1, T or 1, T], true where a key may be seen."""
        query, key, value = qkv.unflatten(-1, (3, HEADS, WIDTH // HEADS)).permute(2, 0, 3, 1, 4).unbind(0)
        return nn.functional.scaled_dot_product_attention(query, key, value, visible).transpose(1, 2).flatten(2)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.attention = Attention()
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.dropout = nn.Dropout(0.0)

    def forward(self, states: Tensor, visible: Tensor | None = None) -> Tensor:  # [B, T, WIDTH]
        states = self.attention_norm(states + self.dropout(self.mix(self.attention(self.qkv(states), visible))))
        return self.norm(states + self.dropout(self.down(nn.functional.gelu(self.up(states)))))
