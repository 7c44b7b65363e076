"""How much a spelling looks like a Mongolian word: letter n-grams that also see the first vowel, for harmony."""

import re
from collections.abc import Mapping

from proofreader.mongolian.script.spelling import VOWELS

ORDER = 5
START, END, BACK_OFF = "^", "$", "*"
UNIT = -0.1  # the table holds log probabilities as whole multiples of this
NEVER_SEEN = 100

_FIRST_VOWEL = re.compile(f"[{VOWELS}]|$")


def grams(spelling: str) -> list[str]:
    """Each letter, and the word's end, after what is known before it: the first vowel, then the latest letters."""
    padded = START * (ORDER - 1) + spelling + END
    vowel = _FIRST_VOWEL.search(spelling)
    at = vowel.start() if vowel else len(spelling)
    return [(START if i <= at else spelling[at]) + padded[i : i + ORDER] for i in range(len(spelling) + 1)]


def shorter(gram: str) -> str:
    """What to fall back on: the oldest letter goes first, the first vowel last."""
    return gram[0] + gram[2:] if len(gram) > 2 else gram[1:]


class LetterModel:
    FILE = "letters.tsv.xz"

    def __init__(self, table: Mapping[str, str]) -> None:
        """A row holds the cost of a gram, or, with BACK_OFF for its last letter, of leaving its history."""
        self._costs = dict(zip(table, map(int, table.values()), strict=True))

    def log_probability(self, spelling: str) -> float:
        costs, total = self._costs, 0
        for gram in grams(spelling):
            while gram and gram not in costs:
                total += costs.get(gram[:-1] + BACK_OFF, 0)
                gram = shorter(gram)
            total += costs.get(gram, NEVER_SEEN)
        return total * UNIT
