"""The editor's caret and selection, and the painting of a page."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QGuiApplication, QPainter, QPaintEvent, QTransform

from proofreader.gui.change import Change, Span
from proofreader.gui.editor.boundaries import outside_line_end
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.editor.flow import Row
from proofreader.gui.editor.marks import CONTROL_LABELS, draw_control, draw_underline
from proofreader.gui.editor.page import Page
from proofreader.gui.editor.typeset import Typeface, typeset
from proofreader.gui.fonts import text_font
from proofreader.gui.theme import colours, faded, kind_colour

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.finding_track import FindingTrack

_CONTROL = re.compile(f"[{''.join(CONTROL_LABELS)}]")
_TRANSPOSED = QTransform(0, 1, 1, 0, 0, 0)

SpanSource = Callable[[int, int], Iterable[Span]]
HeadingSource = Callable[[int, int], Iterable[tuple[int, str]]]


class Canvas(Page):
    caret_moved = Signal()

    def __init__(self, buffer: Buffer, face: Typeface) -> None:
        super().__init__(buffer.text, face)
        self.buffer = buffer
        self.anchor = self.caret = 0
        self.chosen: Finding | None = None  # whose suggestions are on offer; until the caret moves
        self.shows_controls = False
        self.placeholder = ""
        # Each is asked only about the stretch in view.
        self.matches: SpanSource = lambda start, end: ()
        self.headings: HeadingSource = lambda start, end: ()
        self._ends_row = False  # at a wrap, the caret may end one row or start the next
        self._composed, self._composed_caret = "", 0  # an input method's text: shown at the caret, not yet typed
        self._caret_lit = True
        self._blink = QTimer(self, interval=QGuiApplication.styleHints().cursorFlashTime() // 2)
        self._blink.timeout.connect(self._toggle_caret)
        buffer.changed.connect(self._follow)

    @property
    def text(self) -> str:
        return self.buffer.text

    @property
    def selection(self) -> Span:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def current_finding(self) -> Finding | None:
        return self.chosen or self.findings.at(self.caret)

    def select(self, anchor: int, caret: int | None = None, *, centre: bool = False, ends_row: bool = False) -> None:
        """Move the selection and bring the caret into view. With one offset, nothing is selected."""
        self._compose("")
        self.anchor = outside_line_end(self.text, anchor)
        self.caret = self.anchor if caret is None else outside_line_end(self.text, caret)
        self._ends_row, self.chosen = ends_row, None
        self.reveal(self.caret_row().start, centre=centre)
        self._restart_blink()
        self.caret_moved.emit()

    def choose(self, finding: Finding | None) -> None:
        self.chosen = finding
        self.viewport().update()
        self.caret_moved.emit()

    def show_findings(self, findings: FindingTrack) -> None:
        super().show_findings(findings)
        if self.chosen and findings.index(self.chosen) is None:  # a new check has revised it, or withdrawn it
            revised = findings.at(self.chosen.start)
            self.chosen = revised if revised and revised.start == self.chosen.start else None

    def caret_row(self) -> Row:
        offset = self.caret + self._composed_caret
        row = self.row_at(offset)
        if self._ends_row and 0 < offset == row.start and (before := self.row_at(offset - 1)).end == offset:
            return before
        return row

    def caret_box(self) -> QRectF:
        """Empty if the caret is out of view."""
        if not self.visible_rows()[0][0].start <= self.caret <= self.visible_rows()[-1][0].following:
            return QRectF()
        start = self.caret_row().start
        for row, middle in self.visible_rows():
            if row.start == start:
                along = round(self.along(row, self.caret + self._composed_caret))
                half = self.face.pixels * 0.68
                corners = QPointF(along - 1, middle - half), QPointF(along + 1, middle + half)
                return QRectF(self.turned(corners[0]), self.turned(corners[1]))
        return QRectF()

    def finding_under(self, point: QPointF) -> Finding | None:
        row = self.row_under(point)
        for finding in sorted(self.findings.touching(row.start, row.end), key=lambda f: f.start != f.end):
            slack = 5 if finding.start == finding.end else 0
            boxes = self.boxes(finding.start, finding.end)
            if any(box.adjusted(-slack, -slack, slack, slack).contains(point) for box in boxes):
                return finding
        return None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._restart_blink()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._blink.stop()
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = colours(), QRectF(event.rect())
        rows = [(row, middle) for row, middle in self.visible_rows() if self.box(0, 1e5, middle).intersects(area)]
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, QColor(look.paper))
            self._paint_grounds(painter)
            painter.setPen(QColor(look.ink))
            for row, middle in rows:
                row.line.draw(painter, self._indent, middle)
            self._paint_underlines(painter, rows)
            if self.shows_controls:
                self._paint_controls(painter, rows)
            self._paint_headings(painter)
            if not self._flow.text:
                self._paint_placeholder(painter)
            if self._caret_lit and self.hasFocus():
                painter.fillRect(self.caret_box(), QColor(look.accent))

    def _paint_grounds(self, painter: QPainter) -> None:
        look = colours()
        if self._composed:
            self._fill(painter, self.caret, self.caret + len(self._composed), QColor(look.tint))
            return
        if finding := self.current_finding:
            self._fill(painter, finding.start, finding.end, faded(kind_colour(finding.kind), 0.14))
        for start, end in self.matches(*self.visible_span()):
            self._fill(painter, start, end, QColor(look.match))
        if self.anchor != self.caret:
            self._fill(painter, *self.selection, QColor(look.selection), line_ends=True)

    def _fill(self, painter: QPainter, start: int, end: int, colour: QColor, *, line_ends: bool = False) -> None:
        for row, middle in self.visible_rows():
            if start < row.following and row.start < end:
                beyond = self.face.pixels / 3 if line_ends and end > row.end < row.following else 0
                box = self.box(self.along(row, start), self.along(row, end) + beyond, middle)
                painter.fillRect(box.toRect(), colour)

    def _paint_underlines(self, painter: QPainter, rows: list[tuple[Row, float]]) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.face.vertical:
            painter.setTransform(_TRANSPOSED)  # which puts the underline on the right
        shift, clearance = len(self._composed), self.face.pixels * (0.68 if self.face.vertical else 0.56)
        for row, middle in rows:
            for finding in self.findings.touching(row.start - shift, row.end):
                start = finding.start + (shift if finding.start >= self.caret else 0)
                end = start + len(finding.text)
                if (start < row.end and row.start < end) or row.start <= start == end < row.following:
                    draw_underline(painter, finding, self.along(row, start), self.along(row, end), middle + clearance)
        painter.restore()

    def _paint_controls(self, painter: QPainter, rows: list[tuple[Row, float]]) -> None:
        for row, middle in rows:
            along = 0.0
            for control in _CONTROL.finditer(self._flow.text, row.start, row.end):
                place = (self.along(row, control.start()) + self.along(row, control.end())) / 2
                along = max(place, along + 12)  # neighbours must not hide each other
                draw_control(painter, control.group(), self.turned(QPointF(along, middle - self.face.pixels * 0.82)))

    def _paint_headings(self, painter: QPainter) -> None:
        """A rule and a name where a part of a Word file starts."""
        painter.setFont(text_font("", 11))
        for start, name in self.headings(*self.visible_span()):
            for box in self.boxes(start, start):
                across, length = round(self.turned(box.topLeft()).y()) - 6, self._indent + self._flow.measure
                painter.save()
                if self.face.vertical:
                    painter.translate(2 * across, 0)
                    painter.rotate(90)
                label = QRectF(self._indent, across - 8, self._flow.measure, 16)
                painter.setPen(QColor(colours().muted))
                label = painter.boundingRect(label, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, name)
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)
                painter.fillRect(QRectF(self._indent, across, length - label.width() - 8 - self._indent, 1),
                                 QColor(colours().line))  # fmt: skip
                painter.restore()

    def _paint_placeholder(self, painter: QPainter) -> None:
        painter.setPen(faded(colours().muted, 0.7))
        typeset(self.placeholder, self.face)[0].draw(painter, self._indent + 4, self.face.pitch)

    def _follow(self, change: Change) -> None:
        self._composed, self._composed_caret, self.chosen = "", 0, None
        self.anchor, self.caret = change.moved(self.anchor), change.moved(self.caret)
        self._show_text(self.text, change.moved(self._top - 1) + 1 if self._top else 0)

    def _compose(self, composed: str, caret: int = 0) -> None:
        if composed or self._composed:
            self._composed, self._composed_caret = composed, caret
            self._show_text(self.text[: self.caret] + composed + self.text[self.caret :], self._top)

    def _restart_blink(self) -> None:
        self._caret_lit = True
        if self.hasFocus() and self._blink.interval():
            self._blink.start()
        self.viewport().update()

    def _toggle_caret(self) -> None:
        self._caret_lit = not self._caret_lit
        if box := self.caret_box():
            self.viewport().update(box.toAlignedRect())
