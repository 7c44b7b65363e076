"""A PDF as one text, a paragraph a line. It is never changed: findings go into a copy as highlights."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from proofreader.documents.document import Document, Format, Highlight
from proofreader.documents.formats.pdf import FORMAT
from proofreader.documents.formats.pdf.glyphs import UNREADABLE
from proofreader.documents.formats.pdf.heads import without_running_heads
from proofreader.documents.formats.pdf.highlights import Mark, highlighted
from proofreader.documents.formats.pdf.opening import opened, require_modest_streams
from proofreader.documents.formats.pdf.pages import Line, read_pages
from proofreader.documents.formats.pdf.paragraphs import commonest_size, paragraphs, word_break
from proofreader.documents.formats.pdf.trust import prose_without_mongolian, trusts_mongolian, without_garble
from proofreader.documents.outline import Heading, Place, plain_headings, title_of
from proofreader.messages import Message, ProofreaderError

_PAGES_NAMED = 10


class PdfDocument(Document):
    def __init__(self, source: bytes, path: Path) -> None:
        super().__init__(source, path)
        self.original = self._opened_as = path
        require_modest_streams(source, path)
        with opened(source, path) as pdf:
            pages = read_pages(pdf, path)
            bookmarks = [
                (place.get_index(), mark.level + 1, mark.get_title())
                for mark in pdf.get_toc()
                if (place := mark.get_dest())
            ]
        size = commonest_size(pages)
        pages = without_running_heads(pages, size)
        if not any(pages):
            raise ProofreaderError(
                Message("{path} has no text: it seems to be a scan. Run text recognition (OCR) on it first.", path=path)
            )
        for page in pages:
            for number, line in enumerate(page, 1):
                line.number = number
        self._lines: list[Line] = []
        self._starts: list[int] = []  # of each line, in the text
        self.text = without_garble(self._join(paragraphs(pages, size)))
        self._trusts_mongolian = trusts_mongolian(self.text)
        self._bookmarks = self._headings_at(bookmarks)
        self.notes = tuple(self._notes(pages))

    @property
    def format(self) -> Format:
        return FORMAT

    @property
    def prose(self) -> Callable[[str], str]:
        return FORMAT.prose if self._trusts_mongolian else prose_without_mongolian

    def headings(self, text: str) -> list[Heading]:
        return self._bookmarks or plain_headings(text)

    def positions(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        """Lines and columns are those on the page."""
        for offset in offsets:
            index = bisect_right(self._starts, offset) - 1
            line = self._lines[index]
            yield Place("body", offset, line.number, offset - self._starts[index] + 1, line.page + 1)

    def render_highlights(
        self, highlights: Iterable[Highlight], target: Path | None, author: str = "Proofreader"
    ) -> bytes:
        if target and target.suffix.lower() != ".pdf":
            raise ProofreaderError(Message("A PDF cannot be saved as {path}: end the name in .pdf.", path=target))
        marks: dict[int, list[Mark]] = defaultdict(list)
        for start, end, note in highlights:
            for page, lines in self._characters(start, end).items():
                marks[page].append((lines, note))
        return highlighted(self.source, self._opened_as, marks, author) if marks else self.source

    def _read_only(self) -> Message:
        return Message("A PDF cannot be changed here. Save a copy, and it has the findings as highlights with notes.")

    def _notes(self, pages: list[list[Line]]) -> Iterator[Message]:
        if not self._trusts_mongolian:
            yield Message(
                "The Mongolian is not checked: this PDF does not store it as it was typed. "
                "Check the document that it was made from."
            )
        elif (unreadable := self.text.count(UNREADABLE)) > len(self.text) / 200:
            yield Message(
                "This PDF does not say what {count} of its characters are, so they are not checked. "
                "Check the document that it was made from.",
                count=f"{unreadable:,}",
            )
        if empty := [str(number) for number, lines in enumerate(pages, 1) if not lines]:
            named = ", ".join(empty[:_PAGES_NAMED]) + (", …" if len(empty) > _PAGES_NAMED else "")
            yield Message("These pages are blank, pictures or scans, and are not checked: {pages}.", pages=named)

    def _join(self, found: list[list[Line]]) -> str:
        pieces, length = list[str](), 0
        for paragraph in found:
            for line, following in zip(paragraph, [*paragraph[1:], None], strict=True):
                self._lines.append(line)
                self._starts.append(length)
                pieces.append(line.text + (word_break(line.text, following.text) if following else "\n"))
                length += len(pieces[-1])
        return "".join(pieces)[:-1]

    def _characters(self, start: int, end: int) -> dict[int, list[list[int]]]:
        """By page and line. Where there is none, as for an insertion, the ones on either side."""
        if not self.text[start:end].strip():
            start -= start > 0 and self.text[start - 1] != "\n"
            end += 1
        pages = defaultdict(list)
        for index in range(bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)):
            line, first = self._lines[index], self._starts[index]
            if indexes := line.indexes[max(0, start - first) : end - first]:
                pages[line.page].append(indexes)
        return pages

    def _headings_at(self, bookmarks: list[tuple[int | None, int, str]]) -> list[Heading]:
        """A bookmark's heading is the first line on its page that has its words."""
        lines = defaultdict(list)
        for line, start in zip(self._lines, self._starts, strict=True):
            lines[line.page].append((start, _letters(line.text)))
        found = {}
        for page, level, title in bookmarks:
            words = _letters(title)[:12]
            starts = (start for start, text in lines.get(page or 0, ()) if words in text[:24] and start not in found)
            if words and (start := next(starts, -1)) >= 0:
                found[start] = Heading(start, level, title_of(title))
        return sorted(found.values())


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
