"""Find and replace. Mongolian is found by its shape, so that a mis-encoded word is found too."""

from __future__ import annotations

import re
from bisect import bisect_left
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from proofreader.gui.editor.boundaries import LINE_END
from proofreader.gui.fonts import field_font
from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, icon_button, label, push_button
from proofreader.mongolian.script import words
from proofreader.text.changes import Change, Span, Splice

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab


def search(text: str, query: str, *, by_shape: bool) -> list[Span]:
    if by_shape and _is_whole_words(query):
        from proofreader.mongolian.search import find_by_shape

        return list(find_by_shape(text, query))
    return [match.span() for match in re.finditer(re.escape(query), text, re.IGNORECASE)] if query else []


def _is_whole_words(query: str) -> bool:
    """A search by shape would leave out what stands before the first Mongolian word or after the last."""
    found = list(words(query))
    return bool(found) and found[0].start() == 0 and found[-1].end() == len(query)


class FindBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        configured(self, objectName="bar")
        self._tab: DocumentTab | None = None
        self._matches: list[Span] | None = None  # None once the text or the query has changed
        self.query = self._field(tr("Find"))
        self.replacement = self._field(tr("Replace with"))
        self.by_shape = configured(QCheckBox(tr("By shape")), checked=True, visible=False)
        self.by_shape.setToolTip(tr("Also find Mongolian words that look the same but are typed with other letters"))
        self.count = label(style="muted")
        self.count.setMinimumWidth(80)
        self._replace_buttons = QWidget()
        self._lay_out()
        self._timer = QTimer(self, singleShot=True, interval=200)
        self._timer.timeout.connect(self._show_matches)
        self.query.textChanged.connect(self.search_soon)
        self.query.returnPressed.connect(self._step_by_enter)
        self.replacement.returnPressed.connect(self.replace_one)
        self.by_shape.toggled.connect(self.search_soon)
        self.hide()

    def _field(self, title: str) -> QLineEdit:
        field = configured(QLineEdit(), placeholderText=title, accessibleName=title)
        field.setFixedHeight(34)
        field.setTextMargins(0, 0, 0, 5)  # the Mongolian font sits low
        field.textEdited.connect(lambda: self._type_mongolian(field))
        return field

    def _lay_out(self) -> None:
        tools, buttons = configured(QHBoxLayout(), spacing=2), QHBoxLayout(self._replace_buttons)
        tools.addWidget(self.by_shape)
        tools.addWidget(self.count)
        tools.addWidget(icon_button("previous", tr("Find Previous"), lambda: self.step(-1)))
        tools.addWidget(icon_button("next", tr("Find Next"), lambda: self.step(1)))
        tools.addWidget(icon_button("close", tr("Close"), self.dismiss))
        buttons.setContentsMargins(0, 0, 0, 0)
        buttons.addWidget(push_button(tr("Replace"), self.replace_one))
        buttons.addWidget(push_button(tr("Replace All"), self.replace_all))
        grid = configured(QGridLayout(self), spacing=6)
        grid.setContentsMargins(10, 8, 8, 8)
        grid.addWidget(self.query, 0, 0)
        grid.addWidget(self.replacement, 1, 0)
        grid.addLayout(tools, 0, 1)
        grid.addWidget(self._replace_buttons, 1, 1)
        grid.setColumnStretch(0, 1)
        self.setTabOrder(self.query, self.replacement)

    @property
    def matches(self) -> list[Span]:
        if self._matches is None:
            text = self._tab.buffer.text if self._tab else ""
            self._matches = search(text, self.query.text(), by_shape=self.by_shape.isChecked())
        return self._matches

    def show_tab(self, tab: DocumentTab | None) -> None:
        self._tab = tab
        if tab:
            tab.editor.matches = self._matches_within
        self.search_soon()

    def open(self, *, replacing: bool) -> None:
        selected = self._tab.editor.selected_text if self._tab else ""
        if 0 < len(selected) < 200 and not LINE_END.search(selected):
            self.query.setText(selected)
        for field in (self.query, self.replacement):
            field.setFont(field_font(17))
        for widget in (self.replacement, self._replace_buttons):
            widget.setVisible(replacing)
        self.show()
        self.query.setFocus()
        self.query.selectAll()
        self._show_matches()

    def dismiss(self) -> None:
        self.hide()
        if self._tab:
            self._tab.editor.setFocus()
            self._tab.editor.redraw()

    def search_soon(self) -> None:
        self._matches = None
        if self.isVisible():
            self._timer.start()

    def step(self, direction: int) -> None:
        """Select the next or the previous match, going round the ends."""
        if self._tab and self.matches:
            start, end = self._tab.editor.selection
            index = bisect_left(self.matches, (end,)) if direction > 0 else bisect_left(self.matches, (start,)) - 1
            self._tab.editor.select(*self.matches[index % len(self.matches)], centre=True)
        self._show_matches()

    def replace_one(self) -> None:
        if self._tab and self._tab.editor.selection in self.matches:
            self._tab.editor.insert(self.replacement.text())
        self.step(1)

    def replace_all(self) -> None:
        count, new = len(self.matches), self.replacement.text()
        if self._tab and self._tab.editor.apply(Change(Splice(start, end, new) for start, end in self.matches)):
            self._timer.stop()
            self._show_matches()
            self.count.setText(tr("{count} replaced", count=f"{count:,}"))

    def _step_by_enter(self) -> None:
        self.step(-1 if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier else 1)

    def _type_mongolian(self, field: QLineEdit) -> None:
        """Latin keys type here what they type in the editor."""
        if self._tab and (typed := self._tab.editor.keyboard(field.text())) != field.text():
            caret = field.cursorPosition()
            field.setText(typed)
            field.setCursorPosition(caret)

    def _show_matches(self) -> None:
        if not self._tab:
            return
        matches, selection = self.matches, self._tab.editor.selection
        index = bisect_left(matches, selection)
        if matches[index : index + 1] == [selection]:
            self.count.setText(tr("{number} of {count}", number=f"{index + 1:,}", count=f"{len(matches):,}"))
        else:
            self.count.setText(tr("{count} found", count=f"{len(matches):,}") if self.query.text() else "")
        self.by_shape.setVisible(_is_whole_words(self.query.text()))
        self._tab.editor.redraw()

    def _matches_within(self, start: int, end: int) -> list[Span]:
        if not self.isVisible() or not self._matches:
            return []
        return self._matches[max(0, bisect_left(self._matches, (start,)) - 1) : bisect_left(self._matches, (end,))]
