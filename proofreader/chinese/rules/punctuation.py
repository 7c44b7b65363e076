"""Rules for punctuation in Chinese text. A finding is sure only in running prose."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from proofreader.chinese.running_prose import setting
from proofreader.finding import UNSURE, Finding
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.scripts import HAN

_FULL_WIDTH = dict(zip(",;:?!.()", "，；：？！。（）", strict=True))
_PROSE_END = f"[{HAN}”’」』》）]"
_BEFORE_PROSE = f"(?=[{HAN}“‘「『《（”’」』]|$|[\r\n])"
# A Han character on both sides keeps these out of numbers, addresses and code. A full stop between two may be part
# of a name (约翰.史密斯) or a list number (一.总则), so it counts only where a line or a word ends.
_HALF_WIDTH_COMMA = re.compile(f",(?<={_PROSE_END},) ?{_BEFORE_PROSE}")
_HALF_WIDTH_MARK = re.compile(
    rf"[;:?!.](?<={_PROSE_END}.)"
    rf"(?:(?<!\.) ?{_BEFORE_PROSE}|(?<=[{HAN}]{{3}}\.)(?: {_BEFORE_PROSE}|(?=$|[\r\n”])))"
)
_INSIDE_BRACKETS = f"[{HAN}][{HAN}，、,]*+"
_BRACKETED = re.compile(
    rf"(?<=[{HAN}”》])\({_INSIDE_BRACKETS}\)(?=[{HAN}，。；：、！？]|$|[\r\n])"
    rf"|（{_INSIDE_BRACKETS}\)|\({_INSIDE_BRACKETS}）"
)
# ！！ and ？？ are emphasis, and three stops or more stand for an ellipsis.
_DOUBLED = re.compile(rf"(?=[，、；：。])(?<={_PROSE_END})(?:([，、；：])\1+|[，、；]。|。[，。])(?![。，、；：])")


def _with_brackets_joined(findings: Sequence[Finding], text: str) -> list[Finding]:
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


def _find_commas(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _HALF_WIDTH_COMMA.finditer(text):
        yield from _widened(text, *match.span(), 0.95)


def _find_other_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _HALF_WIDTH_MARK.finditer(text):
        yield from _widened(text, *match.span(), 0.95)
    for match in _BRACKETED.finditer(text):
        for at in (match.start(), match.end() - 1):
            if text[at] in "()":
                yield from _widened(text, at, at + 1, 0.8)  # not sure: 函数(参数) may be code


def _widened(text: str, start: int, end: int, confidence: float) -> Iterator[RuleMatch]:
    message = Message("half-width mark in Chinese text")
    return _in_prose(text, RuleMatch(start, end, (_FULL_WIDTH[text[start]],), confidence, message))


def _find_doubled(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DOUBLED.finditer(text):
        marks = match.group()
        suggestions = ("。", "……") if marks == "。。" else tuple(dict.fromkeys(reversed(marks)))
        confidence = 0.95 if len(suggestions) == 1 and len(marks) == 2 else 0.7  # a longer run may be an ellipsis
        yield from _in_prose(text, RuleMatch(*match.span(), suggestions, confidence, Message("doubled mark")))


def _in_prose(text: str, match: RuleMatch) -> Iterator[RuleMatch]:
    where = setting(text, match.start, match.end)
    if where != "syntax":
        yield match if where == "prose" else match._replace(confidence=min(match.confidence, UNSURE))


_rule = partial(Rule, kind="punctuation", language="chinese", scope="paragraph")
RULES = [
    _rule(
        id="half-width-comma",
        title=Message("Half-width comma"),
        find=_find_commas,
        examples=[Example("天亮了,我们出发。", "天亮了，我们出发。")],
        leaves_alone=["共计1,299元。"],
    ),
    _rule(
        id="half-width-mark",
        title=Message("Other half-width mark"),
        find=_find_other_marks,
        join=_with_brackets_joined,
        examples=[Example("我们明天出发吗?", "我们明天出发吗？"), Example("北京(首都)很大。", "北京（首都）很大。")],
        leaves_alone=["时间是12:30。"],
    ),
    _rule(
        id="doubled-mark",
        title=Message("Doubled punctuation"),
        find=_find_doubled,
        examples=[Example("天亮了，，我们出发。", "天亮了，我们出发。")],
        leaves_alone=["太好了！！"],
    ),
]
