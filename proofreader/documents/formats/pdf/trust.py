"""Whether the text layer of a PDF says what its pages show. If not, checking it would raise only false alarms."""

import re
from functools import cache

from proofreader.documents.formats.pdf.glyphs import UNREADABLE
from proofreader.text.prose import OPAQUE, unwrapped_prose
from proofreader.text.scripts import HAN, MONGOLIAN

_LETTERS = "\u1820-\u18aa"
_WORD = re.compile(f"[{_LETTERS}][{_LETTERS}\u180a-\u180f]*+")
_HOLE = re.compile(f"[{_LETTERS}\u1802\u1803]{UNREADABLE}|{UNREADABLE}[{_LETTERS}\u1802\u1803]")
_DETACHED_VOWEL = re.compile(f"[\u180e\u202f][\u1820\u1821](?![{_LETTERS}])")
_MONGOLIAN = re.compile(f"[{MONGOLIAN}]")
_HAN = re.compile(f"[{HAN}]")


def trusts_mongolian(text: str) -> bool:
    """Most PDF writers store glyphs, not what was typed: letters go missing or stand apart, and joiners are lost.

    In real text, about one word in ten has a detached final vowel, and hardly any is a lone letter.
    """
    words = _WORD.findall(text)
    if len(_HOLE.findall(text)) > len(words) / 100 or sum(len(word) == 1 for word in words) > len(words) / 4:
        return False
    joiners = len(_DETACHED_VOWEL.findall(text)) + (len(words) < 50 and "\u202f" in text)
    return joiners >= len(words) / 100


def prose_without_mongolian(text: str) -> str:
    return _MONGOLIAN.sub(OPAQUE, unwrapped_prose(text))


def without_garble(text: str) -> str:
    """Some typesetting systems file their own glyphs, Mongolian ones too, under the codes of rare Han characters."""
    return "\n".join(_HAN.sub(UNREADABLE, line) if _is_garbled(line) else line for line in text.split("\n"))


def _is_garbled(paragraph: str) -> bool:
    characters = _HAN.findall(paragraph)
    return len(characters) >= 10 and sum(map(_is_common, characters)) < len(characters) / 2


@cache
def _is_common(character: str) -> bool:
    """Whether it is in the first level of GB 2312 or of Big5."""
    simplified, traditional = (character.encode(codec, "ignore") for codec in ("gb2312", "big5"))
    return b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional <= b"\xc6\x7e"
