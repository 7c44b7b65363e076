"""Run token ids through the network, in batches, letting tokens far from any doubt leave early."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from proofreader.chinese.layout import PADDING, STAGES, WIDTH

Arrays = Sequence[np.ndarray]
_POSITIONS_A_BATCH = 128
_LENGTH_STEP = 4  # a shortened pass keeps a multiple of this many tokens, so that more passes can share a batch


class Runtime(Protocol):
    batch_tokens: int
    padded_to: int  # rows are padded to a multiple of this many tokens

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        """Run one of `network.steps` on each batch of inputs."""


class Encoded(NamedTuple):
    """The tokens of a pass that are still being read."""

    states: np.ndarray  # [T, WIDTH]; before the first stage, the ids
    positions: np.ndarray  # [T], rising
    doubt: np.ndarray  # [T], log-odds that the token is wrong
    reach: np.ndarray  # [T], the greatest doubt that reaches it


class Scored(NamedTuple):
    fused: np.ndarray  # [WIDTH]
    characters: np.ndarray  # log-probability of each Han character
    edits: np.ndarray  # log-probability of each `Edit`


class Reader:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime

    def encode(self, passes: Sequence[Sequence[int]], exits: Sequence[float] | None = None) -> dict[int, Encoded]:
        """By index, what is left of the passes. After each stage, a token stays if the doubt that reaches it is at
        least that stage's entry in `exits`."""
        alive = self.start(passes)
        for number in range(len(STAGES)):
            alive = self.advance(alive, number, exits[number] if exits and number < len(exits) else -np.inf)
        return alive

    def start(self, passes: Sequence[Sequence[int]]) -> dict[int, Encoded]:
        none = np.empty(0)
        return {i: Encoded(np.array(ids, np.int64), np.arange(len(ids)), none, none) for i, ids in enumerate(passes)}

    def advance(self, alive: dict[int, Encoded], number: int, least: float) -> dict[int, Encoded]:
        """Run one stage. `alive` is emptied on the way, to free its memory."""
        lengths = {i: len(encoded.positions) for i, encoded in alive.items()}
        groups, batches, left = self._batches(lengths), [], {}
        for length, group in groups:
            states, positions, *_ = zip(*map(alive.pop, group), strict=True)
            batches.append([_stacked(states, length, 0), _stacked(positions, length, PADDING)])
        results = self.runtime.run(f"stage{number}", batches)
        for (_, group), (_, positions), (states, doubt, reach) in zip(groups, batches, results, strict=True):
            for row, i in enumerate(group):
                if (kept := _staying(reach[row, : lengths[i]], least)) is not None:
                    left[i] = Encoded(states[row, kept], positions[row, kept], doubt[row, kept], reach[row, kept])
        return left

    def score(
        self, passes: Sequence[Sequence[int]], encoded: Mapping[int, Encoded], places: Sequence[tuple[int, int]]
    ) -> list[Scored]:
        """Score each (pass, position), which must have stayed."""
        batches = []
        for first in range(0, len(places), _POSITIONS_A_BATCH):
            chosen = places[first : first + _POSITIONS_A_BATCH]
            states = np.array([encoded[i].states[encoded[i].positions.searchsorted(at)] for i, at in chosen]).reshape(
                -1, WIDTH
            )
            windows = [[passes[i][at - 1], passes[i][at], passes[i][(at + 1) % len(passes[i])]] for i, at in chosen]
            batches.append([states, np.array(windows, np.int64)])
        return [Scored(*row) for outputs in self.runtime.run("score", batches) for row in zip(*outputs, strict=True)]

    def _batches(self, lengths: Mapping[int, int]) -> list[tuple[int, list[int]]]:
        """Each batch's length and passes, the longest first."""
        by_length = defaultdict(list)
        for i, length in lengths.items():
            by_length[_rounded_up(length, self.runtime.padded_to)].append(i)
        batches = []
        for length, indices in sorted(by_length.items(), reverse=True):
            rows = max(1, self.runtime.batch_tokens // length)
            batches += [(length, indices[first : first + rows]) for first in range(0, len(indices), rows)]
        return batches


def _rounded_up(count: int, step: int) -> int:
    return -(-count // step) * step


def _stacked(rows: Arrays, length: int, padding: int) -> np.ndarray:
    batch = np.empty((len(rows), length, *rows[0].shape[1:]), rows[0].dtype)
    for place, row in zip(batch, rows, strict=True):
        place[: len(row)], place[len(row) :] = row, padding
    return batch


def _staying(reach: np.ndarray, least: float) -> np.ndarray | slice | None:
    """Which tokens of a pass stay, if any do. BERT needs its first and last to rest its attention on."""
    count = int((reach[1:-1] >= least).sum())
    if not count and reach[-1] < least:
        return None
    count = _rounded_up(count + 2, _LENGTH_STEP)
    if count >= len(reach):
        return slice(len(reach))
    inner = np.argsort(-reach[1:-1], kind="stable")[: count - 2] + 1
    return np.array([0, *sorted(inner.tolist()), len(reach) - 1])
