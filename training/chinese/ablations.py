"""The paper's ablations, on dev. A part is switched off in the trained model; nothing is trained again without it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.checkpoint import Checkpoint, Weights
from proofreader.chinese.cpu_runtime import CpuRuntime
from proofreader.chinese.layout import TOP_K, Sound
from proofreader.chinese.near_words import NearWord
from proofreader.chinese.proposer import Place, Proposer
from proofreader.chinese.reader import Scored
from proofreader.chinese.torch_runtime import TorchRuntime
from proofreader.runtime.devices import resolve_device
from training.chinese import scoring
from training.chinese.corpus import Pair
from training.chinese.evaluate import DOCUMENTS, check_set, read_sets
from training.chinese.remembering import RememberingReader

_NO_GLYPH = {"glyphs.codes": 0, "likeness.resemblance.codes": 0}
_NO_PINYIN = {"pinyin.parts": 0, "likeness.relations": Sound.UNRELATED}
_NO_EDGES = {"ccops.coherence.2.weight": 0}
_NO_SELECTOR = _NO_EDGES | {"ccops.weigh.4.weight": 0, "ccops.weigh_linearly.weight": 0}


class _Blanked(Checkpoint):
    def __init__(self, folder: Path, blanks: dict[str, int]) -> None:
        super().__init__(folder)
        self._blanks = blanks
        self.identity += str(blanks)

    def tensors(self, *files: str) -> Weights:
        stored = super().tensors(*files).stored
        return Weights({n: np.full_like(t, self._blanks[n]) if n in self._blanks else t for n, t in stored.items()})


class _WithoutCopy(Proposer):
    def _place(self, scored: Scored, position: int, typed: int, near: NearWord | None) -> Place:
        place = super()._place(scored, position, typed, near)
        if len(place.scores) > 1 and place.scores[0] < place.scores[-1]:
            place.scores[0] = -1e4
        return place


def _variants(folder: Path) -> Iterator[tuple[str, ChineseChecker]]:
    reader = RememberingReader(ChineseChecker("cpu", Checkpoint(folder)).proposer.reader)

    def same_encoder(blanks: dict[str, int]) -> ChineseChecker:
        checkpoint = _Blanked(folder, blanks)
        checker = ChineseChecker("cpu", checkpoint)
        checker.proposer.reader, reader.runtime = reader, CpuRuntime(checkpoint)
        return checker

    yield "whole", same_encoder({})
    checker = same_encoder({})
    checker.proposer = _WithoutCopy(reader, checker.proposer.vocabulary, checker.proposer.clues, checker.proposer.exits)
    yield "no copy", checker
    for k in sorted({*range(1, 9)} - {TOP_K}):
        checker = same_encoder({})
        checker.proposer.top_k = k
        yield f"k = {k}", checker
    yield "no CCOPS edges", same_encoder(_NO_EDGES)
    yield "no CCOPS, no second look", same_encoder(_NO_SELECTOR)
    for name, blanks in (("no glyph", _NO_GLYPH), ("no pinyin", _NO_PINYIN), ("neither", _NO_GLYPH | _NO_PINYIN)):
        yield name, _without_exits(ChineseChecker("cpu", _Blanked(folder, blanks)))


def _precisions(folder: Path) -> Iterator[tuple[str, ChineseChecker]]:
    yield "int8, early exits", ChineseChecker("cpu", Checkpoint(folder))
    runtime = TorchRuntime(Checkpoint(folder), resolve_device("auto"))
    checker = _without_exits(ChineseChecker("cpu", Checkpoint(folder), runtime))
    checker.proposer.scored_doubt = -np.inf
    yield "float32, no early exit, every token scored", checker


def _without_exits(checker: ChineseChecker) -> ChineseChecker:
    checker.proposer.exits = None
    return checker


def report(data: Path, folder: Path) -> None:
    sets = read_sets(data, "dev")
    _print_scores("Ablations", _variants(folder), {name: sets[name] for name in sets if name != DOCUMENTS})
    _print_scores("What speed costs", _precisions(folder), sets)


def _print_scores(title: str, checkers: Iterable[tuple[str, ChineseChecker]], sets: Mapping[str, list[Pair]]) -> None:
    table = Table("Model", *sets, title=f"{title}: correction F1 on dev")
    for label, checker in checkers:
        proofreader = Proofreader(checkers={"chinese": checker})
        scores = (scoring.spelling_scores(pairs, check_set(proofreader, name, pairs)) for name, pairs in sets.items())
        table.add_row(label, *(row := [f"{correction.f1:.1f}" for _, correction in scores]))
        Console(stderr=True).print(label, *row)
    Console(width=120).print(table)
