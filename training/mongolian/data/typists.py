"""Encoding errors as people make them: by habit, not by chance.

A typist always reaches for the same one of two keys that look alike, and types a space before a suffix, whose look is
then forced with a selector or another letter. Every word keeps its shape, apart from the width of that space.
"""

import random
from dataclasses import dataclass

from proofreader.mongolian.script import from_reading, suffixes, transliterate, words
from proofreader.mongolian.script.respell import respell
from proofreader.mongolian.script.shapes import shape_of_reading
from proofreader.mongolian.script.spelling import is_suffix, plain

_KEY_HABITS = (("o", "u"), ("ö", "ü"), ("t", "d"), ("g", "q"), ("ē", "w"))
_ONE_SUFFIX_VOWEL = str.maketrans("ü", "u")
HABIT_RATE = 0.7  # that a typist has any one habit
LAPSE_RATE = 0.1  # that a word is typed rightly all the same


@dataclass(frozen=True)
class Typist:
    keys: dict[str, str]  # the letter meant: the letter typed
    spaces: bool  # before suffixes
    forces_looks: bool
    joiner: str

    @classmethod
    def drawn(cls, chance: random.Random) -> Typist:
        keys = {meant: typed for meant, typed in _KEY_HABITS if chance.random() < HABIT_RATE}
        return cls(keys, chance.random() < HABIT_RATE, chance.random() < HABIT_RATE, chance.choice("-_"))

    def retype(self, sentence: str, chance: random.Random) -> str:
        typed = []
        for match in words(sentence):
            reading = transliterate(match.group())
            if is_suffix(plain(reading)):
                typed.append(self._suffix(reading))
            else:
                typed.append(" " + (reading if chance.random() < LAPSE_RATE else self._word(reading)))
        return from_reading("".join(typed).lstrip())

    def _word(self, reading: str) -> str:
        shape = shape_of_reading(reading)
        for i, letter in enumerate(reading):
            slipped = reading[:i] + self.keys.get(letter, letter) + reading[i + 1 :]
            if slipped != reading and shape_of_reading(slipped) == shape:
                reading = slipped
        return reading

    def _suffix(self, reading: str) -> str:
        form = plain(reading)[1:]
        if not self.spaces or form not in suffixes.FORMS:
            return self.joiner + reading[1:]
        if not self.forces_looks:
            return " " + form
        letters = "ǰ" + form[1:] if form.startswith("y") else form.translate(_ONE_SUFFIX_VOWEL)
        return " " + (respell(letters, letters, shape_of_reading("-" + form)[1:]) or form)


def retyped(sentences: list[str], sentences_a_typist: int, seed: int) -> list[list[str]]:
    """Correct sentences as documents, each typed by another typist."""
    chance = random.Random(seed)
    documents = []
    for first in range(0, len(sentences), sentences_a_typist):
        typist = Typist.drawn(chance)
        documents.append([typist.retype(s, chance) for s in sentences[first : first + sentences_a_typist]])
    return documents
