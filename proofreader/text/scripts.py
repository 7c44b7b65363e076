"""Which code points belong to which script, as the insides of character classes, and how to tell Manchu apart."""

import re
from typing import Literal

Language = Literal["chinese", "mongolian"]

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# The Mongolian block, and Menksoft's private-use glyphs.
MONGOLIAN = "\u1800-\u18af\ue234-\ue34f"
# Letters that Todo, Sibe and Manchu add to those that they share with Mongolian.
MANCHU_ONLY = "\u1807\u1843-\u1878"

_HAN = re.compile(f"[{HAN}]")
_MANCHU_SHARE = 0.25  # of a sentence's words: where so many have such letters, the others are Manchu too
_MANCHU_LETTER = re.compile(f"[{MANCHU_ONLY}]")
_MANCHU_HINT = re.compile("[\u1808\u1809]|[满滿][语語文洲族]|[锡錫]伯|托忒")  # its comma and full stop, or its name
# Manchu has letters of its own for e, i, u, ö, ü, ē, p, g, š, t and d.
_MONGOLIAN_ONLY = re.compile("[\u1821\u1822\u1824-\u1827\u182b\u182d\u1831-\u1833\ue264-\ue34f]")
_WORD = re.compile("[\u1807\u1820-\u18aa][\u1807\u180a-\u180f\u1820-\u18aa]*")


def is_han(character: str) -> bool:
    """False for the empty string. Testing a match's neighbours with this spares compiling the large class again."""
    return _HAN.match(character) is not None


def is_manchu(text: str) -> bool:
    """Whether one sentence shows that its Mongolian-script words are Manchu, or its kin Sibe or Todo."""
    if _MANCHU_LETTER.search(text):
        marked = [bool(_MANCHU_LETTER.search(word)) for word in _WORD.findall(text)]
        return sum(marked) >= _MANCHU_SHARE * len(marked) or could_be_manchu(text)
    return bool(_MANCHU_HINT.search(text)) and could_be_manchu(text)


def could_be_manchu(text: str) -> bool:
    """Whether it has Mongolian-script words, and no letter that Manchu lacks."""
    return not _MONGOLIAN_ONLY.search(text) and bool(_WORD.search(text))
