"""The rows of a text of any size, laid out only where they are asked for.

An edit makes a new flow, which finds what is unchanged in `typeset`'s cache. Rows are found by laying out from the
nearest origin: a paragraph's start, or a seam. Seams cut only paragraphs of many pages, after a sentence, so that no
row depends on more than a few thousand characters before it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from proofreader.gui.editor.boundaries import LINE_END, LINE_ENDS, character_at, outside_line_end, paragraph_start
from proofreader.gui.editor.typeset import Line, Typeface, typeset

SEAM_SPACING = 5000
_SEAM_SEARCH = 500
_CHUNK = 600  # characters shaped at once
_CHUNKS_KEPT = 128
_GOOD_SEAMS = (re.compile("[。！？᠃.!?]+[”’」』）)》 ]*"), re.compile(" +"))


class Row(NamedTuple):
    start: int
    end: int  # before the line end, if there is one
    following: int  # where the next row starts: `end` if this one is wrapped, past the text if it is the last
    line: Line


@dataclass(frozen=True)
class Flow:
    text: str
    face: Typeface
    measure: float
    _chunks: dict[int, list[Row]] = field(default_factory=dict, init=False)  # by their starts

    def row_at(self, offset: int) -> Row:
        return next(self.rows_from(offset))

    def rows_from(self, offset: int) -> Iterator[Row]:
        """The row that holds `offset`, and those after it."""
        offset = outside_line_end(self.text, offset)
        return (row for row in self._rows(self._origin(offset)) if row.following > offset)

    def rows_before(self, row: Row) -> Iterator[Row]:
        """The rows before `row`, nearest first."""
        limit = row.start
        while limit:
            origin = self._origin(outside_line_end(self.text, limit - 1))
            yield from reversed(list(takewhile(lambda r, limit=limit: r.start < limit, self._rows(origin))))  # type: ignore[misc]
            limit = origin

    def _origin(self, offset: int) -> int:
        index = offset // SEAM_SPACING
        seams = (self._seam(index), self._seam(index - 1))
        seam = next((seam for seam in seams if 0 < seam <= offset), 0)
        return paragraph_start(self.text, offset, max(seam, offset - 3 * SEAM_SPACING))

    def _seam(self, index: int) -> int:
        """The seam just after this multiple of the spacing, or 0 if a paragraph ends near enough to do without."""
        first, last = index * SEAM_SPACING, index * SEAM_SPACING + _SEAM_SEARCH
        if index < 1 or last >= len(self.text):
            return 0
        if any(self.text.find(line_end, first - SEAM_SPACING, last + 1) >= 0 for line_end in LINE_ENDS):
            return 0
        found = (pattern.search(self.text, first, last) for pattern in _GOOD_SEAMS)
        return next((match.end() for match in found if match), 0) or character_at(self.text, first)[1]

    def _rows(self, start: int) -> Iterator[Row]:
        while start <= len(self.text):
            if (rows := self._chunks.get(start)) is None:
                if len(self._chunks) == _CHUNKS_KEPT:
                    self._chunks.clear()
                rows = self._chunks[start] = self._chunk(start, _CHUNK)
            yield from rows
            start = rows[-1].following

    def _chunk(self, start: int, size: int) -> list[Row]:
        end, following = start + size, None
        if line_end := LINE_END.search(self.text, start, end):
            end = line_end.start()
            following = end + (2 if self.text.startswith("\r\n", end) else 1)
        elif end >= len(self.text):
            end, following = len(self.text), len(self.text) + 1
        for index in range(start // SEAM_SPACING, end // SEAM_SPACING + 1):
            near = start < index * SEAM_SPACING + _SEAM_SEARCH
            if near and start < (seam := self._seam(index)) <= end:
                end = following = seam
                break
        lines = typeset(self.text[start:end], self.face, self.measure)
        rows = [Row(start + line.start, start + line.end, start + line.end, line) for line in lines]
        if following is not None:
            return [*rows[:-1], rows[-1]._replace(following=following)]
        # The last line was cut short by the chunk's end: the next chunk sets it again in full.
        return rows[:-1] or self._chunk(start, 2 * size)
