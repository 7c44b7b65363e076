"""What fills the frame: tabs, side panels and menus, all following the document in front."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QMetaObject, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QTabWidget, QToolButton, QVBoxLayout, QWidget

from proofreader.bundled import RESOURCES
from proofreader.gui.commands.editing import EditCommands
from proofreader.gui.commands.files import FileCommands
from proofreader.gui.commands.menus import Menus
from proofreader.gui.commands.mongolian import MongolianCommands
from proofreader.gui.commands.reviewing import ReviewCommands
from proofreader.gui.commands.viewing import ViewCommands
from proofreader.gui.dialogs.messages import show_error
from proofreader.gui.fonts import prefer_chinese_forms
from proofreader.gui.i18n import install_language, tr
from proofreader.gui.panels.find_bar import FindBar
from proofreader.gui.panels.findings_panel import FindingsPanel
from proofreader.gui.panels.lattice_panel import LatticePanel
from proofreader.gui.panels.status import Status
from proofreader.gui.panels.welcome import Welcome
from proofreader.gui.tab import DocumentTab
from proofreader.gui.theme import apply_theme
from proofreader.gui.widgets import IconAction, configured, icon_button, menu_text, tooltip_text

if TYPE_CHECKING:
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.frame import Frame


class Workspace(QObject):
    # Of the document in front. Each is also sent when another document comes to the front.
    tab_changed = Signal()
    caret_moved = Signal()
    findings_changed = Signal()
    scrolled = Signal()

    def __init__(self, frame: Frame, engine: EngineClient) -> None:
        super().__init__(frame)
        self.frame, self.engine, self.preferences = frame, engine, frame.preferences
        self._watched: list[QMetaObject.Connection] = []  # connections to the document in front
        install_language(self.preferences["language"])
        prefer_chinese_forms()
        apply_theme(self.preferences["theme"], frame)
        frame.setWindowIcon(QIcon(str(RESOURCES / "icons" / "proofreader.svg")))

        self.tabs = QTabWidget(movable=True, documentMode=False, elideMode=Qt.TextElideMode.ElideNone)
        self.tabs.tabBar().setAccessibleName(tr("Open documents"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.find_bar = FindBar()
        self.findings = FindingsPanel(self.preferences)
        self.lattice = LatticePanel()
        self.status = Status()
        self.menus = Menus(self)
        self.files = FileCommands(self)
        self.editing = EditCommands(self)
        self.reviewing = ReviewCommands(self)
        self.mongolian = MongolianCommands(self)
        self.viewing = ViewCommands(self)
        self.menus.build_toolbars()
        self.welcome = Welcome(self.files)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self._side_by_side())
        frame.setCentralWidget(self._pages)
        frame.setStatusBar(self.status)
        self._connect()
        self._apply_look()
        self._bring_to_front()

    def _side_by_side(self) -> QSplitter:
        middle = QWidget()
        layout = configured(QVBoxLayout(middle), spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.find_bar)
        splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        for widget in (self.findings, middle, self.lattice):
            splitter.addWidget(widget)
        splitter.setStretchFactor(1, 1)
        middle.setMinimumWidth(320)
        widths = [int(self.preferences[key]) for key in ("findings_width", "candidates_width")]
        splitter.setSizes([widths[0], 320, widths[1]])
        timer = QTimer(self, singleShot=True, interval=500)
        timer.timeout.connect(self._remember_widths)
        splitter.splitterMoved.connect(lambda: timer.start())
        return splitter

    def _remember_widths(self) -> None:
        for key, panel in (("findings_width", self.findings), ("candidates_width", self.lattice)):
            if panel.isVisible():
                self.preferences.set(key, panel.width())

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._bring_to_front)
        self.preferences.look_changed.connect(self._apply_look)
        self.preferences.failed.connect(self._report)
        self.preferences.not_kept.connect(self.status.say)
        self.frame.activated.connect(self.preferences.reload_dictionary)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        for signal in (self.caret_moved, self.findings_changed):
            signal.connect(self.findings.refresh_soon)
            signal.connect(self.menus.refresh)
        self.caret_moved.connect(self.lattice.follow_caret)
        self.caret_moved.connect(self.status.refresh_soon)

    @property
    def tab(self) -> DocumentTab | None:
        tab = self.tabs.currentWidget()
        return tab if isinstance(tab, DocumentTab) else None

    @property
    def all_tabs(self) -> list[DocumentTab]:
        return [tab for i in range(self.tabs.count()) if isinstance(tab := self.tabs.widget(i), DocumentTab)]

    def add_tab(self, tab: DocumentTab, replacing: DocumentTab | None = None) -> None:
        if replacing is None and self.tab and self.tab.is_blank and not tab.is_blank:
            replacing = self.tab
        index = self.tabs.insertTab(self.tabs.indexOf(replacing) if replacing else self.tabs.count(), tab, "")
        close = icon_button("close-small", tr("Close"), lambda: self.files.close(tab))
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.setObjectName("tight")
        self.tabs.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        tab.state_changed.connect(self._show_names)
        self.tabs.setCurrentIndex(index)
        if replacing:
            self.remove_tab(replacing)
        self._show_names()
        tab.review.start(tab.document.prose)

    def remove_tab(self, tab: DocumentTab) -> None:
        self.tabs.removeTab(self.tabs.indexOf(tab))
        tab.dispose()

    def _bring_to_front(self) -> None:
        while self._watched:
            QObject.disconnect(self._watched.pop())
        tab = self.tab
        self._pages.setCurrentIndex(1 if tab else 0)
        if tab:
            self._watched = [
                tab.editor.caret_moved.connect(self.caret_moved),
                tab.editor.scrolled.connect(self.scrolled),
                tab.review.findings_changed.connect(self.findings_changed),
                tab.review.lattice_changed.connect(self.lattice.refresh),
                tab.review.state_changed.connect(self._show_check),
                tab.buffer.changed.connect(self.find_bar.search_soon),
                tab.buffer.changed.connect(self.lattice.wait_for_pause),
            ]
            tab.editor.setFocus()
            tab.look()
        else:
            self.welcome.refresh()
        for panel in (self.findings, self.lattice, self.status, self.find_bar):
            panel.show_tab(tab)
        self._show_names()
        for signal in (self.tab_changed, self.caret_moved):
            signal.emit()

    def _show_check(self) -> None:
        self.status.show_check()
        self.findings.refresh_soon()
        review = self.tab.review if self.tab else None
        if review and review.finished and review.lattice and review.lattice.language == "mongolian":
            self.lattice.ask_again()  # its probabilities depend on the survey of the whole document

    def _show_names(self) -> None:
        for index, tab in enumerate(self.all_tabs):
            self.tabs.setTabText(index, menu_text(tab.name) + (" •" if tab.modified else ""))
            self.tabs.setTabToolTip(index, tooltip_text(str(tab.document.path or tab.name)))
        front, product = self.tab, tr("Proofreader")
        name = front.name.replace("[*]", "[*][*]") if front else ""  # Qt's placeholder for the unsaved mark
        self.frame.setWindowTitle(f"{name}[*] — {product}" if front else product)
        self.frame.setWindowModified(bool(front and front.modified))
        self.status.refresh_soon()
        self.menus.refresh()

    def _apply_look(self) -> None:
        if apply_theme(self.preferences["theme"], self.frame):
            buttons = self.frame.findChildren(QToolButton)
            for action in (*self.menus.actions.values(), *(button.defaultAction() for button in buttons)):
                if isinstance(action, IconAction):
                    action.show_icon()
        self.findings.setVisible(self.preferences["show_findings"])
        self.lattice.setVisible(self.preferences["show_candidates"])
        self.menus.refresh()

    def _report(self, reason: str) -> None:
        show_error(self.frame, reason)
