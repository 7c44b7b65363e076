"""The editor widget: keys, mouse, clipboard and input methods."""

import re
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QElapsedTimer, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QClipboard,
    QContextMenuEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import QMenu

from proofreader.gui.editor import boundaries
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.editor.canvas import Canvas
from proofreader.gui.editor.flow import Row
from proofreader.gui.editor.keys import Move, movement, typed_text
from proofreader.gui.editor.typeset import Typeface
from proofreader.gui.editor.utf16 import Utf16
from proofreader.text.changes import Change, Span, Splice
from proofreader.text.scripts import MONGOLIAN

_NEWLINE = re.compile("\r\n|[\r\n\u2029]")
_SURROUNDINGS = 200  # characters on each side of the caret that an input method may see


class Editor(Canvas):
    def __init__(self, buffer: Buffer, face: Typeface) -> None:
        super().__init__(buffer, face)
        self.newline = "\n"
        self.keyboard: Callable[[str], str] = str  # what a key's text types
        self._goal: float | None = None  # the place along a row that moves between rows aim for
        self._drag: tuple[Span, Callable[[str, int], Span] | None] | None = None  # where it began, and its unit
        self._pointer = QPointF()
        self._drag_scroll = QTimer(self, interval=40)
        self._drag_scroll.timeout.connect(self._extend_drag)
        self._since_double_click = QElapsedTimer()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.caret_moved.connect(self._after_caret_move)

    def insert(self, text: str, *, typing: bool = False) -> None:
        """Replace the selection. New line ends take the document's form; a NUL would make its file binary."""
        self.replace(*self.selection, _NEWLINE.sub(self.newline, text).replace("\0", ""), typing=typing)

    def replace(self, start: int, end: int, text: str, *, typing: bool = False) -> bool:
        """Replace a span and leave the caret after it. Tells whether the document allowed it."""
        allowed = self.buffer.apply(Change([Splice(start, end, text)]), (self.anchor, self.caret), typing=typing)
        if allowed:
            self.select(start + len(text))
        return allowed

    def apply(self, change: Change) -> bool:
        """Make many replacements as one undo step, without moving the view."""
        allowed = self.buffer.apply(change, (self.anchor, self.caret))
        self.caret_moved.emit()
        return allowed

    def undo(self) -> None:
        if selection := self.buffer.undo():
            self.select(*selection, centre=True)

    def redo(self) -> None:
        if selection := self.buffer.redo():
            self.select(*selection, centre=True)

    def copy(self) -> None:
        if self.selected_text:
            QGuiApplication.clipboard().setText(self.selected_text.replace("\u2029", "\n"))

    def cut(self) -> None:
        self.copy()
        self.insert("")

    def paste(self) -> None:
        if text := QGuiApplication.clipboard().text():
            self.insert(text)

    def select_all(self) -> None:
        self._finish_composing()
        self.anchor, self.caret, self.chosen = 0, len(self.text), None
        self.redraw()
        self.caret_moved.emit()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False if next else super().focusNextPrevChild(next)  # Tab types a tab

    def keyPressEvent(self, event: QKeyEvent) -> None:
        standard = QKeySequence.StandardKey
        # A review key such as Ctrl+Enter or Ctrl+D arrives here when there is no finding, and must not edit the text.
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if text := typed_text(event):
            self.insert(self.keyboard(text), typing=True)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not control:
            self.insert("\n")
        elif event.matches(standard.DeleteStartOfWord):
            self._delete_to(boundaries.previous_word(self.text, self.caret))
        elif event.matches(standard.DeleteEndOfWord):
            self._delete_to(boundaries.next_word(self.text, self.caret))
        elif event.key() == Qt.Key.Key_Backspace:
            # In Mongolian one code point goes at a time, so that a selector can be taken off its letter.
            single = re.match(f"[{MONGOLIAN}{boundaries.JOINERS}]", self.text[max(0, self.caret - 1) : self.caret])
            self._delete_to(self.caret - 1 if single else self._character_step(-1))
        elif event.key() == Qt.Key.Key_Delete:
            self._delete_to(self._character_step(1))
        elif move := movement(event, vertical=self.face.vertical):
            self._move(*move)
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        committed, composed = event.commitString(), event.preeditString()
        if event.replacementLength():
            first, around = self._surroundings()
            units = Utf16(around)
            start = units.to_qt(self.caret - first) + event.replacementStart()
            end = start + event.replacementLength()
            self.replace(first + units.from_qt(start), first + units.from_qt(end), committed, typing=True)
        elif committed or (composed and self.selected_text):
            self.insert(committed, typing=True)
        cursors = [each.start for each in event.attributes() if each.type == QInputMethodEvent.AttributeType.Cursor]
        self._compose(composed, Utf16(composed).from_qt(cursors[0]) if cursors else len(composed))
        self.reveal(self.caret_row().start)
        self._restart_blink()
        QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImCursorRectangle)

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        asked = Qt.InputMethodQuery
        first, around = self._surroundings()
        if query in (asked.ImCursorPosition, asked.ImAnchorPosition):
            offset = self.caret if query == asked.ImCursorPosition else self.anchor
            return Utf16(around).to_qt(max(0, min(offset - first, len(around))))
        if query == asked.ImCursorRectangle:
            return self.caret_box().translated(self.viewport().pos()).toRect()
        if query == asked.ImSurroundingText:
            return around
        if query == asked.ImCurrentSelection:
            return self.selected_text[:_SURROUNDINGS]
        return super().inputMethodQuery(query)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finish_composing()
        self.buffer.end_typing()
        self._pointer = event.position()
        offset = self._offset_under_pointer()
        if event.button() == Qt.MouseButton.LeftButton:
            interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
            if self._since_double_click.isValid() and not self._since_double_click.hasExpired(interval):
                self._drag = boundaries.paragraph_at(self.text, offset), boundaries.paragraph_at
            else:
                origin = self.anchor if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else offset
                self._drag = (origin, origin), None
            self._extend_drag()
        elif event.button() == Qt.MouseButton.MiddleButton and QGuiApplication.clipboard().supportsSelection():
            self.select(offset)
            self.insert(QGuiApplication.clipboard().text(QClipboard.Mode.Selection))
        elif not self.selection[0] <= offset <= self.selection[1]:
            self.select(offset)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer = event.position()
            self._since_double_click.start()
            self._drag = boundaries.word_at(self.text, self._offset_under_pointer()), boundaries.word_at
            self._extend_drag()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        if self._drag:
            self._extend_drag()
            self._drag_scroll.start()
        elif self.finding_under(self._pointer):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().setCursor(Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag_scroll.stop()
        if not self._drag:
            return
        self._drag = None
        if not self.selected_text:
            self.choose(self.finding_under(event.position()))
        elif QGuiApplication.clipboard().supportsSelection():
            QGuiApplication.clipboard().setText(self.selected_text, QClipboard.Mode.Selection)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """On an underline, the suggestions are the menu."""
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        finding = self.finding_under(QPointF(event.pos())) if by_mouse else self.current_finding
        if finding and not self.selected_text:
            self.choose(finding)
        else:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions(self.actions())
            menu.popup(event.globalPos())

    def _offset_under_pointer(self) -> int:
        return self.offset_along(self.row_under(self._pointer), self.turned(self._pointer).x())

    def _extend_drag(self) -> None:
        if self._drag is None:
            return
        across = self.turned(self._pointer).y()
        if outside := min(across, 0) or max(across - self._extent()[1], 0):
            self.scroll_by(outside)
        (first, last), unit = self._drag
        offset = self._offset_under_pointer()
        start, end = unit(self.text, offset) if unit else (offset, offset)
        anchor, caret = (last, start) if start < first else (first, max(end, last))
        self.select(anchor, caret, ends_row=caret > self.row_under(self._pointer).start)

    def _move(self, move: Move, direction: int, selecting: bool) -> None:
        self.buffer.end_typing()
        row, goal = self.caret_row(), None
        if move == Move.CHARACTER:
            collapses = self.anchor != self.caret and not selecting
            caret = self.selection[direction > 0] if collapses else self._character_step(direction)
        elif move == Move.WORD:
            caret = (boundaries.next_word if direction > 0 else boundaries.previous_word)(self.text, self.caret)
        elif move == Move.ROW_EDGE:
            caret = row.end if direction > 0 else row.start
        else:
            goal = self.along(row, self.caret) if self._goal is None else self._goal
            target = self._turn_page(direction) if move == Move.PAGE else self.row_from(row, direction)
            if move == Move.TEXT_EDGE or target.start == row.start:
                caret, goal = len(self.text) if direction > 0 else 0, None
            else:
                row, caret = target, self.offset_along(target, goal)
        ends_row = move not in (Move.CHARACTER, Move.WORD) and caret > row.start
        self.select(self.anchor if selecting else caret, caret, ends_row=ends_row)
        self._goal = goal

    def _turn_page(self, direction: int) -> Row:
        """Scroll by a page. Returns the row that has come under the caret."""
        self.reveal(self.caret)
        place = self.caret_box().center()
        self.scroll_by(direction * max(1, self.rows_a_page() - 1) * self.face.pitch)
        return self.row_under(place)

    def _character_step(self, direction: int) -> int:
        if direction > 0:
            return boundaries.character_at(self.text, self.caret)[1]
        return boundaries.character_at(self.text, self.caret - 1)[0] if self.caret else 0

    def _delete_to(self, offset: int) -> None:
        if self.anchor != self.caret:
            self.insert("")
        else:
            self.replace(min(offset, self.caret), max(offset, self.caret), "", typing=True)

    def _surroundings(self) -> tuple[int, str]:
        first = max(0, self.caret - _SURROUNDINGS)
        return first, self.text[first : self.caret + _SURROUNDINGS]

    def _finish_composing(self) -> None:
        if self._composed:
            QGuiApplication.inputMethod().commit()
            self._compose("")

    def _after_caret_move(self) -> None:
        self._goal = None
        if self.hasFocus():
            QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImQueryInput)
