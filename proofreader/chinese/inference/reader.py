"""Run sentences through the network, spending its depth only where there is doubt.

After each stage a token stays doubted if its doubt reaches that stage's exit. Only doubted tokens, those within
`RADIUS` of them, and their [CLS] and [SEP] go on. In 我们明天上午一起去公圆玩, 圆 may soon be the only doubted one,
and the later layers read just 一起去公圆玩. Tokens that are doubted to the end become columns of candidates.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Protocol

import numpy as np

from proofreader.chinese.layout import RADIUS
from proofreader.chinese.vocabulary import MAX_TOKENS, Tokens, Vocabulary

States = Any  # [N, width], wherever the runtime keeps them; an array of indices selects rows
_COLUMNS_AT_ONCE = 1024


class Scored(NamedTuple):
    """For each of N tokens. All scores are log-probabilities."""

    candidates: np.ndarray  # [N, K] ids, the typed one first
    scores: np.ndarray  # [N, K]
    edges: np.ndarray  # [N, K, K], to the next token
    edits: np.ndarray  # [N, len(EditTag)]
    fillers: np.ndarray  # [N, 2, FILLERS] ids, for the first and second character of a gap before the token
    filler_scores: np.ndarray


class Runtime(Protocol):
    def stage(self, number: int, given: States, lengths: np.ndarray) -> tuple[States, np.ndarray]:
        """`network.steps.stage`, on passes of these lengths."""

    def score(self, states: States, windows: np.ndarray) -> Sequence[np.ndarray]:
        """`network.steps.score`."""


class Columns(NamedTuple):
    """The tokens that stayed doubted, in order."""

    sentence: np.ndarray
    token: np.ndarray  # within its sentence; one past the last stands for the sentence's end
    joined: np.ndarray  # whether its edges lead to the next column
    doubts: np.ndarray  # [N, stages]
    scored: Scored


class _Passes(NamedTuple):
    """For each token of all passes, end to end."""

    ids: np.ndarray
    position: np.ndarray
    number: np.ndarray  # of its pass
    sentence: np.ndarray
    token: np.ndarray
    doubted: np.ndarray

    def select(self, rows: np.ndarray) -> _Passes:
        return _Passes._make(field[rows] for field in self)


class Reader:
    def __init__(self, runtime: Runtime, vocabulary: Vocabulary) -> None:
        self.runtime, self._vocabulary = runtime, vocabulary

    def read(self, tokens: Tokens, exits: Sequence[float]) -> Columns | None:
        """None if no doubt is left."""
        alive = self._passes(tokens)
        states: States = np.stack([alive.ids, alive.position], 1)
        doubts = np.zeros((len(alive.ids), 0), np.float32)
        for number, least in enumerate(exits):
            if not alive.doubted.any():
                return None
            lengths = np.diff(np.flatnonzero(alive.position == 0), append=len(alive.ids))
            states, doubt = self.runtime.stage(number, states, lengths)
            alive = alive._replace(doubted=alive.doubted & (doubt >= least))
            in_doubt = np.bincount(alive.number, alive.doubted)[alive.number] > 0
            ends = (alive.position == 0) | (alive.ids == self._vocabulary.last)
            kept = np.flatnonzero(_near(alive, RADIUS) | (ends & in_doubt))
            alive, states, doubts = alive.select(kept), states[kept], np.column_stack([doubts, doubt])[kept]
        return self._columns(alive, states, doubts) if len(alive.ids) else None

    def _passes(self, tokens: Tokens) -> _Passes:
        spans = []  # sentence, its first token; then within it: tokens read, and tokens answered for
        for sentence, (start, end) in enumerate(pairwise(tokens.bounds)):
            if end - start > MAX_TOKENS - 2:
                for read, own in self._vocabulary.windows(tokens.ids[start:end]):
                    spans.append(
                        (sentence, start, read.start, read.stop, own.start, own.stop + (own.stop == end - start))
                    )
            elif end > start:
                spans.append((sentence, start, 0, end - start, 0, end - start + 1))
        sentences, starts, read_from, read_to, own_from, own_to = np.array(spans, np.int64).reshape(-1, 6).T
        lengths = read_to - read_from + 2
        number = np.repeat(np.arange(len(spans)), lengths)
        position = np.arange(len(number)) - (lengths.cumsum() - lengths)[number]
        token = read_from[number] + position - 1
        ids = tokens.ids.take(starts[number] + token, mode="clip")
        ids[position == 0], ids[position == lengths[number] - 1] = self._vocabulary.first, self._vocabulary.last
        return _Passes(
            ids, position, number, sentences[number], token, (own_from[number] <= token) & (token < own_to[number])
        )

    def _columns(self, alive: _Passes, states: States, doubts: np.ndarray) -> Columns:
        """The neighbours of doubted tokens are scored too, for their edges. Then they are fixed as typed."""
        rows = np.flatnonzero(_near(alive, 1))
        opening = alive.number.searchsorted(alive.number[rows])
        # In training too, a [CLS] follows each [SEP].
        after = np.where(alive.ids[rows] == self._vocabulary.last, opening, rows + 1)
        around = np.stack([np.maximum(rows - 1, opening), rows, after], 1)
        parts = []
        for first in range(0, len(rows), _COLUMNS_AT_ONCE):
            some = around[first : first + _COLUMNS_AT_ONCE + 1]  # one more, for the last one's edges
            parts.append([field[:_COLUMNS_AT_ONCE] for field in self.runtime.score(states[some], alive.ids[some])])
        scored, alive = Scored._make(map(np.concatenate, zip(*parts, strict=True))), alive.select(rows)
        beside = np.append((np.diff(alive.position) == 1) & (np.diff(alive.number) == 0), False)
        doubted, next_doubted = alive.doubted, np.roll(alive.doubted, -1)
        scores = scored.scores + scored.edges[:, :, 0] * (beside & ~next_doubted)[:, None]
        scores += np.roll(scored.edges[:, 0] * (beside & ~doubted)[:, None], 1, 0)
        scored = Scored._make(field[doubted] for field in scored._replace(scores=scores))
        joined = (beside & next_doubted)[doubted]
        return Columns(alive.sentence[doubted], alive.token[doubted], joined, doubts[rows[doubted]], scored)


def _near(alive: _Passes, radius: int) -> np.ndarray:
    """Which tokens lie within `radius` of a doubted one of their pass."""
    place = alive.number * 2 * MAX_TOKENS + alive.position
    doubted = place[alive.doubted]
    return doubted.searchsorted(place + radius, "right") > doubted.searchsorted(place - radius)
