"""The glyphs of a page, each with its box and the character that was typed for it."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pypdfium2 import raw

UNREADABLE = "\ufffc"
_SELECTORS = "\u180b\u180c\u180d\u180f"
# Fonts draw these radicals with the glyph of a character, and PDF writers often name the glyph after the radical.
_RADICALS = dict(
    zip(
        "⺟⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⻯⻲",
        "母民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟竜亀",
        strict=True,
    )
)

Box = tuple[float, float, float, float]  # left, bottom, right, top


class Glyph(NamedTuple):
    number: int  # PDFium's index
    character: str
    box: Box
    space: str  # before it: typed, guessed or none


def box_of(text: raw.FPDF_TEXTPAGE, index: int) -> Box:
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text, index, box)
    return box.left, box.bottom, box.right, box.top


def read_glyphs(text: raw.FPDF_TEXTPAGE) -> Iterator[Glyph]:
    space, box = "", (0.0, 0.0, 0.0, 0.0)
    for index, character in _characters(text):
        if character in _SELECTORS:  # it has no place of its own, and may be drawn after the space
            yield Glyph(index, character, box, "")
        elif character in " \r\n":
            # PDFium adds a space wherever glyphs stand apart, as they do in every justified line of Chinese.
            space = "typed" if character == " " and not raw.FPDFText_IsGenerated(text, index) else space or "guessed"
        else:
            yield Glyph(index, character, box := box_of(text, index), space)
            space = ""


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
