"""Score corrections word by word, a detached suffix being a word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proofreader.finding import Finding
from proofreader.mongolian.script import words
from proofreader.mongolian.script.spelling import plain


class Outcome(NamedTuple):
    typed: str
    correct: str
    finding: Finding | None

    @property
    def result(self) -> str:
        return self.finding.suggestions[0] if self.finding and self.finding.suggestions else self.typed


def folded(word: str) -> str:
    """Conventions, ŋ for n and ē for e are not errors. o for u is."""
    return plain(word).replace("ŋ", "n").replace("ē", "e")


def outcomes(typed: str, correct: str, findings: Sequence[Finding]) -> Iterator[Outcome]:
    """Each word of a document, with the word that was meant and the finding that ends on it."""
    ending_at = {finding.end: finding for finding in findings}
    for word, meant in zip(words(typed), words(correct), strict=True):
        yield Outcome(word.group(), meant.group(), ending_at.get(word.end()))


@dataclass(frozen=True)
class Score:
    wrong: int
    changed: int
    right: int

    @classmethod
    def of(cls, rows: Iterable[tuple[str, str, str]]) -> Score:
        """Each row holds a word as typed, as corrected, and as it should be."""
        forms = [tuple(map(folded, row)) for row in rows]
        return cls(
            wrong=sum(typed != correct for typed, _, correct in forms),
            changed=sum(typed != result for typed, result, _ in forms),
            right=sum(typed != result == correct for typed, result, correct in forms),
        )

    @property
    def precision(self) -> float:
        return self.right / max(self.changed, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.wrong, 1)

    @property
    def f(self) -> float:
        return 2 * self.right / max(self.changed + self.wrong, 1)
