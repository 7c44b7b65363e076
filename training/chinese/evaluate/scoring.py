"""Sentence-level scores, as the field reports them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance.Levenshtein import distance, opcodes

from proofreader import Finding, Proofreader
from proofreader.chinese.layout import PARTICLES
from proofreader.finding import apply
from training.chinese.data.corpus import Pair
from training.chinese.evaluate.manuscripts import Label


@dataclass(frozen=True)
class Score:
    right: int
    offered: int
    wanted: int

    @property
    def precision(self) -> float:
        return 100 * self.right / max(1, self.offered)

    @property
    def recall(self) -> float:
        return 100 * self.right / max(1, self.wanted)

    @property
    def f1(self) -> float:
        return 200 * self.right / max(1, self.offered + self.wanted)


def check_rows(proofreader: Proofreader, rows: Sequence[str], *, one_document: bool) -> list[list[Finding]]:
    """The findings of each row, punctuation aside."""
    text = "\n".join(rows)
    together = proofreader.check(text, prose=text)  # also fills the cache in full batches
    if not one_document:
        return [[f for f in proofreader.check(row, prose=row) if f.kind != "punctuation"] for row in rows]
    found: list[list[Finding]] = [[] for _ in rows]
    row = start = 0
    for finding in together:
        while finding.start > start + len(rows[row]):
            start, row = start + len(rows[row]) + 1, row + 1
        if finding.kind != "punctuation":
            found[row].append(finding.shifted(-start))
    return found


def spelling_scores(
    pairs: Sequence[Pair], found: Sequence[Sequence[Finding]], *, particles: bool = True
) -> tuple[Score, Score]:
    """Detection and correction over rows of equal length. A row counts only if all of it is right."""
    detected = corrected = offered = wanted = 0
    for (typed, correct), findings in zip(pairs, found, strict=True):
        if len(typed) == len(correct):
            output = respelt(typed, findings)
            made, needed = (_changes(typed, text, particles) for text in (output, correct))
            offered, wanted = offered + bool(made), wanted + bool(needed)
            detected += bool(made) and made.keys() == needed.keys()
            corrected += bool(made) and made == needed
    return Score(detected, offered, wanted), Score(corrected, offered, wanted)


def respelt(typed: str, findings: Sequence[Finding]) -> str:
    """With the spelling findings that swap character for character, which is all that the spelling sets label."""
    spelling = (finding for finding in findings if finding.kind == "spelling" and finding.suggestions)
    return apply(typed, (finding for finding in spelling if len(finding.suggestions[0]) == len(finding.text)))


def false_alarms(pairs: Sequence[Pair], found: Sequence[Sequence[Finding]]) -> float:
    """Per cent of correct rows with a finding."""
    flagged = [bool(findings) for (typed, correct), findings in zip(pairs, found, strict=True) if typed == correct]
    return 100 * sum(flagged) / max(1, len(flagged))


def unequal_fixed(pairs: Sequence[Pair], found: Sequence[Sequence[Finding]]) -> float:
    """Per cent of rows with missing or extra characters that come out right."""
    rows = zip(pairs, found, strict=True)
    fixed = [apply(typed, findings) == correct for (typed, correct), findings in rows if len(typed) != len(correct)]
    return 100 * sum(fixed) / max(1, len(fixed))


def sure_score(pairs: Sequence[Pair], found: Sequence[Sequence[Finding]]) -> tuple[float, float]:
    """Per cent of sure findings that are right, and of wrong, missing and extra characters that they mend."""
    gains = [
        gain(*pair, finding)
        for pair, findings in zip(pairs, found, strict=True)
        for finding in findings
        if finding.sure
    ]
    wrong = sum(distance(*pair) for pair in pairs)
    return 100 * sum(map(bool, gains)) / max(1, len(gains)), 100 * sum(gains) / max(1, wrong)


def gain(typed: str, correct: str, finding: Finding) -> int:
    """The characters that a finding mends, or 0 unless its every change is right."""
    changed = apply(typed, [finding])
    size = distance(typed, changed)
    return size if distance(typed, correct) - distance(changed, correct) == size else 0


def touches(typed: str, correct: str, finding: Finding) -> bool:
    """Whether a finding points at an error, whatever it suggests."""
    errors = ((op.src_start, op.src_end) for op in opcodes(typed, correct) if op.tag != "equal")
    return any(Label(start, end, "", "", True).is_touched_by(finding) for start, end in errors)


def _changes(typed: str, text: str, particles: bool) -> dict[int, str]:
    changed = ((i, old, new) for i, (old, new) in enumerate(zip(typed, text, strict=True)) if old != new)
    return {i: new for i, old, new in changed if particles or not (old in PARTICLES and new in PARTICLES)}
