"""The candidate lattice that both languages decode.

A path takes one candidate from each column. Its score is the sum of its candidates' scores and of the edges between
neighbours, and its probability is the softmax of that over all paths. `scores[i]` has one entry a candidate of column
i; `edges[i][m, n]` joins candidate m of column i to candidate n of column i + 1. A score of minus infinity rules a
candidate out.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from proofreader.finding import Finding
from proofreader.text.scripts import Language

Arrays = Sequence[np.ndarray]
_FITTING_ROUNDS = 20


def best_path(scores: Arrays, edges: Arrays) -> list[int]:
    """Viterbi: the index of the chosen candidate in each column."""
    if not len(scores):
        return []
    total, came_from = scores[0], []
    for score, edge in zip(scores[1:], edges, strict=True):
        arriving = total[:, None] + edge
        came_from.append(arriving.argmax(0))
        total = arriving.max(0) + score
    path = [int(total.argmax())]
    for previous in reversed(came_from):
        path.append(int(previous[path[-1]]))
    return path[::-1]


class PathDistribution:
    """Forward-backward sums over all paths. Leading array dimensions, if any, are a batch."""

    def __init__(self, scores: Arrays, edges: Arrays) -> None:
        self._scores, self._edges = scores, edges
        self._forward = [scores[0]]
        for score, edge in zip(scores[1:], edges, strict=True):
            self._forward.append(np.logaddexp.reduce(self._forward[-1][..., None] + edge, axis=-2) + score)
        self._backward = [np.zeros_like(scores[-1])]
        for score, edge in zip(scores[:0:-1], edges[::-1], strict=True):
            self._backward.append(np.logaddexp.reduce(edge + (score + self._backward[-1])[..., None, :], axis=-1))
        self._backward.reverse()
        self.log_normaliser: np.ndarray = np.logaddexp.reduce(self._forward[-1], axis=-1, keepdims=True)

    def marginals(self) -> list[np.ndarray]:
        """For each column, the probability that a path goes through each candidate."""
        return [np.exp(f + b - self.log_normaliser) for f, b in zip(self._forward, self._backward, strict=True)]

    def edge_marginals(self) -> list[np.ndarray]:
        """For each pair of neighbouring columns, the probability that a path takes each edge."""
        after = (s + b - self.log_normaliser for s, b in zip(self._scores[1:], self._backward[1:], strict=True))
        return [
            np.exp(before[..., None] + edge + rest[..., None, :])
            for before, edge, rest in zip(self._forward[:-1], self._edges, after, strict=True)
        ]


@dataclass(frozen=True, slots=True)
class Candidate:
    text: str
    reading: str  # pinyin, or Latin transliteration
    score: float
    probability: float = 0.0  # filled in by `Lattice.decode`


@dataclass(frozen=True, slots=True)
class Column:
    start: int  # code points into the text; a candidate replaces text[start:end]
    end: int
    candidates: tuple[Candidate, ...]
    typed: int  # index of the candidate that the writer typed


@dataclass(frozen=True, eq=False)
class Lattice:
    language: Language
    columns: tuple[Column, ...]
    edges: tuple[np.ndarray, ...]
    best: tuple[int, ...]

    @classmethod
    def decode(
        cls, language: Language, columns: Sequence[Column], edges: Arrays, pinned: Mapping[int, str] | None = None
    ) -> Lattice:
        """Find the best path and each candidate's probability. `pinned` maps a column's start to its forced text."""
        if not columns:
            return cls(language, (), (), ())
        scores = [_scores(column, (pinned or {}).get(column.start)) for column in columns]
        decoded = tuple(
            replace(column, candidates=tuple(
                replace(candidate, probability=float(p)) for candidate, p in zip(column.candidates, ps, strict=True)
            ))
            for column, ps in zip(columns, PathDistribution(scores, edges).marginals(), strict=True)
        )  # fmt: skip
        return cls(language, decoded, tuple(edges), tuple(best_path(scores, edges)))

    def agreeing_with(self, findings: Iterable[Finding]) -> Lattice:
        """With each finding's first suggestion as likely as the finding says. What was pinned stays so."""
        wanted, pinned = dict[tuple[int, int], float](), {}
        for finding in (finding for finding in findings if finding.suggestions):
            for i, column in enumerate(self.columns):
                if finding.start <= column.start and column.end <= finding.end:
                    suggested = finding.suggestions[0][column.start - finding.start : column.end - finding.end or None]
                    rivals = (n for n, c in enumerate(column.candidates) if c.text == suggested and n != column.typed)
                    wanted |= {(i, n): finding.confidence for n in rivals}
        for column, best in zip(self.columns, self.best, strict=True):
            if sum(candidate.probability > 0 for candidate in column.candidates) == 1:
                pinned[column.start] = column.candidates[best].text
        if not wanted:
            return self
        return Lattice.decode(self.language, fitted(self.columns, self.edges, wanted), self.edges, pinned)


def fitted(columns: Sequence[Column], edges: Arrays, wanted: Mapping[tuple[int, int], float]) -> list[Column]:
    """The columns, with scores moved until each (column, candidate) in `wanted` has that probability.

    This is how a finding comes to show one probability everywhere, whatever was weighed after the network.
    """
    scores = [_scores(column, None) for column in columns]
    for _ in range(_FITTING_ROUNDS):
        moved = 0.0
        for (column, candidate), probability in wanted.items():
            now = PathDistribution(scores, edges).marginals()[column]
            odds = np.log(now[candidate] + 1e-300) - np.log(np.delete(now, candidate).sum() + 1e-300)
            step = np.log(probability) - np.log1p(-min(probability, 1 - 1e-9)) - odds
            scores[column][candidate] += step
            moved = max(moved, abs(step))
        if moved < 1e-3:
            break
    return [
        replace(column, candidates=tuple(
            replace(candidate, score=float(score)) for candidate, score in zip(column.candidates, new, strict=True)
        ))
        for column, new in zip(columns, scores, strict=True)
    ]  # fmt: skip


def _scores(column: Column, pinned: str | None) -> np.ndarray:
    if pinned is not None and all(candidate.text != pinned for candidate in column.candidates):
        raise ValueError(f"{pinned!r} is not a candidate at offset {column.start}")
    return np.array([c.score if pinned in (None, c.text) else -np.inf for c in column.candidates])
