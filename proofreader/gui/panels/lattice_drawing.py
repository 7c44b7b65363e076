"""The drawing of a lattice. The sentence runs down the left edge as it was typed, with its rivals to the right.

A run of settled positions is folded into one line, until it is clicked.
"""

from collections.abc import Collection
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.names import percent
from proofreader.gui.panels import words
from proofreader.gui.theme import colours, faded
from proofreader.mongolian.script import transliterate
from proofreader.review.live.protocol import Position

CANDIDATES = 7
SETTLED = 0.95  # the probability of what was typed, from which a position is not in doubt
_FOLD_HEIGHT = 30
_MARGIN, _GAP, _EDGE_LENGTH = 10, 4, 26
_NARROWEST_CELL = 42
_MONGOLIAN_SIZE, _READING_SIZE = 17, 12

Place = tuple[int, int]  # a position and one of its candidates


class LatticeDrawing(QWidget):
    picked = Signal(int, int)  # a Place
    focus_moved = Signal(QRectF)

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Candidates"), focusPolicy=Qt.FocusPolicy.TabFocus, mouseTracking=True)
        self.positions: list[Position] = []
        self.boxes: list[list[QRectF]] = []
        self.live = False  # once the text has changed, the drawing fades and takes no clicks
        self.current = 0  # the position at the caret
        self.folds: dict[int, range] = {}  # the run that each folded position lies in; they share its one box
        self._opened: set[int] = set()  # the starts of positions that stay open while this sentence is shown
        self._pinned: set[int] = set()
        self._mongolian = False
        self._font: str | None = None
        self._pointed: Place | None = None  # by the mouse or the arrow keys

    def show_lattice(
        self,
        positions: list[Position],
        mongolian: bool,
        pinned: set[int],
        font: str | None,
        flagged: Collection[int] = (),
    ) -> None:
        """`pinned` and `flagged` hold starts of positions. The flagged ones are underlined in the text."""
        if [p.start for p in positions[:1]] != [p.start for p in self.positions[:1]]:
            self._opened = set()
        self._opened |= {*pinned, *flagged, *(p.start for p in positions if _in_doubt(p))}
        self.positions, self._mongolian, self._pinned, self._font = positions, mongolian, pinned, font
        self.live = True
        self._lay_out()
        if self._pointed and self._pointed not in self._places():
            self._pointed = None

    def unfold(self, row: int) -> None:
        self._opened |= {self.positions[each].start for each in self.folds.get(row, ())}
        self._lay_out()

    def _press(self, row: int, candidate: int) -> None:
        self.unfold(row) if row in self.folds else self.picked.emit(row, candidate)

    def fade(self) -> None:
        self.live = False
        QTimer.singleShot(20, self, self.update)  # not in the same frame as the keystroke

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self._place_under(event.position()))
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.live and event.button() == Qt.MouseButton.LeftButton and (place := self._place_under(event.position())):
            self._press(*place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        moves = {key.Key_Up: (-1, 0), key.Key_Down: (1, 0), key.Key_Left: (0, -1), key.Key_Right: (0, 1)}
        position, candidate = self._pointed or (self.current, 0)
        if self.live and event.key() in moves:
            down, right = moves[key(event.key())]
            run = self.folds.get(position, range(position, position + 1))
            position = max(0, min({-1: run.start - 1, 0: position, 1: run.stop}[down], len(self.boxes) - 1))
            candidate = max(0, min(candidate + right, len(self.boxes[position]) - 1))
            self._point((position, candidate))
            self.focus_moved.emit(self.boxes[position][candidate])
        elif self.live and event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            self._press(position, candidate)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = event.rect().top() - _EDGE_LENGTH, event.rect().bottom() + _EDGE_LENGTH
        rows = [i for i, boxes in enumerate(self.boxes) if boxes[0].bottom() >= first and boxes[0].top() <= last]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.live else 0.3)
            if self.current < len(self.boxes):
                band = self.boxes[self.current][0]
                painter.fillRect(QRectF(0, band.top() - 5, self.width(), band.height() + 10), QColor(colours().hover))
            for row in rows:
                self._paint_edges(painter, row)
            for row in rows:
                if row not in self.folds:
                    for candidate in range(len(self.boxes[row])):
                        self._paint_cell(painter, row, candidate)
                elif row == self.folds[row].start:
                    self._paint_fold(painter, self.folds[row])

    def _folded_text(self, run: range) -> str:
        return transliterate((" " if self._mongolian else "").join(self.positions[row].cells[0].text for row in run))

    def _paint_fold(self, painter: QPainter, run: range) -> None:
        look, box = colours(), self.boxes[run.start][0]
        pointed = self._pointed or ((self.current, 0) if self.hasFocus() else None)
        is_pointed = pointed is not None and pointed[0] in run
        painter.setPen(QPen(QColor(look.accent if is_pointed else look.line), 1))
        painter.setBrush(QColor(look.selection if is_pointed else look.paper))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        painter.setFont(words.sized_font(15))
        painter.setPen(QColor(look.muted))
        inside, middle = box.adjusted(10, 0, -10, 0), Qt.AlignmentFlag.AlignVCenter
        painter.drawText(inside, middle | Qt.AlignmentFlag.AlignRight, "+")
        painter.setPen(QColor(look.ink))
        elide, room = Qt.TextElideMode.ElideMiddle, int(inside.width()) - 18
        painter.drawText(inside, middle, painter.fontMetrics().elidedText(self._folded_text(run), elide, room))

    def _ends(self, row: int, *, bottom: bool) -> list[QPointF]:
        """Where the edges meet a position. Of a folded one, only what was typed has any."""
        return [
            QPointF(box.left() + 21 if row in self.folds else box.center().x(), box.bottom() if bottom else box.top())
            for box in self.boxes[row]
        ]

    def _paint_edges(self, painter: QPainter, row: int) -> None:
        look, position = colours(), self.positions[row]
        if not position.edges or row + 1 in self.folds.get(row, ()):
            return
        tails, heads = self._ends(row, bottom=True), self._ends(row + 1, bottom=False)
        for tail, weights in zip(tails, position.edges, strict=False):
            for head, weight in zip(heads, weights, strict=False):
                painter.setPen(QPen(faded(look.muted, 0.06 + 0.6 * weight**3), 0.6 + 0.9 * weight**3))
                painter.drawLine(tail, head)
        painter.setPen(QPen(QColor(look.accent), 2.6))
        painter.drawLine(tails[position.best], heads[self.positions[row + 1].best])

    def _paint_cell(self, painter: QPainter, row: int, candidate: int) -> None:
        look, position, box = colours(), self.positions[row], self.boxes[row][candidate]
        cell, best = position.cells[candidate], candidate == position.best
        pointed = (row, candidate) == (self._pointed or ((self.current, 0) if self.hasFocus() else None))
        border = look.accent if best or pointed else look.spelling if not candidate else look.line
        painter.setPen(QPen(QColor(border), 2.4 if best and position.start in self._pinned else 1))
        painter.setBrush(QColor(look.selection if pointed else look.tint if best else look.paper))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        if not candidate:  # the mark of what was typed
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.ink if best else look.spelling))
            painter.drawEllipse(box.topLeft() + QPointF(6.5, 6.5), 2, 2)
        ink = look.ink if best or not candidate or cell.probability >= 0.01 else look.muted
        if not cell.reading and len(position.cells) == 1:
            words.draw_word(painter, cell.text, box.adjusted(3, 3, -3, -3), 16, ink, self._font)
            return
        size, mark = (_MONGOLIAN_SIZE, look.encoding) if self._mongolian else (20, look.muted)
        words.draw_word(
            painter, cell.text, box.adjusted(3, 7 if self._mongolian else 3, -3, -28), size, ink, self._font
        )
        reading, reading_size = self._fitted(cell.reading, box.width())
        at = QPointF(box.center().x() - words.reading_width(reading, reading_size) / 2, box.bottom() - 22)
        typed = position.cells[0].reading if self._mongolian and not words.is_legacy(position.cells[0].text) else None
        words.draw_reading(painter, reading, typed or reading, at, reading_size, ink, mark)
        painter.setFont(words.sized_font(10))
        painter.setPen(QColor(look.accent if best else look.muted))
        figure = QRectF(box.left(), box.bottom() - 15, box.width(), 13)
        painter.drawText(figure, Qt.AlignmentFlag.AlignCenter, percent(cell.probability))

    def _fitted(self, reading: str, room: float) -> tuple[str, int]:
        """The reading and its size. Of several pinyin that do not fit, the first."""
        size = _READING_SIZE if self._mongolian else 11
        if words.reading_width(reading, size) >= room - 3:
            reading = reading.partition("/")[0]
        return reading, size if words.reading_width(reading, size) < room - 3 else size - 2

    def _lay_out(self) -> None:
        room = self.parentWidget().width() if self.parentWidget() else self.width()  # type: ignore[union-attr]
        even = max(_NARROWEST_CELL, min(64, (room - 2 * _MARGIN + _GAP) // CANDIDATES - _GAP))
        self.boxes, top = [], _MARGIN
        self.folds = {}
        for is_open, group in groupby(range(len(self.positions)), lambda i: self.positions[i].start in self._opened):
            rows = list(group)
            self.folds |= {} if is_open else dict.fromkeys(rows, range(rows[0], rows[-1] + 1))
        for row, position in enumerate(self.positions):
            if run := self.folds.get(row):
                self.boxes.append([QRectF(_MARGIN, top, max(_NARROWEST_CELL, room - 2 * _MARGIN), _FOLD_HEIGHT)])
                top += _FOLD_HEIGHT + _EDGE_LENGTH if row == run[-1] else 0
                continue
            width, height = even, 56 if position.cells[0].reading or len(position.cells) > 1 else 30
            if self._mongolian:
                width = max(80, *(int(words.reading_width(c.reading, _READING_SIZE)) + 10 for c in position.cells))
                lengths = (words.set_word(c.text, _MONGOLIAN_SIZE, 150, self._font).length for c in position.cells)
                height = int(max(lengths)) + 42
            self.boxes.append(
                [QRectF(_MARGIN + i * (width + _GAP), top, width, height) for i in range(len(position.cells))]
            )
            top += height + _EDGE_LENGTH
        rights = (boxes[-1].right() for row, boxes in enumerate(self.boxes) if row not in self.folds)
        self.setMinimumSize(int(max(rights, default=0)) + _MARGIN, top)
        self.update()

    def _places(self) -> list[Place]:
        return [(row, index) for row, boxes in enumerate(self.boxes) for index in range(len(boxes))]

    def _place_under(self, point: QPointF) -> Place | None:
        return next(((row, i) for row, i in self._places() if self.boxes[row][i].contains(point)), None)

    def _point(self, place: Place | None) -> None:
        if place != self._pointed:
            self._pointed = place
            if place and place[0] in self.folds:
                self.setAccessibleDescription(tr("Settled: {text}", text=self._folded_text(self.folds[place[0]])))
            elif place:
                cell = self.positions[place[0]].cells[place[1]]
                self.setAccessibleDescription(f"{cell.text} {cell.reading} {percent(cell.probability)}")
            self.update()


def _in_doubt(position: Position) -> bool:
    return position.best != 0 or position.cells[0].probability < SETTLED
