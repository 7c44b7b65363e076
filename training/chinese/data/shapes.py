"""Glyph images, the ResNet5 that is pretrained to name them, and which characters look alike."""

import lzma
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont
from rich.progress import track
from torch import Tensor, nn

from proofreader.chinese.network.glyphs import GLYPH_WIDTH, ResNet5
from proofreader.chinese.network.likeness import LOOKALIKES
from proofreader.chinese.script import convert

# Found by Pillow among the system's fonts. Face 2 of a Noto collection is the Simplified one.
SONG, HEI, KAI = ("NotoSerifCJK-Regular.ttc", 2), ("NotoSansCJK-Regular.ttc", 2), ("LXGWWenKai-Regular.ttf", 0)


def _draw(character: str, face: tuple[str, int]) -> np.ndarray:
    image = Image.new("L", (32, 32))
    ImageDraw.Draw(image).text((16, 15), character, 255, _font(face), "mm")
    return np.asarray(image)


@cache
def _font(face: tuple[str, int]) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face[0], 30, face[1])


def images(characters: Sequence[str], data: Path) -> Tensor:
    """[N, 3, 32, 32]: Song, Kai and seal script. Hei stands in where the seal font has neither form."""
    seal = (str(data / "chinese" / "fonts" / "seal.ttf"), 0)
    carved = TTFont(seal[0]).getBestCmap()

    def third(character: str) -> np.ndarray:
        form = next((c for c in (character, convert(character, "s2t")) if ord(c) in carved), None)
        return _draw(form, seal) if form else _draw(character, HEI)

    return torch.from_numpy(np.array([[_draw(c, SONG), _draw(c, KAI), third(c)] for c in characters])) / 255


def pretrain_glyphs(pictures: Tensor, epochs: int = 36, batch: int = 128) -> tuple[Tensor, float]:
    """Train ResNet5 to name each character from shifted, partly hidden images. Gives its vectors and accuracy."""
    torch.manual_seed(0)
    network, namer = ResNet5(), nn.Linear(GLYPH_WIDTH, len(pictures))
    optimiser = torch.optim.AdamW([*network.parameters(), *namer.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * -(-len(pictures) // batch))
    for _ in track(range(epochs), "Pretraining glyphs"):
        for chosen in torch.randperm(len(pictures)).split(batch):
            shown = pictures[chosen].roll(torch.randint(-1, 2, (2,)).tolist(), (2, 3))
            shown = shown * (torch.rand(len(chosen), 3, 1, 1) > torch.tensor([0.05, 0.05, 0.4])[:, None, None])
            optimiser.zero_grad()
            nn.functional.cross_entropy(namer(network(shown)), chosen).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        vectors = network.eval()(pictures)
        return vectors, float((namer(vectors).argmax(1) == torch.arange(len(pictures))).float().mean())


def lookalikes(characters: Sequence[str], pictures: Tensor, data: Path) -> tuple[Tensor, Tensor]:
    """Each character's nearest neighbours by outline and by shared components, with a resemblance from 0 to 1."""
    blurred = nn.functional.avg_pool2d(pictures[:, :2], 3, stride=2, padding=1).flatten(1)
    outlines = nn.functional.normalize(blurred - blurred.mean(0))
    outline = (outlines @ outlines.T).clamp(min=0)
    resemblance = (0.6 * outline + 0.4 * _shared_components(characters, data)).fill_diagonal_(0)
    best = resemblance.topk(LOOKALIKES)
    return best.indices, best.values


def _shared_components(characters: Sequence[str], data: Path) -> Tensor:
    """Cosine over components, a component weighing by the root of the number of its own smallest parts."""
    with lzma.open(data / "chinese" / "lists" / "components.txt.xz", "rt", encoding="utf-8") as lines:
        rows = (line.rstrip("\n").split("\t") for line in lines)
        described = {row[0]: re.sub(r"\(.*?\)|\{.*?\}|\[.*?\]", "", row[1].split(";")[0]) for row in rows}
    parts = {
        c: [p for p in description if p > "\u2fff" or "\u2e80" <= p < "\u2ff0"] for c, description in described.items()
    }

    def size(character: str, depth: int = 0) -> int:
        return max(1, sum(size(part, depth + 1) for part in parts.get(character, ()))) if depth < 3 else 1

    columns: dict[str, int] = {}
    places: list[tuple[int, int]] = []
    values: list[float] = []
    for row, character in enumerate(characters):
        weights = defaultdict(float, {character: 0.7 * size(character) ** 0.5})
        for part in parts.get(character, ()):
            weights[part] += size(part) ** 0.5
            for inner in parts.get(part, ()):
                weights[inner] += 0.3 * size(inner) ** 0.5
        places += [(row, columns.setdefault(part, len(columns))) for part in weights]
        values += weights.values()
    vectors = torch.zeros(len(characters), len(columns)).index_put(tuple(torch.tensor(places).T), torch.tensor(values))
    vectors = nn.functional.normalize(vectors)
    return (vectors.to_sparse() @ vectors.T / 0.7).clamp(max=1)
