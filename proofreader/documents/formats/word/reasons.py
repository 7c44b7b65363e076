"""Find the accepted findings among the edits, so that each becomes one revision with one reason.

They are matched by what they change, since offsets have moved. A comparison of two texts may have cut one finding into
several edits, as with 事故 → 故事, or put several into one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from proofreader.documents.formats.word.markup import OBJECT
from proofreader.finding import Finding
from proofreader.text.differences import Edit, joined, trimmed

_LONGEST_SEARCHED = 400  # an edit past this is a rewrite, and only its start is matched


class _Span(NamedTuple):
    """An edit as offsets into the old text and the new."""

    start: int
    end: int
    new_start: int
    new_end: int


class Reasons:
    def __init__(self, accepted: Iterable[Finding]) -> None:
        self._messages: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
        for finding in accepted:
            if finding.suggestions and finding.suggestions[0] != finding.text:
                reasons = () if finding.kind == "punctuation" else (finding.message,)  # a comma explains itself
                self._messages[finding.text][finding.suggestions[0]] = reasons
        self._lengths = sorted({len(text) for text in self._messages}, reverse=True)

    def explained(self, edits: list[Edit], old: str, new: str) -> list[Edit]:
        """`edits`, which turn `old` into `new`, cut anew along the findings. The writer's own get no reason."""
        if not self._messages:
            return edits
        pending, result, done = _spans(edits)[::-1], list[Edit](), 0
        while pending:
            first = pending[-1]
            if not (match := self._match(pending, old, new, done)):
                done = pending.pop().end
                result.append(_edit(first, old, new))
                continue
            span, used, rest = match
            if span.start >= first.start:
                result.append(_edit(first._replace(end=span.start, new_end=span.new_start), old, new))
            found = _edit(span, old, new)
            result.append(trimmed(Edit(found.start, found.old, found.new, self._messages[found.old][found.new])))
            pending[-used:], done = rest, span.end
        return joined(edit for edit in result if edit.old != edit.new)

    def _match(self, pending: list[_Span], old: str, new: str, done: int) -> tuple[_Span, int, list[_Span]] | None:
        """A finding in the next edit, how many edits it reaches into, and what it leaves of them."""
        matches = [
            (span, *left) for span in self._around(pending[-1], old, new, done) if (left := _left(span, pending))
        ]
        if exact := [match for match in matches if not match[2]]:
            return max(exact, key=lambda match: (match[1], match[0].end - match[0].start))
        # A bare insertion or deletion would be found in much that the writer typed or cut.
        partial = [match for match in matches if _replaces(match[0])]
        inside = ((span, *left) for span in self._inside(pending[-1], old, new) if (left := _left(span, pending)))
        return partial[0] if partial else next(inside, None)

    def _around(self, edit: _Span, old: str, new: str, done: int) -> Iterator[_Span]:
        for length in self._lengths:
            for start in range(max(done, edit.start - length), edit.start + 1):
                new_start, text = edit.new_start - (edit.start - start), old[start : start + length]
                for suggestion in self._messages.get(text, ()):
                    if new.startswith(suggestion, new_start) and OBJECT not in text + suggestion:
                        yield _Span(start, start + len(text), new_start, new_start + len(suggestion))

    def _inside(self, edit: _Span, old: str, new: str) -> Iterator[_Span]:
        if max(edit.end - edit.start, edit.new_end - edit.new_start) > _LONGEST_SEARCHED:
            return
        for start in range(edit.start, edit.end):
            for text in filter(None, (old[start : start + length] for length in self._lengths)):
                for suggestion in filter(None, self._messages.get(text, ())):
                    new_start = new.find(suggestion, edit.new_start, edit.new_end + len(suggestion) - 1)
                    if edit.new_start <= new_start < edit.new_end and OBJECT not in text + suggestion:
                        yield _Span(start, start + len(text), new_start, new_start + len(suggestion))


def _left(span: _Span, pending: list[_Span]) -> tuple[int, list[_Span]] | None:
    """How many of the edits `span` takes up, and the rest of the last one. None if it does not fit them."""
    for used, edit in enumerate(reversed(pending), 1):
        if edit.start > span.end or span.end < pending[-1].start or span.new_end < pending[-1].new_start:
            break
        before_next = used == len(pending) or span.end <= pending[-used - 1].start
        if before_next and span.end - edit.end == span.new_end - edit.new_end >= 0:
            return used, []
        if span.end <= edit.end and span.new_end <= edit.new_end:
            return used, [edit._replace(start=span.end, new_start=span.new_end)]
    return None


def _replaces(span: _Span) -> bool:
    return span.start < span.end and span.new_start < span.new_end


def _spans(edits: list[Edit]) -> list[_Span]:
    spans, growth = [], 0
    for edit in edits:
        spans.append(_Span(edit.start, edit.end, edit.start + growth, edit.start + growth + len(edit.new)))
        growth += len(edit.new) - len(edit.old)
    return spans


def _edit(span: _Span, old: str, new: str) -> Edit:
    return Edit(span.start, old[span.start : span.end], new[span.new_start : span.new_end])
