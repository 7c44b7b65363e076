"""A tree of plain text rows, each with a count. A row's children are made only while it is expanded."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from proofreader.gui.editor.boundaries import LINE_ENDS
from proofreader.gui.i18n import tr
from proofreader.gui.theme import colours
from proofreader.gui.widgets import configured, tooltip_text
from proofreader.mongolian.script import transliterate

MOST_ROWS = 500  # under one parent; laying out more would hold up typing
_CONTEXT = 5  # characters before a place


class Row(NamedTuple):
    key: Hashable  # the same from one filling to the next
    title: str
    figure: str = ""
    tip: str = ""
    go: Callable[[], object] | None = None
    children: Callable[[], Iterable[Row]] | None = None
    muted: bool = False


class _Item(QTreeWidgetItem):
    row: Row


class CountedTree(QTreeWidget):
    accept_pressed = Signal()
    ignore_pressed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        configured(self, columnCount=2, headerHidden=True, uniformRowHeights=True, indentation=14)
        configured(self, accessibleName=title, objectName="tree", expandsOnDoubleClick=True, allColumnsShowFocus=True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, 52)
        self.itemExpanded.connect(self._fill_children)
        self.itemClicked.connect(self.go)

    @property
    def path(self) -> list[Row]:
        """The current row, after those above it."""
        rows: list[Row] = []
        item: QTreeWidgetItem | None = self.currentItem()
        while isinstance(item, _Item):
            rows, item = [item.row, *rows], item.parent()
        return rows

    def show_rows(self, rows: Iterable[Row], most: int = MOST_ROWS) -> None:
        """What is expanded or current stays so. If the current row has gone, the one that takes its place is."""
        current, scrolled = [row.key for row in self.path], self.verticalScrollBar().value()
        self._fill(self.invisibleRootItem(), rows, self._expanded(self.invisibleRootItem()), most)
        self.select(current)
        self.verticalScrollBar().setValue(scrolled)

    def select(self, keys: Sequence[Hashable]) -> None:
        item: QTreeWidgetItem | None = self.invisibleRootItem()
        for key in keys:
            item = next((child for child in _children(item) if child.row.key == key), None) if item else None
        if keys and item and item is not self.currentItem():
            self.setCurrentItem(item)

    def go(self) -> None:
        if self.path and (go := self.path[-1].go):
            go()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept_pressed.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.ignore_pressed.emit()
        elif event.key() == Qt.Key.Key_Space:
            self.go()
        else:
            super().keyPressEvent(event)

    def _expanded(self, parent: QTreeWidgetItem) -> set[Hashable]:
        return {child.row.key for child in _children(parent) if child.isExpanded()}

    def _fill_children(self, item: QTreeWidgetItem) -> None:
        if isinstance(item, _Item) and item.row.children:
            self._fill(item, item.row.children(), self._expanded(item), MOST_ROWS)

    def _fill(self, parent: QTreeWidgetItem, source: Iterable[Row], expanded: set[Hashable], most: int) -> None:
        """The items are used again, so that the view keeps its place."""
        rows, items = list(islice(source, most + 1)), _children(parent)
        rows[most:] = [Row("more", tr("More follow"), muted=True)] if len(rows) > most else []
        for index in reversed(range(len(rows), len(items))):
            parent.takeChild(index)
        for index, row in enumerate(rows):
            if index >= len(items):
                items.append(_Item(parent))
            item = items[index]
            _show(item, row)
            if item.isExpanded() and row.key in expanded and row.children:
                self._fill_children(item)
            else:
                item.setExpanded(row.key in expanded and row.children is not None)
                if not item.isExpanded():
                    item.takeChildren()


def in_context(text: str, start: int, end: int) -> str:
    before = re.split(f"[{LINE_ENDS}]", text[max(0, start - _CONTEXT) : start])[-1].lstrip()
    after = re.split(f"[{LINE_ENDS}]", text[end : end + 6 * _CONTEXT])[0]
    return readable(f"{before}【{text[start : min(end, start + 80)]}】{after}")


def readable(text: str) -> str:
    """For a row. Mongolian is transliterated, because words that differ only in their letters look alike."""
    return re.sub(f"[{LINE_ENDS}\t]", " ", transliterate(text))


def _children(parent: QTreeWidgetItem) -> list[_Item]:
    return [child for index in range(parent.childCount()) if isinstance(child := parent.child(index), _Item)]


def _show(item: _Item, row: Row) -> None:
    item.row, look, policy = row, colours(), QTreeWidgetItem.ChildIndicatorPolicy
    item.setChildIndicatorPolicy(policy.ShowIndicator if row.children else policy.DontShowIndicatorWhenChildless)
    item.setText(0, row.title)
    item.setText(1, row.figure)
    item.setData(0, Qt.ItemDataRole.AccessibleTextRole, ", ".join(filter(None, (row.title, row.figure, row.tip))))
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    item.setForeground(0, QColor(look.muted if row.muted else look.ink))
    item.setForeground(1, QColor(look.muted))
    item.setToolTip(0, tooltip_text(f"{row.title}\n{row.tip}".strip()))
