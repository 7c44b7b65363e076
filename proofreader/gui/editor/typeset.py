"""Shape a short text into lines and draw them, in either direction.

Geometry is `along` a line and `across` lines: x and y in horizontal text, y and x in vertical text. A vertical line is
a horizontal one turned clockwise, with Han set upright again.
"""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QGlyphRun, QPainter, QTextCharFormat, QTextLayout, QTextLine, QTextOption

from proofreader.gui.editor.boundaries import JOINERS, LINE_ENDS
from proofreader.gui.editor.utf16 import Utf16
from proofreader.gui.fonts import mongolian_family, text_font
from proofreader.text.scripts import HAN, MONGOLIAN

MONGOLIAN_SCALE = 1.2  # at the same size its letters look much smaller than Han
_EM_MIDDLE = 0.38  # how far above the baseline the middle of a Han character lies, in ems
_JOINING = 8  # characters that may decide a neighbour's form

# A change of format splits shaping, so a run takes in whole words and all that lies between them.
_MONGOLIAN_RUN = re.compile(f"(?<![{JOINERS}])[{JOINERS}]*[{MONGOLIAN}][{MONGOLIAN}{JOINERS} ]*")
# After Latin or Han, the space before a suffix would draw a box; the vowel separator shapes the same and does not.
_LOOSE_SUFFIX_SPACE = re.compile(f"(?<![{MONGOLIAN}])\u202f(?=[{MONGOLIAN}])")
_UNPRINTABLE = re.compile(f"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffc{LINE_ENDS}]")
_UPRIGHT = f"[{HAN}—‘’“”…\u3001-\u30ff\u3105-\u312f\uac00-\ud7af\ufe10-\ufe4f\uff01-\uff60\U0001f300-\U0001faff]+"


class Typeface(NamedTuple):
    pixels: int
    vertical: bool = False
    family: str = ""  # for all but Mongolian; empty for the default
    mongolian_font: str | None = None  # a font file; None for the bundled one

    @property
    def pitch(self) -> int:
        """The distance from one line to the next."""
        return round(self.pixels * (2.2 if self.vertical else 1.9))


class Line:
    """One line of a shaped text. Indexes count code points from the line's own start."""

    def __init__(self, layout: QTextLayout, line: QTextLine, units: Utf16, text: str, face: Typeface) -> None:
        self._layout, self._line, self._units, self._face = layout, line, units, face
        self.start = units.from_qt(line.textStart())
        self.end = units.from_qt(line.textStart() + line.textLength())
        self._text = text[self.start : self.end]
        self._places: dict[int, float] = {}  # Qt measures from the line's start each time
        # A word that is broken over two lines is shaped as a whole.
        broken = (self.start and text[self.start - 1] != " ", self.end < len(text) and text[self.end - 1] != " ")
        self._shaped = text[max(0, self.start - _JOINING * broken[0]) : self.end + _JOINING * broken[1]]

    def __eq__(self, other: object) -> bool:
        """Equal lines are drawn alike, though an edit nearby has set them again."""
        return self is other or (isinstance(other, Line) and self._appearance() == other._appearance())

    def _appearance(self) -> object:
        return self._text, self._shaped, self._face, self.length

    @property
    def length(self) -> float:
        return self._line.naturalTextWidth()

    def along(self, index: int) -> float:
        if index not in self._places:
            self._places[index] = self._line.cursorToX(self._units.to_qt(self.start + index))[0]  # type: ignore[index]
        return self._places[index]

    def index_at(self, along: float) -> int:
        """The nearest place for the caret. Qt's own search misses places inside ligatures."""
        places = range(self.end - self.start + 1)
        valid = (i for i in places if self._layout.isValidCursorPosition(self._units.to_qt(self.start + i)))
        return min(valid, key=lambda index: abs(self.along(index) - along), default=0)

    def draw(self, painter: QPainter, along: float, middle: float) -> None:
        """Draw in the painter's pen, centred on `middle` across the line."""
        drop = round(self._face.pixels * _EM_MIDDLE)
        if not self._face.vertical:
            self._line.draw(painter, QPointF(along, round(middle) + drop - self._line.ascent()))
            return
        turned, upright = self._glyphs
        for run in upright:
            painter.drawGlyphRun(QPointF(round(middle - self._face.pixels / 2), along), run)
        painter.save()
        painter.translate(round(middle) - drop, along)
        painter.rotate(90)
        for run in turned:
            painter.drawGlyphRun(QPointF(0, -self._line.ascent()), run)
        painter.restore()

    @cached_property
    def _glyphs(self) -> tuple[list[QGlyphRun], list[QGlyphRun]]:
        """The glyphs of a vertical line: those that turn with it, and those that stand upright."""
        turned, upright, done = [], [], 0
        ascent = self._face.pixels * (0.5 + _EM_MIDDLE)
        for match in re.finditer(_UPRIGHT, self._text):
            turned += self._runs(done, match.start())
            for run in self._runs(*match.span()):
                run.setPositions([QPointF(0, position.x() + ascent) for position in run.positions()])
                upright.append(run)
            done = match.end()
        return turned + self._runs(done, len(self._text)), upright

    def _runs(self, start: int, end: int) -> list[QGlyphRun]:
        first, last = self._units.to_qt(self.start + start), self._units.to_qt(self.start + end)
        return self._line.glyphRuns(first, last - first) if first < last else []


@lru_cache(maxsize=1024)
def typeset(text: str, face: Typeface, measure: float = 1e6) -> list[Line]:
    """`text` in lines no longer than `measure`; at least one. What is shown differs from `text` one for one only."""
    shown = _UNPRINTABLE.sub(_stand_in, _LOOSE_SUFFIX_SPACE.sub("\u180e", text))
    units = Utf16(shown)
    font, option = _base_style(face)
    layout = QTextLayout(shown, font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats([_mongolian_range(run, units, face) for run in _MONGOLIAN_RUN.finditer(shown)])
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(measure)
        lines.append(Line(layout, line, units, shown, face))
    layout.endLayout()
    return lines


def _stand_in(unprintable: re.Match[str]) -> str:
    character = unprintable.group()
    return "↵" if character in LINE_ENDS else "▣" if character == "\ufffc" else "\ufffd"


def _mongolian_range(run: re.Match[str], units: Utf16, face: Typeface) -> QTextLayout.FormatRange:
    formatted = QTextLayout.FormatRange()
    formatted.start = units.to_qt(run.start())
    formatted.length = units.to_qt(run.end()) - formatted.start
    formatted.format = _mongolian_format(face)
    return formatted


@lru_cache(maxsize=32)
def _mongolian_format(face: Typeface) -> QTextCharFormat:
    font = text_font(mongolian_family(face.mongolian_font), round(face.pixels * MONGOLIAN_SCALE))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # hinting breaks the backbone between letters
    style = QTextCharFormat()
    style.setFont(font)
    return style


@lru_cache(maxsize=32)
def _base_style(face: Typeface) -> tuple[QFont, QTextOption]:
    font = text_font(face.family, face.pixels)
    if face.vertical:
        font.setFeature(QFont.Tag("vert"), 1)  # punctuation takes its vertical form
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    option.setTabStopDistance(2 * face.pixels)
    return font, option
