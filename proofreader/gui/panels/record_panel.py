"""The list of a document's corrections and queries."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSplitter, QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.panels.panel import Panel
from proofreader.gui.panels.rows.record import RecordDelegate, RecordModel, button_box, entry_at, row_at_caret
from proofreader.gui.panels.rows.table import RowTable
from proofreader.gui.widgets import icon_button

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab_widget import DocumentTabs

_ROW_HEIGHT, _MONGOLIAN_ROW_HEIGHT = 54, 80


class _RecordList(RowTable):
    take_back_pressed = Signal(int)
    opened = Signal(int)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows = [index.row() for index in self.selectedIndexes()]
        if rows and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit(rows[0])
        elif rows and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.take_back_pressed.emit(rows[0])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._on_button(event):
            self.take_back_pressed.emit(self.indexAt(event.position().toPoint()).row())
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click on a button would fall on the row that has moved up.
        if not self._on_button(event):
            self.opened.emit(self.indexAt(event.position().toPoint()).row())

    def _on_button(self, event: QMouseEvent) -> bool:
        point = event.position().toPoint()
        return self.indexAt(point).isValid() and button_box(self.visualRect(self.indexAt(point))).contains(point)


class RecordPanel(Panel):
    export_pressed = Signal()

    def __init__(self, tabs: DocumentTabs) -> None:
        model = RecordModel()
        self.list = _RecordList(tr("Record"), model, RecordDelegate(model))
        super().__init__(tr("Record"), self.list)
        self.take_back_pressed, self.opened = self.list.take_back_pressed, self.list.opened
        self._tabs, self._model = tabs, model
        self._following = False  # the selection is being moved to match the editor, not by the user
        self.list.selectionModel().selectionChanged.connect(self._choose)
        self.list.clicked.connect(self._choose)
        self.header.addWidget(icon_button("errata", tr("Export Errata"), self.export_pressed.emit))
        self._timer = QTimer(self, singleShot=True, interval=100)
        self._timer.timeout.connect(self.refresh)
        tabs.front_changed.connect(self.refresh)
        tabs.caret_moved.connect(self._refresh_soon)  # the editor sends it for every change of the record too

    def below(self, other: QWidget) -> QSplitter:
        """A column that this panel shares with another."""
        column = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        column.addWidget(other)
        column.addWidget(self)
        column.setSizes([600, 400])
        return column

    def refresh(self) -> None:
        tab = self._model.tab = self._tabs.front
        self._following = True
        self.list.catch_up(_MONGOLIAN_ROW_HEIGHT if tab and tab.has_mongolian else _ROW_HEIGHT)
        if tab:
            recorder, row = tab.buffer.recorder, row_at_caret(tab)
            chosen = [entry_at(tab, index.row()) for index in self.list.selectedIndexes()]
            if row is None:
                self.list.clearSelection()
            elif tab.editor.selection not in [(entry.start, entry.end) for entry in chosen if entry]:
                self.list.setCurrentIndex(self._model.index(row))
            corrected, queried = f"{len(recorder):,}", f"{len(recorder.queries):,}"
            self.remark.setText(tr("{corrected} corrected, {queried} queried", corrected=corrected, queried=queried))
        if self._model.rowCount():
            self.show_content()
        else:
            self.show_hint(tr("Your corrections and queries are listed here."))
        self.list.viewport().update()
        self._following = False

    def _refresh_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _choose(self) -> None:
        selected, tab = self.list.selectedIndexes(), self._model.tab
        if not self._following and selected and tab and (entry := entry_at(tab, selected[0].row())):
            tab.editor.select(entry.start, entry.end, centre=True)
