"""Pair quotation marks and brackets. A quotation may be of any length, so all of a text is read."""

import re

# Marks further apart are a pair only if no other such pair lies between. Otherwise they are two slips.
FAR = 3000

_OPENER_OF = dict(zip("”」』）)》】〕»", "“「『（（《【〔«", strict=True))
_PAIRED = re.compile("[“”「」『』（）()《》【】〔〕«»]")
_LIST_NUMBER = re.compile(r"(?:^|[\s，。；：、,;:])(?:\d{1,3}|[A-Za-z]|[ivx]+|[一二三四五六七八九十]{1,3})$")


def unpaired_marks(text: str) -> list[int]:
    """Their offsets, in order."""
    waiting: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    last_closed = dict.fromkeys(waiting, -1)
    lonely = []
    for match in _PAIRED.finditer(text):
        at, mark = match.start(), match.group().replace("(", "（")
        opener = _OPENER_OF.get(mark, mark)
        opened = waiting[opener]
        if opened and at - opened[-1] > FAR and last_closed[opener] > opened[-1]:
            lonely += opened
            opened.clear()
        if mark == opener:
            # A quotation of several paragraphs opens each, and closes only the last.
            if not (opened and mark in "“「" and _starts_line(text, at) and _starts_line(text, opened[-1])):
                opened.append(at)
        elif opened and (at - opened[-1] <= FAR or not _ends_list_number(text, at)):
            opened.pop()
            last_closed[opener] = at
        elif not _ends_list_number(text, at):
            lonely.append(at)
    lonely += (at for opened in waiting.values() for at in opened)
    return sorted(lonely)


def _before(text: str, at: int, length: int) -> str:
    return text[max(0, at - length) : at]


def _starts_line(text: str, at: int) -> bool:
    return _before(text, at, 8).rstrip(" \t\u3000")[-1:] in ("", "\n", "\r")


def _ends_list_number(text: str, at: int) -> bool:
    return text[at] in "）)" and bool(_LIST_NUMBER.search(_before(text, at, 5)))
