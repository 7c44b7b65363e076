"""What is drawn over the text and on the scrollbar. Formats would split the shaping of a Mongolian word."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QScrollBar

from proofreader.gui.theme import colours, faded, kind_colour
from proofreader.review.live.finding_track import FindingTrack

if TYPE_CHECKING:
    from collections.abc import Iterator

    from proofreader.finding import Finding
    from proofreader.review.recorder import Recorder

_WAVE_LENGTH, _WAVE_DEPTH = 4096, 6
_SHORTEST_WAVE = 12  # so that it shows under a comma
_UNSURE_OPACITY = 0.7
_TICK = 3  # pixels of scrollbar that a mark takes

CONTROL_LABELS = {
    "\u180b": "1", "\u180c": "2", "\u180d": "3", "\u180f": "4", "\u180e": "M", "\u202f": "S", "\u200d": "J",
    "\u200c": "N",
}  # fmt: skip


RECORD_COLOURS = {"corrected": "good", "queried": "accent"}  # by the kind of mark


class Underline(NamedTuple):
    first: float  # along its row
    last: float
    kind: str  # of a finding, or of a mark of the record
    sure: bool
    is_gap: bool


def finding_colour(finding: Finding | Underline) -> QColor:
    return _mark_colour(kind_colour(RECORD_COLOURS.get(finding.kind, finding.kind)), finding.sure)


def record_marks(recorder: Recorder, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """The span and kind of each query and correction that touches a stretch of the text."""
    for query in recorder.queries:
        if query.start <= end and start <= query.end:
            yield query.start, query.end, "queried"
    for correction in map(recorder.__getitem__, recorder.touching(start, end)):
        yield correction.start, correction.end, "corrected"


def record_ground(kind: str) -> QColor:
    return faded(kind_colour(RECORD_COLOURS[kind]), 0.12)


@lru_cache(maxsize=48)
def _mark_colour(colour: str, sure: bool) -> QColor:
    return faded(colour, 1 if sure else _UNSURE_OPACITY)


def draw_underline(painter: QPainter, underline: Underline, across: float) -> None:
    """The painter's x runs along the line."""
    first, last = underline.first, underline.last
    if underline.is_gap:
        wedge = [QPointF(first, across - 2), QPointF(first - 5, across + 6), QPointF(first + 5, across + 6)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(finding_colour(underline))
        painter.drawPolygon(wedge)
        return
    if underline.kind in RECORD_COLOURS:  # straight, so that shape and not only colour tells it from a finding
        style = Qt.PenStyle.SolidLine if underline.kind == "corrected" else Qt.PenStyle.DotLine
        painter.setPen(QPen(finding_colour(underline), 2, style, Qt.PenCapStyle.FlatCap))
        painter.drawLine(QPointF(first + 1, round(across) + 2), QPointF(max(last - 1, first + 4), round(across) + 2))
        return
    scale = painter.device().devicePixelRatioF()
    length = max(round(last - first) - 1, _SHORTEST_WAVE)
    wave = _wave(kind_colour(underline.kind), underline.sure, scale)
    painter.drawPixmap(
        QPointF(round((first + last - length) / 2), round(across)), wave, QRectF(0, 0, length * scale, wave.height())
    )


@lru_cache(maxsize=48)
def _wave(colour: str, sure: bool, scale: float) -> QPixmap:
    period = 6
    tile = QPixmap(round(4 * period * scale), round(_WAVE_DEPTH * scale))
    tile.setDevicePixelRatio(scale)
    tile.fill(Qt.GlobalColor.transparent)
    path = QPainterPath(QPointF(-period, _WAVE_DEPTH / 2))
    for half in range(-2, 10):
        crest = _WAVE_DEPTH / 2 + (3 if half % 2 else -3)
        path.quadTo((half + 0.5) * period / 2, crest, (half + 1) * period / 2, _WAVE_DEPTH / 2)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(path, QPen(_mark_colour(colour, sure), 1.6 if sure else 1.1))
    wave = QPixmap(round(_WAVE_LENGTH * scale), tile.height())
    wave.setDevicePixelRatio(scale)
    wave.fill(Qt.GlobalColor.transparent)
    with QPainter(wave) as painter:
        painter.drawTiledPixmap(0, 0, _WAVE_LENGTH, _WAVE_DEPTH, tile)
    return wave


def draw_control(painter: QPainter, control: str, centre: QPointF) -> None:
    badge = _badge(CONTROL_LABELS[control], colours().accent, colours().tint, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(centre.x()) - 5, round(centre.y()) - 5, badge)


@lru_cache(maxsize=48)
def _badge(label: str, ink: str, ground: str, scale: float) -> QPixmap:
    box = QRectF(0, 0, 11, 11)
    badge = QPixmap((box.size() * scale).toSize())
    badge.setDevicePixelRatio(scale)
    badge.fill(QColor(ground))
    font = QFont()
    font.setPixelSize(9)
    font.setBold(True)
    with QPainter(badge) as painter:
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)
    return badge


class MarkedScrollBar(QScrollBar):
    """Shows where in the document the findings are."""

    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self._findings = FindingTrack()
        self._text_length = 1

    def mark(self, findings: FindingTrack, text_length: int) -> None:
        self._findings, self._text_length = findings, text_length + 1
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum():
            super().paintEvent(event)
        upright = self.orientation() == Qt.Orientation.Vertical
        length, breadth = (self.height(), self.width()) if upright else (self.width(), self.height())
        slots = max(1, length // _TICK)
        with QPainter(self) as painter:
            for slot, finding in self._findings.first_of_each(slots, self._text_length):
                box = (breadth - 6, slot * _TICK, 5, 2) if upright else (slot * _TICK, breadth - 6, 2, 5)
                painter.fillRect(*box, finding_colour(finding))
