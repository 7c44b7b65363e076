"""How well two neighbouring words go together.

Each view compares how often a pair was seen with how often chance would have it. The first view sees only the harmony
of the word before, which decides most suffixes and particles. The others add what it cannot explain.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import log
from typing import NamedTuple

from proofreader.mongolian.script.spelling import gender, is_suffix
from proofreader.mongolian.tables import parse_row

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
    "roots": View(_root, _root, ("prose", "lyrics"), 1),
    "word-tail": View(str, _tail, ("prose",), 0),
}

Counts = tuple[Mapping[str, str], int]  # counts of right sides, and their sum


class ContextModel:
    FILE = "context.tsv.xz"

    def __init__(self, table: Mapping[str, str]) -> None:
        """A row is keyed by a view and a left side, and counts right sides. The left side TOTAL stands for all."""
        self._table = table
        self._row = lru_cache(maxsize=1 << 16)(self._parse)
        self._lefts = lru_cache(maxsize=1 << 16)(self._as_left)
        self._rights = lru_cache(maxsize=1 << 16)(self._as_right)
        self._totals = [(view.right, *self._parse(f"{name} {TOTAL}")) for name, view in VIEWS.items()]

    def features(self, before: str, after: str) -> list[float]:
        """For each view, the log of seen over expected."""
        logs, harmony = [], 0.0
        for (counts, total), (right, share) in zip(self._lefts(before), self._rights(after), strict=False):
            ratio = (int(counts.get(right, 0)) + SMOOTHING) / (total * share * (harmony or 1.0) + SMOOTHING)
            harmony = harmony or ratio
            logs.append(log(ratio))
        return logs

    def _as_left(self, spelling: str) -> tuple[Counts, ...]:
        return tuple([self._row(f"{name} {view.left(spelling)}") for name, view in VIEWS.items()])

    def _as_right(self, spelling: str) -> tuple[tuple[str, float], ...]:
        return tuple([(right := side(spelling), int(counts.get(right, 0)) / n) for side, counts, n in self._totals])

    def _parse(self, key: str) -> Counts:
        counts = parse_row(self._table.get(key, ""))
        return counts, int(counts.get(TOTAL, 0))
