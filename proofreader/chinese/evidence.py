"""What a whole Chinese document shows: its script, and the wording that it repeats."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from proofreader.chinese.script import convert, differences


class Evidence:
    def __init__(self, sentences: Sequence[str], simplified: Sequence[str], leans: Sequence[int]) -> None:
        self.traditional = sum(leans) > 0
        traditional = "\n".join(s for s, lean in zip(sentences, leans, strict=True) if self.is_traditional(lean))
        sample = traditional[:5000]
        standard = convert(convert(sample, "tw2t"), "hk2t")
        self.to_traditional = "s2" + min(
            ("tw", "hk"), key=lambda form: differences(sample, convert(standard, f"t2{form}"))
        )
        # A sentence pasted twice is no evidence for itself.
        self._trigrams = np.sort(_trigrams("\n".join(dict.fromkeys(simplified))))

    def is_traditional(self, lean: int) -> bool:
        """A sentence that could be either follows its document."""
        return lean > 0 if lean else self.traditional

    def support(self, sentence: str, start: int, end: int, replacement: str) -> int:
        """How often the document has the typed wording elsewhere, if it never has the corrected one."""
        best = 0
        changed = sentence[:start] + replacement + sentence[end:]
        for first in range(max(0, end - 3), min(start, len(sentence) - 3) + 1):
            typed = sentence[first : first + 3]
            if typed.isalpha() and not self._count(changed[first : first + 3]):
                best = max(best, self._count(typed) - 1)
        return best

    def _count(self, trigram: str) -> int:
        key = _trigrams(trigram)
        return int((self._trigrams.searchsorted(key, "right") - self._trigrams.searchsorted(key)).sum())


def _trigrams(text: str) -> np.ndarray:
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.int64)
    return points[:-2] << 42 | points[1:-1] << 21 | points[2:]
