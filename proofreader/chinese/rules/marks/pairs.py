"""Quotation marks and brackets: straight, facing the wrong way, nested alike, or without a partner."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from proofreader.chinese.conventions import quotation_marks
from proofreader.chinese.rules.marks.common import PAUSES, cited, joined_pairs, mark_rule, neighbours
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.brackets import unpaired_marks
from proofreader.text.changes import Change, Span, Splice
from proofreader.text.scripts import is_han

_KINDS = {"“”": re.compile('[“”"＂]'), "「」": re.compile("[「」]"), "‘’": re.compile("[‘’]")}
_APOSTROPHE = re.compile("'|[‘’](?<=[A-Za-z0-9‘’].)")
_ANY_STRAIGHT = re.compile("[\"＂']")
_STRAIGHT = re.compile(r"""["＂]([^"＂“”\n]{1,400}+)["＂]|'(?<![A-Za-z0-9']')([^'‘’\n]{1,40}+)'(?![A-Za-z'])""")
_CODE = re.compile(r"[=\\{}<>_$]|[A-Za-z]\(")
_TERM = re.compile("[A-Z][A-Za-z0-9 ]*")
_ANGLES = re.compile("<<([^<>\n]{1,60}+)>>")
_NESTED = re.compile("“[^“”\n]*+((?:“[^“”\n]++”[^“”\n]*+)++)”|《[^《》\n]*+((?:《[^《》\n]++》[^《》\n]*+)++)》")
_OPENING, _CLOSING = "“‘「『（(《〈<【[〔«", "”’」』）)》〉>】]〕»"
_PARTNER = dict(zip(_OPENING + _CLOSING, _CLOSING + _OPENING, strict=True))
_WIDTHS = {mark: marks for marks in ("（(", "）)") for mark in marks}
_INNER = str.maketrans("“”《》", "‘’〈〉")


def _turned_quotes(text: str) -> Iterator[tuple[int, str]]:
    """Where a paragraph's quotation marks pair up only if some are turned: their offsets and right forms."""
    for pair, pattern in _KINDS.items():
        for start, end in _lines_with(pattern, text):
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


def _lines_with(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    end = 0
    while match := pattern.search(text, end):
        found = text.find("\n", match.start())
        end = len(text) if found < 0 else found
        yield text.rfind("\n", 0, match.start()) + 1, end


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


def _find_straight(text: str, context: Context) -> Iterator[RuleMatch]:
    marks = quotation_marks(context)
    message = cited(Message("Chinese text takes the quotation marks {marks}", marks=marks[:2]), context)
    for first, last in _lines_with(_ANY_STRAIGHT, text):
        if (text.count('"', first, last) + text.count("＂", first, last)) % 2:  # which pair up is anyone's guess
            continue
        for match in _STRAIGHT.finditer(text, first, last):
            start, end = match.span()
            if _quotes_chinese(text, start, end):
                before = text[max(first, start - 400) : start]
                pair = marks[2:] if before.rfind(marks[0]) > before.rfind(marks[1]) else marks[:2]
                yield RuleMatch(start, start + 1, (pair[0],), 0.8, message)
                yield RuleMatch(end - 1, end, (pair[1],), 0.8, message)
    for match in _ANGLES.finditer(text):
        if count_han(match[1]) and match[1] == match[1].strip() and setting(text, *match.span()) != "syntax":
            titles = cited(Message("A title takes the marks 《》"), context)
            yield RuleMatch(match.start(), match.start(1), ("《",), 0.8, titles)
            yield RuleMatch(match.end(1), match.end(), ("》",), 0.8, titles)


def _quotes_chinese(text: str, start: int, end: int) -> bool:
    """Straight marks around Latin text may be a string of code, so only a term counts."""
    inside, (before, after) = text[start + 1 : end - 1], neighbours(text, start, end)
    if _TERM.fullmatch(inside):  # set tight in a sentence, it is a quoted word
        return is_han(before) and (is_han(after) or after in PAUSES) and setting(text, start, start + 1) == "prose"
    if not count_han(inside) or before in "=([{" or after in ":]}":
        return False
    if inside.lstrip()[0] in PAUSES or inside[-1] == "：":  # it lies between two quotations
        return False
    return not _CODE.search(text, max(0, start - 6), end + 3) and setting(text, start, start + 1) != "syntax"


def _find_nested(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _NESTED.finditer(text):
        message = cited(Message("Inside a quotation or a title, the marks are single"), context)
        for at in range(*match.span(match.lastindex or 0)):
            if text[at] in (match[0][0], match[0][-1]):
                yield RuleMatch(at, at + 1, (text[at].translate(_INNER),), 0.7, message)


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
    mark_rule(
        id="straight-quote",
        title=Message("Straight quotation marks"),
        find=_find_straight,
        join=partial(joined_pairs, "straight-quote"),
        examples=[
            Example('这叫作"借景"。', "这叫作“借景”。"),
            Example('這個手法叫作"借景"。', "這個手法叫作「借景」。"),
            Example("他说：“这叫'借景'。”", "他说：“这叫‘借景’。”"),
            Example("他在读<<围城>>。", "他在读《围城》。"),
        ],
        leaves_alone=['写成 name="张三" 即可。', '输入 "yes" 继续。', '屏幕有27"，比24"的大。'],
    ),
    mark_rule(
        id="nested-mark",
        title=Message("Double marks inside double marks"),
        find=_find_nested,
        join=partial(joined_pairs, "nested-mark"),
        examples=[
            Example("他问：“什么叫“借景”？”", "他问：“什么叫‘借景’？”"),
            Example("他写了《读《围城》有感》。", "他写了《读〈围城〉有感》。"),
        ],
        leaves_alone=["他问：“你读过《围城》吗？”"],
    ),
]
