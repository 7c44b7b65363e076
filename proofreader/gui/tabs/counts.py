"""How long a text is. Each count depends on a character and the one before, so an edit recounts only its own span."""

import re
from typing import NamedTuple

from proofreader.gui.editor.boundaries import JOINERS, LINE_ENDS
from proofreader.text.changes import Change
from proofreader.text.scripts import HAN

STEP = 20_000  # characters that are counted within a fraction of a frame

# As word processors count: each Han character is a word. So is a Mongolian word together with its suffixes.
_LETTER = f"(?:[^\\W{HAN}]|[\u180a-\u180f\ue263-\ue34f{JOINERS}'])"
_WORD_START = f"[{HAN}]|{_LETTER}(?<!{_LETTER}{_LETTER})"  # compiled on use, to keep it out of the start


class Counts(NamedTuple):
    words: int
    characters: int  # without line ends

    @classmethod
    def of(cls, text: str, start: int = 0, end: int | None = None) -> Counts:
        end = len(text) if end is None else min(end, len(text))
        line_ends = sum(text.count(line_end, start, end) for line_end in LINE_ENDS)
        return cls(len(re.compile(_WORD_START).findall(text, start, end)), end - start - line_ends)


class Tally:
    """The counts of a text that is being edited. A long one is counted in steps, so that typing never waits for it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._counts, self._reach = Counts(0, 0), 0  # of the text up to this offset

    def step(self) -> Counts | None:
        """The counts, or None if more steps are needed."""
        reach = min(self._reach + STEP, len(self._text))
        self._add(Counts.of(self._text, self._reach, reach))
        self._reach = reach
        return self._counts if reach == len(self._text) else None

    def follow(self, change: Change, text: str) -> None:
        """`text` is the result of `change`."""
        old, self._text = self._text, text
        start, end = change.splices[0].start, change.splices[-1].end + 1
        if start >= self._reach:
            return
        if end - start + abs(change.growth) > STEP:
            self._counts, self._reach = Counts(0, 0), 0
            return
        self._add(Counts.of(old, start, min(end, self._reach)), -1)
        if end <= self._reach:
            self._add(Counts.of(text, start, end + change.growth))
            self._reach += change.growth
        else:
            self._reach = start

    def _add(self, counts: Counts, sign: int = 1) -> None:
        self._counts = Counts(*(own + sign * other for own, other in zip(self._counts, counts, strict=True)))
