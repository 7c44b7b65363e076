"""Rules for punctuation in Chinese text. A finding is sure only in running prose."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

from proofreader.chinese.pairs import unpaired_marks
from proofreader.chinese.running_prose import REACH, setting
from proofreader.dictionary import Dictionary
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.scripts import HAN
from proofreader.sentences import Passage, read

_MARGIN = 4 * REACH  # leaves room for markup
_NO_WORDS = Dictionary()

_FULL_WIDTH = dict(zip(",;:?!.()", "，；：？！。（）", strict=True))
_AFTER_PROSE = f"(?<=[{HAN}”’」』》）])"
_BEFORE_PROSE = f"(?=[{HAN}“‘「『《（”’」』]|$|[\r\n])"
# A Han character on both sides keeps these out of numbers, addresses and code. A full stop between two may be part
# of a name (约翰.史密斯) or a list number (一.总则), so it counts only where a line or a word ends.
_HALF_WIDTH = re.compile(
    rf"{_AFTER_PROSE}(?:[,;:?!] ?{_BEFORE_PROSE}|(?<=[{HAN}]{{3}})\.(?: {_BEFORE_PROSE}|(?=$|[\r\n”])))"
)
_INSIDE_BRACKETS = f"[{HAN}][{HAN}，、,]*+"
_BRACKETED = re.compile(
    rf"(?<=[{HAN}”》])\({_INSIDE_BRACKETS}\)(?=[{HAN}，。；：、！？]|$|[\r\n])"
    rf"|（{_INSIDE_BRACKETS}\)|\({_INSIDE_BRACKETS}）"
)
# ！！ and ？？ are emphasis, and three stops or more stand for an ellipsis.
_DOUBLED = re.compile(rf"{_AFTER_PROSE}(?:([，、；：])\1+|[，、；]。|。[，。])(?![。，、；：])")
_HAN = re.compile(f"[{HAN}]")


def find_punctuation(
    text: str, prose: str, start: int, end: int, dictionary: Dictionary = _NO_WORDS
) -> Iterator[Finding]:
    """The findings that start in `text[start:end]`. Marks inside the writer's own words are left alone."""
    first, last = max(0, start - _MARGIN), min(len(prose), end + _MARGIN)
    if not _HAN.search(prose, first, last):
        return
    passage = Passage(first, last, *read(prose, first, last))
    own = {at for span in dictionary.word_spans(passage.text) for at in range(*passage.span(*span))}
    for rule in (_half_width, _brackets, _doubled):
        for together in rule(passage.text):
            if any(own.intersection(range(*passage.span(f.start, f.end))) for f in together):
                continue
            for finding in together:
                if (placed := passage.place(finding, text)) and start <= placed.start < end:
                    where = setting(passage.text, finding.start, finding.end)
                    if where != "syntax":
                        yield placed if where == "prose" else placed.doubted()
    lonely = unpaired_marks(prose)
    for at in lonely[bisect_left(lonely, start) : bisect_left(lonely, end)]:
        if at not in own:
            message = Message("{mark} has no partner", mark=prose[at])
            yield Finding(at, at + 1, text[at], (), "punctuation", "unpaired-mark", 0.7, message)


def with_brackets_joined(findings: Sequence[Finding], text: str) -> list[Finding]:
    """Make one finding of a pair of brackets, so that one click mends both, unless a finding or markup lies between."""
    joined: list[Finding] = []
    for finding in findings:
        if joined and (opener := joined[-1]).text + finding.text == "()" and opener.kind == finding.kind != "term":
            inside = text[opener.end : finding.start]
            if re.fullmatch(_INSIDE_BRACKETS, inside):
                joined[-1] = replace(opener, end=finding.end, text=f"({inside})", suggestions=(f"（{inside}）",))
                continue
        joined.append(finding)
    return joined


def _half_width(text: str) -> Iterator[list[Finding]]:
    for match in _HALF_WIDTH.finditer(text):
        yield [_widened(text, *match.span(), 0.95)]


def _brackets(text: str) -> Iterator[list[Finding]]:
    for match in _BRACKETED.finditer(text):
        # Not sure: 函数(参数) may be code.
        yield [_widened(text, at, at + 1, 0.8) for at in (match.start(), match.end() - 1) if text[at] in "()"]


def _widened(text: str, start: int, end: int, confidence: float) -> Finding:
    rule = "half-width-comma" if text[start] == "," else "half-width-mark"
    message = Message("half-width mark in Chinese text")
    return Finding(start, end, text[start:end], (_FULL_WIDTH[text[start]],), "punctuation", rule, confidence, message)


def _doubled(text: str) -> Iterator[list[Finding]]:
    for match in _DOUBLED.finditer(text):
        marks, message = match.group(), Message("doubled mark")
        suggestions = ("。", "……") if marks == "。。" else tuple(dict.fromkeys(reversed(marks)))
        confidence = 0.95 if len(suggestions) == 1 and len(marks) == 2 else 0.7  # a longer run may be an ellipsis
        yield [Finding(*match.span(), marks, suggestions, "punctuation", "doubled-mark", confidence, message)]
