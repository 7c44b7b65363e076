"""Text from before the standard: Menksoft's private-use glyphs, and the Tungaamal keyboard's own letters.

Neither is converted by rule. Each gives a shape and a first reading, and then takes the path of any other word.
"""

from __future__ import annotations

import re
from functools import cache

from proofreader.mongolian.script import MENKSOFT, MENKSOFT_NIRUGU, MENKSOFT_SUFFIX_SPACE, TUNGAAMAL, transliterate
from proofreader.mongolian.script.shapes import shape
from proofreader.mongolian.tables import FOLDER, read_table

FILE = "menksoft.tsv.xz"

IS_MENKSOFT = re.compile(f"[{MENKSOFT}]")
IS_TUNGAAMAL = re.compile(f"[{TUNGAAMAL}]")
# Menksoft's punctuation and digits, which lie just before its letters.
MENKSOFT_SIGNS = {
    chr(code): sign
    for first, signs in {
        0xE234: "᠀᠁᠂᠃᠄᠅᠆᠇᠈᠉",
        0xE243: "·᠐᠑᠒᠓᠔᠕᠖᠗᠘᠙⁈⁉！？；（）〈〉〔〕《》『』，×※",
    }.items()
    for code, sign in enumerate(signs, first)
}
IS_MENKSOFT_SIGN = re.compile(f"[{''.join(MENKSOFT_SIGNS)}]")

_JOINERS = {MENKSOFT_NIRUGU: "~", "\u180a": "~", MENKSOFT_SUFFIX_SPACE: "-", "\u202f": "-", "\u180e": "_", " ": "-"}
_DETACHED_VOWEL = "a"


def read_tungaamal(word: str) -> tuple[str, str]:
    """The letters and the shape."""
    return transliterate(word).replace("\u1888", "q").replace("\u1889", "g"), shape(word)


def read_menksoft(word: str) -> tuple[str, str]:
    """The letters that the glyphs were made for, and the shape. Raises ValueError if not all are Menksoft's."""
    letters, units, ended = "", "", False
    for glyph in word:
        if glyph in _JOINERS:
            letters, units, ended = letters + _JOINERS[glyph], units + _JOINERS[glyph].replace("-", "_"), False
            continue
        if glyph not in _glyphs():
            raise ValueError(f"{glyph!r} is not a Menksoft glyph")
        letter, written, position = _glyphs()[glyph].split(" ")
        # Menksoft has no vowel separator: the gap is part of the vowel's glyph.
        detached = written == _DETACHED_VOWEL and position == "isol" and letters[-1:] not in "-_"
        gap = "_" if detached else "|" if ended else ""
        letters, units, ended = letters + gap + letter, units + gap + written, position in ("fina", "isol")
    return letters, units


@cache
def _glyphs() -> dict[str, str]:
    return read_table(FOLDER / FILE)
