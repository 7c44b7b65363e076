"""Score the Chinese checker on every set of a split, through the shipped engine."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table

from proofreader import Finding, Proofreader
from proofreader.chinese.checkpoint import FOLDER
from training.chinese import corpus, scoring
from training.chinese.corpus import Pair
from training.chinese.material import load_synthesiser

DOCUMENTS = "cctc"  # its rows are real documents in order; the other sets' rows are unrelated, and checked one by one


def read_sets(data: Path, split: str) -> dict[str, list[Pair]]:
    return {path.stem: corpus.read_pairs(path) for path in sorted((data / "chinese" / split).glob("*.tsv"))}


def check_set(proofreader: Proofreader, name: str, pairs: Sequence[Pair]) -> list[list[Finding]]:
    return scoring.check_rows(proofreader, [typed for typed, _ in pairs], one_document=name == DOCUMENTS)


def lookalike_set(data: Path, run: Path, size: int = 600) -> list[Pair]:
    """Text that no part was trained on, with one look-alike in every other sentence."""
    rng = random.Random(1)
    synthesiser = load_synthesiser(data, run, FOLDER, rng)
    sources = sorted(corpus.TEXT_SHARES.keys() - corpus.UNPROOFREAD)
    text = [s for source in sources for s in corpus.sentences(data, source, "lookalikes") if 15 <= len(s) <= 80]
    chosen = enumerate(rng.sample(text, size))
    return [(synthesiser.corrupt(s, 1 / len(s), {"shape": 1}).typed if i % 2 else s, s) for i, s in chosen]


def report(data: Path, split: str, proofreader: Proofreader | None = None) -> None:
    proofreader, console = proofreader or Proofreader(), Console(width=120)
    sets = read_sets(data, split) | {"look-alikes (synthetic)": lookalike_set(data, Path("runs/chinese"))}
    table = Table(
        "Set", "Det. P", "Det. R", "Det. F", "Cor. P", "Cor. R", "Cor. F", "False alarms", title=f"Chinese, {split}"
    )
    notes = []
    for name, pairs in sets.items():
        with console.status(name):
            found = check_set(proofreader, name, pairs)
        alarms = f"{scoring.false_alarms(pairs, found):.1f}%"
        for label, particles in [(name, True), *([(f"{name} without 的地得", False)] if name == "sighan13" else [])]:
            scores = scoring.spelling_scores(pairs, found, particles=particles)
            table.add_row(label, *(f"{v:.1f}" for s in scores for v in (s.precision, s.recall, s.f1)), alarms)
        if name == DOCUMENTS:
            right, covered = scoring.sure_score(pairs, found)
            notes.append(f"{name}: sure findings are {right:.1f}% right and mend {covered:.1f}% of wrong characters")
            notes.append(f"{name}: {scoring.unequal_fixed(pairs, found):.1f}% of sentences of unequal length are fixed")
    console.print(table, *notes, sep="\n")
