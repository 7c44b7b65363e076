"""The open documents, with signals that follow the one in front."""

import os
from pathlib import Path

from PySide6.QtCore import QMetaObject, QObject, Qt, Signal
from PySide6.QtWidgets import QTabBar, QTabWidget

from proofreader.gui.i18n import tr
from proofreader.gui.tabs.tab import DocumentTab
from proofreader.gui.widgets import icon_button, menu_text, tooltip_text


class DocumentTabs(QTabWidget):
    close_requested = Signal(object)  # a tab
    added = Signal(object)  # a tab, before its check starts
    names_changed = Signal()  # or whether a document is saved
    front_changed = Signal()
    # Of the document in front.
    caret_moved = Signal()  # also sent when another document comes to the front
    scrolled = Signal()
    edited = Signal()
    findings_changed = Signal()
    lattice_changed = Signal()
    check_changed = Signal()

    def __init__(self) -> None:
        super().__init__(movable=True, documentMode=False, elideMode=Qt.TextElideMode.ElideNone)
        self._watched: list[QMetaObject.Connection] = []
        self.tabBar().setAccessibleName(tr("Open documents"))
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.currentChanged.connect(self.follow_front)

    @property
    def front(self) -> DocumentTab | None:
        tab = self.currentWidget()
        return tab if isinstance(tab, DocumentTab) else None

    @property
    def all(self) -> list[DocumentTab]:
        return [tab for i in range(self.count()) if isinstance(tab := self.widget(i), DocumentTab)]

    @property
    def hidden(self) -> list[DocumentTab]:
        """Those that a command for a whole book has opened, and that the writer has not gone to."""
        return [tab for index, tab in enumerate(self.all) if not self.isTabVisible(index)]

    def at(self, path: Path) -> DocumentTab | None:
        real = os.path.realpath(path)
        return next((t for t in self.all if t.document.path and os.path.realpath(t.document.path) == real), None)

    def reveal(self, tab: DocumentTab) -> None:
        self.setTabVisible(self.indexOf(tab), True)

    def bring_forward(self, tab: DocumentTab) -> None:
        self.reveal(tab)
        self.setCurrentWidget(tab)

    def add(self, tab: DocumentTab, replacing: DocumentTab | None = None, *, hidden: bool = False) -> None:
        if replacing is None and not hidden and self.front and self.front.is_blank and not tab.is_blank:
            replacing = self.front
        index = self.insertTab(self.indexOf(replacing) if replacing else self.count(), tab, "")
        close = icon_button("close-small", tr("Close"), lambda: self.close_requested.emit(tab))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.setObjectName("tight")
        self.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        tab.state_changed.connect(self._show_names)
        self.added.emit(tab)
        if not hidden:
            self.setCurrentIndex(index)
        elif tab is not self.front:
            self.setTabVisible(index, False)
        if replacing:
            self.remove(replacing)
        self._show_names()
        tab.review.start(tab.document.prose)

    def remove(self, tab: DocumentTab) -> None:
        if tab is self.front and len(self.hidden) == self.count() - 1 > 0:
            self.reveal(self.hidden[0])  # one of them is about to come to the front
        self.removeTab(self.indexOf(tab))
        tab.dispose()

    def follow_front(self) -> None:
        while self._watched:
            QObject.disconnect(self._watched.pop())
        if tab := self.front:
            self.reveal(tab)
            self._watched = [
                tab.editor.caret_moved.connect(self.caret_moved),
                tab.editor.scrolled.connect(self.scrolled),
                tab.buffer.changed.connect(self.edited),
                tab.review.findings_changed.connect(self.findings_changed),
                tab.review.lattice_changed.connect(self.lattice_changed),
                tab.review.state_changed.connect(self.check_changed),
            ]
        self.front_changed.emit()
        self._show_names()
        self.caret_moved.emit()

    def _show_names(self) -> None:
        for index, tab in enumerate(self.all):
            title = menu_text(tab.name) + (" •" if tab.modified else "")
            if title != self.tabText(index):  # setting one lays out all the tabs, and a book may have hundreds
                self.setTabText(index, title)
            self.setTabToolTip(index, tooltip_text(str(tab.document.path or tab.name)))
        self.names_changed.emit()
