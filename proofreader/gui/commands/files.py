"""The File menu: open, save, close and recover."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, Qt, QTimer
from PySide6.QtGui import QKeySequence

from proofreader.documents import (
    ENCODINGS,
    SUFFIXES,
    Document,
    UndecodableError,
    load_document,
    new_document,
    open_document,
)
from proofreader.gui.commands import saving
from proofreader.gui.dialogs.choosing import choose_existing, choose_folder
from proofreader.gui.dialogs.messages import ask, busy, show_error
from proofreader.gui.i18n import tr, translated
from proofreader.gui.tabs.session import SessionKeeper
from proofreader.gui.tabs.tab import DocumentTab
from proofreader.gui.widgets import menu_text
from proofreader.messages import ProofreaderError
from proofreader.runtime.bundled import RESOURCES

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.commands.errata import ErrataExport
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.storage.recovery import Recovered

MOST_RECENT = 10
_TRIED_FIRST = 3  # of a book's files, to have one to show
_AFTER_START = 250  # milliseconds; the text is shown before the list of recent files is written


class FileCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        frame: Frame,
        engine: EngineClient,
        book: BookReview,
        errata: ErrataExport,
        say: Callable[[str], None],
    ) -> None:
        self._tabs, self._frame, self._engine, self._say = tabs, frame, engine, say
        self._preferences = frame.preferences
        self._book, self._session = book, SessionKeeper(frame.preferences.data.session, tabs, book)
        self._browsed: DocumentTab | None = None
        key = QKeySequence.StandardKey
        menu = menus.menu(tr("&File"))
        menus.add(menu, "new", tr("&New"), self.new, [key.New], icon=True)
        menus.add(menu, "open", tr("&Open…"), self.choose_and_open, [key.Open], icon=True)
        menus.add(menu, "open-book", tr("Open a &Folder as a Book…"), self.choose_and_open_book, ["Ctrl+Shift+O"])
        self.recent_menu = menu.addMenu(tr("Open &Recent"))
        self.recent_menu.aboutToShow.connect(self._fill_recent_menu)
        samples = menu.addMenu(tr("Open a Sa&mple"))
        menus.add(samples, "sample-chinese", tr("Chinese"), lambda: self.open_sample("chinese"))
        menus.add(samples, "sample-mongolian", tr("Mongolian"), lambda: self.open_sample("mongolian"))
        encodings = menu.addMenu(tr("Reopen with &Encoding"))
        for codec, name in ENCODINGS.items():
            menus.add_for_tab(
                encodings, codec, name, partial(self.reopen, encoding=codec),
                when=lambda tab: tab.document.path and tab.document.encoding,
            )  # fmt: skip
        menu.addSeparator()
        menus.add_for_tab(menu, "save", tr("&Save"), self.save, [key.Save], icon=True, when=_is_writable)
        menus.add_for_tab(menu, "save-as", tr("Save &As…"), self.save_as, ["Ctrl+Shift+S"], when=_is_writable)
        menus.add_for_tab(menu, "save-all", tr("Save A&ll"), lambda _: self.save_all(), ["Ctrl+L"])
        menus.add_for_tab(menu, "export", tr("E&xport Errata…"), errata.export, ["Ctrl+E"])
        menu.addSeparator()
        menus.add_for_tab(menu, "close", tr("&Close"), self.close, ["Ctrl+W", key.Close])
        menus.add(menu, "quit", tr("&Quit"), self._frame.close, ["Ctrl+Q"])
        tabs.close_requested.connect(self.close)
        self._frame.may_close = self._close_all
        # Queued, so that a dialog does not hold up the program that the files were dragged from.
        self._frame.dropped.connect(self.open_all, Qt.ConnectionType.QueuedConnection)
        self._frame.activated.connect(self._notice_outside_changes)

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._preferences["recent"] if isinstance(name, str)]

    def start(self, paths: Sequence[Path], encoding: str | None) -> None:
        """Bring back what a crash left unsaved, and open the command line's files, or else those of last time."""
        for work in self._preferences.data.recovery.abandoned():
            self._recover(work)
        if not paths:
            self._restore()
        opened = [path for path in paths if self._open(path, encoding)]
        QTimer.singleShot(_AFTER_START, self._frame, lambda: self._remember(*opened))
        self._pass_on_notices()

    def new(self) -> None:
        self._add(new_document())

    def open_sample(self, language: str) -> None:
        name = tr("Chinese sample") if language == "chinese" else tr("Mongolian sample")
        self._add(load_document((RESOURCES / "samples" / f"{language}.txt").read_bytes(), None, "utf-8"), name=name)

    def choose_and_open(self) -> None:
        folder = self.recent[0].parent if self.recent else Path.home()
        self.open_all(choose_existing(self._frame, tr("Open"), folder, tr("Documents"), SUFFIXES))

    def choose_and_open_book(self) -> None:
        start = self.recent[0].parent if self.recent else Path.home()
        if folder := choose_folder(self._frame, tr("Open a Folder as a Book"), start):
            self.open(folder)

    def open_chapter(self, path: Path) -> DocumentTab | None:
        """It takes the place of the chapter in front if that was only looked at, so that browsing leaves one tab."""
        before = self._tabs.front
        self._open(path, None)
        if self._tabs.front is not before:
            if before and before is self._browsed and not (before.buffer.can_undo or before.buffer.can_redo):
                self.close(before)
            self._browsed = self._tabs.front
        return self._tabs.at(path)

    def open_hidden(self, path: Path) -> DocumentTab:
        """Raises `ProofreaderError`."""
        tab = DocumentTab(self._book.document_at(path), self._engine, self._preferences)
        self._tabs.add(tab, hidden=True)
        return tab

    def open_all(self, paths: Sequence[Path]) -> None:
        for path in paths:
            self.open(path)

    def open(self, path: Path, encoding: str | None = None) -> None:
        if self._open(path, encoding):
            self._remember(path)

    def reopen(self, tab: DocumentTab, encoding: str | None) -> None:
        question = tr("Read {name} again, and lose your unsaved changes?", name=tab.name)
        answers = {"keep": tr("Keep My Changes"), "reopen": tr("Read Again")}
        if tab.document.path is None or (tab.modified and ask(tab, question, answers) != "reopen"):
            return
        if document := self._read(tab.document.path, encoding, afresh=True):
            self._add(document, replacing=tab).editor.select(tab.editor.caret, centre=True)

    def save(self, tab: DocumentTab, how: Callable[[DocumentTab], bool] = saving.save) -> None:
        if how(tab):
            if not self._book.chapter_of(tab):
                self._remember(tab.document.path)
                self._book.rescan()  # it may have become a chapter
            is_proof = tab.document.format.highlights
            self._say(tr("Saved a marked copy.") if is_proof else tr("Saved {name}.", name=tab.name))

    def save_as(self, tab: DocumentTab) -> None:
        self.save(tab, saving.save_as)

    def save_all(self) -> bool:
        """How corrections go into Word files is asked once. Stops at the first file that the writer leaves unsaved."""
        unsaved, tracked = [tab for tab in self._tabs.all if tab.modified], None
        for tab in unsaved:
            if tab.document.path is None:
                self._tabs.bring_forward(tab)
            if tab.tracked is None and tab.document.format.tracks_changes:
                tab.tracked = tracked
            asks = tab.tracked is None
            if not saving.save_among_many(tab):
                self._tabs.bring_forward(tab)
                return False
            tracked = tab.tracked if asks and tab.tracked is not None else tracked
        self._book.rescan()
        self._say(tr("Files saved: {count}.", count=len(unsaved)))
        return True

    def close(self, tab: DocumentTab) -> None:
        if self._may_let_go(tab):
            self._session.keep()
            self._tabs.remove(tab)

    def _restore(self) -> None:
        """What has been moved or deleted since is passed over."""
        desk = self._preferences.data.session.desk()
        recovered = self._tabs.front
        for name in (*desk.files, desk.book):
            if name and os.path.exists(name):
                self._open(Path(name), None)
        if front := recovered or (self._tabs.at(Path(desk.front)) if desk.front else None):
            self._tabs.bring_forward(front)

    def _open(self, path: Path, encoding: str | None) -> bool:
        """False if it was open already, or cannot be read."""
        if os.path.isdir(path):
            return self._open_book(path.resolve())
        if tab := self._tabs.at(path):
            self._tabs.bring_forward(tab)
            return False
        if document := self._read(path.absolute(), encoding):
            self._session.go_back(self._add(document))
        return document is not None

    def _open_book(self, folder: Path) -> bool:
        try:
            self._book.open(folder)
        except ProofreaderError as error:
            show_error(self._frame, error.args[0])
            return False
        for path in filter(None, (chapter.path for chapter in self._book.chapters[:_TRIED_FIRST])):
            if not any(map(self._book.chapter_of, self._tabs.all)):
                with suppress(ProofreaderError), busy():  # the book's panel will say why
                    self._browsed = self._add(self._book.document_at(path))
                    self._session.go_back(self._browsed)
        return True

    def _read(self, path: Path, encoding: str | None, *, afresh: bool = False) -> Document | None:
        try:
            with busy():
                return open_document(path, encoding) if encoding or afresh else self._book.document_at(path)
        except UndecodableError as error:
            named = ask(self._frame, error.args[0], ENCODINGS)
            return self._read(path, named) if named else None
        except ProofreaderError as error:
            show_error(self._frame, error.args[0])
            return None

    def _add(
        self,
        document: Document,
        *,
        name: str | None = None,
        replacing: DocumentTab | None = None,
        recovered: Recovered | None = None,
    ) -> DocumentTab:
        tab = DocumentTab(document, self._engine, self._preferences, recovered)
        tab.untitled_name = name or tab.untitled_name
        self._tabs.add(tab, replacing)
        return tab

    def _recover(self, work: Recovered) -> None:
        when = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(work.written.timestamp())), QLocale.FormatType.ShortFormat
        )
        notice = tr("This is unsaved work from {time}, recovered after a crash. Save it to keep it.", time=when)
        self._add(work.document, recovered=work).notices.tell("file", notice)

    def _remember(self, *opened: Path | None) -> None:
        if newest := [path.absolute() for path in reversed(opened) if path]:
            paths = dict.fromkeys([*newest, *self.recent])
            self._preferences.set("recent", [str(path) for path in paths][:MOST_RECENT])

    def _fill_recent_menu(self) -> None:
        self.recent_menu.clear()
        for path in self.recent:
            self.recent_menu.addAction(menu_text(str(path)), partial(self.open, path, None))
        self.recent_menu.addSeparator()
        clear = self.recent_menu.addAction(tr("Clear the List"), self._forget_recent)
        clear.setEnabled(bool(self.recent))

    def _forget_recent(self) -> None:
        self._preferences.set("recent", [])
        self._preferences.store(self._preferences.data.session.forget_bookmarks)

    def _may_let_go(self, tab: DocumentTab) -> bool:
        if tab.modified:
            self._tabs.bring_forward(tab)
        return saving.may_let_go(tab)

    def _close_all(self) -> bool:
        tabs = self._tabs.all
        unsaved = [tab for tab in tabs if tab.modified]
        if self._book.book and len(unsaved) > 1:
            question = tr("Files with unsaved changes: {count}. Save them?", count=len(unsaved))
            answer = ask(self._frame, question, {"save": tr("Save All"), "discard": tr("Don't Save")})
            if answer is None or (answer == "save" and not self.save_all()):
                return False
        elif not all(map(self._may_let_go, tabs)):
            return False
        self._session.end()
        self._book.close()
        for tab in self._tabs.all:
            self._tabs.remove(tab)
        return True

    def _notice_outside_changes(self) -> None:
        self._book.rescan()
        for tab in self._tabs.all:
            with suppress(ProofreaderError):  # saving will say what is wrong with a file that cannot be read
                if tab.document.changed_on_disk():
                    remedy = tr("Read Again"), partial(self.reopen, tab, None)
                    tab.notices.tell_once("file", tr("Another program has changed {name}.", name=tab.name), remedy)
        self._pass_on_notices()

    def _pass_on_notices(self) -> None:
        if notices := self._preferences.data.take_notices():
            show_error(self._frame, "\n".join(dict.fromkeys(map(translated, notices))))


def _is_writable(tab: DocumentTab) -> bool:
    return tab.document.format.writable or tab.document.format.highlights
