"""Shape: ResNet5 over three fonts (the paper's equations 4 and 5).

Its output depends on the character alone, so the checkpoint holds it as a table.
"""

from itertools import pairwise

from torch import Tensor, nn

GLYPH_WIDTH = 128


class _Block(nn.Module):
    def __init__(self, before: int, after: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv2d(before, after, 3, stride=2, padding=1, bias=False),
            nn.BatchNorm2d(after),
            nn.ReLU(),
            nn.Conv2d(after, after, 3, padding=1, bias=False),
            nn.BatchNorm2d(after),
        )
        self.shortcut = nn.Sequential(nn.AvgPool2d(2), nn.Conv2d(before, after, 1, bias=False))

    def forward(self, images: Tensor) -> Tensor:
        return (self.body(images) + self.shortcut(images)).relu()


class ResNet5(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.blocks = nn.Sequential(*(_Block(*sizes) for sizes in pairwise((3, 16, 32, 64, 128, GLYPH_WIDTH))))
        self.norm = nn.LayerNorm(GLYPH_WIDTH, elementwise_affine=False)

    def forward(self, images: Tensor) -> Tensor:  # [N, 3, 32, 32] -> [N, GLYPH_WIDTH]
        return self.norm(self.blocks(images).flatten(1))
