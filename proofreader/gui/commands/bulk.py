"""All that corrects or ignores many places at once, in one document or in a book's files, open or not.

A chapter that is corrected gets a tab, and with it undo, the record and recovery. That tab stays out of the tab bar
until the writer goes to it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from proofreader.gui.dialogs.confirming import may_fix_all
from proofreader.gui.dialogs.messages import busy, show_error
from proofreader.gui.dialogs.waiting import wait_for_book, wait_for_check
from proofreader.gui.i18n import in_a_row, tr
from proofreader.gui.names import chapter_names
from proofreader.messages import ProofreaderError
from proofreader.text.changes import Change, Span, Splice

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.commands.files import FileCommands
    from proofreader.gui.frame import Frame
    from proofreader.gui.panels.notices import Notices
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.review.book import Chapter
    from proofreader.review.groups import Located

Edit = Callable[["DocumentTab"], int]  # tells how many places it has changed


class BulkEdits:
    def __init__(
        self, tabs: DocumentTabs, frame: Frame, review: BookReview, files: FileCommands, notices: Notices
    ) -> None:
        self._tabs, self._frame, self._review, self._files, self._notices = tabs, frame, review, files, notices
        review.state_changed.connect(self._show_orphans)

    def accept_every(self, tab: DocumentTab, wanted: Callable[[Finding], bool]) -> None:
        """In all of the book that has been checked."""
        if wait_for_check(tab, tab.review):
            scope = self._review.scope()
            waiting = sum(not (chapter.checked or chapter.failure) for chapter in scope if chapter.open_as is None)
            self._accept([(c, f) for c in scope for f in c.shown if f.suggestions and wanted(f)], waiting)

    def accept_sure(self) -> None:
        if wait_for_book(self._frame, self._review):
            self._accept([(c, finding) for c in self._review.chapters for finding in c.shown if finding.sure])

    def settle(self, tab: DocumentTab, finding: Finding, winner: str) -> None:
        """Make one of a finding's two forms stand everywhere. It waits for the whole book, or both would be left."""
        from proofreader.review.two_forms import settling

        in_book = self._review.chapter_of(tab)
        if not (wait_for_book(tab, self._review) if in_book else wait_for_check(tab, tab.review)):
            return
        # The wait may have brought other counts of the two forms, and they are part of the finding.
        place = finding.start, finding.text, finding.suggestions
        finding = next((f for f in tab.review.shown if (f.start, f.text, f.suggestions) == place), finding)
        located, dictionary = list["Located"](), self._frame.preferences.dictionary
        with busy():
            for chapter in self._review.scope():
                if chapter.document:
                    text, prose = chapter.text, chapter.document.prose(chapter.text)
                    located += ((chapter, f) for f in settling(finding, winner, chapter.shown, text, prose, dictionary))
        self._accept(located)

    def accept(self, located: Sequence[Located]) -> None:
        front = self._tabs.front
        if len(located) < 2 or front is None or may_fix_all(front):
            self._accept(self._standing(located))

    def ignore(self, located: Sequence[Located], everywhere: bool) -> None:
        preferences, found = self._frame.preferences, [(f, chapter.text) for chapter, f in self._standing(located)]

        def ignore() -> None:
            undo = preferences.data.ignores.ignore_all(found, everywhere=everywhere)
            self._offer_undo(tr("Ignored: {count}.", count=f"{len(found):,}"), partial(change, undo))

        def change(write: Callable[[], object]) -> None:
            preferences.store(write)
            preferences.filter_changed.emit()

        if found:
            change(ignore)

    def replace(self, matches: Mapping[Chapter, Sequence[Span]], new: str) -> None:
        def replace(spans: Sequence[Span], tab: DocumentTab) -> int:
            return len(spans) if tab.editor.apply(Change(Splice(*span, new) for span in spans)) else 0

        unread = sum(chapter.document is None and not chapter.failure for chapter in matches)
        self._edit({chapter: partial(replace, spans) for chapter, spans in matches.items() if spans}, unread)

    def _standing(self, located: Iterable[Located]) -> list[Located]:
        """Those that no edit has moved since they were listed."""
        now = {chapter.open_as if chapter.path is None else chapter: chapter for chapter in self._review.scope()}
        shown = {key: set(chapter.shown) for key, chapter in now.items()}
        keyed = ((chapter.open_as if chapter.path is None else chapter, finding) for chapter, finding in located)
        return [(now[key], finding) for key, finding in keyed if finding in shown.get(key, ())]

    def _accept(self, located: Iterable[Located], waiting: int = 0) -> None:
        """The findings of a file that waits for its check may predate the settings, so they are not applied."""

        def accept(findings: list[Finding], tab: DocumentTab) -> int:
            return tab.accept_all(findings)

        by_chapter: dict[Chapter, list[Finding]] = defaultdict(list)
        for chapter, finding in located:
            by_chapter[chapter].append(finding)
        edits = {c: partial(accept, found) for c, found in by_chapter.items() if c.checked or c.open_as is not None}
        waiting = max(waiting, len(by_chapter) - len(edits))
        if edits or waiting:
            self._edit(edits, waiting)

    def _edit(self, edits: Mapping[Chapter, Edit], waiting: int) -> None:
        """Each edit holds for its chapter's text, so a file that has changed on disk since is left alone."""
        count, refused, edited = 0, [], dict["DocumentTab", object]()
        with busy():
            for chapter, edit in edits.items():
                text, tab = chapter.text, self._tab_for(chapter)
                if tab and tab.buffer.text == text and (done := edit(tab)):
                    count += done
                    edited |= {tab: _state(tab)} if tab.buffer.text != text else {}
                else:
                    refused.append(chapter)
        said = [
            tr("Corrected: {count}.", count=f"{count:,}"),
            tr("Files changed: {count}.", count=len(edited)) if len(edited) > 1 else "",
            tr("Files that are not checked yet were left as they are: {count}.", count=waiting) if waiting else "",
            tr("Could not be changed: {names}", names=chapter_names(refused)) if refused else "",
        ]
        self._offer_undo(in_a_row(filter(None, said)), partial(self._undo, edited) if edited else None)
        self._review.catch_up()

    def _tab_for(self, chapter: Chapter) -> DocumentTab | None:
        if (tab := self._review.tab_of(chapter)) or not (chapter.path and chapter.document):
            return tab
        try:
            return self._files.open_hidden(chapter.path) if chapter.document.format.writable else None
        except ProofreaderError:
            return None

    def _offer_undo(self, said: str, undo: Callable[[], object] | None) -> None:
        def undo_once() -> None:
            self._notices.remove("many")
            if undo:
                undo()

        if self._tabs.front:
            self._tabs.front.editor.choose(None)  # its card could cover the notice
        self._notices.remove("many")
        self._notices.tell("many", said, (tr("Undo"), undo_once) if undo else None)

    def _undo(self, edited: dict[DocumentTab, object]) -> None:
        untouched = [tab for tab in self._tabs.all if edited.get(tab) == _state(tab)]
        for tab in untouched:
            tab.buffer.undo()
        if left := len(edited) - len(untouched):
            reason = tr("Files edited or closed since keep these corrections: {count}. The record can take each back.",
                        count=left)  # fmt: skip
            show_error(self._frame, reason)

    def _show_orphans(self) -> None:
        """Unsaved work must be in sight: in the book's panel, or else in the tab bar."""
        for tab in self._tabs.hidden:
            if not self._review.chapter_of(tab):
                self._tabs.reveal(tab) if tab.modified else self._tabs.remove(tab)


def _state(tab: DocumentTab) -> object:
    """Changes with each step that undo would take back."""
    return tab.review.revision, tab.buffer.recorder.snapshot()
