"""Text from before the standard: Menksoft's private-use glyphs, and the Tungaamal keyboard's own letters.

Neither is converted by rule. Each gives a shape and a first reading, and then takes the path of any other word.
"""

import re
from functools import cache

from proofreader.mongolian.script import MENKSOFT, MENKSOFT_NIRUGU, MENKSOFT_SUFFIX_SPACE, TUNGAAMAL, transliterate
from proofreader.mongolian.script.shapes import shape
from proofreader.mongolian.tables import FOLDER, read_table
from proofreader.text.scripts import HAN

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
IS_PRIVATE_USE = re.compile("[\ue234-\ue34f]")  # the part that Menksoft uses

_HAN = re.compile(f"[{HAN}]")
_BETWEEN_HAN = re.compile(f"(?<=[{HAN}]){IS_PRIVATE_USE.pattern}++(?=[{HAN}])")
_UNREADABLE = "\ufffd"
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


def has_menksoft_word(text: str) -> bool:
    """Whether some glyphs join into a word. Icon fonts and rare Chinese characters use the same code points."""
    return bool(IS_MENKSOFT.search(text) and _joined(among_han=bool(_HAN.search(text))).search(text))


def without_strays(sentence: str) -> str:
    """`sentence` with a placeholder for each private-use character that belongs to its Chinese."""
    if not (IS_PRIVATE_USE.search(sentence) and _HAN.search(sentence)):
        return sentence
    if not has_menksoft_word(sentence):
        return without_private_use(sentence)
    word = _joined(among_han=True)
    return _BETWEEN_HAN.sub(lambda run: run[0] if word.search(run[0]) else without_private_use(run[0]), sentence)


def without_private_use(text: str) -> str:
    return IS_PRIVATE_USE.sub(_UNREADABLE, text)


@cache
def _joined(among_han: bool) -> re.Pattern[str]:
    """An initial glyph, medial ones and a final one. Among Han, a pair may be chance."""
    initial, medial, final = (
        "".join(glyph for glyph, row in _glyphs().items() if row.endswith(place)) for place in ("init", "medi", "fina")
    )
    return re.compile(f"[{initial}][{medial}{MENKSOFT_NIRUGU}]{{{int(among_han)},}}+[{final}]")


@cache
def _glyphs() -> dict[str, str]:
    return read_table(FOLDER / FILE)
