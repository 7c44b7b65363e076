"""What a document shows about its writer: how often words are mis-encoded, and by which slips.

In a clean document what was typed is trusted. In a careless one it says little, and the lexicon and context decide.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.script import MVS, NNBSP
from proofreader.mongolian.script.spelling import Substitution, is_suffix, substitutions

FEATURES = ("changed", "error odds", "slips", "edits", "length")

# What is assumed before a document shows otherwise, and how many words or letters that assumption is worth.
USUAL_ERROR_RATE, ASSUMED_WORDS = 0.1, 3
TWIN_RATE, OTHER_RATE, ASSUMED_LETTERS = 0.2, 0.04, 20
CLOSE_CALL, ASSUMED_CLOSE_CALLS = 2.0, 20  # the gap in score between two candidates, and words assumed right
HIGHEST_ERROR_RATE = 0.9
CLEAN_ERROR_RATE = 0.02
REPEATED = 3  # an unknown shape that stands this often is a name or a term, not a typo

_USUAL_ERROR_ODDS = math.log(USUAL_ERROR_RATE / (1 - USUAL_ERROR_RATE))
_TWINS = {(a, b) for pair in ("ae", "ou", "öü", "uü", "td", "qg") for a in pair for b in pair if a != b}


@dataclass(frozen=True)
class Habits:
    """Figures are rounded, so that a small edit seldom changes them and sentences need not be judged again."""

    error_odds: float  # log odds that a word is mis-encoded
    slips: Mapping[Substitution, float] = field(default_factory=dict)  # log chance of a slip, in a word that has one
    repeated: frozenset[str] = frozenset()  # shape keys
    joiner: str = NNBSP  # what most suffixes are joined with
    writes_manchu: bool = False
    writes_menksoft: bool = False

    @classmethod
    def of(cls, words: Mapping[Word, int]) -> Habits:
        listed = wrong = close = close_wrong = 0
        letters: Counter[str] = Counter()
        slips: Counter[Substitution] = Counter()
        unknown: Counter[str] = Counter()
        initials: Counter[str] = Counter()
        for word, count in words.items():
            initials[word.typed.text[0]] += count
            best, unattested = word.candidates[0], word.candidates[word.as_typed].origin == "unattested"
            if _is_close_call(word):
                close, close_wrong = close + count, close_wrong + count * unattested
            if word.typo:
                unknown[word.typed.key] += count
            elif best.origin == "listed":
                listed += count
                if unattested:
                    wrong += count
                    letters.update(best.spelling)
                    slips.update(substitutions(best.spelling, word.typed.spelling))
        overall = (wrong + USUAL_ERROR_RATE * ASSUMED_WORDS) / (listed + ASSUMED_WORDS)
        # "Fix all" makes a document look clean, but leaves the close calls as they were typed. They still tell how
        # careless it was, so that the doubtful words stay for review.
        rate = min(max(overall, close_wrong / (close + ASSUMED_CLOSE_CALLS)), HIGHEST_ERROR_RATE)
        return cls(
            _rounded_log(rate / (1 - rate)),
            {
                slip: _rounded_log((slips[slip] + _usual_rate(slip) * ASSUMED_LETTERS) / (seen + ASSUMED_LETTERS))
                for slip in sorted(_TWINS | slips.keys())
                if (seen := letters[slip[0]]) >= ASSUMED_LETTERS
            },
            frozenset(key for key, count in unknown.items() if count >= REPEATED),
            MVS if initials[MVS] > initials[NNBSP] else NNBSP,
        )

    @property
    def clean(self) -> bool:
        return self.error_odds < math.log(CLEAN_ERROR_RATE)

    def features(self, meant: str, typed: str) -> tuple[float, ...]:
        """Of typing one spelling for another, against typing what was meant."""
        if meant == typed:
            return (0.0,) * len(FEATURES)
        made = substitutions(meant, typed)
        chance = sum([self.slips[slip] if slip in self.slips else math.log(_usual_rate(slip)) for slip in made])
        # Harmony decides a suffix, so a document that is otherwise clean does not excuse one.
        odds = max(self.error_odds, _USUAL_ERROR_ODDS) if is_suffix(typed) else self.error_odds
        return 1.0, odds, chance, len(made), math.log(len(typed))


def _is_close_call(word: Word) -> bool:
    if len(word.candidates) < 2 or is_suffix(word.typed.spelling):
        return False
    best, second = word.candidates[:2]
    return second.known and best.score - second.score < CLOSE_CALL


def _usual_rate(slip: Substitution) -> float:
    return TWIN_RATE if slip in _TWINS else OTHER_RATE


def _rounded_log(value: float) -> float:
    return round(4 * math.log(value)) / 4
