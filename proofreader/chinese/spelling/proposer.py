"""From sentences to the columns of their lattices.

1. The network reads each sentence. Clean ones leave early, and only doubtful characters are scored.
2. A character with a serious rival, from the network or from the word list, gets a second look: it is masked, its
   neighbours are corrected, and the network says what the context alone expects there.
3. CCOPS scores those columns and the edges to their neighbours.

A missing character is guessed by the same second look, with a mask put into the gap.
"""

from collections.abc import Sequence
from itertools import pairwise
from threading import Lock
from typing import NamedTuple

import numpy as np

from proofreader.chinese.inference.reader import Reader, Scored
from proofreader.chinese.layout import CLUES, PARTICLES, TOP_K, Edit
from proofreader.chinese.spelling.clues import Clues
from proofreader.chinese.spelling.draft import CONTEXT, Draft, Place
from proofreader.chinese.spelling.near_words import NearWord, NearWords
from proofreader.chinese.vocabulary import Vocabulary

SCORED_DOUBT = -8.0  # log-odds from which a character is scored; low, for the small head overlooks some errors
SERIOUS_DOUBT = -3.0  # and from which its neighbours are, which CCOPS may need
RIVAL = 0.4  # probability of its best rival from which it gets a second look
PARTICLE_RIVAL = 0.1  # the same among 的, 地 and 得, which writers mix up more than the network expects
GAP = 0.15  # the same for a missing character
NEAR_RIVAL = 0.0  # and for a near word: its odds, plus its log-probability by the first look
NEAR_ODDS = 6.0  # from which a near word is a candidate; a weaker one only has its character scored
KEPT_CHANCE = 0.15  # of any error, from which a scored token is kept
_COLUMNS_A_BATCH = 256


class Search(NamedTuple):
    """How widely to look. Training and its ablations look more widely than the product."""

    early_exits: bool = True
    top_k: int = TOP_K
    scored_doubt: float = SCORED_DOUBT
    rival: float = RIVAL


class Proposer:
    def __init__(
        self, reader: Reader, vocabulary: Vocabulary, clues: Clues, exits: Sequence[float], search: Search
    ) -> None:
        self.reader, self.vocabulary, self.clues = reader, vocabulary, clues
        self.exits = exits if search.early_exits else None
        _, self.top_k, self.scored_doubt, self.rival = search
        self._near_words = NearWords(vocabulary, clues)
        self._drafting = Lock()

    def propose(self, sentences: Sequence[str], *, everywhere: bool = False) -> list[Draft]:
        """Drafts of Simplified sentences. With `everywhere`, every token is scored and none leaves early."""
        with self._drafting:  # in turns, so that one thread's sentences reach the network while another drafts
            drafts = [self.draft(text, *self.vocabulary.encode(text)) for text in sentences]
        self.look_at(drafts, everywhere=everywhere)
        return drafts

    def look_at(self, drafts: Sequence[Draft], *, everywhere: bool = False) -> None:
        self._first_look(drafts, everywhere)
        self._second_look(drafts, everywhere)
        self._select([(d, run) for d in drafts for run in ([list(range(len(d.ids)))] if everywhere else d.runs())])

    def draft(self, text: str, ids: list[int], starts: list[int]) -> Draft:
        """What is known before the network runs."""
        found = self._near_words.find(self._spell(ids))
        near = {token: word for token, word in found.items() if word.odds >= NEAR_ODDS}
        return Draft(text, ids, starts, near, {token: word.odds for token, word in found.items()})

    def selector_inputs(self, places: Sequence[Place]) -> list[np.ndarray]:
        """What CCOPS takes. A column with one candidate repeats it."""
        none = np.zeros((self.top_k + 1, CLUES), np.float32)
        return [
            np.array([place.first.fused for place in places]),
            np.array([np.resize(place.candidates, self.top_k + 1) for place in places]),
            np.array([place.position for place in places], np.int64),
            np.array([none if place.clues is None else place.clues for place in places]),
        ]

    def _first_look(self, drafts: Sequence[Draft], everywhere: bool) -> None:
        vocabulary = self.vocabulary
        windows = [(draft, *window) for draft in drafts for window in vocabulary.windows(draft.ids)]
        passes = [[vocabulary.first, *draft.ids[read.start : read.stop], vocabulary.last] for draft, read, _ in windows]
        kept = {i for i, (draft, _, own) in enumerate(windows) if draft.stays(own)}
        encoded = self.reader.encode(passes, None if everywhere else self.exits, kept)
        wanted, owners = [], []
        for i, result in encoded.items():
            draft, read, own = windows[i]
            first, end = own.start - read.start + 1, own.stop - read.start + 1 + (own.stop == len(draft.ids))
            draft.doubts.update(enumerate(result.doubt[first:end].tolist(), own.start))
            serious = result.doubt >= SERIOUS_DOUBT
            serious[[token - read.start + 1 for token in draft.near if token in own]] = True
            serious = everywhere | (np.convolve(serious, [1, 1, 1], "same") > 0)
            doubted = serious | (result.doubt >= self.scored_doubt)
            # The small head overlooks errors that only the pair of characters gives away: 承当 for 承担.
            doubted[[token - read.start + 1 for token in draft.watched if token in own]] = True
            for at in np.flatnonzero(doubted).tolist():
                token = read.start + at - 1
                if token in own or token == own.stop == len(draft.ids):
                    wanted.append((i, at))
                    owners.append((draft, token, serious[at]))
        results = self.reader.score(passes, encoded, wanted)
        for (i, at), (draft, token, is_serious), scored in zip(wanted, owners, results, strict=True):
            typed = passes[i][at]
            as_typed = scored.edits[Edit.NONE] + (scored.characters[typed] if typed < vocabulary.han_count else 0)
            if is_serious or np.exp(as_typed) < 1 - KEPT_CHANCE:
                draft.places[token] = self._place(scored.copy(), at, typed, draft.near.get(token))

    def _place(self, scored: Scored, position: int, typed: int, near: NearWord | None) -> Place:
        if typed >= self.vocabulary.han_count:
            return Place(scored, position, np.array([typed], np.int64))
        best = np.argpartition(scored.characters, -self.top_k - 1)[-self.top_k - 1 :]
        best = best[np.argsort(-scored.characters[best])]
        candidates = np.array([typed, *best[best != typed][: self.top_k]], np.int64)
        if near and near.meant not in candidates:
            candidates[-1] = near.meant
        scores = scored.characters[candidates].astype(np.float64)
        return Place(scored, position, candidates, 1 - float(np.exp(scores[0])), scores=scores)

    def _second_look(self, drafts: Sequence[Draft], everywhere: bool) -> None:
        vocabulary = self.vocabulary
        passes, asked = [], []
        for draft in drafts:
            likely = list(draft.ids)
            for i, place in draft.places.items():
                if place.wrong > 0.5 and place.scores[1] > place.scores[0]:
                    likely[i] = int(place.candidates[1])
            rivalled = {i for i, place in draft.places.items() if self._has_rival(place, draft.near.get(i))}
            for i, place in draft.places.items():
                # Doubt that is spread over many rivals ends in no finding, but it does sway a path through it.
                on_a_path = everywhere or i - 1 in rivalled or i + 1 in rivalled
                for is_gap, doubted in (
                    (False, i in rivalled or (on_a_path and place.wrong >= self.rival)),
                    (True, np.exp(place.first.edits[Edit.MISSING_BEFORE]) >= GAP),
                ):
                    if doubted:
                        before, after = likely[max(0, i - CONTEXT) : i], likely[i + (not is_gap) : i + 1 + CONTEXT]
                        passes.append([vocabulary.first, *before, vocabulary.mask, *after, vocabulary.last])
                        asked.append((draft, i, is_gap, before, after))
        masks = [(n, len(before) + 1) for n, (_, _, _, before, _) in enumerate(asked)]
        looks = self.reader.score(passes, self.reader.encode(passes), masks)
        for (draft, i, is_gap, before, after), look in zip(asked, looks, strict=True):
            place = draft.places[i]
            if is_gap:
                place.filler = look.characters.copy()
                continue
            nearby = (draft.places.get(j) for j in range(i - 2 * CONTEXT, i + 2 * CONTEXT + 1) if j != i)
            others = [other.wrong for other in nearby if other and other.wrong >= self.rival]
            neighbours = self._spell(before[-3:]), self._spell(after[:3])
            odds, meant = draft.near.get(i, (0.0, -1))
            as_words = odds * (place.candidates == meant)
            place.clues = self.clues.of(place.candidates, place.first, look.characters, as_words, *neighbours, others)

    def _has_rival(self, place: Place, near: NearWord | None) -> bool:
        if near and near.odds + place.first.characters[near.meant] >= NEAR_RIVAL:
            return True
        if len(place.scores) == 1:
            return False
        between_particles = set(self._spell(place.candidates[:2].tolist())) <= set(PARTICLES)
        return bool(np.exp(place.scores[1]) >= (PARTICLE_RIVAL if between_particles else self.rival))

    def _spell(self, ids: Sequence[int]) -> str:
        return "".join(self.vocabulary.tokens[i] if i < self.vocabulary.han_count else " " for i in ids)

    def _select(self, runs: Sequence[tuple[Draft, list[int]]]) -> None:
        columns = [[draft.places[i] for i in run] for draft, run in runs]
        places = [place for run in columns for place in run]
        firsts = range(0, len(places), _COLUMNS_A_BATCH)
        batches = [self.selector_inputs(places[first : first + _COLUMNS_A_BATCH + 1]) for first in firsts]
        outputs = self.reader.runtime.run("select", batches)
        results = (row for scores, edges in outputs for row in zip(scores[:_COLUMNS_A_BATCH], edges, strict=False))
        for run in columns:
            for place, following in pairwise([*run, None]):
                assert place
                adjustment, edges = next(results)
                if place.clues is not None:
                    place.scores = place.scores + adjustment
                if following:
                    place.edges = edges[: len(place.candidates), : len(following.candidates)].astype(np.float64)
