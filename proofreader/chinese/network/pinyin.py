"""Sound: initials and finals without tone, through a convolution of width 3 (the paper's equations 2 and 3)."""

import torch
from torch import Tensor, nn

PINYIN_WIDTH = 96


class PinyinEncoder(nn.Module):
    parts: Tensor

    def __init__(self, vocabulary: int, width: int) -> None:
        super().__init__()
        self.register_buffer("parts", torch.zeros(vocabulary, 2, dtype=torch.long))  # initial, final; 0 for none
        self.embedding = nn.Embedding(80, PINYIN_WIDTH // 2)
        # The convolution as a linear map of a window, so that it can run at single positions.
        self.convolution = nn.Linear(3 * PINYIN_WIDTH, width, bias=False)

    def embed(self, ids: Tensor) -> Tensor:  # [...] -> [..., PINYIN_WIDTH]
        return self.embedding(self.parts[ids]).flatten(-2)

    def forward(self, windows: Tensor) -> Tensor:  # [N, 3] -> [N, width]
        return self.convolution(self.embed(windows).flatten(-2))
