"""A long list of painted rows, which reads them from the document in front."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QStyledItemDelegate, QTableView

from proofreader.gui.widgets import configured

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab

Index = QModelIndex | QPersistentModelIndex


class TabModel(QAbstractListModel):
    """Holds no rows itself. Their number catches up a moment after it changes."""

    def __init__(self) -> None:
        super().__init__()
        self.tab: DocumentTab | None = None
        self._rows = 0

    def count(self, tab: DocumentTab) -> int:
        raise NotImplementedError

    def catch_up(self) -> None:
        rows = self.count(self.tab) if self.tab else 0
        if rows != self._rows:
            self.beginResetModel()
            self._rows = rows
            self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return self._rows


class RowTable(QTableView):
    """A table of one column, because a list view visits every row whenever their number changes."""

    def __init__(self, name: str, model: TabModel, delegate: QStyledItemDelegate) -> None:
        super().__init__()
        configured(self, accessibleName=name, objectName="plain", showGrid=False, tabKeyNavigation=False)
        self._model = model
        self.setModel(model)
        self.setItemDelegate(delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()

    def catch_up(self, row_height: int) -> None:
        """The list stays scrolled as it is."""
        scrolled = self.verticalScrollBar().value()
        self._model.catch_up()
        self.verticalScrollBar().setValue(scrolled)
        if row_height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(row_height)
