"""An edit of the text, and how offsets move through it. All offsets are code points."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

Span = tuple[int, int]


class Splice(NamedTuple):
    start: int
    end: int
    text: str  # replaces the old text[start:end]


class Change:
    """Splices made at once, in order and not overlapping, each with offsets into the text before the change."""

    def __init__(self, splices: Iterable[Splice]) -> None:
        self.splices = tuple(splices)
        self._ends = [splice.end for splice in self.splices]
        self._shifts = [0, *accumulate(len(text) - (end - start) for start, end, text in self.splices)]

    @property
    def growth(self) -> int:
        return self._shifts[-1]

    def apply(self, text: str) -> str:
        pieces, done = [], 0
        for start, end, new in self.splices:
            pieces += [text[done:start], new]
            done = end
        return "".join([*pieces, text[done:]])

    def inverse(self, text: str) -> Change:
        """The change that undoes this one, given the text before it."""
        spans = zip(self.new_spans(), self.splices, strict=True)
        return Change(Splice(*span, text[old.start : old.end]) for span, old in spans)

    def new_spans(self) -> Iterator[Span]:
        """Where each splice's text stands after the change."""
        for (start, _, text), shift in zip(self.splices, self._shifts, strict=False):
            yield start + shift, start + shift + len(text)

    def moved(self, offset: int) -> int:
        """Where the character at `offset` goes. If it was replaced, where its replacement starts."""
        passed = bisect_right(self._ends, offset)
        if passed < len(self.splices):
            offset = min(offset, self.splices[passed].start)
        return offset + self._shifts[passed]

    def disturbs(self, start: int, end: int) -> bool:
        """Whether what was known of text[start:end] may no longer hold.

        Typing or deleting at a word's edge changes the word. Replacing its neighbour does not.
        """
        for index in range(bisect_left(self._ends, start), len(self.splices)):
            splice = self.splices[index]
            if splice.start > end:
                break
            only_adjacent = splice.end == start or splice.start == end
            if not only_adjacent or start == end or splice.start == splice.end or not splice.text:
                return True
        return False
