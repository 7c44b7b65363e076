"""A word's shape: its written units under Unicode Technical Note 57, one character a unit.

`shape` is exact: two words with one shape look the same. `shape_key` is looser. It also joins the looks that are
only conventions (ai, ayi and aii; si and ši; a longer backbone), and the lexicon is filed under it.
"""

import re

from mongol_norm import MongolianShaper

from proofreader.mongolian.script import FVS2, ZWNJ, from_reading

UNITS = {
    "A": "A", "Aa": "a", "B": "B", "B2": "b", "C": "C", "Ch": "c", "Cr": "q", "D": "D", "F": "F", "G": "G", "Gx": "g",
    "H": "H", "Hr": "E", "Hx": "h", "I": "I", "Ix": "i", "J": "J", "K": "K", "K2": "k", "L": "L", "M": "M", "N": "N",
    "O": "O", "P": "P", "R": "R", "Rh": "r", "S": "S", "Sh": "X", "Sz": "s", "T": "T", "U": "U", "Ue": "V", "Ux": "u",
    "W": "W", "Y": "Y", "Z": "Z", "Zr": "z", "Mvs": "_", "Nirugu": "~", "Zwj": "+",
}  # fmt: skip

LONGEST_SHAPE = 48  # no word is longer; a longer run of letters is left alone

_SHAPER = MongolianShaper(locale="MNG")
_TUNGAAMAL = re.compile("[\u1888\u1889]")
_TUNGAAMAL_LETTERS = {"\u1888": "\u182c", "\u1889": "\u182d"}
_DIPHTHONG = re.compile("(?<=[AOW])(?:I?YI|III+)")


def shape(word: str) -> str:
    """The shape of one word, in Mongolian script. Raises ValueError on anything else."""
    if ZWNJ in word:
        return "|".join(map(shape, word.split(ZWNJ)))
    return "".join(map(UNITS.__getitem__, _SHAPER.shape(_TUNGAAMAL.sub(_feminine_letter, word))))


def shape_of_reading(reading: str) -> str:
    return shape(from_reading(reading))


def key_of_shape(exact: str) -> str:
    return _DIPHTHONG.sub("II", exact.replace("~", "")).replace("XI", "SI")


def shape_key(reading: str) -> str:
    """The lexicon's key for a transliterated word."""
    return key_of_shape(shape_of_reading(reading))


def _feminine_letter(tungaamal: re.Match[str]) -> str:
    # The shaper would drop these two letters in silence.
    return _TUNGAAMAL_LETTERS[tungaamal.group()] + FVS2
