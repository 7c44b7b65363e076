"""Run token ids through the network, in batches, letting clean passes leave early."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import batched
from math import ceil
from typing import NamedTuple, Protocol

import numpy as np

from proofreader.runtime.chunks import even_shares

Arrays = Sequence[np.ndarray]
_POSITIONS_AT_ONCE = 512
_TOKENS_A_POSITION = 6  # the room that scoring one takes in a batch


class Runtime(Protocol):
    batch_tokens: int
    workers: int  # batches that run at once

    def run(self, step: str, batches: Sequence[Arrays]) -> list[Arrays]:
        """Run one of `network.steps` on each batch of inputs."""


class Encoded(NamedTuple):
    states: np.ndarray  # [T, width]
    doubt: np.ndarray  # [T], log-odds that the token is wrong
    peaks: tuple[float, ...]  # the greatest doubt after each stage


class Scored(NamedTuple):
    fused: np.ndarray  # [width]
    characters: np.ndarray  # log-probability of each Han character
    edits: np.ndarray  # log-probability of each `Edit`

    def copy(self) -> Scored:
        return Scored._make(map(np.copy, self))


class Reader:
    def __init__(self, runtime: Runtime, stages: int) -> None:
        self.runtime, self._stages = runtime, stages

    def encode(
        self, passes: Sequence[Sequence[int]], exits: Sequence[float] | None = None, kept: Container[int] = ()
    ) -> dict[int, Encoded]:
        """By index, the passes that are `kept` or whose greatest doubt after each stage reached that stage's exit."""
        alive = {i: Encoded(np.array(ids, np.int64), np.empty(0), ()) for i, ids in enumerate(passes)}
        for number in range(self._stages):
            alive = self._advance(alive, number, -np.inf if exits is None else exits[number], kept)
        return alive

    def score(
        self, passes: Sequence[Sequence[int]], encoded: Mapping[int, Encoded], places: Sequence[tuple[int, int]]
    ) -> Iterator[Scored]:
        """Score each (pass, position), a few batches at a time. A result holds on to its whole batch until copied."""

        def inputs(chosen: Sequence[tuple[int, int]]) -> Arrays:
            windows = [(i, _around(at, len(passes[i]))) for i, at in chosen]
            ids = np.array([[passes[i][at] for at in around] for i, around in windows], np.int64)
            return np.array([encoded[i].states[around] for i, around in windows]), ids

        for some in batched(places, _POSITIONS_AT_ONCE):
            batches = batched(some, self.runtime.batch_tokens // _TOKENS_A_POSITION)
            for outputs in self.runtime.run("score", [inputs(batch) for batch in batches]):
                yield from map(Scored._make, zip(*outputs, strict=True))

    def _advance(
        self, alive: dict[int, Encoded], number: int, least: float, kept: Container[int]
    ) -> dict[int, Encoded]:
        """Run one stage. `alive` is emptied on the way, to free its memory."""
        lengths = {i: len(encoded.states) for i, encoded in alive.items()}
        peaks = {i: encoded.peaks for i, encoded in alive.items()}
        groups, staying = self._batches(lengths), {}
        batches = [_padded([alive.pop(i).states for i in group]) for group in groups]
        for group, (states, doubts) in zip(groups, self.runtime.run(f"stage{number}", batches), strict=True):
            for i, rows, doubt in zip(group, states, doubts, strict=True):
                if (peak := float(doubt[1 : lengths[i]].max())) >= least or i in kept:
                    staying[i] = Encoded(rows[: lengths[i]], doubt[: lengths[i]], (*peaks[i], peak))
        return staying

    def _batches(self, lengths: Mapping[int, int]) -> list[list[int]]:
        """As few as will do, and the same number for each worker."""
        workers, total = self.runtime.workers, sum(lengths.values())
        return even_shares(lengths, workers * ceil(total / (workers * self.runtime.batch_tokens)))


def _around(position: int, length: int) -> list[int]:
    """A position between its neighbours. In training too, a [CLS] follows the last."""
    return [position - 1, position, (position + 1) % length]


def _padded(rows: Arrays) -> Arrays:
    """The rows as one batch, and which of its tokens are real."""
    length = max(map(len, rows))
    batch = np.zeros((len(rows), length, *rows[0].shape[1:]), rows[0].dtype)
    for place, row in zip(batch, rows, strict=True):
        place[: len(row)] = row
    return batch, np.arange(length) < np.array([[len(row)] for row in rows])
