"""What a whole Chinese document shows: its script, and the wording that it repeats."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from proofreader.chinese.script import convert, differences
from proofreader.chinese.spelling.suspects import Suspect
from proofreader.chinese.vocabulary import code_points


@dataclass(frozen=True, slots=True)
class Analysis:
    """What the network made of one sentence."""

    simplified: str
    lean: int  # see `simplify`
    suspects: tuple[Suspect, ...]


class Evidence:
    def __init__(self, sentences: Sequence[str], analyses: Sequence[Analysis]) -> None:
        leans = [analysis.lean for analysis in analyses]
        self.traditional = sum(leans) > 0
        traditional = "\n".join(s for s, lean in zip(sentences, leans, strict=True) if self.is_traditional(lean))
        sample = traditional[:5000]
        standard = convert(convert(sample, "tw2t"), "hk2t")
        self.to_traditional = "s2" + min(
            ("tw", "hk"), key=lambda form: differences(sample, convert(standard, f"t2{form}"))
        )
        # A sentence pasted twice is no evidence for itself.
        distinct = {analysis.simplified: analysis.suspects for analysis in analyses}
        self._trigrams = np.sort(_trigrams("\n".join(distinct)))
        self._suspected = Counter(
            text[first : first + 3]
            for text, suspects in distinct.items()
            for suspect in suspects
            if suspect.odds > 0
            for first in _trigram_starts(text, suspect)
        )

    def is_traditional(self, lean: int) -> bool:
        """A sentence that could be either follows its document."""
        return lean > 0 if lean else self.traditional

    def repeats(self, sentence: str, suspect: Suspect) -> tuple[int, int]:
        """How often the document has the typed wording elsewhere, if it never has the corrected one, and how many of
        those are suspected too."""
        changed = sentence[: suspect.start] + suspect.suggestions[0] + sentence[suspect.end :]
        best = (0, 0)
        for first in _trigram_starts(sentence, suspect):
            typed = sentence[first : first + 3]
            if typed.isalpha() and not self._count(changed[first : first + 3]):
                best = max(best, (self._count(typed) - 1, max(0, self._suspected[typed] - (suspect.odds > 0))))
        return best

    def _count(self, trigram: str) -> int:
        key = _trigrams(trigram)
        return int((self._trigrams.searchsorted(key, "right") - self._trigrams.searchsorted(key)).sum())


def _trigram_starts(sentence: str, suspect: Suspect) -> range:
    return range(max(0, suspect.end - 3), min(suspect.start, len(sentence) - 3) + 1)


def _trigrams(text: str) -> np.ndarray:
    points = code_points(text).astype(np.int64)
    return points[:-2] << 42 | points[1:-1] << 21 | points[2:]
