"""A word as it was typed, with every spelling that has its shape."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from proofreader.mongolian import legacy
from proofreader.mongolian.readings import Reading
from proofreader.mongolian.respell import respell
from proofreader.mongolian.script import ALI_GALI, OTHER_ALPHABET, from_reading, transliterate
from proofreader.mongolian.shapes import LONGEST_SHAPE, loosen, shape
from proofreader.mongolian.spelling import plain

Legacy = Literal["menksoft", "tungaamal"]


class Typed(NamedTuple):
    text: str
    reading: str  # its transliteration; for legacy text, the letters that the code points stand for
    spelling: str
    shape: str
    key: str
    legacy: Legacy | None

    @classmethod
    def parse(cls, text: str) -> Typed | None:
        """None for what cannot be checked: other alphabets, mixed encodings, and runs longer than any word."""
        if len(text) > 2 * LONGEST_SHAPE or OTHER_ALPHABET.search(text) or ALI_GALI.search(text):
            return None
        kind: Legacy | None = None
        try:
            if legacy.IS_MENKSOFT.search(text):
                kind, (reading, exact) = "menksoft", legacy.read_menksoft(text)
            elif legacy.IS_TUNGAAMAL.search(text):
                kind, (reading, exact) = "tungaamal", legacy.read_tungaamal(text)
            else:
                reading, exact = transliterate(text), shape(text)
        except ValueError:
            return None
        return cls(text, reading, plain(reading), exact, loosen(exact), kind) if len(exact) <= LONGEST_SHAPE else None


class Typo(NamedTuple):
    suggestions: tuple[str, ...]
    probability: float  # that the first suggestion was meant
    slip: str  # what is wrong with the look: a key of `typos.SLIPS`


@dataclass(eq=False, slots=True)
class Word:
    """One object serves every occurrence of a typed word, so it compares by identity."""

    typed: Typed
    readings: tuple[Reading, ...]
    as_typed: int  # index of the reading that was typed
    typo: Typo | None = None
    texts: dict[int, str | None] = field(default_factory=dict)

    @property
    def known(self) -> bool:
        """Whether any word of this shape is known."""
        return self.readings[0].known

    def text(self, index: int) -> str | None:
        """Standard Unicode for a reading, with exactly the typed shape; None if there is no such text."""
        if index not in self.texts:
            typed, reading = self.typed, self.readings[index]
            if index == self.as_typed and not typed.legacy:
                return typed.text
            written = respell(typed.reading, reading.spelling, typed.shape, reading.forms)
            self.texts[index] = written and from_reading(written)
        return self.texts[index]
