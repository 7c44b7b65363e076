"""One XHTML member of a book as paragraphs without markup, and their edits put back into its source."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from proofreader.documents.document import MARKUP_ESCAPES
from proofreader.documents.formats.html.prose import ENTITY, Reading
from proofreader.text.changes import Change, Splice
from proofreader.text.prose import BREAK, OPAQUE, SKIP

_PARAGRAPH = re.compile(f"(?<![^{BREAK}])[{SKIP}{OPAQUE} ]*+[^{BREAK}]++")
# Whatever is unchecked shows as one object, however many tags it takes.
_SHOWN = re.compile(f"{OPAQUE}(?:[{SKIP}{OPAQUE}]*{OPAQUE})?|[^{SKIP}]")
_OBJECT = re.compile(f"{OPAQUE}[{SKIP}{OPAQUE}]*{OPAQUE}")
_BLANK = " \t\r\n"


class Chapter:
    def __init__(self, source: str) -> None:
        reading = Reading(source, hidden=("head",))
        self._source, self._prose = source, reading.prose.replace("\u2029", BREAK)
        self._spans = [found.span() for found in _PARAGRAPH.finditer(self._prose)]
        self.paragraphs = [_OBJECT.sub(OPAQUE, self._prose[start:end]).replace(SKIP, "") for start, end in self._spans]
        self.is_whole = reading.unclosed is None
        # The level of each paragraph that is a heading, by its index.
        self.levels = {bisect_left(self._spans, (offset, 0)): level for offset, level, _ in reading.headings()}

    def edited(self, paragraphs: Sequence[str]) -> str:
        """The source with these in place of its paragraphs. Each has the objects that it had."""
        pairs = zip(self._spans, self.paragraphs, paragraphs, strict=True)
        splices = (splice for span, old, new in pairs if old != new for splice in self._splices(span, old, new))
        return Change(splices).apply(self._source)

    def _splices(self, span: tuple[int, int], old: str, new: str) -> Iterator[Splice]:
        """Character by character, so that each new one stands in the tags of the one that it replaces or follows."""
        places = [self._source_of(found) for found in _SHOWN.finditer(self._prose, *span)]
        first = 0
        for before, after in zip(old.split(OPAQUE), new.split(OPAQUE), strict=True):
            for step in Levenshtein.editops(before, after, score_hint=32):
                index = first + step.src_pos
                text = "" if step.tag == "delete" else after[step.dest_pos].translate(MARKUP_ESCAPES)
                if step.tag != "insert":
                    yield Splice(*places[index], text)
                else:
                    at = places[index - 1][1] if index else places[0][0]
                    yield Splice(at, at, text)
            first += len(before) + 1

    def _source_of(self, shown: re.Match[str]) -> tuple[int, int]:
        (start, end), source = shown.span(), self._source
        if shown[0] == " " and source[start] in f"<{_BLANK}":
            while source[start] not in _BLANK:  # the space of a line end is shown at the tags before it
                start = end = source.index(">", start) + 1
            while end < len(source) and source[end] in _BLANK:
                end += 1
        elif source[start] == ";":
            entity = ENTITY.match(source, source.rfind("&", max(0, start - 40), start))
            start = entity.start() if entity and entity.end() == end else start
        return start, end
