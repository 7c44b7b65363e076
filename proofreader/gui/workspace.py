"""What fills the frame: tabs, side panels and menus, all following the document in front."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QIcon
from PySide6.QtWidgets import QSplitter, QStackedWidget, QToolButton, QVBoxLayout, QWidget

from proofreader.gui.checking.book import BookReview
from proofreader.gui.commands.book import BookCommands
from proofreader.gui.commands.bulk import BulkEdits
from proofreader.gui.commands.editing import EditCommands
from proofreader.gui.commands.errata import ErrataExport
from proofreader.gui.commands.files import FileCommands
from proofreader.gui.commands.helping import HelpCommands
from proofreader.gui.commands.menus import Menus
from proofreader.gui.commands.mongolian import MongolianCommands
from proofreader.gui.commands.recording import RecordCommands
from proofreader.gui.commands.reviewing import ReviewCommands
from proofreader.gui.commands.viewing import ViewCommands
from proofreader.gui.dialogs.messages import show_error
from proofreader.gui.editor.accessibility import serve_screen_readers
from proofreader.gui.fonts import prefer_chinese_forms
from proofreader.gui.i18n import install_language, tr
from proofreader.gui.panels.book_panel import BookPanel
from proofreader.gui.panels.find_bar import FindBar
from proofreader.gui.panels.findings_panel import FindingsPanel
from proofreader.gui.panels.lattice_panel import LatticePanel
from proofreader.gui.panels.notices import Notices
from proofreader.gui.panels.record_panel import RecordPanel
from proofreader.gui.panels.status import Status
from proofreader.gui.panels.welcome import Welcome
from proofreader.gui.tabs.tab_widget import DocumentTabs
from proofreader.gui.theme import apply_theme
from proofreader.gui.widgets import IconAction, configured, label
from proofreader.runtime.bundled import RESOURCES

if TYPE_CHECKING:
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.frame import Frame


class Workspace(QObject):
    def __init__(self, frame: Frame, engine: EngineClient) -> None:
        super().__init__(frame)
        self.frame, self.engine, self.preferences = frame, engine, frame.preferences
        install_language(self.preferences["language"])
        prefer_chinese_forms()
        apply_theme(self.preferences["theme"], frame)
        frame.setWindowIcon(QIcon(str(RESOURCES / "icons" / "proofreader.svg")))

        self.tabs = tabs = DocumentTabs()
        tabs.front_changed.connect(self._show_front)  # before the commands hear of it
        self.book = BookReview(tabs, engine, self.preferences, self)
        self.book_panel = BookPanel(self.book, tabs)
        self.notices = Notices()  # about several documents at once
        self.no_document = label(tr("Click one of the book's files to open it."), "muted")
        self.no_document.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.find_bar = FindBar(self.book)
        self.findings = FindingsPanel(self.preferences, self.book)
        self._left = self.book_panel.above(self.findings)
        self.lattice = LatticePanel()
        self.record = RecordPanel(tabs)
        self._right = self.record.below(self.lattice)
        self.status = Status()
        self.menus = menus = Menus(frame, tabs)
        say = self.status.say
        self.errata = errata = ErrataExport(tabs, frame, self.book, say)
        self.files = FileCommands(menus, tabs, frame, engine, self.book, errata, say)
        self.bulk = bulk = BulkEdits(tabs, frame, self.book, self.files, self.notices)
        self.editing = EditCommands(menus, tabs, frame, engine, self.find_bar)
        self.reviewing = ReviewCommands(menus, tabs, frame, self.findings, self.find_bar, bulk, say)
        self.recording = RecordCommands(menus, tabs, frame, self.record, errata, say)
        self.book_commands = BookCommands(menus, tabs, self.book, self.files, self.find_bar, bulk, errata)
        self.mongolian = MongolianCommands(menus, tabs, self.preferences, self.reviewing.accept_every)
        lists = [self.book_panel.tree, self.findings.list, self.findings.groups.tree]
        self.viewing = ViewCommands(menus, tabs, frame, [*lists, self.lattice.drawing, self.record.list])
        self.help = HelpCommands(menus, frame)
        self.menus.build_toolbars()
        self.welcome = Welcome(self.files)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self._side_by_side())
        frame.setCentralWidget(self._pages)
        frame.setStatusBar(self.status)
        self._connect()
        self._connect_book()
        self._apply_look()
        tabs.follow_front()

    def _side_by_side(self) -> QSplitter:
        middle = QWidget()
        layout = configured(QVBoxLayout(middle), spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.no_document, 1)
        layout.addWidget(self.notices)
        layout.addWidget(self.find_bar)
        splitter = QSplitter(handleWidth=1, childrenCollapsible=False)
        for widget in (self._left, middle, self._right):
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
        for key, panel in (("findings_width", self._left), ("candidates_width", self._right)):
            if panel.isVisible():
                self.preferences.set(key, panel.width())

    def _connect(self) -> None:
        self.tabs.names_changed.connect(self._show_title)
        self.tabs.check_changed.connect(self._show_check)
        self.tabs.lattice_changed.connect(self.lattice.refresh)
        self.tabs.edited.connect(self.find_bar.search_soon)
        self.tabs.edited.connect(self.lattice.wait_for_pause)
        self.preferences.look_changed.connect(self._apply_look)
        self.preferences.failed.connect(self._report)
        self.preferences.not_kept.connect(self.status.say)
        self.frame.activated.connect(self.preferences.reload_dictionary)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        for signal in (self.tabs.caret_moved, self.tabs.findings_changed):
            signal.connect(self.findings.refresh_soon)
            signal.connect(self.menus.refresh)
        self.tabs.caret_moved.connect(self._serve_screen_readers)
        self.frame.activated.connect(self._serve_screen_readers)
        self.tabs.caret_moved.connect(self.lattice.follow_caret)
        self.tabs.caret_moved.connect(self.status.refresh_soon)

    def _connect_book(self) -> None:
        commands, groups = self.book_commands, self.findings.groups
        self.book.state_changed.connect(self._show_book)
        self.book_panel.visited.connect(commands.visit)
        self.find_bar.book_searched.connect(self.book_panel.show_matches)
        groups.visited.connect(commands.visit_finding)
        groups.accepted.connect(self.bulk.accept)
        groups.ignored.connect(self.bulk.ignore)
        for signal in (groups.accepted, groups.ignored):
            signal.connect(self.findings.regroup)
        for signal in (self.tabs.findings_changed, self.tabs.check_changed):
            signal.connect(self.findings.regroup_soon)

    def _show_book(self) -> None:
        has_book = self.book.book is not None
        self._pages.setCurrentIndex(1 if self.tabs.front or has_book else 0)
        self.tabs.setVisible(bool(self.tabs.front))
        self.no_document.setVisible(not self.tabs.front)
        self.book_panel.setVisible(has_book)
        self._left.setVisible(has_book or self.preferences["show_findings"])

    def _show_front(self) -> None:
        tab = self.tabs.front
        self._show_book()
        if tab:
            tab.editor.setFocus()
            tab.look()
        else:
            self.welcome.refresh()
        for panel in (self.findings, self.lattice, self.status, self.find_bar):
            panel.show_tab(tab)

    def _serve_screen_readers(self) -> None:
        if self.tabs.front:
            serve_screen_readers(self.tabs.front.editor)

    def _show_check(self) -> None:
        self.status.show_check()
        self.findings.refresh_soon()
        review = self.tabs.front.review if self.tabs.front else None
        if review and review.finished and review.lattice and review.lattice.language == "mongolian":
            self.lattice.ask_again()  # its probabilities depend on the survey of the whole document

    def _show_title(self) -> None:
        front, product = self.tabs.front, tr("Proofreader")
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
        self._show_book()
        self.lattice.setVisible(self.preferences["show_candidates"])
        self.record.setVisible(self.preferences["show_record"])
        self._right.setVisible(self.preferences["show_candidates"] or self.preferences["show_record"])
        self.menus.refresh()

    def _report(self, reason: str) -> None:
        show_error(self.frame, reason)
