"""How well two neighbouring words go together.

Each view compares how often a pair was seen with how often chance would have it. The first view sees only the harmony
of the word before, which decides most suffixes and particles. The others add what it cannot explain.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from proofreader.mongolian.spelling import gender, is_suffix
from proofreader.mongolian.tables import parse_counts

ROOT, TAIL = 4, 3  # letters that stand in for a word's stem, and for its inflection
TOTAL = "*"
SMOOTHING = 0.4


class View(NamedTuple):
    left: Callable[[str], str]
    right: Callable[[str], str]
    sources: tuple[str, ...]
    unseen: int  # pairs seen this often or less are left out of the table


def _harmony(spelling: str) -> str:
    # After a neutral suffix the harmony is hidden, whereas a neutral stem counts as feminine.
    return gender(spelling).replace("n", "-") if is_suffix(spelling) or spelling == "ni" else gender(spelling)


def _tail(spelling: str) -> str:
    return spelling if is_suffix(spelling) else spelling[-TAIL:]


def _root(spelling: str) -> str:
    return spelling[:ROOT]


VIEWS = {
    "harmony": View(_harmony, str, ("prose", "lyrics"), 0),
    "words": View(str, str, ("prose",), 0),
    "lyrics": View(str, str, ("lyrics",), 1),
    "roots": View(_root, _root, ("prose", "lyrics"), 1),
    "tail-word": View(_tail, str, ("prose",), 0),
    "word-tail": View(str, _tail, ("prose",), 0),
}


class Context:
    FILE = "context.tsv.xz"

    def __init__(self, table: Mapping[str, str]) -> None:
        """A row is keyed by a view and a left side, and counts right sides. The left side TOTAL stands for all."""
        self._table = table
        self._row = lru_cache(maxsize=1 << 16)(self._parse)
        self._lefts = lru_cache(maxsize=1 << 16)(self._as_left)
        self._rights = lru_cache(maxsize=1 << 16)(self._as_right)

    def features(self, before: str, after: str) -> list[float]:
        """For each view, the log of seen over expected."""
        ratios: list[float] = []
        for (row, total), (right, share) in zip(self._lefts(before), self._rights(after), strict=True):
            expected = total * share * (ratios[0] if ratios else 1.0)
            ratios.append((row.get(right, 0) + SMOOTHING) / (expected + SMOOTHING))
        return [*map(math.log, ratios)]

    def _as_left(self, spelling: str) -> list[tuple[dict[str, int], int]]:
        rows = [self._row(f"{name} {view.left(spelling)}") for name, view in VIEWS.items()]
        return [(row, row.get(TOTAL, 0)) for row in rows]

    def _as_right(self, spelling: str) -> list[tuple[str, float]]:
        sides = [(view.right(spelling), self._row(f"{name} {TOTAL}")) for name, view in VIEWS.items()]
        return [(right, totals.get(right, 0) / totals[TOTAL]) for right, totals in sides]

    def _parse(self, key: str) -> dict[str, int]:
        return parse_counts(self._table[key]) if key in self._table else {}
