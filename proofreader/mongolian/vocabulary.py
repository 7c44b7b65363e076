"""Turn typed words into `Word`s, each distinct one once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from proofreader.mongolian.readings import Reader, Reading
from proofreader.mongolian.respell import attempts
from proofreader.mongolian.script import from_reading
from proofreader.mongolian.shapes import shape_key, shape_of_reading
from proofreader.mongolian.typos import TypoFinder
from proofreader.mongolian.word import Typed, Typo, Word

if TYPE_CHECKING:
    from proofreader.mongolian.fonts.index import FontIndex

REMEMBERED_WORDS = 200_000
OTHER_LOOK = 0.8  # that a word was meant which looks the same in the standard, but not in the writer's font


class Vocabulary:
    def __init__(self, reader: Reader, typos: TypoFinder, font: FontIndex | None = None) -> None:
        self._reader, self._typos, self._font = reader, typos, font
        self._words: dict[str, Word | None] = {}
        self._readings: dict[str, tuple[Reading, ...]] = {}

    def look_up(self, texts: Iterable[str]) -> dict[str, Word | None]:
        """A mapping that holds at least these words. None marks a word that cannot be checked."""
        if len(self._words) > REMEMBERED_WORDS:
            self._words, self._readings = {}, {}
        new = {text: Typed.parse(text) for text in set(texts) if text not in self._words}
        self._readings |= self._reader.read([*{typed.key for typed in new.values() if typed} - self._readings.keys()])
        self._words |= {text: typed and self._word(typed) for text, typed in new.items()}
        return self._words

    def _word(self, typed: Typed) -> Word:
        readings = self._readings[typed.key]
        if not typed.legacy:
            readings = tuple([reading for reading in readings if reading.known or _fits_as_it_is(typed, reading)])
        word = self._with_typed(typed, readings)
        if self._font and not typed.legacy:
            standard, word = word, self._in_font(word, self._font)
            if standard.known and not word.known:
                text = standard.text(0)
                word.typo = Typo((text,), OTHER_LOOK, "wrong") if text else None
                return word
        if not word.known:
            word.typo = self._typos.find(word)
        return word

    def _with_typed(self, typed: Typed, readings: Sequence[Reading]) -> Word:
        for index, reading in enumerate(readings):
            if reading.spelling == typed.spelling:
                return Word(typed, tuple(readings), index)
        if typed.reading != typed.spelling and not any(reading.known for reading in readings):
            # Sources differ on selectors, so a known word stays known whichever it was given.
            entries = self._reader.lexicon[shape_key(typed.spelling)]
            if same := [entry for entry in entries if entry.spelling == typed.spelling]:
                return Word(typed, self._reader.listed(same), 0)
        return Word(typed, (*readings, self._reader.unheard(typed.spelling, readings)), len(readings))

    def _in_font(self, standard: Word, font: FontIndex) -> Word:
        """The readings that look like the typed word in the writer's font, whatever the standard says."""
        typed, lexicon = standard.typed, self._reader.lexicon
        codes = font.coder.codes(typed.text)
        entries = [entry for key, form in font[codes] for entry in lexicon[key] if form in entry.forms]
        offers: list[tuple[Reading, Iterable[str]]] = [
            (r, map(from_reading, attempts(typed.reading, r.spelling, r.forms))) for r in self._reader.listed(entries)
        ]
        offers += [
            (r, filter(None, [standard.text(i)])) for i, r in enumerate(standard.readings) if r.origin != "unheard"
        ]
        alike: dict[str, tuple[Reading, str]] = {}
        for reading, ways in offers:
            if text := next((way for way in ways if font.coder.codes(way) == codes), None):
                alike.setdefault(reading.spelling, (reading, text))
        kept = [r for r, _ in alike.values() if r.known] or [r for r, _ in alike.values()]
        word = self._with_typed(typed, sorted(kept, key=lambda reading: -reading.score))
        word.texts = {i: alike[r.spelling][1] for i, r in enumerate(word.readings) if i != word.as_typed}
        return word


def _fits_as_it_is(typed: Typed, guess: Reading) -> bool:
    """With enough selectors almost any letters take any shape, which would turn a typo into a guess of the word."""
    return any(shape_of_reading(way) == typed.shape for way in attempts(typed.reading, guess.spelling, ()))
