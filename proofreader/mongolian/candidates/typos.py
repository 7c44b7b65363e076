"""Visible typos: an unknown shape one stroke away from a known word.

Most unknown words are rare words and names, so each neighbour competes with "this is a word of its own", whose score
grows with how well-formed the word is.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from proofreader.messages import Message
from proofreader.mongolian.candidates.generator import CandidateGenerator
from proofreader.mongolian.candidates.word import Typo, Word
from proofreader.mongolian.lexicon.entries import Entry
from proofreader.mongolian.script import from_reading
from proofreader.mongolian.script.respell import attempts
from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.tables import LinearModel

TYPO_KINDS = {
    "extra tooth": Message("a tooth too many"),
    "missing tooth": Message("a tooth is missing"),
    "dots": Message("a dot is missing or out of place"),
    "extra": Message("a letter too many"),
    "missing": Message("a letter is missing"),
    "swapped": Message("two letters are swapped"),
    "wrong": Message("one letter is wrong"),
}
FEATURES = (*TYPO_KINDS, "prose", "lyrics", "sources", "letters meant", "letters typed", "length", "repeated unit")
MOST_SUGGESTIONS = 3

_TOOTH = "A"
_DOTS = (("A", "N"), ("AA", "NN"), ("H", "h"), ("S", "X"), ("G", "g"))
_COMMON_UNITS = ("I", "O", "U", "N", "B", "G", "H", "h", "M", "L", "S", "X", "T", "D", "c", "J", "Y", "R", "W", "_")


class Neighbour(NamedTuple):
    entry: Entry
    key: str
    kind: str
    features: tuple[float, ...]


class TypoFinder:
    def __init__(self, folder: Path, generator: CandidateGenerator) -> None:
        self._generator = generator
        self._weights = LinearModel(folder, "typo", FEATURES)

    def find(self, word: Word) -> Typo | None:
        scored = [(math.exp(min(self._weights.score(n.features), 50)), n) for n in self.neighbours(word)]
        scored.sort(key=lambda pair: -pair[0])
        if not scored:
            return None
        best, total = scored[0][0], 1 + sum(odds for odds, _ in scored)
        texts = (_text(word, neighbour) for odds, neighbour in scored[:MOST_SUGGESTIONS] if odds > best / 20)
        return Typo(tuple(dict.fromkeys(texts)), best / total, scored[0][1].kind)

    def neighbours(self, word: Word) -> list[Neighbour]:
        key, lexicon, letters = word.typed.key, self._generator.lexicon, self._generator.letters
        kinds: dict[str, str] = {}
        for near, kind in _nearby(key):
            if near in lexicon.table and near.startswith("_") == key.startswith("_"):
                kinds.setdefault(near, kind)
        typed = max(letters.log_probability(candidate.spelling) for candidate in word.candidates) if kinds else 0.0
        found = []
        for near, kind in kinds.items():
            entry = lexicon[near][0]
            features = (
                *(kind == name for name in TYPO_KINDS),
                math.log1p(entry.prose),
                math.log1p(entry.lyrics),
                entry.sources,
                letters.log_probability(entry.spelling),
                typed,
                math.log(len(key)),
                _repeats(key) > _repeats(near),
            )
            found.append(Neighbour(entry, near, kind, features))
        return found


def _nearby(key: str) -> Iterator[tuple[str, str]]:
    """The shapes one slip away, the likelier slips first."""
    cuts = [(key[:i], key[i:]) for i in range(len(key) + 1)]
    for before, after in cuts:
        yield before + _TOOTH + after, "missing tooth"
        if after.startswith(_TOOTH):
            yield before + after[1:], "extra tooth"
        for pair in _DOTS:
            for typed, meant in (pair, pair[::-1]):
                if after.startswith(typed):
                    yield before + meant + after[len(typed) :], "dots"
    for before, after in cuts:
        if after:
            yield before + after[1:], "extra"
            yield before + after[1:2] + after[0] + after[2:], "swapped"
        for unit in _COMMON_UNITS:
            yield before + unit + after, "missing"
            yield before + unit + after[1:], "wrong"


def _repeats(key: str) -> int:
    return sum(unit == after and unit not in "AIN" for unit, after in zip(key, key[1:], strict=False))


def _text(word: Word, neighbour: Neighbour) -> str:
    ways = attempts(word.typed.reading, neighbour.entry.spelling, neighbour.entry.forms)
    return from_reading(next((way for way in ways if shape_key(way) == neighbour.key), neighbour.entry.forms[0]))
