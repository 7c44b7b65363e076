"""A typed word, with every spelling that has its shape."""

from dataclasses import dataclass, field
from typing import NamedTuple

from proofreader.mongolian.candidates.generator import CandidateSpelling
from proofreader.mongolian.script import from_reading
from proofreader.mongolian.script.respell import respell
from proofreader.mongolian.script.typed_word import TypedWord


class Typo(NamedTuple):
    suggestions: tuple[str, ...]
    probability: float  # that the first suggestion was meant
    kind: str  # what is wrong with the look: a key of `typos.TYPO_KINDS`


@dataclass(eq=False, slots=True)
class Word:
    """One object serves every occurrence of a typed word, so it compares by identity."""

    typed: TypedWord
    candidates: tuple[CandidateSpelling, ...]
    as_typed: int  # index of the candidate that was typed
    typo: Typo | None = None
    texts: dict[int, str | None] = field(default_factory=dict)

    @property
    def known(self) -> bool:
        """Whether any word of this shape is known."""
        return self.candidates[0].known

    def text(self, index: int) -> str | None:
        """Standard Unicode for a candidate, with exactly the typed shape; None if there is no such text."""
        if index not in self.texts:
            typed, candidate = self.typed, self.candidates[index]
            if index == self.as_typed and not typed.legacy:
                return typed.text
            written = respell(typed.reading, candidate.spelling, typed.shape, candidate.forms)
            self.texts[index] = written and from_reading(written)
        return self.texts[index]
