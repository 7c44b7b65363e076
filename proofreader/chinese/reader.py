"""Run token ids through the network, in batches, letting clean passes leave early."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from proofreader.chinese.layout import STAGES, WIDTH

Arrays = Sequence[np.ndarray]
_POSITIONS_A_BATCH = 128


class Runtime(Protocol):
    batch_tokens: int
    padded_to: int  # rows are padded to a multiple of this many tokens

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        """Run one of `network.steps` on each batch of inputs."""


class Encoded(NamedTuple):
    states: np.ndarray  # [T, WIDTH]
    doubt: np.ndarray  # [T], log-odds that the token is wrong
    peaks: tuple[float, ...]  # the greatest doubt after each stage


class Scored(NamedTuple):
    fused: np.ndarray  # [WIDTH]
    characters: np.ndarray  # log-probability of each Han character
    edits: np.ndarray  # log-probability of each `Edit`


class Reader:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime

    def encode(self, passes: Sequence[Sequence[int]], exits: Sequence[float] | None = None) -> dict[int, Encoded]:
        """The passes, by index, whose greatest doubt after each stage reached that stage's entry in `exits`."""
        alive = {i: Encoded(np.array(ids, np.int64), np.empty(0), ()) for i, ids in enumerate(passes)}
        for number in range(len(STAGES)):
            alive = self._advance(alive, number, -np.inf if exits is None else exits[number])
        return alive

    def score(
        self, passes: Sequence[Sequence[int]], encoded: Mapping[int, Encoded], places: Sequence[tuple[int, int]]
    ) -> list[Scored]:
        """Score each (pass, position)."""
        batches = []
        for first in range(0, len(places), _POSITIONS_A_BATCH):
            chosen = places[first : first + _POSITIONS_A_BATCH]
            states = np.array([encoded[i].states[at] for i, at in chosen]).reshape(-1, WIDTH)
            windows = [[passes[i][at - 1], passes[i][at], passes[i][(at + 1) % len(passes[i])]] for i, at in chosen]
            batches.append([states, np.array(windows, np.int64)])
        return [Scored(*row) for outputs in self.runtime.run("score", batches) for row in zip(*outputs, strict=True)]

    def _advance(self, alive: dict[int, Encoded], number: int, least: float) -> dict[int, Encoded]:
        """Run one stage. `alive` is emptied on the way, to free its memory."""
        lengths = {i: len(encoded.states) for i, encoded in alive.items()}
        peaks = {i: encoded.peaks for i, encoded in alive.items()}
        groups, staying = self._batches(lengths), {}
        batches = [_padded([alive.pop(i).states for i in group], length) for length, group in groups]
        for (_, group), (states, doubts) in zip(groups, self.runtime.run(f"stage{number}", batches), strict=True):
            for i, rows, doubt in zip(group, states, doubts, strict=True):
                if (peak := float(doubt[1 : lengths[i]].max())) >= least:
                    staying[i] = Encoded(rows[: lengths[i]], doubt[: lengths[i]], (*peaks[i], peak))
        return staying

    def _batches(self, lengths: Mapping[int, int]) -> list[tuple[int, list[int]]]:
        """Each batch's length and passes, the longest first."""
        by_length = defaultdict(list)
        for i, length in lengths.items():
            by_length[length + -length % self.runtime.padded_to].append(i)
        batches = []
        for length, indices in sorted(by_length.items(), reverse=True):
            rows = max(1, self.runtime.batch_tokens // length)
            batches += [(length, indices[first : first + rows]) for first in range(0, len(indices), rows)]
        return batches


def _padded(rows: Arrays, length: int) -> Arrays:
    """The rows as one batch, and which of its tokens are real."""
    batch = np.zeros((len(rows), length, *rows[0].shape[1:]), rows[0].dtype)
    for place, row in zip(batch, rows, strict=True):
        place[: len(row)] = row
    return batch, np.arange(length) < np.array([[len(row)] for row in rows])
