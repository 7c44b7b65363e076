"""The Book menu, and all that corrects many places at once, in files that are open or not.

A chapter that is corrected gets a tab, and with it undo, the record and recovery. That tab stays out of the tab bar
until the writer goes to it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from proofreader.gui.dialogs.confirming import may_fix_all
from proofreader.gui.dialogs.messages import ask, busy, show_error
from proofreader.gui.dialogs.waiting import wait_for_check
from proofreader.gui.i18n import tr
from proofreader.messages import ProofreaderError
from proofreader.text.changes import Change, Span, Splice

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.commands.files import FileCommands
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.panels.find_bar import FindBar
    from proofreader.gui.panels.notices import Notices
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.review.book import Chapter
    from proofreader.review.groups import Located

_NAMED = 8  # files in one message

Edit = Callable[["DocumentTab"], int]  # tells how many places it has changed


class BookCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        frame: Frame,
        review: BookReview,
        files: FileCommands,
        find_bar: FindBar,
        notices: Notices,
    ) -> None:
        self._tabs, self._frame, self._review, self._files, self._notices = tabs, frame, review, files, notices
        menu = menus.menu(tr("&Book"))
        menu.addAction(menus.actions["open-book"])
        menu.addSeparator()
        for name, title, run, keys in (
            ("find-in-book", tr("&Find in the Book…"), find_bar.open_for_book, ["Ctrl+B"]),
            ("accept-book", tr("&Accept All Sure in the Book"), self.accept_sure, []),
            ("export-book", tr("Export the Book's &Errata…"), self.export_errata, []),
            ("close-book", tr("&Close the Book"), review.close, []),
        ):
            action = menus.add(menu, name, title, run, keys)
            action.setEnabled(False)
            review.state_changed.connect(lambda action=action: action.setEnabled(review.book is not None))
        menu.insertAction(menus.actions["export-book"], menus.actions["save-all"])
        review.state_changed.connect(self._show_orphans)
        files.export_book = self.export_errata
        find_bar.visited.connect(self.visit)
        find_bar.replace_across = self.replace

    def visit(self, chapter: Chapter, span: Span | None) -> DocumentTab | None:
        text = chapter.text
        if tab := self._review.tab_of(chapter):
            self._tabs.bring_forward(tab)
        elif chapter.path:
            tab = self._files.open_chapter(chapter.path)
        if tab and span and tab.buffer.text == text:
            tab.editor.select(*span, centre=True)
        return tab

    def visit_finding(self, chapter: Chapter, finding: Finding) -> None:
        focused = self._frame.focusWidget()
        if (tab := self.visit(chapter, (finding.start, finding.start))) and tab.review.shown.index(finding) is not None:
            tab.editor.choose(finding)
        if focused:
            focused.setFocus()  # Enter in the list must not go on to type in the text

    def accept_every(self, tab: DocumentTab, wanted: Callable[[Finding], bool]) -> None:
        """In all of the book that has been checked."""
        if wait_for_check(tab, tab.review):
            self._accept_where(wanted)

    def accept_sure(self) -> None:
        if self._wait():
            self._accept([(c, finding) for c in self._review.chapters for finding in c.shown if finding.sure])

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

        self._edit({chapter: partial(replace, spans) for chapter, spans in matches.items() if spans})

    def export_errata(self) -> None:
        from proofreader.report import sheet_of

        if not (book := self._review.book) or not self._wait():
            return
        if left_out := book.unchecked:
            question = tr("These files could not be checked, and will be left out: {names}", names=_names(left_out))
            if not ask(self._frame, question, {"export": tr("Export Errata")}):
                return
        self._files.export_sheets(
            book.folder.parent / tr("{name} errata", name=book.folder.name.replace(".", " ")),
            lambda: [
                tab.sheet(each.name)
                if (tab := self._review.tab_of(each))
                else sheet_of(each.document, each.text, each.shown, each.record, each.name)
                for each in book.chapters
                if each.checked and each.document
            ],
        )

    def _wait(self) -> bool:
        self._review.rescan()
        finished = wait_for_check(self._frame, self._review)
        self._review.catch_up()
        return finished

    def _accept_where(self, wanted: Callable[[Finding], bool]) -> None:
        scope = self._review.scope()
        waiting = sum(not chapter.checked for chapter in scope if chapter.path)
        remark = tr("Files that are not checked yet were left as they are: {count}.", count=waiting) if waiting else ""
        self._accept([(c, f) for c in scope for f in c.shown if f.suggestions and wanted(f)], remark)

    def _standing(self, located: Iterable[Located]) -> list[Located]:
        """Those that no edit has moved since they were listed."""
        now = {chapter.open_as if chapter.path is None else chapter: chapter for chapter in self._review.scope()}
        shown = {key: set(chapter.shown) for key, chapter in now.items()}
        keyed = ((chapter.open_as if chapter.path is None else chapter, finding) for chapter, finding in located)
        return [(now[key], finding) for key, finding in keyed if finding in shown.get(key, ())]

    def _accept(self, located: Iterable[Located], remark: str = "") -> None:
        def accept(findings: list[Finding], tab: DocumentTab) -> int:
            return tab.accept_all(findings)

        by_chapter: dict[Chapter, list[Finding]] = defaultdict(list)
        for chapter, finding in located:
            by_chapter[chapter].append(finding)
        self._edit({chapter: partial(accept, findings) for chapter, findings in by_chapter.items()}, remark)

    def _edit(self, edits: Mapping[Chapter, Edit], remark: str = "") -> None:
        """Each edit holds for its chapter's text, so a file that has changed on disk since is left alone."""
        count, refused, edited = 0, [], list[tuple["DocumentTab", str]]()
        with busy():
            for chapter, edit in edits.items():
                text, tab = chapter.text, self._tab_for(chapter)
                if tab and tab.buffer.text == text and (done := edit(tab)):
                    count += done
                    edited += [(tab, tab.buffer.text)] if tab.buffer.text != text else []
                else:
                    refused.append(chapter)
        said = [tr("Corrected: {count}.", count=f"{count:,}"), remark]
        said.insert(1, tr("Files changed: {count}.", count=len(edited)) if len(edited) > 1 else "")
        said.append(tr("Could not be changed: {names}", names=_names(refused)) if refused else "")
        self._offer_undo(" ".join(filter(None, said)), partial(self._undo, edited) if edited else None)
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

        self._notices.remove("many")
        self._notices.tell("many", said, (tr("Undo"), undo_once) if undo else None)

    def _undo(self, edited: list[tuple[DocumentTab, str]]) -> None:
        untouched = [tab for tab, text in edited if tab in self._tabs.all and tab.buffer.text == text]
        for tab in untouched:
            for _ in iter(tab.buffer.undo, None):  # past any step that changed only the record
                if tab.buffer.text != dict(edited)[tab]:
                    break
        if left := len(edited) - len(untouched):
            reason = tr("Files edited or closed since keep these corrections: {count}. The record can take each back.",
                        count=left)  # fmt: skip
            show_error(self._frame, reason)

    def _show_orphans(self) -> None:
        """Unsaved work must be in sight: in the book's panel, or else in the tab bar."""
        for tab in self._tabs.hidden:
            if not self._review.chapter_of(tab):
                self._tabs.reveal(tab) if tab.modified else self._tabs.remove(tab)


def _names(chapters: Sequence[Chapter]) -> str:
    return ", ".join(chapter.name for chapter in chapters[:_NAMED]) + (", …" if len(chapters) > _NAMED else "")
