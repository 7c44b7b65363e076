"""The ways to read a shape, each with a score before context and typing are considered."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from proofreader.mongolian.inflection import Inflection, Inflections
from proofreader.mongolian.letter_model import LetterModel
from proofreader.mongolian.lexicon import Entry, Lexicon
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.spelling import breaks_harmony
from proofreader.mongolian.tables import Weights, read_table

WELL_ATTESTED = 30  # votes above which a word needs no second opinion from its stem
MOST_INFLECTIONS = 4

FEATURES = (
    "in prose", "prose", "in lyrics", "lyrics", "headword", "verb", "votes",
    "inflected", "inflected verb", "stem", "ending",
    "letters", "letters if unlisted", "disharmony", "network", "unheard", "unheard beside guesses",
)  # fmt: skip

# From the lexicon; a known stem with a known ending; from the network; only typed; from the writer's dictionary.
Origin = Literal["listed", "inflected", "guessed", "unheard", "own"]


@dataclass(frozen=True, slots=True)
class Reading:
    spelling: str
    origin: Origin
    score: float
    forms: tuple[str, ...] = ()
    features: tuple[float, ...] = ()
    votes: int = 0

    @property
    def known(self) -> bool:
        return self.origin not in ("guessed", "unheard")


class Reader:
    def __init__(self, folder: Path, device: str) -> None:
        self._folder, self._device = folder, device
        self.lexicon = Lexicon(read_table(folder / Lexicon.FILE))
        self.inflections = Inflections(read_table(folder / Inflections.STEMS), read_table(folder / Inflections.ENDINGS))
        self.letters = LetterModel(read_table(folder / LetterModel.FILE))
        self._weights = Weights(folder, "reading", FEATURES)

    @cached_property
    def speller(self) -> Speller:
        return Speller.load(self._folder, self._device)

    def read(self, keys: Sequence[str]) -> dict[str, tuple[Reading, ...]]:
        """The readings of each shape key, the best first. The network sees only those that have no other."""
        found = {key: self._known(key) for key in keys}
        if unknown := [key for key, readings in found.items() if not readings]:
            for key, guesses in zip(unknown, self.speller.spell(unknown), strict=True):
                found[key] = _ranked([self._reading(spelling, "guessed", guess=p) for spelling, p in guesses.items()])
        return found

    def listed(self, entries: Sequence[Entry]) -> tuple[Reading, ...]:
        return _ranked([self._reading(entry.spelling, "listed", entry) for entry in entries])

    def _known(self, key: str) -> tuple[Reading, ...]:
        entries = self.lexicon[key]
        inflected: Mapping[str, Inflection] = {}
        if not entries or entries[0].votes < WELL_ATTESTED:
            inflected = self.inflections[key]
        listed = {e.spelling: self._reading(e.spelling, "listed", e, inflected.get(e.spelling)) for e in entries}
        others = [self._reading(s, "inflected", None, found) for s, found in inflected.items() if s not in listed]
        return _ranked([*listed.values(), *_ranked(others)[:MOST_INFLECTIONS]])

    def unheard(self, spelling: str, others: Sequence[Reading]) -> Reading:
        """What the writer typed, when nothing else proposes it. It may still be a word."""
        return self._reading(spelling, "unheard", rivals_known=any(other.known for other in others))

    def _reading(
        self,
        spelling: str,
        origin: Origin,
        entry: Entry | None = None,
        inflection: Inflection | None = None,
        guess: float = 0.0,
        rivals_known: bool = False,
    ) -> Reading:
        letters = self.letters.log_probability(spelling)
        features = (
            *(_entry_features(entry) if entry else (0,) * 7),
            *(_inflection_features(inflection) if inflection else (0,) * 4),
            letters,
            0 if entry else letters,
            not entry and breaks_harmony(spelling),
            guess,
            rivals_known,
            origin == "unheard" and not rivals_known,
        )
        forms, votes = (entry.forms, entry.votes) if entry else ((), 0)
        return Reading(spelling, origin, self._weights.score(features), forms, features, votes)


def _entry_features(entry: Entry) -> tuple[float, ...]:
    prose, lyrics, votes = math.log1p(entry.prose), math.log1p(entry.lyrics), math.log1p(entry.votes)
    return prose > 0, prose, lyrics > 0, lyrics, entry.headwords > 0, entry.verbs > 0, votes


def _inflection_features(inflection: Inflection) -> tuple[float, ...]:
    return 1, inflection.verb, math.log(inflection.stem_votes), math.log(inflection.ending_stems)


def _ranked(readings: list[Reading]) -> tuple[Reading, ...]:
    return tuple(sorted(readings, key=lambda reading: -reading.score))
