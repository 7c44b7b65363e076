"""The Book menu, and going to a place in the book."""

from typing import TYPE_CHECKING

from proofreader.gui.i18n import tr

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.commands.bulk import BulkEdits
    from proofreader.gui.commands.errata import ErrataExport
    from proofreader.gui.commands.files import FileCommands
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.panels.find_bar import FindBar
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.review.book import Chapter
    from proofreader.text.changes import Span


class BookCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        review: BookReview,
        files: FileCommands,
        find_bar: FindBar,
        bulk: BulkEdits,
        errata: ErrataExport,
    ) -> None:
        self._tabs, self._review, self._files = tabs, review, files
        menu = menus.menu(tr("&Book"))
        menu.addAction(menus.actions["open-book"])
        menu.addSeparator()
        for name, title, run, keys in (
            ("find-in-book", tr("&Find in the Book…"), find_bar.open_for_book, ["Ctrl+B"]),
            ("accept-book", tr("&Accept All Sure in the Book"), bulk.accept_sure, []),
            ("export-book", tr("Export the Book's &Errata…"), errata.export_book, []),
            ("close-book", tr("&Close the Book"), review.close, []),
        ):
            action = menus.add(menu, name, title, run, keys)
            action.setEnabled(False)
            review.state_changed.connect(lambda action=action: action.setEnabled(review.book is not None))
        menu.insertAction(menus.actions["export-book"], menus.actions["save-all"])
        find_bar.visited.connect(self.visit)
        find_bar.replace_across = bulk.replace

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
        focused = self._tabs.window().focusWidget()
        if (tab := self.visit(chapter, (finding.start, finding.start))) and tab.review.shown.index(finding) is not None:
            tab.editor.choose(finding)
        if focused:
            focused.setFocus()  # Enter in the list must not go on to type in the text
