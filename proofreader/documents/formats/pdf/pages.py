"""The lines of each page, read with PDFium in the order in which the file draws them."""

from __future__ import annotations

import ctypes
import math
import re
import threading
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from proofreader.documents.archives import require_unpacked_within
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message, ProofreaderError
from proofreader.text.scripts import HAN
from proofreader.text.wrapping import UNSPACED

PAGE_LIMIT = 5_000
CHARACTER_LIMIT = 5_000_000
STREAM_LIMIT = 64 * MEGABYTE  # of one stream that is no picture

UNREADABLE = "\ufffc"
_PDFIUM = threading.Lock()  # it must never run on two threads at once
_STREAM = re.compile(rb">>\s*+stream\r?\n")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_TWO_HAN = re.compile(f"[{HAN}]{{2}}")
_SELECTORS = "\u180b\u180c\u180d\u180f"
_CELL_GAP = 2  # in heights of the line
# Fonts draw these radicals with the glyph of a character, and PDF writers often name the glyph after the radical.
_RADICALS = dict(
    zip(
        "⺟⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⻯⻲",
        "母民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟竜亀",
        strict=True,
    )
)

Box = tuple[float, float, float, float]  # left, bottom, right, top


class _Glyph(NamedTuple):
    number: int  # PDFium's index
    character: str
    box: Box
    space: str  # before it: typed, guessed or none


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


@contextmanager
def opened(source: bytes, path: Path) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _PDFIUM:
            pdf = pypdfium2.PdfDocument(source)
            try:
                yield pdf
            finally:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ProofreaderError(Message("{path} has a password: ask for a copy without one.", path=path)) from error
        raise ProofreaderError(
            Message("{path} is damaged or no PDF: export it again from its source.", path=path)
        ) from error


def require_modest_streams(source: bytes, path: Path) -> None:
    """PDFium would unpack a gigabyte without a word. It never unpacks pictures here."""
    view = memoryview(source)
    for found in _STREAM.finditer(source):
        entries = source[max(0, found.start() - 2000) : found.start()].rpartition(b" obj")[2]
        end = source.find(b"endstream", found.end())
        if end < 0:
            break
        # Deflate packs a thousandfold at most.
        if b"/Image" not in entries and b"/EmbeddedFile" not in entries and end - found.end() > STREAM_LIMIT // 1100:
            with suppress(zlib.error):
                size = len(zlib.decompressobj().decompress(view[found.end() : end], STREAM_LIMIT + 1))
                require_unpacked_within(STREAM_LIMIT, size, path)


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


def box_of(text: raw.FPDF_TEXTPAGE, index: int) -> Box:
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text, index, box)
    return box.left, box.bottom, box.right, box.top


def _lines(text: raw.FPDF_TEXTPAGE, page: int, edges: Box) -> Iterator[Line]:
    line, boxes, last_gap = Line(page), list[Box](), 0.0
    for index, character, box, space in _in_columns(list(_glyphs(text))):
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


def _glyphs(text: raw.FPDF_TEXTPAGE) -> Iterator[_Glyph]:
    space, box = "", (0.0, 0.0, 0.0, 0.0)
    for index, character in _characters(text):
        if character in _SELECTORS:  # it has no place of its own, and may be drawn after the space
            yield _Glyph(index, character, box, "")
        elif character in " \r\n":
            # PDFium adds a space wherever glyphs stand apart, as they do in every justified line of Chinese.
            space = "typed" if character == " " and not raw.FPDFText_IsGenerated(text, index) else space or "guessed"
        else:
            yield _Glyph(index, character, box := box_of(text, index), space)
            space = ""


def _in_columns(glyphs: list[_Glyph]) -> list[_Glyph]:
    """PDFium sorts level glyphs from left to right, even if one ends a column and the other starts the next."""
    for index in range(1, len(glyphs) - 2):
        above, left, right = glyphs[index - 1].box, glyphs[index].box, glyphs[index + 1].box
        if left[2] <= above[0] and abs(left[1] - right[1]) < (left[3] - left[1]) / 2:
            below = glyphs[index + 2].box
            if _step(above, right, None)[0] == "down" == _step(left, below, None)[0]:
                glyphs[index], glyphs[index + 1] = glyphs[index + 1], glyphs[index]
    return glyphs


def _characters(text: raw.FPDF_TEXTPAGE) -> Iterator[tuple[int, str]]:
    high = 0
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        if 0xD800 <= code < 0xDC00:
            high = code
        elif high and 0xDC00 <= code < 0xE000:
            yield index, chr(0x10000 + ((high - 0xD800) << 10) + code - 0xDC00)
        else:
            # Without a map, PDFium gives the number of the glyph.
            yield index, UNREADABLE if raw.FPDFText_HasUnicodeMapError(text, index) == 1 else _as_typed(code)


@cache
def _as_typed(code: int) -> str:
    if code == 2:  # PDFium's sign for a hyphen at the end of a line
        return "-"
    if code > 0x10FFFF or code in (0xFFFD, 0x2028, 0x2029):
        return UNREADABLE
    character = chr(code)
    if character == "\t":
        return " "
    if unicodedata.category(character) in ("Cc", "Cs", "Cn") and character not in "\r\n":
        return UNREADABLE
    form = unicodedata.decomposition(character).split()
    if form and (form[0] == "<vertical>" or 0x2F00 <= code < 0x2FE0 or 0xF900 <= code < 0xFB00):
        return chr(int(form[-1], 16))
    return _RADICALS.get(character, character)


def _step(last: Box, box: Box, known: str | None) -> tuple[str | None, float]:
    """The direction in which `box` carries on the line of `last`, if it does, and the gap in heights of the line."""
    if known in (None, "right"):
        height = min(last[3] - last[1], box[3] - box[1])
        overlap = min(last[3], box[3]) - max(last[1], box[1])
        if overlap >= height * (0.3 if known else 0.6) and box[2] >= last[0]:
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
