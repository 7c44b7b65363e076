"""Words as the panels draw them: Mongolian vertically, and its transliteration with the differing letters marked."""

import re

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from proofreader.gui.editor.typeset import Line, Typeface, typeset
from proofreader.gui.theme import faded
from proofreader.mongolian.script import MENKSOFT
from proofreader.text.scripts import HAN, MONGOLIAN

_MONGOLIAN = re.compile(f"[{MONGOLIAN}]")
_LONGEST = 60  # characters of one word that a panel shows


def is_mongolian(text: str) -> bool:
    return _MONGOLIAN.search(text) is not None


def is_legacy(text: str) -> bool:
    """Private-use glyphs have no letters to transliterate, and no font but their maker's draws them."""
    if not re.search(f"[{MENKSOFT}]", text):
        return False
    from proofreader.mongolian.script.legacy import has_menksoft_word  # slow to import

    # Rare characters in Chinese names have the same code points.
    return not re.search(f"[{HAN}]", text) or has_menksoft_word(text)


def mostly_mongolian(text: str) -> bool:
    sample = text[:: len(text) // 5000 + 1]
    if not is_mongolian(sample):
        return False
    # A Han character says about as much as three Mongolian letters. Latin counts for little, since it may be markup.
    mongolian, han = len(_MONGOLIAN.findall(sample)), len(re.findall(f"[{HAN}]", sample))
    return mongolian > 3 * han + len(re.findall("[A-Za-z\u0400-\u04ff]", sample)) / 3


def set_word(word: str, pixels: int, room: float = 1e6, font: str | None = None) -> Line:
    """`word` as one line, made smaller if it needs more than `room`. Spaces alone are made visible."""
    shown = "␣" * len(word) if word.isspace() else word
    face = Typeface(pixels, is_mongolian(word), mongolian_font=font)
    line = typeset(shown[:_LONGEST], face)[0]
    if line.length > room:
        line = typeset(shown[:_LONGEST], face._replace(pixels=max(8, int(pixels * room / line.length))))[0]
    return line


def draw_word(painter: QPainter, word: str, box: QRectF, pixels: int, colour: str, font: str | None = None) -> None:
    """In the middle of `box`; a Mongolian word hangs from its top."""
    painter.setPen(QColor(colour))
    if is_mongolian(word):
        set_word(word, pixels, box.height(), font).draw(painter, box.top(), box.center().x())
    else:
        line = set_word(word, pixels, box.width())
        line.draw(painter, box.center().x() - line.length / 2, box.center().y())


def draw_text(painter: QPainter, text: str, left: float, middle: float, pixels: int, colour: str) -> float:
    """A horizontal run in any script. Returns where it ends."""
    line = typeset(text, Typeface(pixels))[0]
    painter.setPen(QColor(colour))
    line.draw(painter, left, middle)
    return left + line.length


def sized_font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    return font


def differing(reading: str, other: str) -> list[tuple[str, bool]]:
    """`reading` in pieces, each with whether it differs from `other`."""
    from difflib import SequenceMatcher

    if len(reading) == len(other):
        return [(letter, letter != rival) for letter, rival in zip(reading, other, strict=True)]
    steps = SequenceMatcher(None, other, reading, autojunk=False).get_opcodes()
    return [(reading[start:end], step != "equal") for step, _, _, start, end in steps if start < end]


def reading_width(reading: str, pixels: int) -> float:
    return QFontMetricsF(sized_font(pixels)).horizontalAdvance(reading)


def draw_reading(painter: QPainter, reading: str, other: str, at: QPointF, pixels: int, ink: str, mark: str) -> None:
    """Latin from `at`, its left middle, with the letters that differ from `other` in the colour `mark`."""
    painter.setFont(sized_font(pixels))
    left = at.x()
    for piece, differs in differing(reading, other):
        width = reading_width(piece, pixels)
        if differs:
            painter.fillRect(QRectF(left, at.y() - pixels * 0.65, width, pixels * 1.3), faded(mark, 0.2))
        painter.setPen(QColor(mark if differs else ink))
        painter.drawText(QPointF(left, at.y() + pixels * 0.35), piece)
        left += width
