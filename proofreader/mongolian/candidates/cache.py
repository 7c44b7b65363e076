"""Turn typed words into `Word`s, each distinct one once."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from proofreader.mongolian.candidates.generator import CandidateGenerator, CandidateSpelling
from proofreader.mongolian.candidates.typos import TypoFinder
from proofreader.mongolian.candidates.word import Typo, Word
from proofreader.mongolian.script import from_reading
from proofreader.mongolian.script.respell import attempts
from proofreader.mongolian.script.shapes import shape_key, shape_of_reading
from proofreader.mongolian.script.typed_word import TypedWord

if TYPE_CHECKING:
    from proofreader.mongolian.fonts.index import FontIndex

REMEMBERED_WORDS = 200_000
OTHER_LOOK = 0.8  # that a word was meant which looks the same in the standard, but not in the writer's font


class WordCache:
    def __init__(self, generator: CandidateGenerator, typos: TypoFinder, font: FontIndex | None = None) -> None:
        self._generator, self._typos, self._font = generator, typos, font
        self._words: dict[str, Word | None] = {}
        self._candidates: dict[str, tuple[CandidateSpelling, ...]] = {}

    def look_up(self, texts: Iterable[str]) -> dict[str, Word | None]:
        """A mapping that holds at least these words. None marks a word that cannot be checked."""
        if len(self._words) > REMEMBERED_WORDS:
            self._words, self._candidates = {}, {}
        new = {text: TypedWord.parse(text) for text in set(texts) if text not in self._words}
        self._candidates |= self._generator.generate(
            [*{typed.key for typed in new.values() if typed} - self._candidates.keys()]
        )
        self._words |= {text: typed and self._word(typed) for text, typed in new.items()}
        return self._words

    def _word(self, typed: TypedWord) -> Word:
        candidates = self._candidates[typed.key]
        if not typed.legacy:
            candidates = tuple(
                [candidate for candidate in candidates if candidate.known or _fits_as_it_is(typed, candidate)]
            )
        word = self._with_typed(typed, candidates)
        if self._font and not typed.legacy:
            standard, word = word, self._in_font(word, self._font)
            if standard.known and not word.known:
                text = standard.text(0)
                word.typo = Typo((text,), OTHER_LOOK, "wrong") if text else None
                return word
        if not word.known:
            word.typo = self._typos.find(word)
        return word

    def _with_typed(self, typed: TypedWord, candidates: Sequence[CandidateSpelling]) -> Word:
        for index, candidate in enumerate(candidates):
            if candidate.spelling == typed.spelling:
                return Word(typed, tuple(candidates), index)
        if typed.reading != typed.spelling and not any(candidate.known for candidate in candidates):
            # Sources differ on selectors, so a known word stays known whichever it was given.
            entries = self._generator.lexicon[shape_key(typed.spelling)]
            if same := [entry for entry in entries if entry.spelling == typed.spelling]:
                return Word(typed, self._generator.listed(same), 0)
        return Word(typed, (*candidates, self._generator.unattested(typed.spelling, candidates)), len(candidates))

    def _in_font(self, standard: Word, font: FontIndex) -> Word:
        """The candidates that look like the typed word in the writer's font, whatever the standard says."""
        typed, lexicon = standard.typed, self._generator.lexicon
        codes = font.coder.codes(typed.text)
        entries = [entry for key, form in font[codes] for entry in lexicon[key] if form in entry.forms]
        offers: list[tuple[CandidateSpelling, Iterable[str]]] = [
            (r, map(from_reading, attempts(typed.reading, r.spelling, r.forms)))
            for r in self._generator.listed(entries)
        ]
        offers += [
            (r, filter(None, [standard.text(i)])) for i, r in enumerate(standard.candidates) if r.origin != "unattested"
        ]
        alike: dict[str, tuple[CandidateSpelling, str]] = {}
        for candidate, ways in offers:
            if text := next((way for way in ways if font.coder.codes(way) == codes), None):
                alike.setdefault(candidate.spelling, (candidate, text))
        kept = [r for r, _ in alike.values() if r.known] or [r for r, _ in alike.values()]
        word = self._with_typed(typed, sorted(kept, key=lambda candidate: -candidate.score))
        word.texts = {i: alike[r.spelling][1] for i, r in enumerate(word.candidates) if i != word.as_typed}
        return word


def _fits_as_it_is(typed: TypedWord, guess: CandidateSpelling) -> bool:
    """With enough selectors almost any letters take any shape, which would turn a typo into a guess of the word."""
    return any(shape_of_reading(way) == typed.shape for way in attempts(typed.reading, guess.spelling, ()))
