"""The editor's side of a book: a folder's files with their texts, headings and findings, whether open or not."""

import os
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from proofreader.messages import Message, ProofreaderError
from proofreader.review.folder import chapter_files
from proofreader.review.live import protocol
from proofreader.text.record import Record, unqueried

if TYPE_CHECKING:
    from proofreader.dictionary import Dictionary
    from proofreader.documents import Document, Heading
    from proofreader.finding import Finding
    from proofreader.options import Options

MOST_FILES = 2000
MOST_MEGABYTES = 1024  # of files, which are all held in memory

_numbers = count()


@dataclass(eq=False)
class Chapter:
    name: str  # its path inside the book
    path: Path | None = None
    document: Document | None = None  # None until it has been read
    text: str = ""
    number: int = field(default_factory=lambda: next(_numbers))  # of this text
    headings: Sequence[Heading] = ()
    record: Record = Record()  # as stored
    found: Sequence[Finding] = ()
    shown: Sequence[Finding] = ()  # those that pass the filter, and are neither ignored nor queried
    notes: Sequence[str] = ()
    checked: bool = False
    borrowed: bool = (
        False  # its findings are an open document's, which may have closed before it had the book's evidence
    )
    progress: float = 0
    failure: str | None = None
    open_as: int | None = None  # the number of its open document, which then has the latest text and findings
    modified: bool = False

    def hold(self, document: Document | None, text: str) -> bool:
        """Tells whether the text is a new one, which voids the findings."""
        self.document = document
        if text == self.text:
            return False
        self.text, self.number = text, next(_numbers)
        self.found = self.shown = ()
        self.checked, self.progress = False, 0
        return True

    def counted_headings(self) -> Iterator[tuple[Heading, int]]:
        """Each with the number of findings under it, those of its subheadings included."""
        starts, ends = [finding.start for finding in self.shown], [len(self.text) + 1] * len(self.headings)
        unfinished: list[int] = []
        for index, heading in enumerate(self.headings):
            while unfinished and self.headings[unfinished[-1]].level >= heading.level:
                ends[unfinished.pop()] = heading.offset
            unfinished.append(index)
        for heading, end in zip(self.headings, ends, strict=True):
            yield heading, bisect_left(starts, end) - bisect_left(starts, heading.offset)


class Book:
    def __init__(self, folder: Path, visible: Callable[[Sequence[Finding], str], list[Finding]]) -> None:
        """`visible` picks the findings to show from those of a text."""
        self.folder, self._visible = folder, visible
        self.chapters: list[Chapter] = []
        self.revision = 0
        self.finished = False  # every chapter has its final findings
        self.rescan()

    def rescan(self) -> None:
        """Take up the files that have come or gone. Raises `ProofreaderError`, and then nothing has changed."""
        known, chapters, size = {chapter.path: chapter for chapter in self.chapters}, [], 0
        for path in chapter_files(self.folder):
            chapters.append(known.get(path) or Chapter(path.relative_to(self.folder).as_posix(), path))
            size += path.stat().st_size if os.path.exists(path) else 0
            if len(chapters) > MOST_FILES or size > MOST_MEGABYTES << 20:
                limits = {"files": f"{MOST_FILES:,}", "size": f"{MOST_MEGABYTES:,}"}
                raise ProofreaderError(
                    Message("{path} is too large for a book: the limit is {files} files and {size} MB.",
                            path=self.folder, **limits)
                )  # fmt: skip
        if not chapters:
            raise ProofreaderError(Message("{path} holds no document that can be checked.", path=self.folder))
        self.chapters = chapters

    @property
    def unchecked(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if not chapter.checked]

    @property
    def progress(self) -> float:
        done = sum(len(each.text) * (1 if each.checked or each.failure else each.progress) for each in self.chapters)
        return done / max(1, sum(len(chapter.text) for chapter in self.chapters))

    def outdate(self) -> None:
        self.revision, self.finished = next(_numbers), False

    def request(self, options: Options, dictionary: Dictionary) -> protocol.CheckBook:
        self.outdate()
        texts = [
            protocol.ChapterText(c.number, c.text, c.document.prose, c.open_as, c.checked and not c.borrowed)
            for c in self.chapters
            if c.document
        ]
        return protocol.CheckBook(self.revision, texts, options, dictionary)

    def receive(self, reply: protocol.BookReply) -> None:
        if isinstance(reply, protocol.BookChecked):
            self.finished = self.finished or reply.revision == self.revision
            return
        chapter = next((chapter for chapter in self.chapters if chapter.number == reply.number), None)
        if chapter is None or chapter.open_as is not None:
            return
        if isinstance(reply, protocol.ChapterProgressed):
            chapter.progress = reply.fraction
        else:
            chapter.found, chapter.notes, chapter.failure = reply.findings, reply.notes, reply.failure
            chapter.checked, chapter.borrowed = not reply.failure, False
            self.filter_again(chapter)

    def filter_again(self, chapter: Chapter) -> None:
        if chapter.open_as is None:
            chapter.shown = self._visible(unqueried(chapter.found, chapter.record.queries), chapter.text)
