"""The editor's caret and selection, and what they and the findings make each row show."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QGuiApplication, QPainter, QPaintEvent

from proofreader.gui.editor.boundaries import outside_line_end
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.editor.flow import Row
from proofreader.gui.editor.marks import Underline, record_ground, record_marks
from proofreader.gui.editor.page import Page
from proofreader.gui.editor.strips import Strip, paint_strips
from proofreader.gui.editor.typeset import Typeface
from proofreader.gui.theme import colours, faded, kind_colour
from proofreader.text.changes import Change, Span

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.review.live.finding_track import FindingTrack

_OVERHANG = 16  # pixels beyond its own band that a row may draw on: a heading, a badge

SpanSource = Callable[[int, int], Iterable[Span]]
HeadingSource = Callable[[int, int], Iterable[tuple[int, str]]]


class _Ground(NamedTuple):
    start: int
    end: int
    colour: QColor
    covers_line_ends: bool = False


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
        self._strips: dict[float, Strip] = {}  # by their middles
        self._outdated = True
        self._redrawing = QTimer(self, singleShot=True)
        self._redrawing.timeout.connect(self._compare)
        self._rows_changed.connect(self.redraw)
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

    def redraw(self) -> None:
        """What the rows show may have changed. Several calls in one event count once."""
        self._outdated = True
        if self.isVisible():
            self._redrawing.start()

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
        self.redraw()
        self.caret_moved.emit()

    def show_findings(self, findings: FindingTrack) -> None:
        super().show_findings(findings)
        if self.chosen and findings.index(self.chosen) is None:  # a new check has revised it, or withdrawn it
            revised = findings.at(self.chosen.start)
            self.chosen = revised if revised and revised.start == self.chosen.start else None
        self.redraw()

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
        self.redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._outdated:
            self._compare()
        area = event.region()
        strips = [strip for strip in self._strips.values() if area.intersects(self._reach(strip.middle))]
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours().paper))
            paint_strips(painter, strips, self.face, self._indent, self._flow.measure)

    def _compare(self) -> None:
        """Have the rows that changed painted again. A keystroke changes few of them."""
        self._redrawing.stop()
        self._outdated = False
        before, self._strips = self._strips, {strip.middle: strip for strip in self._describe_rows()}
        for middle in before.keys() | self._strips.keys():
            if before.get(middle) != self._strips.get(middle):
                self.viewport().update(self._reach(middle))

    def _reach(self, middle: float) -> QRect:
        """All that a row may draw on."""
        return self.box(0, 1e5, middle).toAlignedRect().marginsAdded(QMargins() + _OVERHANG)

    def _describe_rows(self) -> Iterator[Strip]:
        grounds, headings = list(self._grounds()), dict(self.headings(*self.visible_span()))
        caret = self.caret_box() if self._caret_lit and self.hasFocus() else QRectF()
        caret_row = self.caret_row().start if caret else None
        for row, middle in self.visible_rows():
            under = (ground for ground in grounds if ground.start < row.following and row.start < ground.end)
            yield Strip(
                row.line,
                middle,
                [(self._ground_box(ground, row, middle), ground.colour) for ground in under],
                list(self._underlines(row)),
                self._flow.text[row.start : row.end] if self.shows_controls else "",
                headings.get(row.start, ""),
                "" if self._flow.text else self.placeholder,
                caret if row.start == caret_row else None,
            )

    def _grounds(self) -> Iterator[_Ground]:
        look = colours()
        if self._composed:
            yield _Ground(self.caret, self.caret + len(self._composed), QColor(look.tint))
            return
        for start, end, kind in record_marks(self.buffer.recorder, *self.visible_span()):
            yield _Ground(start, end, record_ground(kind))
        if finding := self.current_finding:
            yield _Ground(finding.start, finding.end, faded(kind_colour(finding.kind), 0.14))
        for start, end in self.matches(*self.visible_span()):
            yield _Ground(start, end, QColor(look.match))
        if self.anchor != self.caret:
            yield _Ground(*self.selection, QColor(look.selection), covers_line_ends=True)

    def _ground_box(self, ground: _Ground, row: Row, middle: float) -> QRect:
        beyond = self.face.pixels / 3 if ground.covers_line_ends and ground.end > row.end < row.following else 0
        return self.box(self.along(row, ground.start), self.along(row, ground.end) + beyond, middle).toRect()

    def _underlines(self, row: Row) -> Iterator[Underline]:
        shift = len(self._composed)
        for start, end, kind in () if shift else record_marks(self.buffer.recorder, row.start, row.end):
            if (start < row.end and row.start < end) or row.start <= start == end < max(row.following, row.end + 1):
                yield Underline(self.along(row, start), self.along(row, end), kind, True, start == end)
        for finding in self.findings.touching(row.start - shift, row.end):
            start = finding.start + (shift if finding.start >= self.caret else 0)
            end = start + len(finding.text)
            if (start < row.end and row.start < end) or row.start <= start == end < row.following:
                yield Underline(self.along(row, start), self.along(row, end), finding.kind, finding.sure, start == end)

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
        self.redraw()

    def _toggle_caret(self) -> None:
        self._caret_lit = not self._caret_lit
        self.redraw()
