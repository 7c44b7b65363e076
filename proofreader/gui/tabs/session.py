"""Keeps what is open, and the place in each file, for the next start."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from proofreader.messages import ProofreaderError
from proofreader.storage.session import Bookmark, Desk
from proofreader.text.scripts import HAN, MONGOLIAN

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.storage.session import Session

_PREAMBLE = 30_000  # characters that are searched for its end
_PAUSE = 3000  # milliseconds without a move before it is stored, so that it outlives a crash too


class SessionKeeper(QObject):
    def __init__(self, session: Session, tabs: DocumentTabs, review: BookReview) -> None:
        super().__init__(tabs)
        self._session, self._tabs, self._review = session, tabs, review
        self._ended = False
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self.keep)
        for signal in (tabs.caret_moved, tabs.scrolled):
            signal.connect(self._timer.start)

    def keep(self) -> None:
        if self._ended:
            return
        hidden, book, front = self._tabs.hidden, self._review.book, self._tabs.front
        places = {
            str(tab.document.path): _bookmark(tab) for tab in self._tabs.all if tab.document.path and tab not in hidden
        }
        desk = Desk(str(book.folder) if book else None, tuple(places), str(front.document.path) if front else None)
        with suppress(ProofreaderError):  # not worth a message
            self._session.keep(desk, places)

    def end(self) -> None:
        """The window is about to close its tabs, which must not count."""
        self.keep()
        self._ended = True

    def go_back(self, tab: DocumentTab) -> None:
        """To the place of last time, or else to where the prose starts."""
        if tab.document.path and (bookmark := self._session.bookmark(tab.document.path)):
            caret, top = (max(0, min(offset, len(tab.buffer.text))) for offset in (bookmark.caret, bookmark.top))
            if bookmark.vertical != tab.editor.face.vertical:
                tab.set_vertical(bookmark.vertical)
            tab.editor.select(caret)
            tab.editor.show_from(top)
        elif tab.document.format.has_preamble and (start := _first_prose(tab)):
            tab.editor.select(start)
            tab.editor.show_from(tab.buffer.text.rfind("\n", 0, start) + 1)


def _first_prose(tab: DocumentTab) -> int:
    letter = re.search(f"[{HAN}{MONGOLIAN}]", tab.document.prose(tab.buffer.text[:_PREAMBLE]))
    return letter.start() if letter else 0


def _bookmark(tab: DocumentTab) -> Bookmark:
    return Bookmark(tab.editor.caret, tab.editor.top, tab.editor.face.vertical)
