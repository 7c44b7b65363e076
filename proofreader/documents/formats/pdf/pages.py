"""The lines of each page, read with PDFium in the order in which the file draws them."""

import ctypes
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from proofreader.documents.formats.pdf.glyphs import Box, Glyph, read_glyphs
from proofreader.messages import Message, ProofreaderError
from proofreader.text.scripts import HAN
from proofreader.text.wrapping import UNSPACED

PAGE_LIMIT = 5_000
CHARACTER_LIMIT = 5_000_000

_UNSPACED = re.compile(f"[{UNSPACED}]")
_TWO_HAN = re.compile(f"[{HAN}]{{2}}")
_CELL_GAP = 2  # in heights of the line


@dataclass(slots=True)
class Line:
    """Its extent is measured in its own direction, which is rightwards, downwards or upwards."""

    page: int  # from 0
    characters: list[str] = field(default_factory=list)
    indexes: list[int] = field(default_factory=list)  # PDFium's, of each character
    direction: str = "right"
    start: float = 0
    end: float = 0
    across: float = 0  # where its middle lies, between the page's edges as 0 and `page_breadth`
    page_breadth: float = 0
    size: float = 0  # of its type
    text: str = ""
    number: int = 0  # on its page, from 1


def read_pages(pdf: pypdfium2.PdfDocument, path: Path) -> list[list[Line]]:
    too_long = Message(
        "{path} is past the limit of {pages} pages or {characters} characters: split it.",
        path=path,
        pages=f"{PAGE_LIMIT:,}",
        characters=f"{CHARACTER_LIMIT:,}",
    )
    if len(pdf) > PAGE_LIMIT:
        raise ProofreaderError(too_long)
    pages, count = [], 0
    for number, page in enumerate(pdf):
        text = page.get_textpage()
        if (count := count + text.count_chars()) > CHARACTER_LIMIT:
            raise ProofreaderError(too_long)
        pages.append(list(_lines(text.raw, number, page.get_bbox())))
        page.close()
    return pages


def _lines(text: raw.FPDF_TEXTPAGE, page: int, edges: Box) -> Iterator[Line]:
    line, boxes, last_gap = Line(page), list[Box](), 0.0
    for index, character, box, space in _in_columns(_in_rows(list(read_glyphs(text)))):
        if boxes:
            direction, gap = _step(boxes[-1], box, line.direction if len(boxes) > 1 else None)
            if direction is None:
                yield _measured(line, boxes, text, edges)
                line, boxes = Line(page), []
            else:
                line.direction, sides = direction, line.characters[-1] + character
                # Beside a Latin letter or a mark, a gap is typography. Between Han it must stand out from the last.
                least = math.inf if _UNSPACED.search(sides) else 0.08
                if direction == "right" and len(boxes) > 1 and _TWO_HAN.match(sides):
                    least = last_gap + 0.1
                last_gap = max(0, gap)
                if gap > _CELL_GAP or space == "typed" or (space and gap > least):
                    line.characters.append("\t" if gap > _CELL_GAP else " ")
                    line.indexes.append(line.indexes[-1])
        line.characters.append(character)
        line.indexes.append(index)
        boxes.append(box)
    if boxes:
        yield _measured(line, boxes, text, edges)


def _in_rows(glyphs: list[Glyph]) -> list[Glyph]:
    """LibreOffice draws a row's glyphs font by font, leaving gaps for those that it takes from another font."""
    first, shuffled = 0, False
    for index, (last, glyph) in enumerate(zip_longest(glyphs, glyphs[1:]), 1):
        if glyph and _level(last.box, glyph.box, 0.6):
            shuffled = shuffled or (glyph.box[0] + glyph.box[2]) / 2 < last.box[0]
            continue
        if shuffled and index - first > 2:  # two may be the ends of columns
            glyphs[first:index] = sorted(glyphs[first:index], key=lambda each: each.box[0])
        first, shuffled = index, False
    return glyphs


def _in_columns(glyphs: list[Glyph]) -> list[Glyph]:
    """PDFium sorts level glyphs from left to right, even if one ends a column and the other starts the next."""
    for index in range(1, len(glyphs) - 2):
        above, left, right = glyphs[index - 1].box, glyphs[index].box, glyphs[index + 1].box
        if left[2] <= above[0] and abs(left[1] - right[1]) < (left[3] - left[1]) / 2:
            below = glyphs[index + 2].box
            if _step(above, right, None)[0] == "down" == _step(left, below, None)[0]:
                glyphs[index], glyphs[index + 1] = glyphs[index + 1], glyphs[index]
    return glyphs


def _level(one: Box, other: Box, share: float) -> bool:
    """Whether they overlap by this share of the smaller height."""
    return min(one[3], other[3]) - max(one[1], other[1]) >= share * min(one[3] - one[1], other[3] - other[1])


def _step(last: Box, box: Box, known: str | None) -> tuple[str | None, float]:
    """The direction in which `box` carries on the line of `last`, if it does, and the gap in heights of the line."""
    if known in (None, "right") and box[2] >= last[0] and _level(last, box, 0.3 if known else 0.6):
        return "right", (box[0] - last[2]) / (max(last[3] - last[1], box[3] - box[1]) or 1)
    width = min(last[2] - last[0], box[2] - box[0])
    if known != "right" and min(last[2], box[2]) - max(last[0], box[0]) >= (-0.1 if known else width * 0.3):
        down = known == "down" if known else box[1] + box[3] < last[1] + last[3]
        gap = (last[1] - box[3] if down else box[1] - last[3]) / (max(last[2] - last[0], box[2] - box[0]) or 1)
        if (box[1] <= last[3] if down else box[3] >= last[1]) and (known or gap < 0.5):
            return "down" if down else "up", gap
    return None, 0


def _measured(line: Line, boxes: list[Box], text: raw.FPDF_TEXTPAGE, edges: Box) -> Line:
    first, middle, last = boxes[0], boxes[len(boxes) // 2], boxes[-1]
    if line.direction == "right":
        line.start, line.end = first[0], last[2]
        line.across, line.page_breadth = edges[3] - (middle[1] + middle[3]) / 2, edges[3] - edges[1]
    else:
        line.start, line.end = (-first[3], -last[1]) if line.direction == "down" else (first[1], last[3])
        line.across, line.page_breadth = (middle[0] + middle[2]) / 2 - edges[0], edges[2] - edges[0]
    sizes, matrix = [], raw.FS_MATRIX()
    for quarter in (1, 2, 3):  # a note mark or a formula is smaller
        index = line.indexes[len(line.indexes) * quarter // 4]
        raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
        sizes.append(abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d))
    line.size, line.text = max(sizes) or 1, "".join(line.characters)
    line.characters = []
    return line
