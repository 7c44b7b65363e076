"""Find where a text has a word's sound, but another character."""

from collections.abc import Iterator
from functools import cache
from os.path import commonprefix
from typing import TYPE_CHECKING, NamedTuple

from proofreader.chinese.rules.words.code_points import code_points, lookup, stretches
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import differences

if TYPE_CHECKING:
    import numpy as np


class Respelling(NamedTuple):
    start: int
    at: int  # the character that differs
    usual: str

    @property
    def end(self) -> int:
        return self.start + len(self.usual)


def by_sound(words: list[str]) -> dict[str, str]:
    """Of those that sound alike, the first."""
    return {word.translate(_sounds()): word for word in reversed(words)}


def respellings(text: str, index: dict[str, str]) -> Iterator[Respelling]:
    """Where the text sounds like a word of the index, and differs from it in one character."""
    import numpy as np

    sounds = _sound_numbers()[code_points(text)]
    for length in sorted({len(key) for key in index}, reverse=True):
        head = min(length, 3)
        heads = stretches(code_points("".join(key[:head] for key in index if len(key) == length)), head)[::head]
        heads, typed_heads = np.sort(heads), stretches(sounds, head)
        for start in (heads.take(heads.searchsorted(typed_heads), mode="clip") == typed_heads).nonzero()[0].tolist():
            typed = text[start : start + length]
            word = index.get(typed.translate(_sounds()), typed)
            if len(word) == length and differences(typed, word) == 1:
                yield Respelling(start, start + len(commonprefix([typed, word])), word)


@cache
def _sounds() -> dict[int, str]:
    """Each character to the first of those that sound like it."""
    return {ord(character): alike[0] for alike in table("sounds").values() for character in alike}


@cache
def _sound_numbers() -> np.ndarray:
    """The same, to index with code points."""
    sounds = lookup({alike: ord(alike[0]) for alike in table("sounds").values()})
    unlisted = (sounds == 0).nonzero()[0]
    sounds[unlisted] = unlisted
    return sounds
