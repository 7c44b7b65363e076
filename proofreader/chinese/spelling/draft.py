"""What is known of a sentence, as the looks at it go on."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from proofreader.chinese.inference.reader import Scored
from proofreader.chinese.spelling.near_words import NearWord
from proofreader.chinese.vocabulary import Vocabulary

STAYING_ODDS = 3.0  # of a near word, from which its sentence never leaves early
NO_DOUBT = -14.0  # log-odds
CONTEXT = 12  # tokens on each side, in any look after the first


@dataclass(slots=True)
class Place:
    """One scored token."""

    first: Scored
    position: int  # in its pass
    candidates: np.ndarray  # ids, the typed one first, then the best others; only the typed one if not Han
    wrong: float = 0.0  # by the first look
    clues: np.ndarray | None = None  # only after a second look
    filler: np.ndarray | None = None  # log-probabilities of a character missing before it
    scores: np.ndarray = field(default_factory=lambda: np.zeros(1))
    edges: np.ndarray | None = None  # to the next token, if both are in the lattice


class Trial(NamedTuple):
    """A change that may mend the sentence, and what the verifier weighs it by."""

    token: int
    length: int  # of what it replaces; 0 for a gap before the token
    options: list[list[int]]  # ids, the best first
    clues: np.ndarray
    share: float = 1.0  # if there is an error, the probability that the first option mends it


@dataclass(slots=True)
class Draft:
    text: str
    ids: list[int]
    starts: list[int]
    near: dict[int, NearWord]  # by token
    watched: dict[int, float]  # the odds of those, and of weaker near words
    doubts: dict[int, float] = field(default_factory=dict)  # log-odds by token, unless its pass left early
    places: dict[int, Place] = field(default_factory=dict)  # by token; `len(ids)` stands for the end
    trials: list[Trial] = field(default_factory=list)

    def stays(self, tokens: range) -> bool:
        return any(odds >= STAYING_ODDS and token in tokens for token, odds in self.watched.items())

    def doubts_at(self, start: int, end: int) -> list[float]:
        return [max(self.doubts.get(token, NO_DOUBT), NO_DOUBT) for token in range(start, end)]

    def window(self, start: int, end: int, vocabulary: Vocabulary) -> list[int]:
        """Those ids, with [SEP] for what lies beyond the sentence."""
        return [self.ids[i] if 0 <= i < len(self.ids) else vocabulary.last for i in range(start, end)]

    def runs(self) -> list[list[int]]:
        """The tokens that had a second look, with their neighbours, in unbroken runs."""
        looked = [i for i, place in self.places.items() if place.clues is not None]
        runs: list[list[int]] = []
        around = {i + step for i in looked for step in (-1, 0, 1)} - {len(self.ids)}
        for i in sorted(around & self.places.keys()):
            if not runs or runs[-1][-1] != i - 1:
                runs.append([])
            runs[-1].append(i)
        return runs
