"""A Word file as one text: its blocks in order, with a fixed paragraph end between each and the next."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from proofreader.documents.document import Document, Format, unsafe_edit
from proofreader.documents.formats.word import FORMAT
from proofreader.documents.formats.word.changes import find_edits
from proofreader.documents.formats.word.comments import Comments
from proofreader.documents.formats.word.controls import Bindings, show_revisions
from proofreader.documents.formats.word.layout import heading_starts, page_starts
from proofreader.documents.formats.word.markup import FIXED_END, NOT_IN_XML, OBJECT, PARAGRAPH_END, Element
from proofreader.documents.formats.word.package import Package, explaining_damage
from proofreader.documents.formats.word.paragraphs import following_styles
from proofreader.documents.formats.word.queries import with_queries
from proofreader.documents.formats.word.reading import read_blocks, unchecked_content
from proofreader.documents.formats.word.reasons import Reasons
from proofreader.documents.formats.word.revisions import Revisions
from proofreader.documents.formats.word.text_boxes import box_around, renew_fallback
from proofreader.documents.formats.word.writing import BlockWriter
from proofreader.documents.outline import Heading, Place, line_moves, plain_headings, title_of
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.text.record import Query

_ANCHORS = re.compile(f"[{FIXED_END}{OBJECT}]")
_MARKS = re.compile(f"[{PARAGRAPH_END}{FIXED_END}{OBJECT}]")
_PARAGRAPH = re.compile(f"[^{PARAGRAPH_END}{FIXED_END}]*")


class WordDocument(Document):
    def __init__(self, source: bytes, path: Path) -> None:
        super().__init__(source, path)
        self._opened_as = path
        with explaining_damage(path):
            package = Package(source, path)
            blocks = read_blocks(package)
            self.notes = tuple(unchecked_content(package))
            self._headings, self._pages = heading_starts(package, blocks), page_starts(package, blocks)
        self.text = FIXED_END.join(block.text for block in blocks)
        self._parts = [block.part for block in blocks] or ["body"]
        self._divisible = [block.divisible for block in blocks]

    @property
    def format(self) -> Format:
        return FORMAT

    def headings(self, text: str) -> list[Heading]:
        if not self._headings:
            found = plain_headings(text)
            places = self.positions(text, (heading.offset for heading in found))
            return [heading for heading, place in zip(found, places, strict=True) if place.part == "body"]
        moves = line_moves(self.text, text, [offset for offset, _ in self._headings])
        return [
            Heading(offset, level, title)
            for (offset, kept), (_, level) in zip(moves, self._headings, strict=True)
            if kept and (line := _PARAGRAPH.match(text, offset)) and (title := title_of(line.group()))
        ]

    def positions(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        """An object is no character of a part's text, so it is not counted."""
        marks, parts = _MARKS.finditer(text), iter(self._parts)
        mark, part = next(marks, None), next(parts)
        lengths, lines = Counter[str](), Counter[str]()  # of each part, before the current line
        line_start = 0  # moves on by one for each object in the line
        page_offsets = [offset for offset, _ in line_moves(self.text, text, [offset for offset, _ in self._pages])]
        for offset in offsets:
            while mark and mark.start() < offset:
                if mark.group() == OBJECT:
                    line_start += 1
                else:
                    lengths[part] += mark.end() - line_start
                    lines[part] += 1
                    line_start = mark.end()
                    part = next(parts, part) if mark.group() == FIXED_END else part
                mark = next(marks, None)
            page = self._pages[max(0, bisect_right(page_offsets, offset) - 1)][1] if page_offsets else None
            yield Place(part, lengths[part] + offset - line_start, lines[part] + 1, offset - line_start + 1, page)

    def refusal(self, text: str, start: int, end: int, replacement: str) -> Message | None:
        if not self._divisible:
            return Message("This file has no paragraph to write in: add one in your word processor.")
        if text.find(FIXED_END, start, end) >= 0 or FIXED_END in replacement:
            return Message(
                "Cells, notes, headers and sections cannot be joined or added here: use your word processor."
            )
        if text.find(OBJECT, start, end) >= 0 or OBJECT in replacement:
            return Message(
                "Pictures, note marks and page breaks cannot be deleted or added here: use your word processor."
            )
        if control := NOT_IN_XML.search(replacement):
            return Message("A Word file cannot hold the character U+{code}.", code=f"{ord(control.group()):04X}")
        if PARAGRAPH_END in replacement and not self._divisible[text.count(FIXED_END, 0, start)]:
            return Message("A paragraph with a field or a form control cannot be split here: use your word processor.")
        return None

    def render(
        self,
        text: str,
        target: Path | None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
    ) -> bytes:
        target = target or self._opened_as
        if target.suffix.lower() != ".docx":
            raise ProofreaderError(
                Message("A Word file cannot be saved as {path}: end the name in .docx.", path=target)
            )
        text = self._with_text_boxes(text)
        if text == self.text:
            return self.source
        if self._may_write(text):
            with explaining_damage(self._opened_as):
                data = self._edited(text, target, Reasons(accepted) if tracked else None)
                # Whatever the file holds that we did not foresee, it is not replaced unless it reads back right.
                if _lines(WordDocument(data, target).text) == _lines(text):
                    return data
        raise unsafe_edit(target)

    def _with_text_boxes(self, text: str) -> str:
        """Unsaved work from a release that did not read text boxes ends before them."""
        if "textbox" in self._parts and text.count(FIXED_END) + 1 == (first := self._parts.index("textbox")):
            return FIXED_END.join([text, self.text.split(FIXED_END, first)[-1]])
        return text

    def with_queries(self, data: bytes, queries: Sequence[Query], asked: Sequence[Query] = ()) -> bytes:
        if not queries and not asked:
            return data
        with explaining_damage(self._opened_as):
            return with_queries(data, queries, self.source, asked, self._opened_as, self.author)

    def _may_write(self, text: str) -> bool:
        if _ANCHORS.findall(text) != _ANCHORS.findall(self.text) or NOT_IN_XML.search(text):
            return False
        blocks = zip(text.split(FIXED_END), self._divisible, strict=False)
        return all(divisible or PARAGRAPH_END not in block for block, divisible in blocks)

    def _edited(self, text: str, target: Path, reasons: Reasons | None) -> bytes:
        package = Package(self.source, target)
        blocks = read_blocks(package)
        revisions, styles = Revisions(package, self.author), following_styles(package)
        comments = Comments(package, revisions) if reasons else None
        bindings, boxes = Bindings(package), dict[Element | None, None]()
        for block, new in zip(blocks, text.split(FIXED_END), strict=False):
            if edits := find_edits(block.text, new):
                package.change(block.file)
                edits = reasons.explained(edits, block.text, new) if reasons else edits
                boxes[box_around(block.pieces[-1].node)] = None
                BlockWriter(block, revisions, styles, comments).write(edits)
        bindings.update()
        for box in (box for box in boxes if box is not None):
            renew_fallback(box, revisions)
        if comments:
            show_revisions(package)
            comments.finish()
        return package.to_bytes()


def _lines(text: str) -> str:
    return text.replace(FIXED_END, PARAGRAPH_END)
