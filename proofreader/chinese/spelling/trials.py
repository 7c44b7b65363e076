"""Try out swaps and fillers, which no column of a lattice can hold.

Where the network has doubts, the trigram model tries each order of the neighbours. A promising one is read again, and
is believed as far as the doubts then fall. A gap is judged by how sure its filler is, and by how well that reads.
The verifier, a logistic regression for each, turns those clues into odds.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from proofreader.chinese.inference.reader import Reader
from proofreader.chinese.layout import SWAPS, Edit
from proofreader.chinese.spelling.draft import CONTEXT, NO_DOUBT, Draft, Trial
from proofreader.chinese.spelling.ngrams import Ngrams
from proofreader.chinese.vocabulary import Vocabulary

_LONGEST = max(map(sum, SWAPS))
_ORDERS = np.array(  # of a window with two tokens on each side of the longest swap; the first is as typed
    [[0, 1, *range(2 + a, 2 + a + b), *range(2, 2 + a), *range(2 + a + b, 4 + _LONGEST)] for a, b in [(0, 0), *SWAPS]]
)
_TRIED_DOUBT = -7.0  # log-odds, at one of a swap's first two tokens
_DOUBT_WEIGHT, _PROMISING = 0.8, 7.0  # a swap is read again if its trigram gain plus so much of that doubt reaches this
_MOST_FILLERS, _RUNNER_UP = 3, 0.03


class Verifier(NamedTuple):
    """A weight for each clue, and then the offset."""

    swap: Sequence[float]
    gap: Sequence[float]

    @classmethod
    def parse(cls, stored: bytes) -> Verifier:
        return cls(**json.loads(stored))

    def odds(self, trial: Trial) -> float:
        *weights, offset = self.swap if trial.length else self.gap
        return float(trial.clues @ weights + offset) if weights else offset


class _Swap(NamedTuple):
    draft: Draft
    token: int
    kind: int  # among `SWAPS`
    ids: list[int]
    gains: list[float]


class Trials:
    def __init__(self, reader: Reader, vocabulary: Vocabulary, ngrams: Ngrams) -> None:
        self._reader, self._vocabulary, self._ngrams = reader, vocabulary, ngrams

    def add_to(self, drafts: Sequence[Draft]) -> None:
        swaps, vocabulary, passes = list(self._promising_swaps(drafts)), self._vocabulary, []
        for draft, token, _, ids, _ in swaps:
            before, after = draft.ids[max(0, token - CONTEXT) : token], draft.ids[token + len(ids) :][:CONTEXT]
            passes.append([vocabulary.first, *before, *ids, *after, vocabulary.last])
        for number, read in self._reader.encode(passes).items():
            draft, token, kind, ids, gains = swaps[number]
            typed = np.array(draft.doubts_at(token - 1, token + len(ids) + 1))
            swapped = read.doubt[min(token, CONTEXT) :][: len(typed)].clip(NO_DOUBT)
            clues = [*gains, *_summary(typed), *_summary(swapped), *np.eye(len(SWAPS))[kind]]
            draft.trials.append(Trial(token, len(ids), [ids], np.array(clues)))
        for draft in drafts:
            draft.trials += self._gaps(draft)

    def _promising_swaps(self, drafts: Sequence[Draft]) -> Iterator[_Swap]:
        tried = [
            (draft, token)
            for draft in drafts
            for token in sorted({i - n for i, doubt in draft.doubts.items() if doubt >= _TRIED_DOUBT for n in (0, 1)})
        ]
        if not tried:
            return
        windows = np.array([draft.window(i - 2, i + _LONGEST + 2, self._vocabulary) for draft, i in tried])[:, _ORDERS]
        scores = self._ngrams.scores(windows)
        gains = scores[:, 1:] - scores[:, :1]
        han_run = np.cumprod(windows[:, 0, 2:] < self._vocabulary.han_count, 1).sum(1, keepdims=True)
        gains[(han_run < list(map(sum, SWAPS))) | (windows[:, 1:] == windows[:, :1]).all(-1)] = -np.inf
        for (draft, token), kind, own, orders in zip(tried, gains[..., 1].argmax(1), gains, windows, strict=True):
            if own[kind, 1] + _DOUBT_WEIGHT * max(draft.doubts_at(token, token + 2)) >= _PROMISING:
                ids = orders[1 + kind, 2 : 2 + sum(SWAPS[kind])].tolist()
                if draft.starts[token + len(ids) - 1] - draft.starts[token] == len(ids) - 1:  # no invisible mark
                    yield _Swap(draft, token, kind, ids, own[kind].tolist())

    def _gaps(self, draft: Draft) -> Iterator[Trial]:
        for token, place in draft.places.items():
            if place.filler is None:
                continue
            best, chances = np.argsort(-place.filler)[:_MOST_FILLERS], np.exp(place.filler)
            typed = np.array(draft.window(token - 2, token + 2, self._vocabulary))
            filled = np.insert(typed, 2, best[0])
            clues = [
                place.first.edits[Edit.MISSING_BEFORE] - place.first.edits[Edit.NONE],
                place.first.edits[Edit.EXTRA],
                *draft.doubts_at(token - 1, token + 2),
                *place.filler[best[:2]],
                chances[best[0]],
                -chances @ place.filler,
                *(self._ngrams.scores(filled) - self._ngrams.scores(typed)),
                np.log1p(self._ngrams.counts(best[:1], 1)[0]),
            ]
            options = [[filler] for filler in best.tolist() if chances[filler] >= _RUNNER_UP * chances[best[0]]]
            yield Trial(token, 0, options, np.array(clues), float(chances[best[0]]))


def _summary(doubts: np.ndarray) -> list[float]:
    """Of a swap's tokens with one on each side."""
    return [doubts.max(), doubts.mean(), doubts[1:-1].max(), doubts[1:-1].min()]
