"""Read a draft's suspected errors off its lattice and its edit scores. Nothing here looks beyond the sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from proofreader.chinese.layout import PARTICLES, Edit, Sound
from proofreader.chinese.spelling.clues import Clues
from proofreader.chinese.spelling.draft import Draft
from proofreader.chinese.spelling.trials import Verifier
from proofreader.chinese.vocabulary import Vocabulary
from proofreader.lattice import PathDistribution, best_path
from proofreader.messages import Message
from proofreader.text.scripts import HAN

_LEAST = 0.1  # probability below which a change is not worth keeping
_RUNNER_UP = 0.03
_LEAST_EXTRA = 0.2
_LEAST_TRIAL = -4.0  # log-odds
_ALL_HAN = re.compile(f"[{HAN}]+")
_STRANDED = 1.5  # log-odds
_IMPOSTOR = 2.5  # log-odds: shown by default, but not sure, for it may be a name


@dataclass(frozen=True, slots=True)
class Suspect:
    start: int
    end: int
    suggestions: tuple[str, ...]  # in Simplified
    rule: str
    message: Message
    odds: float  # log-odds that there is an error here, before calibration
    share: float = 1.0  # if there is, the probability that the first suggestion mends it


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return float(np.log(probability / (1 - probability)))


class SuspectFinder:
    def __init__(self, vocabulary: Vocabulary, clues: Clues, verifier: Verifier) -> None:
        self._vocabulary, self._clues, self._verifier = vocabulary, clues, verifier

    def find(self, draft: Draft) -> tuple[Suspect, ...]:
        spelling = (suspect for run in draft.runs() for suspect in self._misspelt(draft, run))
        return (*spelling, *self._impostors(draft), *self._extra(draft), *self._tried(draft))

    def _misspelt(self, draft: Draft, run: list[int]) -> Iterator[Suspect]:
        places = [draft.places[i] for i in run]
        scores, edges = [p.scores for p in places], [p.edges for p in places[:-1] if p.edges is not None]
        paths = PathDistribution(scores, edges)
        marginals, best = paths.marginals(), best_path(scores, edges)
        for changed, group in groupby(range(len(run)), key=lambda n: best[n] > 0):
            members = list(group)
            if changed and len(members) > 1:  # neighbouring changes belong together
                rows = [places[n].candidates[best[n]] for n in members]
                probability = min(marginals[n][best[n]] for n in members)
                yield self._suspect(draft, run[members[0]], [rows], probability)
                continue
            for n in members:
                ranked = [m for m in np.argsort(-marginals[n]) if m and marginals[n][m] >= _RUNNER_UP]
                ranked.sort(key=lambda m: m != best[n])  # noqa: B023
                if ranked and places[n].clues is not None and marginals[n][ranked[0]] >= _LEAST:
                    options = [[places[n].candidates[m]] for m in ranked]
                    yield self._suspect(draft, run[n], options, marginals[n][ranked[0]])

    def _suspect(self, draft: Draft, token: int, options: list[list[int]], probability: float) -> Suspect:
        start, end = draft.starts[token], draft.starts[token + len(options[0]) - 1] + 1
        spelt = []
        for option in options:
            characters = list(draft.text[start:end])  # an invisible mark between two characters stays
            for i, candidate in enumerate(option, token):
                characters[draft.starts[i] - start] = self._vocabulary.tokens[candidate]
            spelt.append("".join(characters))
        rule, message = self._reason(draft, token, options[0])
        return Suspect(start, end, tuple(spelt), rule, message, log_odds(probability))

    def _reason(self, draft: Draft, token: int, option: list[int]) -> tuple[str, Message]:
        clues, start = self._clues, draft.starts[token]
        right = [self._vocabulary.tokens[candidate] for candidate in option]
        if len(option) == 1 and draft.text[start] in PARTICLES and right[0] in PARTICLES:
            return "de-di-de", _PARTICLE_USES[right[0]]
        if clues.idiom(draft.text[:start], right[0], "".join(right[1:]) + draft.text[start + len(right) :]):
            return "idiom", Message("misspelt idiom")
        pairs = [(typed, np.array([candidate])) for typed, candidate in zip(draft.ids[token:], option, strict=False)]
        sound = max(int(clues.sound(*pair)[0]) for pair in pairs)
        reading = " ".join(clues.readings[character][0] for character in right)
        if sound == Sound.SAME:
            return "same-sound", Message("same sound: {reading}", reading=reading)
        if all(clues.resemblance(*pair)[0] for pair in pairs):
            return "similar-shape", Message("similar shape")
        if sound <= Sound.ONE_LETTER:
            return "similar-sound", Message("similar sound: {reading}", reading=reading)
        return "context", Message("does not fit the context")

    def _impostors(self, draft: Draft) -> Iterator[Suspect]:
        text, is_word = draft.text, self._clues.is_word
        for typed in self._clues.impostors.keys() & set(text):
            meant = self._clues.impostors[typed]
            for at in (match.start() for match in re.finditer(typed, text)):
                before, after = text[max(0, at - 1) : at], text[at + 1 : at + 2]
                if is_word(before + meant) or is_word(meant + after):
                    yield Suspect(at, at + 1, (meant,), "similar-shape", Message("similar shape"), _IMPOSTOR)

    def _extra(self, draft: Draft) -> Iterator[Suspect]:
        chances = {
            i: float(np.exp(place.first.edits[Edit.EXTRA]))
            for i, place in draft.places.items()
            if len(place.candidates) > 1
        }
        chances = {i: chance for i, chance in sorted(chances.items()) if chance >= _LEAST_EXTRA}
        for _, group in groupby(enumerate(chances), key=lambda item: item[1] - item[0]):
            tokens = [i for _, i in group]
            peak = max(tokens, key=chances.__getitem__)
            if repeat := _repeat_at(draft.text, draft.starts[peak]):
                (start, end), rule, message = repeat, "repeated", Message("typed twice")
                # Either copy may go, so the chances of both count.
                both = [chances[i] for i in tokens if 2 * start - end <= draft.starts[i] < end]
                odds = log_odds(max(chances[peak], min(0.99, sum(both) / (end - start))))
                odds += _STRANDED * self._is_stranded(draft.text, start, end)
            else:
                tokens = [i for i in tokens if chances[i] > 0.6 * chances[peak]]
                start, end = draft.starts[tokens[0]], draft.starts[tokens[-1]] + 1
                rule, message = "extra-character", Message("extra character")
                odds = log_odds(min(chances[i] for i in tokens))
                if end - start != len(tokens):
                    continue
            yield Suspect(start, end, ("",), rule, message, odds)

    def _is_stranded(self, text: str, start: int, end: int) -> bool:
        """Whether just one copy of a doubled character belongs to a word, as in 人民民银行."""
        is_word = self._clues.is_word
        if end - start > 1 or is_word(text[start - 1 : end]):
            return False
        return is_word(text[max(0, start - 2) : start]) != is_word(text[start : end + 1])

    def _tried(self, draft: Draft) -> Iterator[Suspect]:
        for trial in draft.trials:
            if (odds := self._verifier.odds(trial)) < _LEAST_TRIAL:
                continue
            at = draft.starts[trial.token] if trial.token < len(draft.ids) else len(draft.text)
            options = tuple("".join(self._vocabulary.tokens[i] for i in ids) for ids in trial.options)
            if trial.length:
                yield Suspect(at, at + trial.length, options, "swapped", Message("in the wrong order"), odds)
            else:
                at = len(draft.text[:at].rstrip())
                yield Suspect(at, at, options, "missing-character", Message("missing character"), odds, trial.share)


def _repeat_at(text: str, at: int) -> tuple[int, int] | None:
    """The second of two equal stretches, one of which holds `at`."""
    for length in (4, 3, 2, 1):
        for first in range(max(0, at - 2 * length + 1), at + 1):
            stretch = text[first : first + length]
            if (
                text.startswith(stretch, first + length)
                and _ALL_HAN.fullmatch(stretch)
                and (length == 1 or len(set(stretch)) > 1)
            ):
                return first + length, first + 2 * length
    return None


_PARTICLE_USES = {
    "的": Message("的 links a description to a noun"),
    "地": Message("地 links a manner to the verb after it"),
    "得": Message("得 links a verb to its result or degree"),
}
