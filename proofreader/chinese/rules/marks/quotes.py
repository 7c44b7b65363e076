"""Quotation marks of the wrong form: straight, or double inside double."""

import re
from collections.abc import Iterator
from functools import partial

from proofreader.chinese.conventions import quotation_marks
from proofreader.chinese.rules.marks.common import PAUSES, cited, joined_pairs, lines_with, mark_rule, neighbours
from proofreader.chinese.running_prose import count_han, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_ANY_STRAIGHT = re.compile("[\"＂']")
_STRAIGHT = re.compile(r"""["＂]([^"＂“”\n]{1,400}+)["＂]|'(?<![A-Za-z0-9']')([^'‘’\n]{1,40}+)'(?![A-Za-z'])""")
_CODE = re.compile(r"[=\\{}<>_$]|[A-Za-z]\(")
_TERM = re.compile("[A-Z][A-Za-z0-9 ]*")
_ANGLES = re.compile("<<([^<>\n]{1,60}+)>>")
_NESTED = re.compile("“[^“”\n]*+((?:“[^“”\n]++”[^“”\n]*+)++)”|《[^《》\n]*+((?:《[^《》\n]++》[^《》\n]*+)++)》")
_INNER = str.maketrans("“”《》", "‘’〈〉")


def _find_straight(text: str, context: Context) -> Iterator[RuleMatch]:
    marks = quotation_marks(context)
    message = cited(Message("Chinese text takes the quotation marks {marks}", marks=marks[:2]), context)
    for first, last in lines_with(_ANY_STRAIGHT, text):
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


RULES = [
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
