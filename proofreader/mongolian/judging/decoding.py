"""Choose among the candidates of a sentence's words, on the lattice that Chinese also uses.

Every word gets two distributions. The *full* one uses all the evidence, and decides what to suggest. The *steady* one
sees the neighbours only as shapes and ignores the writer's favourite slips. Fixing other words cannot raise it, so it
decides what is sure, and a second run of "fix all" finds nothing new.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add
from pathlib import Path
from typing import NamedTuple

import numpy as np

from proofreader.lattice import PathDistribution
from proofreader.mongolian.candidates.word import Word
from proofreader.mongolian.judging import habits as typing_habits
from proofreader.mongolian.judging.habits import Habits
from proofreader.mongolian.lexicon.context import VIEWS, ContextModel
from proofreader.mongolian.tables import LinearModel, read_table

# A candidate whose score is this far below the best is not worth a place in the lattice. Context can lift one that is
# known, but has never met one that was only typed.
HOPELESS, HOPELESS_UNATTESTED = 7.5, 5.5
UNSEEN = 40.0  # hides from the neighbours a candidate that is there only because it was typed


class WordToken(NamedTuple):
    start: int
    end: int
    word: Word
    follows: bool  # whether only spaces part it from the token before


class Posterior(NamedTuple):
    candidates: tuple[int, ...]  # indices into `Word.candidates`
    full: Sequence[float]
    steady: Sequence[float]


class _Choices(NamedTuple):
    candidates: tuple[int, ...]
    spellings: tuple[str, ...]
    full: tuple[float, ...]
    shape_only: tuple[float, ...]
    own_typing: tuple[float, ...]  # what turns a shape-only marginal into a steady one


class Decoder:
    def __init__(self, folder: Path) -> None:
        self.context = ContextModel(read_table(folder / ContextModel.FILE))
        self._context_weights = LinearModel(folder, "context", tuple(VIEWS))
        self._typing_weights = LinearModel(folder, "typing", typing_habits.FEATURES)
        self.edge = lru_cache(maxsize=1 << 17)(self._edge)
        self._habits, self._usual_habits = Habits(0.0), Habits(0.0)
        self._choices: dict[Word, _Choices] = {}

    def scores(self, word: Word, habits: Habits) -> list[float]:
        """Each candidate's score, given what was typed."""
        typed, weigh = word.typed.spelling, self._typing_weights.score
        return [r.score + (r.spelling != typed and weigh(habits.features(r.spelling, typed))) for r in word.candidates]

    def edges(self, before: Sequence[str], after: Sequence[str]) -> np.ndarray:
        return np.array([[self.edge(a, b) for b in after] for a in before])

    def decode(self, tokens: Sequence[WordToken], habits: Habits) -> list[Posterior]:
        if habits != self._habits or len(self._choices) > 1 << 17:
            self._habits, self._usual_habits, self._choices = habits, Habits(habits.error_odds), {}
        columns = [self._choices.get(token.word) or self._choose(token.word) for token in tokens]
        posteriors = [Posterior(column.candidates, (1.0,), (1.0,)) for column in columns]
        for first, last in _open_runs(tokens, columns):
            before = columns[first - 1].spellings[0] if tokens[first].follows else None
            after = columns[last].spellings[0] if last < len(tokens) and tokens[last].follows else None
            posteriors[first:last] = self._decode_run(columns[first:last], before, after)
        return posteriors

    def _decode_run(self, run: list[_Choices], before: str | None, after: str | None) -> list[Posterior]:
        """Decode words that are all in doubt, between neighbours that are not."""
        around = [[0.0] * len(column.candidates) for column in run]
        if before:
            around[0] = [self.edge(before, spelling) for spelling in run[0].spellings]
        if after:
            around[-1] = [x + self.edge(s, after) for x, s in zip(around[-1], run[-1].spellings, strict=True)]
        scores = [[_plus(column.full, x), _plus(column.shape_only, x)] for column, x in zip(run, around, strict=True)]
        if len(run) > 1:
            edges = [self.edges(a.spellings, b.spellings) for a, b in zip(run, run[1:], strict=False)]
            marginals = PathDistribution([np.array(pair) for pair in scores], edges).marginals()
            scores = [np.log(pair + 1e-300).tolist() for pair in marginals]
        return [
            Posterior(column.candidates, _softmax(full), _softmax(_plus(shape_only, column.own_typing)))
            for column, (full, shape_only) in zip(run, scores, strict=True)
        ]

    def _choose(self, word: Word) -> _Choices:
        candidates = word.candidates
        if len(candidates) == 1:
            return _Choices((0,), (candidates[0].spelling,), (0.0,), (0.0,), (0.0,))
        full = self.scores(word, self._habits)
        hidden = [candidate.score - UNSEEN * (candidate.origin == "unattested") for candidate in candidates]
        best, best_hidden = max(full), max(hidden)
        kept = [
            i
            for i, candidate in enumerate(candidates)
            if best - full[i] < (HOPELESS_UNATTESTED if candidate.origin == "unattested" else HOPELESS)
            or best_hidden - hidden[i] < HOPELESS
        ]
        steady = self.scores(word, self._usual_habits) if len(kept) > 1 else full
        rows = [(i, candidates[i].spelling, full[i], hidden[i], steady[i] - hidden[i]) for i in kept]
        self._choices[word] = choices = _Choices(*zip(*rows, strict=True))
        return choices

    def _edge(self, before: str, after: str) -> float:
        return self._context_weights.score(self.context.features(before, after))


def _open_runs(tokens: Sequence[WordToken], columns: Sequence[_Choices]) -> Iterator[tuple[int, int]]:
    """The spans of neighbouring words that each have more than one candidate."""
    first = None
    for i, (token, column) in enumerate(zip(tokens, columns, strict=True)):
        is_open = len(column.candidates) > 1
        if first is not None and not (is_open and token.follows):
            yield first, i
            first = None
        if is_open and first is None:
            first = i
    if first is not None:
        yield first, len(tokens)


def _plus(scores: Sequence[float], others: Sequence[float]) -> list[float]:
    return [*map(add, scores, others, strict=True)]


def _softmax(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [value / total for value in odds]
