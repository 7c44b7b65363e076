"""The scrolling surface of the editor: which rows are in view, and where an offset or a point lies.

The scroll position is the offset of the first row, so nothing needs the height of the whole text.
"""

from __future__ import annotations

from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from proofreader.gui.change import Span
from proofreader.gui.editor.flow import Flow, Row
from proofreader.gui.editor.marks import MarkedScrollBar
from proofreader.gui.editor.typeset import Typeface
from proofreader.gui.finding_track import FindingTrack

_MARGIN = 28  # at both ends of a line
_LONGEST_LINE = 44  # ems; longer ones are hard to read
_ROWS_A_WHEEL_NOTCH = 3


class Page(QAbstractScrollArea):
    scrolled = Signal()
    zoom_requested = Signal(int)  # steps

    def __init__(self, text: str, face: Typeface) -> None:
        super().__init__()
        self.findings = FindingTrack()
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
        self._bar_timer = QTimer(self, singleShot=True, interval=120)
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

    def set_face(self, face: Typeface) -> None:
        self._flow = self._flow._replace(face=face)
        on, off = Qt.ScrollBarPolicy.ScrollBarAlwaysOn, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(off if face.vertical else on)
        self.setHorizontalScrollBarPolicy(on if face.vertical else off)
        self._fit()

    def show_findings(self, findings: FindingTrack) -> None:
        self.findings = findings
        self.viewport().update()
        if not self._bar_timer.isActive():
            self._bar_timer.start()

    def visible_rows(self) -> list[tuple[Row, float]]:
        """Each row in view, with where its middle lies across the page."""
        if self._placed is None:
            pitch = self.face.pitch
            rows = list(islice(self._flow.rows_from(self._top), self.rows_a_page() + 2))
            if len(rows) <= self.rows_a_page():  # the end is in view: fill the page from before
                rows[:0] = reversed(list(islice(self._flow.rows_before(rows[0]), self.rows_a_page() - len(rows))))
                self._hidden = 0
            self._top = rows[0].start
            before = list(islice(self._flow.rows_before(rows[0]), 1))  # shows in the margin
            self._placed = [(row, i * pitch - self._hidden) for i, row in enumerate(before + rows, 1 - len(before))]
        return self._placed

    def visible_span(self) -> Span:
        rows = self.visible_rows()
        return rows[0][0].start, rows[-1][0].end

    def rows_a_page(self) -> int:
        """How many rows fit whole."""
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
        steps, hidden = divmod(self._hidden + pixels, self.face.pitch)
        row = self.row_from(self._flow.row_at(self._top), int(steps))
        past_the_start = steps < 0 and self.row_from(self._flow.row_at(self._top), int(steps) + 1) == row
        self._scroll_to(row.start, 0 if past_the_start else hidden)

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
        rows_above = self.rows_a_page() // 3 if centre else self.rows_a_page() - 1 if offset > self._top else 0
        self._scroll_to(self.row_from(self._flow.row_at(offset), -rows_above).start)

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
        self._flow = self._flow._replace(text=text)
        self._top, self._placed = top, None
        self._bar_timer.start()
        self.viewport().update()

    def _extent(self) -> tuple[float, float]:
        size = self.turned(QPointF(self.viewport().width(), self.viewport().height()))
        return size.x(), size.y()

    def _fit(self) -> None:
        room = self._extent()[0]
        measure = max(2 * self.face.pixels, min(room - 2 * _MARGIN, _LONGEST_LINE * self.face.pixels))
        self._indent = _MARGIN if self.face.vertical else (room - measure) // 2
        self._flow = self._flow._replace(measure=measure)
        self._show_text(self._flow.text, self._top)
        self.scrolled.emit()

    def _scroll_to(self, top: int, hidden: float = 0) -> None:
        self._top, self._hidden, self._placed = top, hidden, None
        self.visible_rows()
        if not self.bar.isSliderDown():
            self.bar.setValue(self._top)
        self.viewport().update()
        self.scrolled.emit()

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
        last_top = self.row_from(self._flow.row_at(length), 1 - self.rows_a_page()).start
        self.bar.setRange(0, last_top)
        self.bar.setPageStep(max(1, length - last_top))
        self.bar.setSingleStep(max(1, self.bar.pageStep() // self.rows_a_page()))
        if not self.bar.isSliderDown():
            self.bar.setValue(self._top)
        self.bar.mark(self.findings, length)
