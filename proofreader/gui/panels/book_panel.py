"""The side panel of a book: its files and headings with their counts of findings, or with the matches of a search."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QSplitter, QWidget

from proofreader.gui.i18n import tr, translated
from proofreader.gui.panels.panel import Panel
from proofreader.gui.panels.rows.counted_tree import CountedTree, Row, in_context, readable
from proofreader.gui.widgets import configured, icon_button, tooltip_text
from proofreader.review.book import MOST_FILES

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.tabs.tab_widget import DocumentTabs
    from proofreader.review.book import Chapter
    from proofreader.text.changes import Span


class BookPanel(Panel):
    visited = Signal(object, object)  # a Chapter, and a span in it or None

    def __init__(self, review: BookReview, tabs: DocumentTabs) -> None:
        self.tree = CountedTree(tr("Book"))
        super().__init__(tr("Book"), self.tree)
        self._review, self._tabs = review, tabs
        self._matches: Mapping[Chapter, Sequence[Span]] | None = None
        self._progress = configured(QProgressBar(), textVisible=False, accessibleName=tr("Progress of the check"))
        self._progress.setFixedWidth(56)
        self.header.addWidget(self._progress)
        self.header.addWidget(icon_button("close", tr("Close the Book"), review.close))
        self.tree.accept_pressed.connect(self.tree.go)
        review.state_changed.connect(self.refresh)
        tabs.front_changed.connect(self._mark_front)

    def above(self, other: QWidget) -> QSplitter:
        column = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        column.addWidget(self)
        column.addWidget(other)
        column.setSizes([270, 480])
        return column

    def show_matches(self, matches: Mapping[Chapter, Sequence[Span]] | None) -> None:
        """None goes back to the headings."""
        if matches != self._matches:
            self._matches = matches
            self.refresh()

    def refresh(self) -> None:
        review, book = self._review, self._review.book
        if book is None:
            self.tree.clear()
            return
        if self._matches is None:
            self.tree.show_rows(map(self._chapter_row, book.chapters), MOST_FILES)
            remark = tr("Findings: {count}", count=f"{sum(len(chapter.shown) for chapter in book.chapters):,}")
        else:
            self.tree.show_rows(self._match_row(*found) for found in self._matches.items() if found[1])
            remark = tr("{count} found", count=f"{sum(map(len, self._matches.values())):,}")
        self.remark.setText(tr("Not checked") if review.failure else remark)
        self.remark.setToolTip(tooltip_text(translated(review.failure or str(book.folder))))
        self._progress.setVisible(not review.failure and any(not chapter.failure for chapter in book.unchecked))
        self._progress.setValue(int(100 * (review.progress or 0)))
        if not self.tree.path:
            self._mark_front()

    def _mark_front(self) -> None:
        chapter, path = self._review.chapter_of(self._tabs.front), self.tree.path
        if chapter and (not path or path[0].key is not chapter):
            self.tree.select([chapter])

    def _chapter_row(self, chapter: Chapter) -> Row:
        figure = "!" if chapter.failure else "…" if not chapter.checked else _figure(len(chapter.shown))
        notes = [chapter.failure] if chapter.failure else [*(chapter.document.notes if chapter.document else ())]
        tip = "\n".join(map(translated, [*notes, *chapter.notes]))
        title, go = chapter.name + (" •" if chapter.modified else ""), partial(self.visited.emit, chapter, None)
        headings = partial(self._heading_rows, chapter) if chapter.headings else None
        return Row(chapter, title, figure, tip, go, headings, muted=bool(chapter.failure))

    def _heading_rows(self, chapter: Chapter) -> Iterator[Row]:
        highest = min(heading.level for heading in chapter.headings)
        for index, (heading, count) in enumerate(chapter.counted_headings()):
            title = "\u2003" * (heading.level - highest) + readable(heading.title)
            go = partial(self.visited.emit, chapter, (heading.offset, heading.offset))
            yield Row(index, title, _figure(count) if chapter.checked else "", go=go)

    def _match_row(self, chapter: Chapter, spans: Sequence[Span]) -> Row:
        def places() -> Iterator[Row]:
            for span in spans:
                yield Row(span, in_context(chapter.text, *span), go=partial(self.visited.emit, chapter, span))

        return Row(chapter, chapter.name, f"{len(spans):,}", "", partial(self.visited.emit, chapter, spans[0]), places)


def _figure(count: int) -> str:
    return f"{count:,}" if count else "✓"
