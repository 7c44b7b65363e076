"""Spell shapes that the lexicon lacks: beam search on the Evolved Transformer, over the letters that fit the shape.

A hypothesis remembers which positions of the shape its letters can have reached. It may grow only by a letter that
has a variant matching the units there, and end only where the shape ends. All words are searched in one batch.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from proofreader.mongolian.network.checkpoint import SPELLER_FILE, read_weights
from proofreader.mongolian.network.symbols import EDGE, LETTER_IDS, UNIT_IDS, to_ids
from proofreader.mongolian.script import LETTERS, transliterate
from proofreader.mongolian.script.shapes import shape_of_reading
from proofreader.mongolian.tables import loading_model

BEAM = 4
MARGIN = 7.0  # a hypothesis this far below the best, in log probability, is dropped
WORDS_A_BATCH = 256
END = ""

Guesses = dict[str, float]  # spelling: log probability, the best first
Moves = dict[str, frozenset[int]]  # letter: the positions of the shape that it leads to

_NUMBERS = {END: EDGE, **LETTER_IDS}


class StepRunner(Protocol):
    def run(self, step: str, inputs: Sequence[np.ndarray], state: Sequence[Any]) -> tuple[np.ndarray, Sequence[Any]]:
        """One of `steps.DecodingSteps`: each hypothesis's scores for its next letter, and the new state."""


class Hypothesis(NamedTuple):
    score: float
    word: int
    letters: str
    reached: frozenset[int]
    row: int  # of the hypothesis that it grew from


class Speller:
    def __init__(self, steps: StepRunner) -> None:
        self._steps = steps

    @classmethod
    def load(cls, folder: Path, device: str = "cpu") -> Speller:
        path = folder / SPELLER_FILE
        with loading_model(path):
            if device == "cpu":
                from proofreader.mongolian.network.onnx_steps import OnnxSteps

                return cls(OnnxSteps(folder, read_weights(path)))
            from proofreader.mongolian.network.evolved_transformer import evolved_transformer, load_weights
            from proofreader.mongolian.network.steps import TorchSteps

            network = load_weights(evolved_transformer(), path)
        return cls(TorchSteps(network, device))

    def spell(self, keys: Sequence[str], constrained: bool = True) -> list[Guesses]:
        """The likeliest spellings of each shape key. Unconstrained, this is the paper's search."""
        order = sorted({key for key in keys if set(key) <= UNIT_IDS.keys()}, key=lambda key: (len(key), key))
        found: dict[str, Guesses] = {}
        for batch in batched(order, WORDS_A_BATCH):
            found.update(zip(batch, self._search(batch, constrained), strict=True))
        return [found.get(key, {}) for key in keys]

    def _search(self, keys: Sequence[str], constrained: bool) -> list[Guesses]:
        units = to_ids(keys, UNIT_IDS)
        scores, state = self._steps.run("start", [units], [])
        moves = [_moves(key) if constrained else [dict.fromkeys(_NUMBERS, frozenset({0}))] for key in keys]
        finished: list[Guesses] = [{} for _ in keys]
        live = [Hypothesis(0.0, word, "", frozenset({0}), word) for word in range(len(keys))]
        for position in range(1, units.shape[1] + 1):
            live = _grow(live, scores.tolist(), moves, finished)
            if not live:
                break
            inputs = [h.row for h in live], [_NUMBERS[h.letters[-1]] for h in live], position
            scores, state = self._steps.run("advance", [np.array(x, np.int64) for x in inputs], state)
        return [dict(sorted(guesses.items(), key=lambda guess: -guess[1])[:BEAM]) for guesses in finished]


def _grow(
    live: list[Hypothesis], scores: list[list[float]], moves: list[list[Moves]], finished: list[Guesses]
) -> list[Hypothesis]:
    grown: dict[int, list[tuple[float, int, str, frozenset[int]]]] = defaultdict(list)
    for row, (score, word, _, reached, _) in enumerate(live):
        for letter, onward in _merged([moves[word][position] for position in reached]).items():
            grown[word].append((score + scores[row][_NUMBERS[letter]], row, letter, onward))
    kept = []
    for word, options in grown.items():
        options.sort(reverse=True)
        floor = max([options[0][0], *finished[word].values()]) - MARGIN
        for score, row, letter, onward in options[:BEAM]:
            if score < floor:
                break
            if letter == END:
                finished[word][live[row].letters] = score
            else:
                kept.append(Hypothesis(score, word, live[row].letters + letter, onward, row))
    return kept


def _merged(choices: list[Moves]) -> Moves:
    merged, *others = choices
    for moves in others:
        merged = merged | {letter: onward | merged.get(letter, onward) for letter, onward in moves.items()}
    return merged


def _moves(key: str) -> list[Moves]:
    """For each position of the shape, the letters that can stand there and still let the word end."""
    moves: list[Moves] = [{} for _ in key] + [{END: frozenset()}]
    variants = _variants()
    for start in reversed(range(len(key))):
        joined_above = start > 0 and key[start - 1] != "_"
        for end in range(start + 1, min(start + 3, len(key)) + 1):
            if moves[end]:
                for letter in variants.get((joined_above, end < len(key) and key[end] != "_", key[start:end]), ""):
                    moves[start][letter] = moves[start].get(letter, frozenset()) | {end}
        if key[start] == "_" and moves[start + 1]:
            moves[start] = {"_" if start else "-": frozenset({start + 1})}
    return moves


@cache
def _variants() -> dict[tuple[bool, bool, str], set[str]]:
    """The letters that can be written as some units, given whether they join above and below."""
    variants = defaultdict(set)
    for letter in transliterate(LETTERS):
        for selector in ("", *"¹²³⁴"):
            for above in ("", "~"):
                for below in ("", "~"):
                    units = shape_of_reading(above + letter + selector + below).strip("~")
                    variants[bool(above), bool(below), units].add(letter)
    return dict(variants)
