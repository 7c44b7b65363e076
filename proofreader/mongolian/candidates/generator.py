"""The spellings that a shape could have, each with a score before context and typing are considered."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from proofreader.mongolian.lexicon.entries import Entry, Lexicon
from proofreader.mongolian.lexicon.inflection import Inflection, Inflections
from proofreader.mongolian.lexicon.letter_model import LetterModel
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.script.spelling import breaks_harmony
from proofreader.mongolian.tables import LinearModel, read_table

WELL_ATTESTED = 30  # votes above which a word needs no second opinion from its stem
MOST_INFLECTIONS = 4

FEATURES = (
    "in prose", "prose", "in lyrics", "lyrics", "headword", "verb", "votes",
    "inflected", "inflected verb", "stem", "ending",
    "letters", "letters if unlisted", "disharmony", "network", "unattested", "unattested beside guesses",
)  # fmt: skip

# From the lexicon; a known stem with a known ending; from the network; only typed; from the writer's dictionary.
Origin = Literal["listed", "inflected", "guessed", "unattested", "own"]


@dataclass(frozen=True, slots=True)
class CandidateSpelling:
    spelling: str
    origin: Origin
    score: float
    forms: tuple[str, ...] = ()
    features: tuple[float, ...] = ()
    entry: Entry | None = None

    @property
    def votes(self) -> int:
        return self.entry.votes if self.entry else 0

    @property
    def known(self) -> bool:
        return self.origin not in ("guessed", "unattested")


class CandidateGenerator:
    def __init__(self, folder: Path, device: str) -> None:
        self._folder, self._device = folder, device
        self.lexicon = Lexicon(read_table(folder / Lexicon.FILE))
        self.inflections = Inflections(read_table(folder / Inflections.STEMS), read_table(folder / Inflections.ENDINGS))
        self.letters = LetterModel(read_table(folder / LetterModel.FILE))
        self._weights = LinearModel(folder, "candidate", FEATURES)

    @cached_property
    def speller(self) -> Speller:
        return Speller.load(self._folder, self._device)

    def generate(self, keys: Sequence[str]) -> dict[str, tuple[CandidateSpelling, ...]]:
        """The candidates of each shape key, the best first. The network sees only those that have no other."""
        found = {key: self._known(key) for key in keys}
        if unknown := [key for key, candidates in found.items() if not candidates]:
            for key, guesses in zip(unknown, self.speller.spell(unknown), strict=True):
                found[key] = _ranked([self._candidate(spelling, "guessed", guess=p) for spelling, p in guesses.items()])
        return found

    def listed(self, entries: Sequence[Entry]) -> tuple[CandidateSpelling, ...]:
        return _ranked([self._candidate(entry.spelling, "listed", entry) for entry in entries])

    def _known(self, key: str) -> tuple[CandidateSpelling, ...]:
        entries = self.lexicon[key]
        inflected: Mapping[str, Inflection] = {}
        if not entries or entries[0].votes < WELL_ATTESTED:
            inflected = self.inflections[key]
        listed = {e.spelling: self._candidate(e.spelling, "listed", e, inflected.get(e.spelling)) for e in entries}
        others = [self._candidate(s, "inflected", None, found) for s, found in inflected.items() if s not in listed]
        return _ranked([*listed.values(), *_ranked(others)[:MOST_INFLECTIONS]])

    def unattested(self, spelling: str, others: Sequence[CandidateSpelling]) -> CandidateSpelling:
        """What the writer typed, when nothing else proposes it. It may still be a word."""
        return self._candidate(spelling, "unattested", rivals_known=any(other.known for other in others))

    def _candidate(
        self,
        spelling: str,
        origin: Origin,
        entry: Entry | None = None,
        inflection: Inflection | None = None,
        guess: float = 0.0,
        rivals_known: bool = False,
    ) -> CandidateSpelling:
        letters = self.letters.log_probability(spelling)
        features = (
            *(_entry_features(entry) if entry else (0,) * 7),
            *(_inflection_features(inflection) if inflection else (0,) * 4),
            letters,
            0 if entry else letters,
            not entry and breaks_harmony(spelling),
            guess,
            rivals_known,
            origin == "unattested" and not rivals_known,
        )
        forms = entry.forms if entry else ()
        return CandidateSpelling(spelling, origin, self._weights.score(features), forms, features, entry)


def _entry_features(entry: Entry) -> tuple[float, ...]:
    prose, lyrics, votes = math.log1p(entry.prose), math.log1p(entry.lyrics), math.log1p(entry.votes)
    return prose > 0, prose, lyrics > 0, lyrics, entry.headwords > 0, entry.verbs > 0, votes


def _inflection_features(inflection: Inflection) -> tuple[float, ...]:
    return 1, inflection.verb, math.log(inflection.stem_votes), math.log(inflection.ending_stems)


def _ranked(candidates: list[CandidateSpelling]) -> tuple[CandidateSpelling, ...]:
    return tuple(sorted(candidates, key=lambda candidate: -candidate.score))
