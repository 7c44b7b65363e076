"""Fit the early exits on dev: as strict as they can be while losing almost no error that the network finds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from proofreader.chinese.layout import STAGES
from proofreader.chinese.proposer import Proposer
from training.chinese.corpus import Pair
from training.chinese.evaluate import DOCUMENTS
from training.chinese.examples import Example

LOST_BY_EXITS = 0.008  # share of those errors
_SPOKEN_UP = 1.0  # the last stage's doubt from which an error counts as found
_GRID = np.arange(-9, -1, 0.25)


class Tokens(NamedTuple):
    reach: np.ndarray  # [N, stage], the last stage left out
    found: np.ndarray  # [N], whether it is an error that the network finds


def fit_exits(proposer: Proposer, sets: Mapping[str, Sequence[Pair]]) -> list[float]:
    errors = _read(proposer, (pair for pairs in sets.values() for pair in pairs if pair[0] != pair[1]))
    return best_exits(errors.reach[errors.found], _read(proposer, sets[DOCUMENTS][::5]).reach)


def best_exits(wanted: np.ndarray, document: np.ndarray) -> list[float]:
    """Coordinate descent on layers a token plus a price for lost errors. The price rises until few enough are lost."""

    def layers(exits: np.ndarray) -> float:
        return STAGES[0] + float(np.logical_and.accumulate(document >= exits, 1).mean(0) @ np.diff(STAGES))

    def lost(exits: np.ndarray) -> float:
        # Errors just above an exit count in part, so that it is not fitted to the gaps between a few of them.
        return float(np.mean(1 / (1 + np.exp(4 * (wanted - exits).min(1).clip(-9, 9)))))

    exits, price = np.full(len(STAGES) - 1, _GRID[-1]), 10.0
    while lost(exits) > LOST_BY_EXITS and price < 1e4:
        for i in 2 * [*range(len(exits))]:
            tried = [np.concatenate([exits[:i], [value], exits[i + 1 :]]) for value in _GRID]
            exits = tried[np.argmin([layers(option) + price * lost(option) for option in tried])]
        price *= 1.2
    print(f"Real documents need about {layers(exits):.1f} layers of {STAGES[-1]} a token")
    return exits.tolist()


def _read(proposer: Proposer, pairs: Iterable[Pair]) -> Tokens:
    """Every token of the rows that fit one pass, read with no exits."""
    vocabulary, reader = proposer.vocabulary, proposer.reader
    passes, wrong = [], []
    for pair in pairs:
        example, (ids, starts) = Example.from_pair(*pair), vocabulary.encode(pair[0])
        if len(list(vocabulary.windows(ids))) == 1:
            passes.append([vocabulary.first, *ids, vocabulary.last])
            wrong += [False, *(at in example.replace or at in example.edits for at in [*starts, len(pair[0])])]
    alive, reach = reader.start(passes), []
    for number in range(len(STAGES)):
        alive = reader.advance(alive, number, -np.inf)
        reach.append(np.concatenate([alive[i].reach for i in range(len(passes))]))
    doubt = np.concatenate([alive[i].doubt for i in range(len(passes))])
    return Tokens(np.stack(reach[:-1], 1), np.array(wrong) & (doubt >= _SPOKEN_UP))
