"""The paper's ablations, on dev. A part is switched off in the trained model; nothing is trained again without it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from rich.console import Console
from rich.table import Table

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.inference.torch_runtime import TorchRuntime
from proofreader.chinese.layout import Sound
from proofreader.chinese.spelling.calibration import Calibration
from proofreader.runtime.devices import resolve_device
from training.chinese.evaluate import scoring
from training.chinese.evaluate.report import check_set, read_sets

_SETS = ("cscd-ns", "lemon", "sighan")
_NO_GLYPH = {"glyphs": 0, "likeness.resemblance": 0}
_NO_PINYIN = {"pinyin.parts": 0, "likeness.relations": Sound.UNRELATED}
_BLANKS: Mapping[str, Mapping[str, int]] = {
    "whole": {},
    "no CCOPS": {"ccops.coherence.2.weight": 0},
    "no glyph": _NO_GLYPH,
    "no pinyin": _NO_PINYIN,
    "neither": _NO_GLYPH | _NO_PINYIN,
}


def report(data: Path, folder: Path) -> None:
    sets, table = read_sets(data, "dev"), Table("Model", *_SETS, title="Correction F1 on dev")
    for label, checker in _variants(Checkpoint(folder)):
        proofreader = Proofreader(checkers={"chinese": checker})
        scores = (scoring.spelling_scores(sets[name], check_set(proofreader, name, sets[name]))[1] for name in _SETS)
        table.add_row(label, *(f"{score.f1:.1f}" for score in scores))
    Console(width=120).print(table)


def _variants(checkpoint: Checkpoint) -> Iterator[tuple[str, ChineseChecker]]:
    """After the first, all run in float32 with no early exit."""
    shipped, config, device = ChineseChecker("cpu", checkpoint), checkpoint.config, resolve_device("auto")
    yield "as shipped: int8, early exits", shipped
    calibration = replace(shipped.calibration, exits=Calibration.unfitted(len(config.stages)).exits)
    variants = [(label, config, blanks) for label, blanks in _BLANKS.items()]
    variants += [(f"k = {k}", replace(config, top_k=k), {}) for k in (1, 3, 8)]
    for label, shape, blanks in variants:
        weights = dict(checkpoint.weights())
        weights |= {name: np.full_like(weights[name], value) for name, value in blanks.items()}
        runtime = TorchRuntime(shape, weights, device, torch.float32)
        yield label, ChineseChecker(device, checkpoint, runtime, calibration)
