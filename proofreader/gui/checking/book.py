"""The open `Book`, wired to the disk, to the tabs and to the engine's process."""

import copy
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from proofreader.documents import open_document
from proofreader.messages import Message, ProofreaderError
from proofreader.review.book import Book, Chapter
from proofreader.review.live import protocol
from proofreader.review.live.finding_track import FindingTrack
from proofreader.runtime.bundled import file_stamp

if TYPE_CHECKING:
    from collections.abc import Callable

    from proofreader.documents import Document
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.preferences import Preferences
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs

_AFTER_EDIT, _AFTER_REPLY = 700, 200  # milliseconds


class BookReview(QObject):
    state_changed = Signal()
    _done = Signal(object)  # from the reading thread: what to do on this one

    def __init__(self, tabs: DocumentTabs, engine: EngineClient, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._tabs, self._engine, self._preferences = tabs, engine, preferences
        self.book: Book | None = None
        self.failure: str | None = None
        self._by_path: dict[str, Chapter] = {}
        self._stamps: dict[Chapter, object] = {}  # of the files as they were read
        self._documents: dict[Chapter, tuple[object, Document]] = {}  # as last read, each with its file's stamp
        self._reading: set[Chapter] = set()
        self._sent: object = None  # what the engine was last told
        self._reader = ThreadPoolExecutor(max_workers=1)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.catch_up)
        self._done.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        tabs.added.connect(self._watch)
        tabs.names_changed.connect(self._catch_up_soon)
        engine.replied.connect(self._receive)
        engine.died.connect(self._fail)
        preferences.check_changed.connect(self._check_again)
        preferences.filter_changed.connect(self.refilter)

    @property
    def chapters(self) -> list[Chapter]:
        return self.book.chapters if self.book else []

    @property
    def finished(self) -> bool:
        return bool(self.book and self.book.finished)

    @property
    def progress(self) -> float | None:
        return self.book.progress if self.book and not self._reading else None

    def open(self, folder: Path) -> None:
        """Raises `ProofreaderError`, and then the book that was open stays."""
        data, preferences = self._preferences.data, self._preferences
        book = Book(folder, lambda findings, text: data.visible(findings, text, preferences.filter))
        self.close()
        self.book = book
        self._index()
        self.restart()

    def close(self) -> None:
        if self.book:
            self._reader.shutdown(wait=False, cancel_futures=True)
            self._reader = ThreadPoolExecutor(max_workers=1)
            self._engine.send(protocol.CheckBook(-1, [], self._preferences.options, self._preferences.dictionary))
            self.book, self.failure, self._by_path, self._stamps, self._reading = None, None, {}, {}, set()
            self._documents = {}
            self.state_changed.emit()

    def restart(self) -> None:
        if self.book:
            self.failure = self._sent = None
            self._engine.start()
            self.catch_up()

    def rescan(self) -> None:
        """Take up what has changed on disk."""
        if self.book:
            with suppress(ProofreaderError):  # its files will each say what is wrong
                self.book.rescan()
            self._index()
            self._stamps = {c: stamp for c, stamp in self._stamps.items() if c.path and stamp == file_stamp(c.path)}
            self.catch_up()

    def refilter(self) -> None:
        if self.book:
            for chapter in self.chapters:
                self.book.filter_again(chapter)
            self._catch_up_soon()

    def chapter_of(self, tab: DocumentTab | None) -> Chapter | None:
        path = tab.document.path if tab and self.book else None
        return self._by_path.get(os.path.realpath(path)) if path else None

    def document_at(self, path: Path) -> Document:
        """Like `open_document`, but a chapter is not read twice, since converting it can take seconds."""
        chapter, stamp = self._by_path.get(os.path.realpath(path)), file_stamp(path)
        if chapter is None:
            return open_document(path)
        documents = self._documents  # the book may close meanwhile
        if not (known := documents.get(chapter)) or known[0] != stamp:
            known = documents[chapter] = stamp, open_document(path)
        return copy.copy(known[1])  # saving changes a document's path and fingerprint

    def tab_of(self, chapter: Chapter) -> DocumentTab | None:
        return next((tab for tab in self._tabs.all if tab.review.number == chapter.open_as), None)

    def scope(self) -> list[Chapter]:
        """What a command for many findings reaches: the book, unless the document in front is no part of it."""
        tab = self._tabs.front
        if tab is None or self.chapter_of(tab):
            self._follow_tabs()
            return self.chapters
        text, shown = tab.buffer.text, list(tab.review.shown)
        return [Chapter(tab.name, document=tab.document, text=text, shown=shown, open_as=tab.review.number)]

    def catch_up(self) -> None:
        """Bring the chapters up to date, and have the engine check what that has changed."""
        self._timer.stop()
        if not self.book:
            return
        self._follow_tabs()
        for chapter in self.chapters:
            if chapter.open_as is None and chapter not in self._stamps and chapter not in self._reading:
                self._reading.add(chapter)
                self._reader.submit(self._read, chapter)
        state = [(chapter.number, chapter.open_as, chapter.document is None) for chapter in self.chapters]
        if self._reading:  # the evidence of half a book would be thrown away
            self._sent = None
            self.book.outdate()
        elif state != self._sent:
            self._sent = state
            self._engine.send(self.book.request(self._preferences.options, self._preferences.dictionary))
        self.state_changed.emit()

    def _check_again(self) -> None:
        for chapter in self.chapters:
            chapter.checked, chapter.progress = False, 0
        self._resume()  # a moment later, once the tabs have started again
        if self.book:
            self.book.outdate()

    def _index(self) -> None:
        self._by_path = {os.path.realpath(chapter.path): chapter for chapter in self.chapters if chapter.path}

    def _follow_tabs(self) -> None:
        tabs = {self.chapter_of(tab): tab for tab in self._tabs.all}
        for chapter in self.chapters:
            if tab := tabs.get(chapter):
                review, was_checked = tab.review, chapter.checked and chapter.open_as is not None
                if chapter.hold(tab.document, tab.buffer.text):
                    self._reader.submit(self._outline, chapter, chapter.number, tab.document, chapter.text)
                chapter.checked = (chapter.checked or was_checked or review.settled) and not review.failure
                chapter.found, chapter.shown = list(review.found), list(review.shown)
                chapter.open_as, chapter.modified, chapter.failure = review.number, tab.modified, review.failure
                chapter.progress, chapter.borrowed = review.progress or 0, True
                self._stamps.pop(chapter, None)  # so that it is read again once the tab has gone
            else:
                chapter.open_as, chapter.modified = None, False

    def _watch(self, tab: DocumentTab) -> None:
        """A chapter opens with the findings that it has."""
        if (chapter := self.chapter_of(tab)) and chapter.text == tab.buffer.text:
            tab.review.found = FindingTrack(chapter.found)
            tab.review.refilter()
        tab.buffer.changed.connect(self._wait_for_pause)
        tab.review.findings_changed.connect(self._catch_up_soon)
        tab.review.state_changed.connect(self._catch_up_soon)
        tab.review.restarted.connect(self._resume)
        tab.destroyed.connect(self._catch_up_soon)

    def _resume(self) -> None:
        """A check that starts again may have lost the book's evidence. After a failure, the rest starts with it."""
        self._sent = None
        if self.failure:
            self.restart()
            for tab in self._tabs.all:
                if tab.review.failure:
                    tab.review.restart()
        self._catch_up_soon()

    def _wait_for_pause(self) -> None:
        if self.book:
            self._timer.start(_AFTER_EDIT)

    def _catch_up_soon(self) -> None:
        if self.book and not self._timer.isActive():
            self._timer.start(_AFTER_REPLY)

    def _read(self, chapter: Chapter) -> None:
        """On the reading thread."""
        assert chapter.path
        read, stamp = Chapter(chapter.name), file_stamp(chapter.path)
        try:
            document = self.document_at(chapter.path)
            read.headings = document.headings(document.text)
            read.record = self._preferences.data.records.load(chapter.path, document.text)
            read.document = document
        except ProofreaderError as error:
            read.failure = error.args[0]
        except Exception as error:  # one file must not hold up the book
            read.failure = Message("The check failed: {reason}.", reason=f"{type(error).__name__}: {error}")
        self._done.emit(partial(self._take, chapter, read, stamp))

    def _take(self, chapter: Chapter, read: Chapter, stamp: object) -> None:
        if not self.book or chapter not in self._reading:
            return
        self._reading.remove(chapter)
        if chapter.open_as is None:
            self._stamps[chapter] = stamp
            chapter.headings, chapter.record, chapter.failure = read.headings, read.record, read.failure
            chapter.hold(read.document, read.document.text if read.document else "")
            self.book.filter_again(chapter)
        self._catch_up_soon() if self._reading else self.catch_up()

    def _outline(self, chapter: Chapter, number: int, document: Document, text: str) -> None:
        """On the reading thread."""
        headings = document.headings(text)

        def take() -> None:
            if chapter.number == number:
                chapter.headings = headings
                self._catch_up_soon()

        self._done.emit(take)

    def _finish(self, work: Callable[[], None]) -> None:
        work()

    def _receive(self, reply: protocol.Reply) -> None:
        if self.book and isinstance(reply, protocol.BookReply):
            self.book.receive(reply)
            is_last = isinstance(reply, protocol.BookChecked)
            self.catch_up() if is_last and self._timer.remainingTime() <= _AFTER_REPLY else self._catch_up_soon()

    def _fail(self, reason: str) -> None:
        if self.book:
            self.failure = reason
            self.state_changed.emit()
