"""Words that the lexicon lacks, read as a known stem and a known ending.

Both are filed by shape, so a word is found however it was encoded. An ending belongs to a stem class: verb or other,
the stem's harmony, and whether it ends in a vowel.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from proofreader.mongolian.script.shapes import shape_key
from proofreader.mongolian.script.spelling import VOWELS, gender
from proofreader.mongolian.tables import parse_row

SHORTEST_STEM = 3
VERB, OTHER = "V", "N"


class Inflection(NamedTuple):
    stem_votes: int
    ending_stems: int  # how many stems the ending was seen on
    verb: bool

    @property
    def support(self) -> int:
        return self.stem_votes * self.ending_stems


def stem_class(kind: str, stem: str) -> str:
    return kind + gender(stem).replace("n", "f") + ("v" if stem[-1] in VOWELS else "c")


class Inflections:
    STEMS, ENDINGS = "stems.tsv.xz", "endings.tsv.xz"

    def __init__(self, stems: Mapping[str, str], endings: Mapping[str, str]) -> None:
        """Rows count a kind and a stem (`Vyabu`), and a class and an ending (`Vmvgsan`)."""
        self._stems, self._endings = stems, endings
        self._endings_at = lru_cache(maxsize=None)(self._parse_endings)

    def __getitem__(self, key: str) -> dict[str, Inflection]:
        """The spellings of this shape, each with its best analysis."""
        found: dict[str, Inflection] = {}
        for cut in range(SHORTEST_STEM, len(key)):
            if key[cut:] in self._endings and key[:cut] in self._stems:
                endings = self._endings_at(key[cut:])
                for name, votes in parse_row(self._stems[key[:cut]]).items():
                    for ending, stems in endings.get(stem_class(name[0], name[1:]), ()):
                        spelling, analysis = name[1:] + ending, Inflection(int(votes), stems, name[0] == VERB)
                        if spelling not in found or analysis.support > found[spelling].support:
                            found[spelling] = analysis
        return {spelling: analysis for spelling, analysis in found.items() if shape_key(spelling) == key}

    def _parse_endings(self, tail: str) -> dict[str, list[tuple[str, int]]]:
        by_class: dict[str, list[tuple[str, int]]] = {}
        for name, stems in parse_row(self._endings[tail]).items():
            by_class.setdefault(name[:3], []).append((name[3:], int(stems)))
        return by_class
