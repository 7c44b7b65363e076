"""A few sure rules for punctuation in Chinese prose. They read across sentences, since quotations do."""

from __future__ import annotations

import re
from collections.abc import Iterator

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.scripts import HAN
from proofreader.sentences import Passage, read

REACH = 3000  # characters within which a mark's partner is looked for

_FULL_WIDTH = dict(zip(",;:?!.()", "，；：？！。（）", strict=True))
_AFTER_PROSE = f"(?<=[{HAN}”’」』》）])"
_BEFORE_PROSE = f"(?=[{HAN}“‘「『《（”’」』]|$|[\r\n])"
# A Han character on both sides keeps these out of numbers, addresses and code. A full stop between two may be part
# of a name (约翰.史密斯) or a list number (一.总则), so it counts only where a line or a word ends.
_HALF_WIDTH = re.compile(
    rf"{_AFTER_PROSE}(?:[,;:?!] ?{_BEFORE_PROSE}|(?<=[{HAN}]{{3}})\.(?: {_BEFORE_PROSE}|(?=$|[\r\n”])))"
)
_BRACKETED = re.compile(rf"(?<=[{HAN}”》])\([{HAN}][{HAN}，、]*\)(?=[{HAN}，。；：、]|$|[\r\n])")
# ！！ and ？？ are emphasis, and three stops or more stand for an ellipsis.
_DOUBLED = re.compile(rf"{_AFTER_PROSE}(?:([，、；：])\1+|[，、；]。|。[，。])(?![。，、；：])")
_OPENER_OF = dict(zip("”」』）)》】", "“「『（（《【", strict=True))
_PAIRED = re.compile("[“”「」『』（）()《》【】]")
_LIST_NUMBER = re.compile(r"(?:^|[\s，。；：、,;:])(?:\d{1,3}|[A-Za-z]|[ivx]+|[一二三四五六七八九十]{1,3})$")
_HAN = re.compile(f"[{HAN}]")


def find_punctuation(text: str, prose: str, start: int, end: int) -> Iterator[Finding]:
    """The findings that start in `text[start:end]`."""
    first, last = max(0, start - REACH), min(len(prose), end + REACH)
    if not _HAN.search(prose, first, last):
        return
    passage = Passage(first, last, *read(prose, first, last))
    for rule in (_half_width, _doubled, _unpaired):
        for finding in rule(passage.text):
            if (placed := passage.place(finding, text)) and start <= placed.start < end:
                yield placed


def _half_width(text: str) -> Iterator[Finding]:
    message = Message("half-width mark in Chinese text")
    for match in _HALF_WIDTH.finditer(text):
        mark = match.group()[0]
        rule = "half-width-comma" if mark == "," else "half-width-mark"
        yield Finding(*match.span(), match.group(), (_FULL_WIDTH[mark],), "punctuation", rule, 0.95, message)
    for match in _BRACKETED.finditer(text):
        for at in (match.start(), match.end() - 1):
            # Not sure: 函数(参数) may be code.
            yield Finding(
                at, at + 1, text[at], (_FULL_WIDTH[text[at]],), "punctuation", "half-width-mark", 0.8, message
            )


def _doubled(text: str) -> Iterator[Finding]:
    for match in _DOUBLED.finditer(text):
        marks = match.group()
        suggestions = ("。", "……") if marks == "。。" else tuple(dict.fromkeys(reversed(marks)))
        confidence = 0.95 if len(suggestions) == 1 else 0.7
        yield Finding(
            *match.span(), marks, suggestions, "punctuation", "doubled-mark", confidence, Message("doubled mark")
        )


def _unpaired(text: str) -> Iterator[Finding]:
    waiting: dict[str, list[int]] = {opener: [] for opener in _OPENER_OF.values()}
    lonely = []
    for match in _PAIRED.finditer(text):
        at, mark = match.start(), match.group().replace("(", "（")
        opened = waiting[_OPENER_OF.get(mark, mark)]
        while opened and at - opened[0] > REACH:
            lonely.append(opened.pop(0))
        if mark not in _OPENER_OF:
            # A quotation of several paragraphs opens each, and closes only the last.
            if not (opened and mark in "“「" and _starts_line(text, at) and _starts_line(text, opened[-1])):
                opened.append(at)
        elif opened:
            opened.pop()
        elif not (mark in "）)" and _LIST_NUMBER.search(text[max(0, at - 5) : at])):
            lonely.append(at)
    for at in [*lonely, *(at for opened in waiting.values() for at in opened)]:
        if text[at] not in "()" and _HAN.search(text, max(0, at - 2), at + 3):  # half-width ones may be a smiley
            message = Message("{mark} has no partner", mark=text[at])
            yield Finding(at, at + 1, text[at], (), "punctuation", "unpaired-mark", 0.7, message)


def _starts_line(text: str, at: int) -> bool:
    return text[max(0, at - 8) : at].rstrip(" \t\u3000")[-1:] in ("", "\n", "\r")
