"""Findings that keep their places while the text is edited."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.change import Change


class FindingTrack:
    """Findings in document order. An edit moves only a list of integers; a record is brought up to date when read."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._findings = list(findings)
        self.starts = [finding.start for finding in self._findings]

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: int) -> Finding:
        finding = self._findings[index]
        if finding.start != self.starts[index]:
            finding = self._findings[index] = finding.shifted(self.starts[index] - finding.start)
        return finding

    def __iter__(self) -> Iterator[Finding]:
        return map(self.__getitem__, range(len(self)))

    def index(self, finding: Finding) -> int | None:
        """Where `finding` is in the list. None if an edit or a check has since removed or moved it."""
        index = bisect_left(self.starts, finding.start)
        return index if index < len(self) and self[index] == finding else None

    def touching(self, start: int, end: int) -> list[Finding]:
        return [self[index] for index in self._touching(start, end)]

    def at(self, offset: int) -> Finding | None:
        """The finding that holds `offset`, or else ends there."""
        touching = self._touching(offset, offset)
        return self[touching[-1]] if touching else None

    def after(self, offset: int) -> Finding | None:
        """The first finding that starts at or after `offset`, going round the end."""
        return self[bisect_left(self.starts, offset) % len(self)] if self.starts else None

    def before(self, offset: int) -> Finding | None:
        """The last finding that starts before `offset`, going round the start."""
        return self[bisect_left(self.starts, offset) - 1] if self.starts else None

    def replace(self, start: int, end: int, findings: list[Finding]) -> bool:
        """Put `findings` in place of those that start in [start, end). Tells whether that made a difference."""
        first, last = bisect_left(self.starts, start), bisect_left(self.starts, end)
        if findings:
            while first and self[first - 1].overlaps(findings[0]):
                first -= 1
            while last < len(self) and self[last].overlaps(findings[-1]):
                last += 1
        if findings == [self[index] for index in range(first, last)]:
            return False
        self._findings[first:last] = findings
        self.starts[first:last] = [finding.start for finding in findings]
        return True

    def follow(self, change: Change) -> None:
        """Drop the findings that `change` disturbs, and move the others."""
        near = self._touching(change.splices[0].start, change.splices[-1].end)
        kept = [index for index in near if not change.disturbs(self.starts[index], self._end(index))]
        growth = change.growth
        self._findings[near.start : near.stop] = [self._findings[index] for index in kept]
        self.starts[near.start :] = [change.moved(self.starts[index]) for index in kept] + [
            start + growth for start in self.starts[near.stop :]
        ]

    def _end(self, index: int) -> int:
        return self.starts[index] + len(self._findings[index].text)

    def _touching(self, start: int, end: int) -> range:
        first = bisect_left(self.starts, start)
        if first and self._end(first - 1) >= start:
            first -= 1
        return range(first, bisect_right(self.starts, end))
