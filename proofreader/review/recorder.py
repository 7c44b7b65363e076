"""Keeps the record of a text in step with its edits.

Taking every correction back gives the text as it first was. Corrections are held by their offsets into that text,
which no edit moves, so a keystroke replaces only those that it touches.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from proofreader.finding import Finding
from proofreader.text.changes import Change, Span, Splice
from proofreader.text.record import LETTER, Correction, Query, Record, inside_word, trimmed

_LONGEST_WORD = 60
_PASTED = 12  # a longer text that is put over another at once may hold several corrections


class Amendment(NamedTuple):
    """A change of the record. Only a `Recorder` makes and reads one."""

    first: int
    last: int
    corrections: Sequence[Correction]  # in place of those from `first` to `last`
    queries: tuple[Query, ...]


class Snapshot(NamedTuple):
    """A record that is quick to take and to compare, and that another thread may read."""

    corrections: tuple[Correction, ...]  # by their offsets into the first text
    queries: tuple[Query, ...]

    def record(self) -> Record:
        return Record(_shifted(self.corrections, 1), self.queries)


@dataclass
class _Stretch:
    """A span of the text that becomes one correction, with the earlier ones and the splices in it."""

    start: int
    end: int
    first: int
    last: int
    splices: list[Splice]
    finding: Finding | None


class Recorder:
    def __init__(self, record: Record, *, drafting: bool = False) -> None:
        """With `drafting`, what is typed or pasted at the end is the text itself, and no correction of it."""
        self._drafting = drafting
        self._corrections: list[Correction] = []
        self._growths: list[int] = []
        self._shifts = [0]
        self._typed: Span | None = None  # where typing may go on
        self.queries: tuple[Query, ...] = ()
        self.amend(self.replacing(record))

    def __len__(self) -> int:
        return len(self._corrections)

    def __getitem__(self, index: int) -> Correction:
        correction = self._corrections[index]
        return Correction(correction.start + self._shifts[index], *correction[1:])

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple(self._corrections), self.queries)

    def touching(self, start: int, end: int) -> range:
        """The indices of the corrections in a span or at its edges."""
        every, own, shifts = range(len(self)), self._corrections, self._shifts
        first = bisect_left(every, start, key=lambda index: own[index].end + shifts[index])
        return range(first, bisect_right(every, end, first, key=lambda index: own[index].start + shifts[index]))

    def amend(self, amendment: Amendment) -> Amendment:
        """Returns the amendment that undoes it."""
        first, last, corrections, queries = amendment
        inverse = Amendment(first, first + len(corrections), self._corrections[first:last], self.queries)
        self._corrections[first:last], self.queries = corrections, queries
        self._growths[first:last] = [len(each.new) - len(each.old) for each in corrections]
        self._shifts = [0, *accumulate(self._growths)]
        self._typed = None
        return inverse

    def replacing(self, record: Record) -> Amendment:
        """For another record of the same text, such as an empty one."""
        return Amendment(0, len(self), _shifted(record.corrections, -1), record.queries)

    def asking(self, queries: Iterable[Query]) -> Amendment:
        """For these queries in place of the present ones."""
        return Amendment(0, 0, (), tuple(sorted(queries)))

    def taking_back(self, index: int) -> tuple[Change, Amendment]:
        correction = self[index]
        change = Change([Splice(correction.start, correction.end, correction.old)])
        return change, Amendment(index, index + 1, (), moved_queries(self.queries, change))

    def follow(self, change: Change, text: str, accepted: Sequence[Finding] = ()) -> Amendment:
        """Record a change of `text`, and return what undoes that. `accepted` has a finding for each splice, or none."""
        stretches = list(self._stretches(change, text, accepted))
        corrections, done = list[Correction](), stretches[0].first
        for stretch in stretches:
            corrections += self._corrections[done : stretch.first]
            if accepted or not self._drafting or stretch.splices[-1].end < len(text):
                corrections += self._merged(stretch, text)
            done = stretch.last
        inverse = self.amend(Amendment(stretches[0].first, done, corrections, moved_queries(self.queries, change)))
        if not accepted and len(change.splices) == 1 and len(change.splices[0].text) <= _PASTED:
            self._typed = stretches[0].start, stretches[0].end + change.growth
        return inverse

    def _stretches(self, change: Change, text: str, accepted: Sequence[Finding]) -> Iterator[_Stretch]:
        open_one = None
        for number, splice in enumerate(change.splices):
            stretch = self._stretch(splice, text, accepted[number] if accepted else None)
            if open_one and (stretch.start < open_one.end or stretch.first < open_one.last):
                open_one.end, open_one.last = max(open_one.end, stretch.end), max(open_one.last, stretch.last)
                open_one.splices.append(splice)
                continue
            if open_one:
                yield open_one
            open_one = stretch
        if open_one:
            yield open_one

    def _stretch(self, splice: Splice, text: str, finding: Finding | None) -> _Stretch:
        start, end = splice[:2] if finding else _whole_words(splice, text)
        if not finding and self._typed and self._typed[0] <= end and start <= self._typed[1]:
            start, end = min(start, self._typed[0]), max(end, self._typed[1])

        def apart(index: int) -> bool:
            """Whether a correction at the edge is another than the one being made."""
            neighbour = self._corrections[index]
            refills = not neighbour.new and splice.start == splice.end
            return not refills and bool(finding or neighbour.found_as)

        near = self.touching(start, end)
        first, last = near.start, near.stop
        while first < last and self[first].end == start and apart(first):
            first += 1
        while first < last and self[last - 1].start == end and apart(last - 1):
            last -= 1
        if first < last:
            start, end = min(start, self[first].start), max(end, self[last - 1].end)
        return _Stretch(start, end, first, last, [splice], finding)

    def _merged(self, stretch: _Stretch, text: str) -> list[Correction]:
        earlier = [self[index] for index in range(stretch.first, stretch.last)]
        old = _spliced(text, stretch, (Splice(each.start, each.end, each.old) for each in earlier))
        new = _spliced(text, stretch, stretch.splices)
        start, finding = stretch.start - self._shifts[stretch.first], stretch.finding
        if old == new:
            return []
        if finding and all(each.found_as or finding.start <= each.start <= each.end <= finding.end for each in earlier):
            return [Correction(start, old, new, finding.kind, finding.message)]
        if old and not finding and any(len(splice.text) > _PASTED for splice in stretch.splices):
            from proofreader.review.comparing import changed_passages  # slow to import

            return [Correction(start + edit.start, edit.old, edit.new) for edit in changed_passages(old, new)]
        return [trimmed(Correction(start, old, new))]


def moved_queries(queries: tuple[Query, ...], change: Change) -> tuple[Query, ...]:
    """A query stays on its words, and takes in what replaces them, but not what is typed next to them."""
    inserted = {splice.start: len(splice.text) for splice in change.splices if splice.start == splice.end}

    def moved(query: Query) -> Query:
        start = change.moved(query.start)
        return query._replace(start=start, end=max(start, change.moved(query.end) - inserted.get(query.end, 0)))

    return tuple(query if query.end < change.splices[0].start else moved(query) for query in queries)


def _shifted(corrections: Sequence[Correction], sign: int) -> tuple[Correction, ...]:
    """With offsets into the corrected text instead of the first one, or for a `sign` of -1 the reverse."""
    shifts = accumulate((sign * (len(each.new) - len(each.old)) for each in corrections), initial=0)
    return tuple(Correction(each.start + shift, *each[1:]) for each, shift in zip(corrections, shifts, strict=False))


def _whole_words(splice: Splice, text: str) -> Span:
    """The span of `splice`, with the rest of each word that it changes."""
    start, end, new = splice
    before, after = text[max(0, start - _LONGEST_WORD) : start], text[end : end + _LONGEST_WORD]
    if inside_word(text, start) or (before and inside_word(before[-1] + (new or after)[:1], 1)):
        start -= len(re.findall(f"^{LETTER}*", before[::-1])[0])
    if inside_word(text, end) or inside_word((new or before)[-1:] + after[:1], 1):
        end += len(re.findall(f"^{LETTER}*", after)[0])
    return start, end


def _spliced(text: str, stretch: _Stretch, splices: Iterable[Splice]) -> str:
    within = Change(Splice(start - stretch.start, end - stretch.start, new) for start, end, new in splices)
    return within.apply(text[stretch.start : stretch.end])
