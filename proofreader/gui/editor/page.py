"""The scrolling surface of the editor: which rows are in view, and where an offset or a point lies.

The scroll position is the offset of the first row, so nothing needs the height of the whole text.
"""

from dataclasses import replace
from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from proofreader.gui.editor.flow import Flow, Row
from proofreader.gui.editor.marks import MarkedScrollBar
from proofreader.gui.editor.typeset import Typeface
from proofreader.review.live.finding_track import FindingTrack
from proofreader.text.changes import Span

_MARGIN = 28  # at both ends of a line
_LONGEST_LINE = 44  # ems; longer ones are hard to read
_PARAGRAPH_ADVANCE = 1.35  # rows
_ROWS_A_WHEEL_NOTCH = 3


class Page(QAbstractScrollArea):
    scrolled = Signal()
    zoom_requested = Signal(int)  # steps
    _rows_changed = Signal()

    def __init__(self, text: str, face: Typeface) -> None:
        super().__init__()
        self.findings = FindingTrack()
        self.spaces_paragraphs = False
        self._flow = Flow(text, face, 600)
        self._indent = float(_MARGIN)
        self._top = 0  # an offset in the first row
        self._hidden = 0.0  # how many pixels of that row have been scrolled away
        self._placed: list[tuple[Row, float]] | None = None
        self._wheel_zoom = 0
        self._bars = MarkedScrollBar(Qt.Orientation.Vertical), MarkedScrollBar(Qt.Orientation.Horizontal)
        self.setVerticalScrollBar(self._bars[0])
        self.setHorizontalScrollBar(self._bars[1])
        for bar in self._bars:
            bar.actionTriggered.connect(self._follow_bar)
        # Measuring the last page may lay it out, so it waits for a pause in typing.
        self._bar_timer = QTimer(self, singleShot=True, interval=300)
        self._bar_timer.timeout.connect(self._measure_bar)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setObjectName("page")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.set_face(face)

    @property
    def face(self) -> Typeface:
        return self._flow.face

    @property
    def bar(self) -> MarkedScrollBar:
        return self._bars[self.face.vertical]

    @property
    def top(self) -> int:
        """An offset in the first row."""
        return self._top

    def show_from(self, top: int) -> None:
        self._top, self._hidden = top, 0
        self._show_text(self._flow.text, top)

    def set_face(self, face: Typeface) -> None:
        self._flow = replace(self._flow, face=face)
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(off if face.vertical else on)
        self.setHorizontalScrollBarPolicy(on if face.vertical else off)
        self._fit()

    def show_findings(self, findings: FindingTrack) -> None:
        self.findings = findings
        if not self._bar_timer.isActive():
            self._bar_timer.start()

    def visible_rows(self) -> list[tuple[Row, float]]:
        """Each row in view, with where its middle lies across the page."""
        if self._placed is None:
            placed = self._rows_onward()
            last, middle = placed[-1]
            if last.following > len(self._flow.text) and middle < self._last_middle():  # scrolled past the end
                self._top, self._hidden = self._position(last, self._last_middle())
                placed = self._rows_onward()
            first, middle = placed[0]
            in_margin = [(row, middle - self._advance(row)) for row in islice(self._flow.rows_before(first), 1)]
            self._top, self._placed = first.start, in_margin + placed
        return self._placed

    def row_at(self, offset: int) -> Row:
        in_view = (row for row, _ in self.visible_rows() if row.start <= offset < row.following)
        return next(in_view, None) or self._flow.row_at(offset)

    def visible_span(self) -> Span:
        rows = self.visible_rows()
        return rows[0][0].start, rows[-1][0].end

    def rows_a_page(self) -> int:
        """About how many rows fit."""
        return max(1, int(self._extent()[1] / self.face.pitch - 0.5))

    def along(self, row: Row, offset: int) -> float:
        return self._indent + row.line.along(max(0, min(offset, row.end) - row.start))

    def offset_along(self, row: Row, along: float) -> int:
        return row.start + row.line.index_at(along - self._indent)

    def row_under(self, point: QPointF) -> Row:
        across = self.turned(point).y()
        return min(self.visible_rows(), key=lambda placed: abs(placed[1] - across))[0]

    def turned(self, point: QPointF) -> QPointF:
        """From x and y to along and across, or back."""
        return point.transposed() if self.face.vertical else point

    def box(self, first: float, last: float, middle: float) -> QRectF:
        """A stretch of a row, in the viewport's coordinates."""
        half = self.face.pitch / 2
        return QRectF(self.turned(QPointF(first, middle - half)), self.turned(QPointF(last, middle + half)))

    def boxes(self, start: int, end: int) -> list[QRectF]:
        """The visible parts of a span."""
        return [
            self.box(self.along(row, start), self.along(row, end), middle)
            for row, middle in self.visible_rows()
            if start < row.following and (row.start < end or row.start == start)
        ]

    def scroll_by(self, pixels: float) -> None:
        self.visible_rows()
        self._scroll_to(*self._position(self.row_at(self._top), self.face.pitch - self._hidden - pixels))

    def row_from(self, row: Row, steps: int) -> Row:
        """The row that many after or before `row`, or the furthest that there is."""
        if steps < 0:
            return [row, *islice(self._flow.rows_before(row), -steps)][-1]
        return list(islice(self._flow.rows_from(row.start), steps + 1))[-1]

    def reveal(self, offset: int, *, centre: bool = False) -> None:
        """Scroll `offset` into view: as little as possible, or to the upper middle if `centre` and it is out of it."""
        half, extent = self.face.pitch / 2, self._extent()[1]
        for row, middle in self.visible_rows():
            if row.start <= offset < row.following and half <= middle <= extent - half:
                return
        middle = extent / 3 if centre else self._last_middle() if offset > self._top else self.face.pitch
        self._scroll_to(*self._position(self.row_at(offset), middle))

    def wheelEvent(self, event: QWheelEvent) -> None:
        angle, pixels = event.angleDelta(), event.pixelDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._wheel_zoom += angle.y()  # a touchpad sends fractions of a notch
            if steps := int(self._wheel_zoom / 120):
                self._wheel_zoom = 0
                self.zoom_requested.emit(steps)
            return
        delta = QPointF(angle) * (_ROWS_A_WHEEL_NOTCH * self.face.pitch / 120) if pixels.isNull() else QPointF(pixels)
        self.scroll_by(-(max(delta.x(), delta.y(), key=abs) if self.face.vertical else delta.y()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The bar only reports the position; `_follow_bar` takes the user's moves."""

    def _show_text(self, text: str, top: int) -> None:
        self._flow = replace(self._flow, text=text)
        self._top, self._placed = top, None
        self._bar_timer.start()
        self._rows_changed.emit()

    def _advance(self, row: Row) -> int:
        """How far the next row lies from this one."""
        ends_paragraph = row.following > row.end and self.spaces_paragraphs
        return round(self.face.pitch * (_PARAGRAPH_ADVANCE if ends_paragraph else 1))

    def _last_middle(self) -> float:
        return max(self.face.pitch, self._extent()[1] - self.face.pitch)

    def _rows_onward(self) -> list[tuple[Row, float]]:
        placed, middle = [], self.face.pitch - self._hidden
        for row in self._flow.rows_from(self._top):
            placed.append((row, middle))
            middle += self._advance(row)
            if middle > self._extent()[1] + self.face.pitch:
                break
        return placed

    def _position(self, row: Row, middle: float) -> tuple[int, float]:
        """The first row's start, and how much of it is hidden, that put `row` at `middle` as far as the text allows."""
        hidden, earlier, later = (
            self.face.pitch - middle,
            self._flow.rows_before(row),
            self._flow.rows_from(row.following),
        )
        while hidden < 0 and (before := next(earlier, None)):
            row, hidden = before, hidden + self._advance(before)
        while hidden >= self._advance(row) and row.following <= len(self._flow.text):
            row, hidden = next(later), hidden - self._advance(row)
        return row.start, max(0, round(hidden))

    def _extent(self) -> tuple[float, float]:
        size = self.turned(QPointF(self.viewport().width(), self.viewport().height()))
        return size.x(), size.y()

    def _fit(self) -> None:
        room = self._extent()[0]
        measure = max(2 * self.face.pixels, min(room - 2 * _MARGIN, _LONGEST_LINE * self.face.pixels))
        self._indent = _MARGIN if self.face.vertical else (room - measure) // 2
        self._flow = replace(self._flow, measure=measure)
        self._show_text(self._flow.text, self._top)
        self.viewport().update()
        self.scrolled.emit()

    def _scroll_to(self, top: int, hidden: float = 0) -> None:
        self._top, self._hidden, self._placed = top, hidden, None
        self._show_position()
        self._rows_changed.emit()
        self.scrolled.emit()

    def _show_position(self) -> None:
        last, middle = self.visible_rows()[-1]
        at_end = last.following > len(self._flow.text) and middle <= self._last_middle() + 1
        if not self.bar.isSliderDown():
            self.bar.setValue(self.bar.maximum() if at_end else self._top)

    def _follow_bar(self, action: int) -> None:
        kind, page = MarkedScrollBar.SliderAction, max(1, self.rows_a_page() - 1)
        steps = {
            kind.SliderSingleStepAdd: 1, kind.SliderSingleStepSub: -1,
            kind.SliderPageStepAdd: page, kind.SliderPageStepSub: -page,
        }  # fmt: skip
        if rows := steps.get(kind(action)):
            self.scroll_by(rows * self.face.pitch)
        else:
            self._scroll_to(self.bar.sliderPosition())

    def _measure_bar(self) -> None:
        length = len(self._flow.text)
        last_top, hidden = self._position(self._flow.row_at(length), self._last_middle())
        last_top = min(self._flow.row_at(last_top).following, length) if hidden else last_top
        self.bar.setRange(0, last_top)
        self.bar.setPageStep(max(1, length - last_top))
        self.bar.setSingleStep(max(1, self.bar.pageStep() // self.rows_a_page()))
        self._show_position()
        self.bar.mark(self.findings, length)
