"""The paper's glyph codes (Lu, Bao and Gao): a word's shape, read from its image in any font.

Render the word, find the cutting line (the cross-section of the bare backbone), cut wherever only the backbone is
there, and name each piece by the group of near-identical pieces that it belongs to. An image here has one row for each
step along the word, as on a vertical page.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import uharfbuzz as hb

from proofreader.messages import Message, ProofreaderError
from proofreader.mongolian.script import LETTERS, MVS, NNBSP

EM = 48  # pixels
ABOVE, BELOW = EM, EM // 2  # room on each side of the baseline
SAME_PIECE = 3  # pixels that may lie more than a pixel away from the other piece's ink
FIRST_CODE = 0x100

Line = tuple[int, int]  # the first column of a run of ink, and the one after its last


class Renderer:
    def __init__(self, path: Path) -> None:
        try:
            self.data = path.read_bytes()
        except OSError as error:
            raise ProofreaderError(Message("The font {path} cannot be read.", path=str(path))) from error
        self._font = hb.Font(hb.Face(self.data))
        if not all(self._font.get_nominal_glyph(ord(letter)) for letter in LETTERS[:7]):
            raise ProofreaderError(Message("{path} is not a font with Mongolian letters.", path=str(path)))
        self._scale = EM / self._font.face.upem
        self._images: dict[int, tuple[int, np.ndarray]] = {}

    def render(self, word: str) -> np.ndarray:
        """The word in black and white. Each glyph starts on a whole pixel, so it looks the same wherever it stands."""
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.direction, buffer.script = "ltr", "Mong"
        hb.shape(self._font, buffer)
        placed, pen = [], EM
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            bearing, glyph = self._images.get(info.codepoint) or self._draw(info.codepoint)
            placed.append((max(pen + bearing + round(position.x_offset * self._scale), 0), glyph))
            pen += int(position.x_advance * self._scale)
        image = np.zeros((max([top + len(glyph) for top, glyph in placed], default=0) + 1, ABOVE + BELOW), bool)
        for top, glyph in placed:
            image[top : top + len(glyph)] |= glyph
        return image

    def _draw(self, glyph: int) -> tuple[int, np.ndarray]:
        extents = self._font.get_glyph_extents(glyph)
        first, length = int(extents.x_bearing * self._scale) - 1, int(extents.width * self._scale) + 3
        raster = hb.RasterDraw()
        raster.transform = self._scale, 0, 0, self._scale, 0, 0
        raster.extents = hb.RasterExtents(first, -BELOW, length, ABOVE + BELOW, length)
        raster.draw_glyph(self._font, glyph)
        grey = np.frombuffer(raster.render().buffer, np.uint8).reshape(ABOVE + BELOW, length)
        self._images[glyph] = first, np.ascontiguousarray(grey.T > 127)
        return self._images[glyph]


def cutting_line(images: Iterable[np.ndarray]) -> Line:
    """Of the rows that hold one run of ink, the run that is commonest and that most other rows cover.

    The paper chooses it word by word. A short word shows too little backbone for that, so here a font has one.
    """
    rows = np.concatenate(list(images))
    edges = np.diff(rows, axis=1, prepend=False, append=False)
    single = edges[edges.sum(1) == 2].nonzero()[1].reshape(-1, 2)
    frequency = Counter((int(first), int(last)) for first, last in single)
    # A thin run is covered by more rows than the backbone is, so only the frequent ones compete.
    frequent = [line for line, count in frequency.items() if 2 * count >= max(frequency.values())]
    return max(frequent, key=lambda line: frequency[line] + int(rows[:, slice(*line)].all(1).sum()), default=(0, 0))


def cut(image: np.ndarray, line: Line) -> list[np.ndarray]:
    """The pieces between the rows that hold nothing but backbone, give or take a pixel, or nothing at all."""
    first, last = line
    beside = image[:, : max(first - 1, 0)].any(1) | image[:, last + 1 :].any(1)
    bounds = np.flatnonzero(np.diff(beside, prepend=False, append=False)).tolist()
    return [image[top:bottom] for top, bottom in zip(bounds[::2], bounds[1::2], strict=True)]


class Inventory:
    """Groups of near-identical pieces. The first piece of a group stands for it. A piece is held as one bit a pixel."""

    def __init__(self, pieces: Sequence[int] = ()) -> None:
        self.pieces = list(pieces)
        self._halos = [_thickened(piece) for piece in pieces]
        self._codes: dict[bytes, int] = {}

    def code(self, image: np.ndarray) -> int:
        pixels = image.tobytes()
        if pixels not in self._codes:
            self._codes[pixels] = self._group(int.from_bytes(np.packbits(image, bitorder="little").tobytes(), "little"))
        return self._codes[pixels]

    def _group(self, piece: int) -> int:
        halo = _thickened(piece)
        for code, (other, other_halo) in enumerate(zip(self.pieces, self._halos, strict=True)):
            if (piece & ~other_halo).bit_count() + (other & ~halo).bit_count() <= SAME_PIECE:
                return code
        self.pieces.append(piece)
        self._halos.append(halo)
        return len(self.pieces) - 1


def _thickened(piece: int) -> int:
    piece |= piece << 1 | piece >> 1
    return piece | piece << ABOVE + BELOW | piece >> ABOVE + BELOW


class GlyphCoder:
    def __init__(self, renderer: Renderer, line: Line, inventory: Inventory) -> None:
        self.renderer, self.line, self.inventory = renderer, line, inventory

    def codes(self, word: str) -> str:
        return self.name(word, cut(self.renderer.render(word), self.line))

    def name(self, word: str, pieces: Iterable[np.ndarray]) -> str:
        """One character for each piece of the word, after a mark for the gap before a suffix."""
        gap = "_" if word.startswith((NNBSP, MVS)) else ""
        return gap + "".join([chr(FIRST_CODE + self.inventory.code(piece)) for piece in pieces])
