"""Fit, on dev, the few numbers that turn the network's odds into what a writer sees.

Chances are fitted on real documents, where one sentence in ten is wrong. One threshold on that chance then serves
every kind of error, which finds the most within a budget of false alarms.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from itertools import batched, chain
from pathlib import Path

import numpy as np

from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.script import simplify
from proofreader.chinese.spelling.calibration import GROUPS, Calibration, Curve, group_of
from proofreader.chinese.spelling.proposer import Proposer
from proofreader.chinese.vocabulary import MAX_TOKENS
from proofreader.finding import SURE
from training.chinese.data import corpus
from training.chinese.evaluate.cases import MANUSCRIPTS, Case, dev_cases
from training.chinese.evaluate.manuscripts import read_manuscripts
from training.chinese.manifest import write_manifest

DOCUMENTS = "cctc-relabelled"
# Per cent of correct sentences flagged in DOCUMENTS, and false alarms in 10,000 characters of manuscripts.
BUDGETS = {"careful": (0.8, 1.2), "default": (2.3, 3.6), "thorough": (6.0, 10.0)}
SURE_PRECISION = 0.98
LOST_AT_AN_EXIT = 0.001  # share of the right findings
_USUAL = Curve(1.0, -1.0)  # documents hold fewer errors than the training text

Cases = Mapping[str, Sequence[Case]]


def calibrate(data: Path, folder: Path, device: str) -> None:
    checkpoint = Checkpoint(folder)
    checker = ChineseChecker(device, checkpoint, calibration=Calibration.unfitted(len(checkpoint.config.stages)))
    cases = dev_cases(checker, data)
    calibration = fit(checker.calibration, cases, data)
    calibration = replace(calibration, exits=fit_exits(checker.proposer, cases, calibration))
    (folder / "calibration.json").write_text(json.dumps(asdict(calibration)))
    write_manifest(folder)


def fit(calibration: Calibration, cases: Cases, data: Path) -> Calibration:
    real = [*cases[DOCUMENTS], *cases[MANUSCRIPTS]]
    curves = {group: _curve([case for case in real if group_of(case.suspect.rule) == group]) for group in GROUPS}
    calibration = replace(calibration, curves=curves)
    sure_from = _sure_from(calibration, real)
    correct_rows = sum(typed == correct for typed, correct in corpus.pairs(data, "dev", DOCUMENTS))
    characters = sum(len(manuscript.text) for manuscript in read_manuscripts(data))
    by_row = {case.row: 0.0 for case in cases[DOCUMENTS]}
    for case in (case for case in cases[DOCUMENTS] if case.in_correct_row):
        by_row[case.row] = max(by_row[case.row], calibration.chance(case.suspect))
    alarms = [calibration.chance(case.suspect) for case in cases[MANUSCRIPTS] if not case.is_error]
    thresholds = {
        name: max(
            _admitting([*by_row.values()], rows * correct_rows / 100), _admitting(alarms, rate * characters / 1e4)
        )
        for name, (rows, rate) in BUDGETS.items()
    }
    curves = {group: curve._replace(sure_from=sure_from) for group, curve in curves.items()}
    return replace(calibration, curves=curves, thresholds=thresholds)


def _admitting(chances: Sequence[float], count: float) -> float:
    """The lowest threshold that no more than `count` of the chances reach."""
    return round([*sorted(chances, reverse=True), 0.0][min(int(count), len(chances))] + 0.001, 3)


def _curve(cases: Sequence[Case]) -> Curve:
    """Logistic regression of being an error on the odds, drawn towards `_USUAL` where the cases are few."""
    # Any error invites swaps around it, so a swap counts only if it is the mend.
    labelled = [(c.suspect.odds, c.is_mended if c.suspect.rule == "swapped" else c.is_error) for c in cases]
    odds, errors = np.array(labelled).reshape(-1, 2).T
    slope, offset = (axis.reshape(-1, 1) for axis in np.meshgrid(np.arange(0.5, 1.55, 0.05), np.arange(-4, 2, 0.1)))
    loss = np.logaddexp(0, (1 - 2 * errors) * (slope * odds + offset)).sum(1, keepdims=True)
    best = (loss + 8 * (slope - _USUAL.slope) ** 2 + (offset - _USUAL.offset) ** 2).argmin()
    return Curve(round(float(slope[best, 0]), 2), round(float(offset[best, 0]), 2))


def _sure_from(calibration: Calibration, cases: Sequence[Case]) -> float:
    """The lowest confidence from which `SURE_PRECISION` of the findings are right, or else the most that ever are."""
    confidence, mended = np.array([(calibration.confidence(c.suspect), c.is_mended) for c in cases]).reshape(-1, 2).T
    grid = np.arange(SURE, 1, 0.002)
    chosen = confidence >= grid[:, None]
    precision = chosen @ mended / (chosen.sum(1) + 0.5)  # so that a handful of right ones proves little
    return round(float(grid[precision.clip(max=SURE_PRECISION).argmax()]), 3)


def fit_exits(proposer: Proposer, cases: Cases, calibration: Calibration) -> tuple[float, ...]:
    """As strict as they can be while each loses only `LOST_AT_AN_EXIT`."""
    least, vocabulary, peaks = calibration.thresholds["default"], proposer.vocabulary, []
    shown = (case for case in chain(*cases.values()) if case.is_mended and calibration.chance(case.suspect) >= least)
    texts = (simplify(case.sentence)[0] for case in shown)
    drafts = [proposer.draft(text, *vocabulary.encode(text)) for text in texts]
    may_leave = [d for d in drafts if len(d.ids) <= MAX_TOKENS - 2 and not d.stays(range(len(d.ids)))]
    for some in batched(may_leave, 400):
        encoded = proposer.reader.encode([[vocabulary.first, *draft.ids, vocabulary.last] for draft in some])
        peaks += [result.peaks for result in encoded.values()]
    return tuple(np.quantile(peaks, LOST_AT_AN_EXIT, axis=0).round(2).tolist())
