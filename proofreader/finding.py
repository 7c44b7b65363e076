"""The record of one suspected error, and what can be done with a list of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

SURE = 0.9
FOR_REVIEW = SURE - 0.01  # the most that a finding can claim when a person must look at it
UNSURE = 0.7  # the most that a finding keeps where its surroundings speak against it

Kind = Literal["spelling", "encoding", "missing", "extra", "punctuation", "number", "consistency", "grammar", "term"]


@dataclass(frozen=True, slots=True)
class Finding:
    start: int  # code points; equal to `end` for an insertion
    end: int
    text: str
    suggestions: tuple[str, ...]  # best first; "" deletes; empty if only the writer can know
    kind: Kind
    rule: str
    confidence: float  # probability that the first suggestion is right
    message: str

    @property
    def sure(self) -> bool:
        return self.confidence >= SURE and bool(self.suggestions)

    def unsure(self) -> Finding:
        """Still shown, but never applied unasked."""
        return replace(self, confidence=min(self.confidence, UNSURE))

    def shifted(self, by: int) -> Finding:
        return Finding(
            self.start + by, self.end + by, self.text, self.suggestions, self.kind, self.rule, self.confidence,
            self.message,
        )  # fmt: skip

    def __reduce__(self) -> tuple[type[Finding], tuple[object, ...]]:
        # The window unpickles findings between keystrokes, and the dataclass's own way is several times slower.
        return Finding, tuple(getattr(self, name) for name in self.__slots__)

    def overlaps(self, other: Finding) -> bool:
        return self.start == other.start or (self.start < other.end and other.start < self.end)


def whole_percent(probability: float) -> int:
    """Rounded down, so that only a sure finding reads 90%."""
    return min(int(probability * 100 + 1e-12), 99 if probability < 1 else 100)


def apply(text: str, findings: Iterable[Finding]) -> str:
    """`text` with the first suggestion of each finding, given in document order, in place."""
    pieces, done = [], 0
    for finding in findings:
        if finding.suggestions:
            pieces += [text[done : finding.start], finding.suggestions[0]]
            done = finding.end
    return "".join([*pieces, text[done:]])


def without_overlaps(findings: Iterable[Finding]) -> list[Finding]:
    """The findings in document order. Where two overlap, the user's own rule wins, then the higher confidence."""
    kept, taken = [], set[int]()
    for finding in sorted(findings, key=lambda f: (_precedence(f), -f.start, -f.end), reverse=True):
        places = range(finding.start, max(finding.end, finding.start + 1))  # an insertion takes the place after it
        if taken.isdisjoint(places):
            taken.update(places)
            kept.append(finding)
    return sorted(kept, key=lambda f: f.start)


def _precedence(finding: Finding) -> tuple[bool, float]:
    return finding.kind == "term", finding.confidence
