"""Exporting the errata sheet: of a document, of a book, or of the differences between two versions."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from proofreader.documents import open_document
from proofreader.gui.dialogs.choosing import choose_target
from proofreader.gui.dialogs.messages import ask, busy, show_error
from proofreader.gui.dialogs.waiting import wait_for_book, wait_for_check
from proofreader.gui.i18n import tr, translated
from proofreader.gui.names import chapter_names
from proofreader.messages import ProofreaderError

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.frame import Frame
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.report import Sheet


class ErrataExport:
    def __init__(self, tabs: DocumentTabs, frame: Frame, review: BookReview, say: Callable[[str], None]) -> None:
        self._tabs, self._frame, self._review, self._say = tabs, frame, review, say

    def export(self, tab: DocumentTab) -> None:
        answers = {"book": tr("The Whole Book"), "file": tr("This File")}
        answer = ask(tab, tr("What should the errata cover?"), answers) if self._review.chapter_of(tab) else "file"
        if answer == "book":
            self.export_book()
        elif answer and wait_for_check(tab, tab.review):
            source = tab.document.path or Path.home() / tab.name
            self._write(source.parent, source.stem, [tab.sheet()])

    def export_book(self) -> None:
        from proofreader.report import sheet_of

        if not (book := self._review.book) or not wait_for_book(self._frame, self._review):
            return
        if left_out := chapter_names(book.unchecked):
            question = tr("These files could not be checked, and will be left out: {names}", names=left_out)
            if not ask(self._frame, question, {"export": tr("Export Errata")}):
                return
        with busy():
            sheets = [
                tab.sheet(each.name)
                if (tab := self._review.tab_of(each))
                else sheet_of(each.document, each.text, each.shown, each.record, each.name)
                for each in book.chapters
                if each.checked and each.document
            ]
        self._write(book.folder.parent, book.folder.name, sheets)

    def compare(self) -> None:
        from proofreader.gui.dialogs.versions import VersionsDialog
        from proofreader.review.comparing import compare

        dialog = VersionsDialog(self._frame, self._tabs.front.document.path if self._tabs.front else None)
        while dialog.exec():
            old, new = dialog.paths
            try:
                with busy():
                    tab = self._tabs.at(new)  # with its unsaved work
                    newer, text = (tab.document, tab.buffer.text) if tab else (open_document(new), None)
                    sheet = compare(open_document(old), newer, text)
            except ProofreaderError as error:
                show_error(self._frame, error.args[0])
            else:
                self._write(new.parent, new.stem, [sheet], (old, new))
                break
        dialog.deleteLater()

    def _write(self, folder: Path, title: str, sheets: list[Sheet], sources: Iterable[Path] = ()) -> None:
        """After a failure, the editor is asked for another name."""
        from proofreader.report import require_report_name, write_report

        suggested = folder / tr("{name} errata", name=title.replace(".", " "))
        kinds = {".html": tr("Page for printing"), ".xlsx": tr("Spreadsheet")}
        documents = [*sources, *(t.document.path for t in self._tabs.all), *(c.path for c in self._review.chapters)]
        while path := choose_target(self._frame, tr("Export Errata"), suggested, kinds):
            try:
                require_report_name(path, filter(None, documents))
                with busy():
                    write_report(path, sheets, translated)
            except ProofreaderError as error:
                show_error(self._frame, error.args[0])
            else:
                count = sum(len(sheet.entries) for sheet in sheets)
                return self._say(tr("Saved {name}. Entries: {count}.", name=path.name, count=f"{count:,}"))
