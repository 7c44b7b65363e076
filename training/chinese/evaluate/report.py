"""Score the Chinese checker on every set of a split, through the shipped engine."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from proofreader import Finding, Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import FOLDER, Checkpoint
from proofreader.chinese.layout import Sound
from proofreader.chinese.spelling.clues import Clues
from proofreader.finding import apply
from proofreader.runtime.devices import resolve_device
from training.chinese.data import corpus
from training.chinese.data.corpus import Pair
from training.chinese.evaluate import scoring
from training.chinese.evaluate.manuscripts import Manuscript, read_manuscripts

_DOCUMENTS = "cctc"  # its rows are real documents in order; the other sets' rows are unrelated, and checked one by one
_BOOKS = "book-typos"

Found = Sequence[Sequence[Finding]]


def read_sets(data: Path, split: str) -> dict[str, list[Pair]]:
    return {path.stem: corpus.read_pairs(path) for path in sorted((data / "chinese" / split).glob("*.tsv"))}


def check_set(proofreader: Proofreader, name: str, pairs: Sequence[Pair]) -> Found:
    return scoring.check_rows(proofreader, [typed for typed, _ in pairs], one_document=name.startswith(_DOCUMENTS))


def report(data: Path, split: str, model: Path | None = None) -> None:
    checker, console = ChineseChecker(resolve_device("auto"), Checkpoint(model or FOLDER)), Console(width=120)
    proofreader, sets = Proofreader(checkers={"chinese": checker}), read_sets(data, split)
    table = Table(
        "Set", "Det. P", "Det. R", "Det. F", "Cor. P", "Cor. R", "Cor. F", "False alarms", title=f"Chinese, {split}"
    )
    notes, found = [], {}
    for name, pairs in sets.items():
        with console.status(name):
            rows = found[name] = check_set(proofreader, name, pairs)
        alarms = f"{scoring.false_alarms(pairs, rows):.1f}%"
        for label, particles in [(name, True), *([(f"{name} without 的地得", False)] if name == "sighan13" else [])]:
            scores = scoring.spelling_scores(pairs, rows, particles=particles)
            table.add_row(label, *(f"{v:.1f}" for s in scores for v in (s.precision, s.recall, s.f1)), alarms)
        if name.startswith(_DOCUMENTS):
            right, covered = scoring.sure_score(pairs, rows)
            notes.append(f"{name}: sure findings are {right:.1f}% right and mend {covered:.1f}% of wrong characters")
            notes.append(f"{name}: {scoring.unequal_fixed(pairs, rows):.1f}% of sentences of unequal length are fixed")
        if name == _BOOKS:
            notes.append(f"{name}: fixes reproduced: {_shares(_reproduced(pairs, rows))}")
    notes.append(f"All sets: {_shares(_lookalikes(sets, found, checker.clues))}")
    if split == "dev":
        notes += _manuscripts(proofreader, list(read_manuscripts(data)))
    console.print(table, *notes, sep="\n")


def _manuscripts(proofreader: Proofreader, manuscripts: Sequence[Manuscript]) -> list[str]:
    """An error is found if a finding touches it. A finding on a doubtful place is no false alarm."""
    found, alarms = list[tuple[str, bool]](), 0
    for text, labels in manuscripts:
        findings = proofreader.check(text)
        for label in (label for label in labels if label.certain):
            found += ((kind, any(map(label.is_touched_by, findings))) for kind in (label.kind, "all"))
        alarms += sum(not any(label.is_touched_by(finding) for label in labels) for finding in findings)
    rate = 1e4 * alarms / sum(len(manuscript.text) for manuscript in manuscripts)
    return [
        f"Manuscripts, errors found: {_shares(found)}",
        f"Manuscripts: {rate:.1f} false alarms in 10,000 characters",
    ]


def _reproduced(pairs: Sequence[Pair], found: Found) -> Iterator[tuple[str, bool]]:
    """Each row's kind of error, and whether one finding makes just the author's fix."""
    for (typed, correct), findings in zip(pairs, found, strict=True):
        same_length = "swapped" if sorted(typed) == sorted(correct) else "wrong"
        kind = same_length if len(typed) == len(correct) else "extra" if len(typed) > len(correct) else "missing"
        yield kind, any(apply(typed, [finding]) == correct for finding in findings)


def _lookalikes(
    sets: Mapping[str, Sequence[Pair]], found: Mapping[str, Found], clues: Clues
) -> Iterator[tuple[str, bool]]:
    """Each wrong character that looks like the right one but sounds unlike it, and whether it is corrected."""
    for name, pairs in sets.items():
        for (typed, correct), findings in zip(pairs, found[name], strict=True):
            if len(typed) == len(correct):
                output = scoring.respelt(typed, findings)
                for wrong, right, given in zip(typed, correct, output, strict=True):
                    if wrong != right and _is_lookalike(wrong, right, clues):
                        yield "look-alikes corrected", given == right


def _is_lookalike(wrong: str, right: str, clues: Clues) -> bool:
    if not all(clues.readings.get(character) for character in (wrong, right)):
        return False
    pair = clues.ids[wrong], np.array([clues.ids[right]])
    return bool(clues.resemblance(*pair)[0] and clues.sound(*pair)[0] > Sound.ONE_LETTER)


def _shares(outcomes: Iterable[tuple[str, bool]]) -> str:
    counts = Counter(outcomes)
    totals = {kind: counts[kind, True] + counts[kind, False] for kind, _ in sorted(counts)}
    return ", ".join(f"{kind} {counts[kind, True] / total:.1%} of {total}" for kind, total in totals.items())
