"""Fit, on dev, the few numbers that turn the network's odds into what a writer sees.

Confidence is fitted on real documents, where one sentence in ten is wrong. Each sensitivity gets the thresholds that
score best within its budget of false alarms. The early exits are as strict as they can be while losing none of
the right findings.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from proofreader import Finding, Proofreader
from proofreader.chinese.checker import KINDS, ChineseChecker, calibration_group
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.layout import STAGES
from proofreader.chinese.proposer import Proposer
from proofreader.chinese.script import simplify
from proofreader.chinese.suspects import log_odds
from proofreader.text.sentences import split_sentences
from training.chinese import scoring
from training.chinese.corpus import Pair
from training.chinese.evaluate import DOCUMENTS, check_set, read_sets
from training.chinese.export import seal
from training.chinese.remembering import RememberingReader

GROUPS = ("spelling", "de-di-de", *KINDS)
FALSE_ALARMS = {"careful": 0.8, "default": 1.9, "thorough": 5.0}  # per cent of correct sentences in real documents
LOWEST_ODDS = {"careful": 1.5, "default": 0.0, "thorough": -1.0}  # whatever a few dev sentences suggest
DOCUMENT_WEIGHT = 0.1  # their few errors, half of them 的/地/得, count for less than the spelling sets
EXIT_MARGIN = 0.1  # log-odds
_EXPECTED = {"slope": 1.0, "offset": -1.0}  # documents hold fewer errors than the text that the selector learned from

Found = Mapping[str, Sequence[Sequence[Finding]]]


def raw_checker(checkpoint: Checkpoint) -> ChineseChecker:
    """One that reports every suspect, with the network's own probability as its confidence."""
    checker = ChineseChecker("cpu", checkpoint)
    checker.proposer.exits = None
    checker.calibration["rules"] = {g: {"slope": 1, "offset": 0, "thresholds": {"default": -9}} for g in GROUPS}
    return checker


def calibrate(data: Path, folder: Path) -> None:
    checker, sets = raw_checker(Checkpoint(folder)), read_sets(data, "dev")
    checker.proposer.reader = RememberingReader(checker.proposer.reader)
    proofreader = Proofreader(checkers={"chinese": checker})
    found = {name: check_set(proofreader, name, pairs) for name, pairs in sets.items()}
    thresholds = {name: best_thresholds(sets, found, name) for name in FALSE_ALARMS}
    rules = {
        group: {**fit_confidence(group, sets, found), "thresholds": {name: t[group] for name, t in thresholds.items()}}
        for group in GROUPS
    }
    shown = {name: above(rows, thresholds["default"]) for name, rows in found.items()}
    calibration = {"exits": fit_exits(checker.proposer, sets, shown), "rules": rules}
    (folder / "calibration.json").write_bytes(json.dumps(calibration, indent=1).encode())
    seal(folder)
    for sensitivity, chosen in thresholds.items():
        kept = {name: above(rows, chosen) for name, rows in found.items()}
        scores = (f"{name} {scoring.spelling_scores(sets[name], kept[name])[1].f1:.1f}" for name in sets)
        print(sensitivity, *scores, f"false alarms {scoring.false_alarms(sets[DOCUMENTS], kept[DOCUMENTS]):.1f}%")


def above(rows: Sequence[Sequence[Finding]], thresholds: Mapping[str, float]) -> list[list[Finding]]:
    least = {group: 1 / (1 + np.exp(-threshold)) for group, threshold in thresholds.items()}
    return [[f for f in row if f.confidence >= least[calibration_group(f.rule)]] for row in rows]


def best_thresholds(sets: Mapping[str, Sequence[Pair]], found: Found, sensitivity: str) -> dict[str, float]:
    """Coordinate ascent on score less a price for false alarms. The price rises until they fit the budget."""

    @cache
    def spelling_f1(*two: float) -> float:
        cut = dict.fromkeys(GROUPS, 9.0) | dict(zip(GROUPS, two, strict=False))
        scores = {name: scoring.spelling_scores(sets[name], above(found[name], cut))[1].f1 for name in sets}
        return DOCUMENT_WEIGHT * scores.pop(DOCUMENTS) + float(np.mean(list(scores.values())))

    @cache
    def measure(*values: float) -> tuple[float, float]:
        rows = above(found[DOCUMENTS], dict(zip(GROUPS, values, strict=True)))
        score = spelling_f1(*values[:2]) + DOCUMENT_WEIGHT * scoring.unequal_fixed(sets[DOCUMENTS], rows)
        return score, scoring.false_alarms(sets[DOCUMENTS], rows)

    grid = np.arange(LOWEST_ODDS[sensitivity], 6, 0.25)
    chosen, price = [float(grid[0])] * len(GROUPS), 0.25
    while True:
        for i in range(len(GROUPS)):
            tried = {float(t): measure(*chosen[:i], float(t), *chosen[i + 1 :]) for t in grid}
            worth = np.array([score - price * alarms for score, alarms in tried.values()])
            # Smoothed, because one sentence of a small set should not decide.
            chosen[i] = float(grid[np.convolve(np.pad(worth, 1, "edge"), [1, 2, 1], "valid").argmax()])
        if measure(*chosen)[1] <= FALSE_ALARMS[sensitivity]:
            break
        price *= 1.3
    while True:  # the last rise of the price overshoots, so spend what is left of the budget
        lowered = (
            [*chosen[:i], chosen[i] - step, *chosen[i + 1 :]] for i in range(len(GROUPS)) for step in (0.25, 0.5)
        )
        allowed = [t for t in lowered if min(t) >= grid[0] and measure(*t)[1] <= FALSE_ALARMS[sensitivity]]
        best = max([chosen, *allowed], key=lambda thresholds: measure(*thresholds)[0])
        if best == chosen:
            return dict(zip(GROUPS, chosen, strict=True))
        chosen = best


def fit_confidence(group: str, sets: Mapping[str, Sequence[Pair]], found: Found) -> dict[str, float]:
    """Logistic regression of being right on the odds, drawn towards `_EXPECTED` where findings are few.

    The documents' labels miss many real errors, so even a certain finding agrees with them only `marked` of the time.
    That share is fitted too, and left out of the confidence.
    """
    cases = [
        (log_odds(finding.confidence), bool(scoring.gain(*pair, finding)))
        for pair, row in zip(sets[DOCUMENTS], found[DOCUMENTS], strict=True)
        for finding in row
        if calibration_group(finding.rule) == group and finding.rule != "mixed-variants"
    ]
    odds, right = np.array(cases).T
    grid = np.meshgrid(np.arange(0.5, 1.55, 0.05), np.arange(-4, 0.05, 0.1), np.arange(0.7, 1.01, 0.05))
    slope, offset, marked = (axis.reshape(-1, 1) for axis in grid)
    chance = (marked / (1 + np.exp(-(slope * odds + offset)))).clip(1e-9, 1 - 1e-9)
    fit = np.log(np.where(right, chance, 1 - chance)).sum(1, keepdims=True)
    best = (fit - 8 * (slope - _EXPECTED["slope"]) ** 2 - (offset - _EXPECTED["offset"]) ** 2).argmax()
    return {name: round(float(v[best, 0]), 2) for name, v in (("slope", slope), ("offset", offset), ("marked", marked))}


def fit_exits(proposer: Proposer, sets: Mapping[str, Sequence[Pair]], shown: Found) -> list[float]:
    """Just below the least doubt that each stage has of a sentence with a right finding."""
    needed = [
        sentence.text
        for name, pairs in sets.items()
        for pair, row in zip(pairs, shown[name], strict=True)
        for sentence in split_sentences(pair[0])
        if any(
            sentence.start <= f.start < sentence.end and scoring.gain(*pair, f)
            for f in row
            if f.text not in proposer.clues.impostors  # those are found without the network
        )
    ]
    exits = stage_peaks(proposer, needed)[0].min(0) - EXIT_MARGIN
    clean, lengths = stage_peaks(proposer, [typed for typed, _ in sets[DOCUMENTS][::4]])
    layers = STAGES[0] + np.cumprod(clean >= exits, 1)[:, :-1] @ np.diff(STAGES)
    print(f"Real documents need {np.average(layers, weights=lengths):.1f} layers of {STAGES[-1]} on average")
    return [round(float(value), 2) for value in exits]


def stage_peaks(proposer: Proposer, sentences: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """For each sentence of one pass: its greatest doubt after each stage, and its number of tokens."""
    vocabulary = proposer.vocabulary
    drafts = [proposer.draft(simplify(sentence)[0]) for sentence in sentences]
    drafts = [draft for draft in drafts if len(list(vocabulary.windows(draft.ids))) == 1]
    results = proposer.reader.encode([[vocabulary.first, *draft.ids, vocabulary.last] for draft in drafts])
    peaks = np.array([results[i].peaks for i in range(len(drafts))])
    peaks[[draft.stays(range(len(draft.ids))) for draft in drafts]] = np.inf
    return peaks, np.array([len(draft.ids) + 2 for draft in drafts])
