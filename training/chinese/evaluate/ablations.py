"""The paper's ablations, on dev. A part is switched off in the trained model; nothing is trained again without it."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint, Weights
from proofreader.chinese.inference.torch_runtime import TorchRuntime
from proofreader.chinese.layout import Sound
from proofreader.chinese.spelling.proposer import Search
from proofreader.runtime.devices import resolve_device
from training.chinese.data.corpus import Pair
from training.chinese.evaluate import scoring
from training.chinese.evaluate.report import check_set, read_sets

_NO_GLYPH = {"glyphs.codes": 0, "likeness.resemblance.codes": 0}
_NO_PINYIN = {"pinyin.parts": 0, "likeness.relations": Sound.UNRELATED}
_NO_EDGES = {"ccops.coherence.2.weight": 0}
_BLANKS: Mapping[str, Mapping[str, int]] = {
    "whole": {},
    "no CCOPS edges": _NO_EDGES,
    "no CCOPS": _NO_EDGES | {"ccops.weigh.4.weight": 0, "ccops.weigh_linearly.weight": 0},
    "no glyph": _NO_GLYPH,
    "no pinyin": _NO_PINYIN,
    "neither": _NO_GLYPH | _NO_PINYIN,
}


class _Blanked(Checkpoint):
    """A checkpoint with some tensors set to one value."""

    def __init__(self, folder: Path, blanks: Mapping[str, int]) -> None:
        super().__init__(folder)
        self._blanks = blanks

    def tensors(self, *files: str) -> Weights:
        stored = super().tensors(*files).stored
        return Weights({n: np.full_like(t, self._blanks[n]) if n in self._blanks else t for n, t in stored.items()})


def _variants(folder: Path) -> Iterator[tuple[str, ChineseChecker]]:
    """After the first, all run in float32 with no early exit."""
    yield "as shipped: int8, early exits", ChineseChecker("cpu", Checkpoint(folder))
    device, whole = resolve_device("auto"), Search(early_exits=False)
    variants = [(label, blanks, whole) for label, blanks in _BLANKS.items()]
    variants += [(f"k = {k}", {}, whole._replace(top_k=k)) for k in (1, 3, 8)]
    for label, blanks, search in variants:
        checkpoint = _Blanked(folder, blanks)
        yield label, ChineseChecker(device, checkpoint, TorchRuntime(checkpoint, device), search=search)


def report(data: Path, folder: Path) -> None:
    sets = read_sets(data, "dev")
    _print_scores("Ablations", _variants(folder), {name: sets[name] for name in ("cscd-ns", "lemon", "sighan")})


def _print_scores(title: str, checkers: Iterable[tuple[str, ChineseChecker]], sets: Mapping[str, list[Pair]]) -> None:
    table = Table("Model", *sets, title=f"{title}: correction F1 on dev")
    for label, checker in checkers:
        proofreader = Proofreader(checkers={"chinese": checker})
        scores = (scoring.spelling_scores(pairs, check_set(proofreader, name, pairs)) for name, pairs in sets.items())
        table.add_row(label, *(row := [f"{correction.f1:.1f}" for _, correction in scores]))
        Console(stderr=True).print(label, *row)
    Console(width=120).print(table)
