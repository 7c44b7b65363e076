"""Quotation marks and brackets that face the wrong way or have no partner."""

import re
from collections.abc import Iterator
from functools import partial

from proofreader.chinese.rules.marks.common import PAUSES, cited, joined_pairs, lines_with, mark_rule, neighbours
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.brackets import unpaired_marks
from proofreader.text.changes import Change, Splice

_KINDS = {"“”": re.compile('[“”"＂]'), "「」": re.compile("[「」]"), "‘’": re.compile("[‘’]")}
_APOSTROPHE = re.compile("'|[‘’](?<=[A-Za-z0-9‘’].)")
_OPENING, _CLOSING = "“‘「『（(《〈<【[〔«", "”’」』）)》〉>】]〕»"
_PARTNER = dict(zip(_OPENING + _CLOSING, _CLOSING + _OPENING, strict=True))
_WIDTHS = {mark: marks for marks in ("（(", "）)") for mark in marks}


def _turned_quotes(text: str) -> Iterator[tuple[int, str]]:
    """Where a paragraph's quotation marks pair up only if some are turned: their offsets and right forms."""
    for pair, pattern in _KINDS.items():
        for start, end in lines_with(pattern, text):
            marks = "".join(pattern.findall(text, start, end))
            if len(marks) % 2 or _is_balanced(marks, pair):
                continue
            if pair == "‘’" and _APOSTROPHE.search(text, start, end):  # or a prime
                continue
            if 3 * sum(mark not in pair for mark in marks) > 2 * len(marks):  # mostly straight: another rule's
                continue
            above = text[max(0, start - 400) : start].rstrip().rpartition("\n")[2]
            if marks[0] == pair[1] and above.count(pair[0]) > above.count(pair[1]):  # it closes the one above
                continue
            places = (mark.start() for mark in pattern.finditer(text, start, end))
            turned = [(at, pair[i % 2]) for i, at in enumerate(places) if text[at] != pair[i % 2]]
            if count_han(text[start:end]) and all(_could_stand(text, at, mark == pair[0]) for at, mark in turned):
                yield from turned


def _is_balanced(marks: str, pair: str) -> bool:
    depth = 0
    for mark in marks:
        depth += (mark == pair[0]) - (mark == pair[1])
        if depth < 0:
            return False
    return depth == 0


def _could_stand(text: str, at: int, opens: bool) -> bool:
    before, after = neighbours(text, at, at + 1)
    if opens and text[at] == "’" and after.isdigit():  # a year cut short
        return False
    if opens:
        return after not in PAUSES + "\n）" and not (text[at] in "”」" and before in "。！？…")
    return before not in "：:\n（\u3000" and not (text[at] in "“「" and before in "，、")


def _find_turned(text: str, context: Context) -> Iterator[RuleMatch]:
    for at, mark in _turned_quotes(text):
        if setting(text, at, at + 1) != "syntax":
            opens = mark in "“「‘"
            reason = Message("A quotation opens here") if opens else Message("A quotation closes here")
            yield RuleMatch(at, at + 1, (mark,), 0.85, cited(reason, context))


def _find_unpaired(text: str, context: Context) -> Iterator[RuleMatch]:
    turned = Change(Splice(at, at + 1, mark) for at, mark in sorted(_turned_quotes(text)))
    done = -1
    for at in unpaired_marks(turned.apply(text)):
        # Half-width ones may be a smiley.
        if at == done or text[at] in "()" or not count_han(text[max(0, at - 2) : at + 3]):
            continue
        if (other := _stand_in(text, at)) is None:
            yield RuleMatch(at, at + 1, (), 0.7, Message("{mark} has no partner", mark=text[at]))
        else:
            done, partner = other, _PARTNER[text[at]]
            message = Message("{mark} pairs with {partner}", mark=text[at], partner=partner)
            yield RuleMatch(other, other + 1, (partner,), 0.8, cited(message, context))


def _stand_in(text: str, at: int) -> int | None:
    """Where a mark of another pair stands for the partner, as in 《围城> and “十五’."""
    opens = text[at] in _OPENING
    for other in range(at + 1, min(len(text), at + 40)) if opens else range(at - 1, max(-1, at - 40), -1):
        if text[other] in _OPENING + _CLOSING + "\n":
            return other if text[other] in (_CLOSING if opens else _OPENING) and _is_alone(text, other) else None
    return None


def _is_alone(text: str, at: int) -> bool:
    line = "".join(line_around(text, at, at))
    same, partners = (sum(map(line.count, _WIDTHS.get(mark, mark))) for mark in (text[at], _PARTNER[text[at]]))
    return same > partners


RULES = [
    mark_rule(
        id="unpaired-mark",
        title=Message("Unpaired quotation mark or bracket"),
        scope="document",
        find=_find_unpaired,
        examples=[
            Example("他说：“我们明天出发。"),
            Example("他在读《围城>。", "他在读《围城》。"),
            Example("这叫作‘借景”。", "这叫作“借景”。"),
        ],
        leaves_alone=["1）准备材料。", "这叫作”借景”。"],
    ),
    mark_rule(
        id="turned-quote",
        title=Message("Quotation mark facing the wrong way"),
        find=_find_turned,
        join=partial(joined_pairs, "turned-quote"),
        examples=[
            Example("这叫作“借景“。", "这叫作“借景”。"),
            Example("请按”确定“键。", "请按“确定”键。"),
            Example('他说：“走吧。"', "他说：“走吧。”"),
            Example("這叫作「借景「。", "這叫作「借景」。"),
        ],
        leaves_alone=[
            "“雨停了。\n天也亮了。”他又说：“走吧。\n别等了。”",
            "点A’与点B’重合。",
            "球要控制好。”“大家都很努力。",
            "先按‘F1’，再按‘F2’。",
            "他念道：“山高\n水长”的句子，又念“风轻\n云淡”。",
        ],
    ),
]
