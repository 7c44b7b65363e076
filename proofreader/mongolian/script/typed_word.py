"""A word as it was typed, in any encoding: its letters and its shape."""

from typing import Literal, NamedTuple

from proofreader.mongolian.script import ALI_GALI, OTHER_ALPHABET, legacy, transliterate
from proofreader.mongolian.script.shapes import LONGEST_SHAPE, key_of_shape, shape
from proofreader.mongolian.script.spelling import plain

Legacy = Literal["menksoft", "tungaamal"]


class TypedWord(NamedTuple):
    text: str
    reading: str  # its transliteration; for legacy text, the letters that the code points stand for
    spelling: str
    shape: str
    key: str
    legacy: Legacy | None
    spaced: bool = False  # a suffix after a plain space: `spelling` and `key` have the joiner that `text` lacks

    @classmethod
    def parse(cls, text: str) -> TypedWord | None:
        """None for what cannot be checked: other alphabets, mixed encodings, and runs longer than any word."""
        if len(text) > 2 * LONGEST_SHAPE or OTHER_ALPHABET.search(text) or ALI_GALI.search(text):
            return None
        kind: Legacy | None = None
        try:
            if legacy.IS_MENKSOFT.search(text):
                kind, (reading, exact) = "menksoft", legacy.read_menksoft(text)
            elif legacy.IS_TUNGAAMAL.search(text):
                kind, (reading, exact) = "tungaamal", legacy.read_tungaamal(text)
            else:
                reading, exact = transliterate(text), shape(text)
        except ValueError:
            return None
        return (
            cls(text, reading, plain(reading), exact, key_of_shape(exact), kind)
            if len(exact) <= LONGEST_SHAPE
            else None
        )
