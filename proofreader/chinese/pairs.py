"""Quotation marks and brackets that have no partner. A quotation may be of any length, so all of a text is read."""

from __future__ import annotations

import re
from functools import lru_cache

from proofreader.prose import SKIP
from proofreader.scripts import HAN

# Marks further apart are a pair only if no other such pair lies between. Otherwise they are two slips.
FAR = 3000

_OPENER_OF = dict(zip("”」』）)》】", "“「『（（《【", strict=True))
_PAIRED = re.compile("[“”「」『』（）()《》【】]")
_LIST_NUMBER = re.compile(r"(?:^|[\s，。；：、,;:])(?:\d{1,3}|[A-Za-z]|[ivx]+|[一二三四五六七八九十]{1,3})$")
_HAN = re.compile(f"[{HAN}]")


@lru_cache(maxsize=1)  # an editor asks once for each part of a document
def unpaired_marks(prose: str) -> list[int]:
    """Their offsets, in order."""
    waiting: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    last_closed = dict.fromkeys(waiting, -1)
    lonely = []
    for match in _PAIRED.finditer(prose):
        at, mark = match.start(), match.group().replace("(", "（")
        opener = _OPENER_OF.get(mark, mark)
        opened = waiting[opener]
        if opened and at - opened[-1] > FAR and last_closed[opener] > opened[-1]:
            lonely += opened
            opened.clear()
        if mark == opener:
            # A quotation of several paragraphs opens each, and closes only the last.
            if not (opened and mark in "“「" and _starts_line(prose, at) and _starts_line(prose, opened[-1])):
                opened.append(at)
        elif opened and (at - opened[-1] <= FAR or not _ends_list_number(prose, at)):
            opened.pop()
            last_closed[opener] = at
        elif not _ends_list_number(prose, at):
            lonely.append(at)
    lonely += (at for opened in waiting.values() for at in opened)
    # Half-width ones may be a smiley.
    return sorted(at for at in lonely if prose[at] not in "()" and _is_beside_han(prose, at))


def _before(prose: str, at: int, length: int) -> str:
    return prose[max(0, at - 4 * length) : at].replace(SKIP, "")[-length:]


def _starts_line(prose: str, at: int) -> bool:
    return _before(prose, at, 8).rstrip(" \t\u3000")[-1:] in ("", "\n", "\r")


def _ends_list_number(prose: str, at: int) -> bool:
    return prose[at] in "）)" and bool(_LIST_NUMBER.search(_before(prose, at, 5)))


def _is_beside_han(prose: str, at: int) -> bool:
    return bool(_HAN.search(_before(prose, at, 2) + prose[at + 1 : at + 9].replace(SKIP, "")[:2]))
