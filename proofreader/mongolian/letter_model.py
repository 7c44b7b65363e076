"""How much a spelling looks like a Mongolian word: letter n-grams that also see the first vowel, for harmony."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from proofreader.mongolian.spelling import ALPHABET, VOWELS
from proofreader.mongolian.tables import parse_counts

ORDER = 4  # letters of history
START, END = "^", "$"
DISCOUNT = 0.8


def histories(spelling: str) -> Iterator[tuple[str, str]]:
    """Each letter, and the word's end, with what is known before it: the first vowel, then the latest letters."""
    padded, first_vowel = START * ORDER + spelling, START
    for i, letter in enumerate(spelling + END):
        yield first_vowel + padded[i : i + ORDER], letter
        if first_vowel == START and letter in VOWELS:
            first_vowel = letter


def shorter(history: str) -> str:
    """The history to fall back on: the oldest letter goes first, the first vowel last."""
    return history[0] + history[2:] if len(history) > 1 else ""


class LetterModel:
    FILE = "letters.tsv.xz"

    def __init__(self, table: Mapping[str, str]) -> None:
        self._table = table
        self._counts = lru_cache(maxsize=None)(self._parse)
        self._probability = lru_cache(maxsize=1 << 18)(self._interpolate)

    def log_probability(self, spelling: str) -> float:
        return sum([math.log(self._probability(*step)) for step in histories(spelling)])

    def _parse(self, history: str) -> tuple[dict[str, int], int]:
        counts = parse_counts(self._table[history])
        return counts, sum(counts.values())

    def _interpolate(self, history: str, letter: str) -> float:
        """Interpolated Kneser-Ney."""
        lower = self._probability(shorter(history), letter) if history else 1 / (len(ALPHABET) + 1)
        if history not in self._table:
            return lower
        counts, total = self._counts(history)
        return (max(counts.get(letter, 0) - DISCOUNT, 0) + DISCOUNT * len(counts) * lower) / total
