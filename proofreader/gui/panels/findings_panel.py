"""The list of findings, with its filter."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QActionGroup, QKeyEvent
from PySide6.QtWidgets import (
    QMenu,
    QStackedWidget,
    QTabBar,
    QToolButton,
)

from proofreader.finding import SURE, Finding
from proofreader.gui.i18n import tr
from proofreader.gui.names import kind_names
from proofreader.gui.panels.groups_view import GroupsView
from proofreader.gui.panels.panel import Panel
from proofreader.gui.panels.rows.findings import FindingDelegate, FindingsModel
from proofreader.gui.panels.rows.table import RowTable
from proofreader.gui.widgets import configured, icon_button

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.preferences import Preferences
    from proofreader.gui.tabs.tab import DocumentTab

_ROW_HEIGHT, _MONGOLIAN_ROW_HEIGHT = 58, 80
_GROUPINGS = ("", "error", "rule")
_REGROUP = 400  # milliseconds; grouping reads every finding, so it waits for a pause


class FindingsList(RowTable):
    accept_pressed = Signal()
    ignore_pressed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept_pressed.emit()
        elif event.key() == Qt.Key.Key_Delete:
            self.ignore_pressed.emit()
        else:
            super().keyPressEvent(event)


class FindingsPanel(Panel):
    chosen = Signal(object)  # Finding

    def __init__(self, preferences: Preferences, book: BookReview) -> None:
        model = FindingsModel()
        self.list = FindingsList(tr("Findings"), model, FindingDelegate(model))
        self.groups, self._views = GroupsView(), QStackedWidget()
        self._views.addWidget(self.list)
        self._views.addWidget(self.groups)
        super().__init__(tr("Findings"), self._views)
        self._preferences, self._book, self._model = preferences, book, model
        self._selected: tuple[DocumentTab, Finding | None] | None = None
        self._appearances: dict[int, object] = {}  # of the rows in view
        self._following = False  # the selection is being moved to match the editor, not by the user
        self.list.selectionModel().selectionChanged.connect(self._choose)
        self.list.clicked.connect(self._choose)
        self.filter_menu = QMenu(tr("Filter"), self)
        self.filter_menu.aboutToShow.connect(self._fill_filter_menu)
        self._filter_button = icon_button("filter", tr("Filter"))
        self._filter_button.setMenu(self.filter_menu)
        self._filter_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.header.addWidget(self._filter_button)
        self._timer = QTimer(self, singleShot=True, interval=60)
        self._timer.timeout.connect(self.refresh)
        self._regroup_timer = QTimer(self, singleShot=True, interval=_REGROUP)
        self._regroup_timer.timeout.connect(self.regroup)
        self._add_grouping()

    def _add_grouping(self) -> None:
        bar = self.grouping = configured(QTabBar(), accessibleName=tr("Grouping"), drawBase=False, objectName="small")
        for title in (tr("In Order"), tr("By Error"), tr("By Rule")):
            bar.addTab(title)
        stored = self._preferences["group_findings"]
        bar.setCurrentIndex(_GROUPINGS.index(stored) if stored in _GROUPINGS else 0)
        self._views.setCurrentIndex(bool(self._by))
        bar.currentChanged.connect(self._group_otherwise)
        self.body.insertWidget(1, bar)
        self._book.state_changed.connect(self.regroup)

    @property
    def _by(self) -> str:
        return _GROUPINGS[self.grouping.currentIndex()]

    def _group_otherwise(self) -> None:
        self._preferences.set("group_findings", self._by)
        self._views.setCurrentIndex(bool(self._by))
        self.groups.tree.clear()
        self.refresh()
        self.regroup()

    def regroup_soon(self) -> None:
        if self._by:
            self._regroup_timer.start()

    def regroup(self) -> None:
        self._regroup_timer.stop()
        if not self._by:
            return
        scope = self._book.scope()
        self.groups.show_groups(scope, self._by)
        count = sum(len(chapter.shown) for chapter in scope)
        in_book = scope is self._book.chapters
        self.remark.setText(tr("{count} in the book", count=f"{count:,}") if in_book else f"{count:,}")
        tab = self._model.tab
        settled = self._book.finished if in_book else bool(tab and tab.review.settled)
        self.show_content() if count else self.show_hint(tr("Nothing to correct.") if settled else tr("Checking…"))

    def show_tab(self, tab: DocumentTab | None) -> None:
        self._model.tab = tab
        self.list.scrollToTop()
        self.regroup_soon()
        self.refresh()

    def refresh_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def refresh(self) -> None:
        tab = self._model.tab
        self._following = True
        self.list.catch_up(_MONGOLIAN_ROW_HEIGHT if tab and tab.has_mongolian else _ROW_HEIGHT)
        if tab:
            self._select(tab)
        if not self._by:
            self._describe(tab)
        self._repaint_changed_rows()
        self._following = False

    def _repaint_changed_rows(self) -> None:
        first, height = self.list.rowAt(0), self.list.verticalHeader().defaultSectionSize()
        rows = range(first, first + self.list.viewport().height() // height + 2)
        before, self._appearances = self._appearances, {row: self._model.appearance(row) for row in rows}
        for row in rows:
            if before.get(row) != self._appearances[row]:
                self.list.update(self._model.index(row))

    def _select(self, tab: DocumentTab) -> None:
        finding = tab.editor.current_finding
        row = tab.review.shown.index(finding) if finding else None
        if row is None:
            self.list.clearSelection()
            return
        # Scroll only when the caret has come to another finding, so that a running check leaves the list alone.
        self.list.setAutoScroll((tab, finding) != self._selected)
        self.list.setCurrentIndex(self._model.index(row))
        self.list.setAutoScroll(True)
        self._selected = tab, finding

    def _describe(self, tab: DocumentTab | None) -> None:
        if tab is None:
            self.remark.clear()
            self.show_content()
            return
        review = tab.review
        hidden = len(review.found) - len(review.shown)
        count = f"{len(review.shown):,}"
        self.remark.setText(tr("{count}, and {hidden} hidden", count=count, hidden=f"{hidden:,}") if hidden else count)
        if len(review.shown):
            self.show_content()
        elif review.failure:
            self.show_hint(tr("Not checked."))
        else:
            self.show_hint(tr("Nothing to correct.") if review.settled else tr("Checking…"))

    def _choose(self) -> None:
        selected = self.list.selectionModel().selectedIndexes()
        if not self._following and selected and (finding := self._model.finding(selected[0])):
            self.chosen.emit(finding)

    def _fill_filter_menu(self) -> None:
        menu, shown, change = self.filter_menu, self._preferences.filter, self._preferences.set_filter
        menu.clear()
        for kind, name in kind_names().items():
            action = menu.addAction(name, partial(change, replace(shown, kinds=shown.kinds ^ {kind})))
            action.setCheckable(True)
            action.setChecked(kind in shown.kinds)
        menu.addSeparator()
        group = QActionGroup(menu)
        for least, name in (
            (0, tr("Any confidence")),
            (0.7, tr("Likely: 70% or more")),
            (SURE, tr("Sure: 90% or more")),
        ):
            action = menu.addAction(name, partial(change, replace(shown, min_confidence=least)))
            action.setCheckable(True)
            action.setChecked(least == shown.min_confidence)
            group.addAction(action)
