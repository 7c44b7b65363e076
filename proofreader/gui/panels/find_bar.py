"""Find and replace. Mongolian is found by its shape, so that a mis-encoded word is found too."""

import re
from bisect import bisect_left
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QWidget

from proofreader.gui.editor.boundaries import LINE_END
from proofreader.gui.fonts import field_font
from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, icon_button, label, push_button
from proofreader.mongolian.script import words
from proofreader.text.changes import Change, Span, Splice

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.review.book import Chapter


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
    visited = Signal(object, object)  # a Chapter, and the span of a match in it
    book_searched = Signal(object)  # each chapter's matches, or None once the search no longer covers the book

    def __init__(self, book: BookReview) -> None:
        super().__init__()
        self._book = book
        self._in_book: dict[tuple[int, str, bool], list[Span]] = {}  # by a chapter's number and the search
        self.replace_across: Callable[[Mapping[Chapter, Sequence[Span]], str], None] = lambda matches, new: None
        self.whole_book = configured(QCheckBox(tr("Whole book")), visible=False)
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
        self.whole_book.toggled.connect(self.search_soon)
        book.state_changed.connect(self._follow_book)
        self.hide()

    def _field(self, title: str) -> QLineEdit:
        field = configured(QLineEdit(), placeholderText=title, accessibleName=title)
        field.setFixedHeight(34)
        field.setTextMargins(0, 0, 0, 5)  # the Mongolian font sits low
        field.textEdited.connect(lambda: self._type_mongolian(field))
        return field

    def _lay_out(self) -> None:
        tools, buttons = configured(QHBoxLayout(), spacing=2), QHBoxLayout(self._replace_buttons)
        for box in (self.whole_book, self.by_shape):
            tools.addWidget(box)
            tools.addSpacing(6)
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

    def _book_matches(self) -> dict[Chapter, list[Span]] | None:
        """None unless the whole book is searched."""
        if not (self.isVisible() and self.whole_book.isChecked() and self.query.text()) or self.whole_book.isHidden():
            return None
        query, by_shape, before = self.query.text(), self.by_shape.isChecked(), self._in_book
        keys = {chapter: (chapter.number, query, by_shape) for chapter in self._book.scope()}
        self._in_book = {
            key: before[key] if key in before else search(chapter.text, query, by_shape=by_shape)
            for chapter, key in keys.items()
        }
        return {chapter: self._in_book[key] for chapter, key in keys.items()}

    def _follow_book(self) -> None:
        self.whole_book.setVisible(bool(self._book.chapter_of(self._tab) if self._tab else self._book.book))
        self.book_searched.emit(self._book_matches())

    def open_for_book(self) -> None:
        self.whole_book.setChecked(True)
        self.open(replacing=self.replacement.isVisible())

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
        self._follow_book()
        if self._tab:
            self._tab.editor.setFocus()
            self._tab.editor.redraw()

    def search_soon(self) -> None:
        self._matches = None
        if self.isVisible():
            self._timer.start()

    def step(self, direction: int) -> None:
        """Select the next or the previous match, going round the ends."""
        if not self._step_to_other_chapter(direction) and self._tab and self.matches:
            start, end = self._tab.editor.selection
            index = bisect_left(self.matches, (end,)) if direction > 0 else bisect_left(self.matches, (start,)) - 1
            self._tab.editor.select(*self.matches[index % len(self.matches)], centre=True)
        self._show_matches()

    def _step_to_other_chapter(self, direction: int) -> bool:
        """If the whole book is searched, and this file has no further match."""
        found, here = self._book_matches(), self._book.chapter_of(self._tab)
        if not found:
            return False
        if self._tab and self.matches:
            start, end = self._tab.editor.selection
            if self.matches[-1][0] >= end if direction > 0 else self.matches[0][0] < start:
                return False
        chapters = list(found)[::direction]
        after = chapters.index(here) + 1 if here in found else 0
        chapter = next((each for each in chapters[after:] + chapters[:after] if found[each]), None)
        if chapter:
            self.visited.emit(chapter, found[chapter][0 if direction > 0 else -1])
            self.query.setFocus()  # or the next Enter would replace the match
        return chapter is not None

    def replace_one(self) -> None:
        if self._tab and self._tab.editor.selection in self.matches:
            self._tab.editor.insert(self.replacement.text())
        self.step(1)

    def replace_all(self) -> None:
        count, new = len(self.matches), self.replacement.text()
        if found := self._book_matches():
            self.replace_across(found, new)
        elif self._tab and self._tab.editor.apply(Change(Splice(start, end, new) for start, end in self.matches)):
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
        self._follow_book()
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
