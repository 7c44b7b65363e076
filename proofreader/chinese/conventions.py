"""Where usage differs between regions and fields, the document's own habit decides."""

import re
from collections import Counter

from proofreader.rule import Context
from proofreader.text.scripts import is_han

_SIMPLIFIED, _TRADITIONAL = "这个们来说为会对时国学发经过现实开关问动", "這個們來說為會對時國學發經過現實開關問動"
_MARKS = ("“", "「", "。", "，", "——", "──", "·", "‧", "・")
_DOT = re.compile(r"[.．](?<![.．]{2})(?:(?<=．)|(?=\s|$))")
_LATIN = re.compile("[A-Za-z0-9]+")
_SPACED_QUOTE = re.compile(r" (?<=\w )[“「]")
_LATIN_IN_BRACKETS = re.compile(r"([(（])(?<=[^\x00-\x7f].)[A-Za-z]{2}")
_HABIT = 5  # times; fewer are slips


def count_habits(text: str) -> Counter[str]:
    habits = Counter({mark: text.count(mark) for mark in _MARKS})
    habits["simplified"] = sum(map(text.count, _SIMPLIFIED))
    habits["traditional"] = sum(map(text.count, _TRADITIONAL))
    habits["spaced quote"] = len(_SPACED_QUOTE.findall(text))
    habits.update(_LATIN_IN_BRACKETS.findall(text))
    for dot in _DOT.finditer(text):
        clause = text[max(0, dot.start() - 5) : dot.start()]  # longer than a name in a reference
        if len(clause) == 5 and all(map(is_han, clause)):
            habits[dot[0]] += 1
    return habits


def count_latin_spacing(text: str) -> Counter[bool]:
    """How often Latin letters and digits are set off from the Chinese after them, and how often not."""
    following = (text[word.end() : word.end() + 2] for word in _LATIN.finditer(text))
    return Counter(after[0] == " " for after in following if is_han(after.removeprefix(" ")[:1]))


def is_traditional(context: Context) -> bool:
    habits = context.usage[count_habits]
    return habits["traditional"] > habits["simplified"]


def quotation_marks(context: Context) -> str:
    """The outer pair, then the inner."""
    habits = context.usage[count_habits]
    corners = habits["「"] > habits["“"] or (habits["「"] == habits["“"] and is_traditional(context))
    return "「」『』" if corners else "“”‘’"


def spaces_quotations(context: Context) -> bool:
    habits = context.usage[count_habits]
    return habits["spaced quote"] >= max(_HABIT, (habits["“"] + habits["「"]) / 2)


def has_wide_brackets_for_latin(context: Context) -> bool:
    habits = context.usage[count_habits]
    return habits["（"] >= max(3, 2 * habits["("])


def full_stop(context: Context) -> str:
    """Scientific writing may end its sentences with a dot, beside full-width commas."""
    habits = context.usage[count_habits]
    dot = max("．.", key=habits.__getitem__)
    return dot if habits[dot] >= max(_HABIT, 2 * habits["。"]) and habits["，"] >= habits[dot] / 2 else "。"


def dash(context: Context) -> str:
    habits = context.usage[count_habits]
    return "──" if habits["──"] > habits["——"] and is_traditional(context) else "——"


def name_dot(context: Context) -> str:
    return max("‧·・", key=context.usage[count_habits].__getitem__) if is_traditional(context) else "·"
