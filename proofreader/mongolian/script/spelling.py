"""What a word spells, apart from the conventions in which sources differ.

The *plain* form of a word is its Latin transliteration without selectors or nirugu, with `ai` for `ayi` and `aii`,
`si` for `ši`, `-` before a suffix and `_` before a detached final vowel. Two words with one plain form are the same
word, and every model here speaks in plain forms.
"""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from proofreader.mongolian.script import transliterate

ALPHABET = "aeiouöüēnŋbpqgmlsštdčǰyrwfkḳczhžłẑĉ-_"
VOWELS = "aeiouöüē"
LATIN_MARKS = "¹²³⁴~+|"

Gender = Literal["m", "f", "n"]  # masculine (a, o, u), feminine (e, ö, ü), or neutral (only i, or no vowel)
Substitution = tuple[str, str]  # the letters meant, the letters typed

_WITHOUT_MARKS = str.maketrans("", "", LATIN_MARKS)
_DIPHTHONG = re.compile("(?<=[aeouöüē])[yi]i|(?<=i)yi")
_NOT_PLAIN = re.compile(f"[^{re.escape(ALPHABET)}]|[yiš]i|^_|.-")
# One letter of the plain form, with everything that the writer typed for it.
_PIECE = re.compile(
    f"[{LATIN_MARKS}]*(?:(?<=[aeouöüē])[yi][{LATIN_MARKS}]*i|(?<=i)y[{LATIN_MARKS}]*i|.)[{LATIN_MARKS}]*"
)
_FOREIGN_LETTER = re.compile("[ēpfkwczḳhžłẑĉ]")
_MASCULINE, _FEMININE = re.compile("[aou]"), re.compile("[eöü]")
_LATER_ROUNDED = re.compile(f"^([^{VOWELS}]*[{VOWELS}])(.*)")


def plain(word: str) -> str:
    """The plain form of a word in Mongolian script or in transliteration."""
    if not _NOT_PLAIN.search(word):
        return word
    letters = _DIPHTHONG.sub("i", transliterate(word).translate(_WITHOUT_MARKS)).replace("ši", "si")
    return letters[:1].replace("_", "-") + letters[1:].replace("-", "_")


def pieces(reading: str) -> list[str]:
    """`reading` cut so that each piece stands for one letter of its plain form."""
    return _PIECE.findall(reading)


def is_suffix(spelling: str) -> bool:
    return spelling.startswith("-")


def gender(spelling: str) -> Gender:
    """The harmony that a suffix must follow: that of the last vowel which is not i."""
    for letter in reversed(spelling):
        if letter in "aou":
            return "m"
        if letter in "eöüē":
            return "f"
    return "n"


def breaks_harmony(spelling: str) -> bool:
    return bool(_MASCULINE.search(spelling) and _FEMININE.search(spelling))


def has_foreign_letter(spelling: str) -> bool:
    return bool(_FOREIGN_LETTER.search(spelling))


def is_loanword(spelling: str) -> bool:
    return has_foreign_letter(spelling) or breaks_harmony(spelling)


def without_later_rounding(spelling: str) -> str:
    """`spelling` with u for o, and ü for ö, after the first syllable. A suffix has no first syllable."""
    first = None if is_suffix(spelling) else _LATER_ROUNDED.match(spelling)
    kept = first.end(1) if first else 0
    return spelling[:kept] + spelling[kept:].replace("o", "u").replace("ö", "ü")


@lru_cache(maxsize=1 << 16)
def substitutions(meant: str, typed: str) -> tuple[Substitution, ...]:
    """The slips that turn one plain form into another."""
    if len(meant) == len(typed):
        return tuple([pair for pair in zip(meant, typed, strict=True) if pair[0] != pair[1]])
    changes = SequenceMatcher(None, meant, typed, autojunk=False).get_opcodes()
    return tuple((meant[i:j], typed[k:m]) for tag, i, j, k, m in changes if tag != "equal")
