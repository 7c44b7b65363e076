"""Run token ids through the network, in batches of one length, letting clean passes leave early."""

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
            groups = self._batches(alive)
            peaks = {i: encoded.peaks for i, encoded in alive.items()}
            batches = [[np.stack([alive.pop(i).states for i in group])] for group in groups]
            for group, (states, doubts) in zip(groups, self.runtime.run(f"stage{number}", batches), strict=True):
                for i, rows, doubt in zip(group, states, doubts, strict=True):
                    peak = float(doubt[1:].max())
                    if exits is None or peak >= exits[number]:
                        alive[i] = Encoded(rows, doubt, (*peaks[i], peak))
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

    def _batches(self, alive: Mapping[int, Encoded]) -> list[list[int]]:
        by_length = defaultdict(list)
        for i, encoded in alive.items():
            by_length[len(encoded.states)].append(i)
        batches = []
        for length, indices in sorted(by_length.items(), reverse=True):
            rows = max(1, self.runtime.batch_tokens // length)
            batches += [indices[first : first + rows] for first in range(0, len(indices), rows)]
        return batches
