"""Findings that keep their places while the text is edited."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from math import ceil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.text.changes import Change


class FindingTrack:
    """Findings in document order. A record is brought up to date when it is read.

    Those after an edit all move alike, so the move is only noted. Typing on at one place then touches none of them.
    """

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._findings = list(findings)
        self._starts = [finding.start for finding in self._findings]
        self._gap, self._owed = 0, 0  # the starts from this index on have yet to move by this much

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, index: int) -> Finding:
        finding = self._findings[index]
        if shift := self._start(index % len(self._starts)) - finding.start:
            finding = self._findings[index] = finding.shifted(shift)
        return finding

    def __iter__(self) -> Iterator[Finding]:
        return map(self.__getitem__, range(len(self)))

    def count_before(self, offset: int) -> int:
        """How many findings start before `offset`."""
        count = bisect_left(self._starts, offset, 0, self._gap)
        return count if count < self._gap else bisect_left(self._starts, offset - self._owed, self._gap)

    def index(self, finding: Finding) -> int | None:
        """Where `finding` is in the list. None if an edit or a check has since removed or moved it."""
        index = self.count_before(finding.start)
        return index if index < len(self) and self[index] == finding else None

    def touching(self, start: int, end: int) -> list[Finding]:
        return [self[index] for index in self._touching(start, end)]

    def at(self, offset: int) -> Finding | None:
        """The finding that holds `offset`, or else ends there."""
        touching = self._touching(offset, offset)
        return self[touching[-1]] if touching else None

    def after(self, offset: int) -> Finding | None:
        """The first finding that starts at or after `offset`, going round the end."""
        return self[self.count_before(offset) % len(self)] if self._starts else None

    def before(self, offset: int) -> Finding | None:
        """The last finding that starts before `offset`, going round the start."""
        return self[self.count_before(offset) - 1] if self._starts else None

    def first_of_each(self, parts: int, length: int) -> Iterator[tuple[int, Finding]]:
        """The number and first finding of each equal part of a text that has one. Their offsets may be out of date."""
        index, count = 0, len(self)
        while index < count:
            part = self._start(index) * parts // length
            yield part, self._findings[index]
            index = max(index + 1, self.count_before(ceil((part + 1) * length / parts)))

    def replace(self, start: int, end: int, findings: list[Finding]) -> bool:
        """Put `findings` in place of those that start in [start, end). Tells whether that made a difference."""
        first, last = self.count_before(start), self.count_before(end)
        if findings:
            while first and self[first - 1].overlaps(findings[0]):
                first -= 1
            while last < len(self) and self[last].overlaps(findings[-1]):
                last += 1
        if findings == [self[index] for index in range(first, last)]:
            return False
        self._splice(first, last, findings, [finding.start for finding in findings])
        return True

    def follow(self, change: Change) -> None:
        """Drop the findings that `change` disturbs, and move the others."""
        near = self._touching(change.splices[0].start, change.splices[-1].end)
        kept = [index for index in near if not change.disturbs(self._start(index), self._end(index))]
        starts = [change.moved(self._start(index)) for index in kept]
        self._move_gap(near.stop)
        self._splice(near.start, near.stop, [self._findings[index] for index in kept], starts)
        self._owed += change.growth

    def _splice(self, first: int, last: int, findings: list[Finding], starts: list[int]) -> None:
        if first > self._gap:
            starts = [start - self._owed for start in starts]
        else:
            self._move_gap(max(self._gap, last))
            self._gap += len(starts) - (last - first)
        self._findings[first:last], self._starts[first:last] = findings, starts

    def _move_gap(self, gap: int) -> None:
        first, last = sorted((self._gap, gap))
        if shift := self._owed if gap > self._gap else -self._owed:
            self._starts[first:last] = [start + shift for start in self._starts[first:last]]
        self._gap = gap

    def _start(self, index: int) -> int:
        return self._starts[index] + (self._owed if index >= self._gap else 0)

    def _end(self, index: int) -> int:
        return self._start(index) + len(self._findings[index].text)

    def _touching(self, start: int, end: int) -> range:
        first = self.count_before(start)
        if first and self._end(first - 1) >= start:
            first -= 1
        return range(first, self.count_before(end + 1))
