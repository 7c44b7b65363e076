"""How long a text is. Each count depends on a character and the one before, so an edit recounts only its own span."""

from __future__ import annotations

import re
from typing import NamedTuple

from proofreader.gui.change import Change
from proofreader.gui.editor.boundaries import JOINERS, LINE_ENDS
from proofreader.scripts import HAN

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

    def after(self, change: Change, old: str, new: str) -> Counts:
        start, end = change.splices[0].start, change.splices[-1].end + 1
        gone, come = Counts.of(old, start, end), Counts.of(new, start, end + change.growth)
        return Counts(self.words - gone.words + come.words, self.characters - gone.characters + come.characters)
