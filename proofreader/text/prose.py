"""Prose: a text with its markup masked, character for character, so that offsets never need a map.

A document format replaces whatever must not be checked with one of the three marks below.
"""

import re
from collections.abc import Iterable

from proofreader.text.scripts import HAN, MONGOLIAN
from proofreader.text.wrapping import UNSPACED, wrapped_line_ends

BREAK = "\n"  # no sentence runs across it: a paragraph end, a timestamp, a code block
OPAQUE = "\ufffc"  # part of the sentence, but never checked: inline code, a URL, a picture
SKIP = "\uffff"  # reads as if it were not there: emphasis marks, the line end of a hard-wrapped paragraph

# Chinese runs on with no space after an address, so Han belongs to one only after a delimiter: /wiki/北京, ?q=北京.
_IN_URL = rf"[!#-&(-;=?-Z^-z|~]++|(?<=[/=#_(+&:-])[{HAN}\u1820-\u18aa][{HAN}\u180b-\u180f\u1820-\u18aa]*"
_ADDRESS = re.compile(
    rf"(?=[A-Za-z0-9])(?:(?:(?i:https?|ftp|file)://|www\.)(?:{_IN_URL})++"
    r"|(?<![A-Za-z0-9._%+-])[A-Za-z0-9._%+-]++@[A-Za-z0-9-]++(?:\.[A-Za-z0-9-]++)++)"
)
_NO_SPACE = re.compile(f"[{UNSPACED}]")
_SPACED = re.compile(f"[{MONGOLIAN}]")


def plain_prose(text: str) -> str:
    """The prose of plain text: addresses are masked, and hard wrapping is undone."""
    return join_lines(unwrapped_prose(text), wrapped_line_ends(text))


def unwrapped_prose(text: str) -> str:
    """The prose of text in which every line is a paragraph."""
    return mask_addresses(text).replace("\r", BREAK).replace("\u2029", BREAK)


def mask_addresses(text: str) -> str:
    if "://" not in text and "www." not in text and "@" not in text:
        return text
    return _ADDRESS.sub(_mask_address, text)


def _mask_address(match: re.Match[str]) -> str:
    found = match.group()
    address = found.rstrip(".,;:!?*_~")
    if "(" not in address:
        address = address.partition(")")[0]  # (see https://example.org)
    return opaque(len(address)) + found[len(address) :]


def opaque(length: int) -> str:
    """The mask of one unchecked thing. However long it is, the models read only its two ends."""
    return OPAQUE * length if length < 3 else OPAQUE + SKIP * (length - 2) + OPAQUE


def join_lines(prose: str, gaps: Iterable[tuple[int, int]]) -> str:
    """`prose` with each gap between two lines, given in order, read as the script's word break."""
    pieces, done = [], 0
    for start, end in gaps:
        sides = prose[start - 1] + prose[end]
        spaced = _SPACED.search(sides) or not _NO_SPACE.search(sides)
        before_suffix = prose[end] in "\u202f\u180e"
        pieces += [prose[done:start], (" " if spaced and not before_suffix else SKIP).ljust(end - start, SKIP)]
        done = end
    return "".join([*pieces, prose[done:]])
