"""Marks inside a name or a number."""

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import is_traditional, name_dot
from proofreader.chinese.rules.marks.common import (
    cited,
    in_prose,
    mark_rule,
    neighbours,
)
from proofreader.chinese.rules.words.name_characters import FOREIGN
from proofreader.chinese.running_prose import count_han, line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_NAME_DOT = re.compile(r"[•・‧∙●．.·] ?")
_SERIAL = re.compile(
    r"[\[［【(（](?:(?<=[发發函办辦字规規令告通电電文报報].)|(?<=\w[\[［【]))"
    r"((?:19|20)\d\d)[\]］】)）](?= ?第?\d{1,4} ?[号號])"
)
_IN_NUMBER = re.compile(
    r"：(?:(?<=(?<![\d.A-Za-z])\d：)|(?<=(?<![\d.A-Za-z])[0-2]\d：))(?=[0-5]\d(?![\d.%年月日个個]))"
    r"|。(?<=\d。)(?=\d{1,2}[%％])|．(?<=\d．)(?=\d)|，(?<=\d，)(?=000(?!\d))",
    re.ASCII,
)
_NARROW = str.maketrans("：。．，", ":..,")
_TIME_OF_DAY = re.compile(
    r"[上下中]午|[早晚][上间間]?|凌晨|[时時][间間]|[日号號天]|[周週期][一二三四五六]|\d[:：]\d\d"
    r"| 0\d| \d\d(?:[见見起前到至分]|[发發][车車]|出[发發]|[开開]|集合|[结結]束|[准準][时時]|左右|[以之][前后後])"
)


def _find_name_dots(text: str, context: Context) -> Iterator[RuleMatch]:
    accepted = "·‧・．" if is_traditional(context) else "·"
    for match in _NAME_DOT.finditer(text):
        mark, (start, end) = match[0][0], match.span()
        start -= text.endswith(" ", 0, start)
        before, after = neighbours(text, start, end)
        if not is_han(before) or not is_han(after) or (mark in accepted and end - start == 1):
            continue
        sounds = sum(character in FOREIGN for character in text[max(0, start - 2) : end + 2])
        left = text[max(0, start - 8) : start]
        in_title = left.rfind("《") > left.rfind("》") and end - start == 1
        if in_title or (mark in "•・‧∙" and end - start == 1) or (sounds > 2 and before in FOREIGN):
            dot = mark if mark in accepted else name_dot(context)
            message = cited(Message("The parts of a name are divided by {mark}, with no space", mark=dot), context)
            yield from in_prose(text, RuleMatch(start, end, (dot,), 0.85, message))


def _find_serial_years(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _SERIAL.finditer(text):
        message = Message("The year in a document's number takes the brackets 〔〕 (GB/T 9704)")
        yield RuleMatch(*match.span(), (f"〔{match[1]}〕",), 0.85 if match[0][0] in "(（" else 0.95, message)


def _find_marks_in_numbers(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _IN_NUMBER.finditer(text):
        left, right = line_around(text, *match.span())
        if match[0] == "：" and (is_traditional(context) or not _TIME_OF_DAY.search(left[-10:] + " " + right[:9])):
            continue
        if match[0] == "。" and not re.search(r"[^\d./]\d{1,2}$", left):  # a sentence may end in a year
            continue
        if match[0] == "．" and not count_han(left):  # the number of a section or a list
            continue
        message = Message("A mark inside a number or a time is half-width (GB/T 15835)")
        yield from in_prose(text, RuleMatch(*match.span(), (match[0].translate(_NARROW),), 0.85, message))


RULES = [
    mark_rule(
        id="name-dot",
        title=Message("Wrong dot in a name"),
        find=_find_name_dots,
        examples=[
            Example("他喜欢简•奥斯汀。", "他喜欢简·奥斯汀。"),
            Example("约翰.史密斯来了。", "约翰·史密斯来了。"),
            Example("這個人是珍•奧斯汀。", "這個人是珍‧奧斯汀。"),
        ],
        leaves_alone=["這個人是珍‧奧斯汀。", "首页 · 归档 · 关于", "一.总则"],
    ),
    mark_rule(
        id="serial-brackets",
        title=Message("Brackets in an official document's number"),
        find=_find_serial_years,
        examples=[
            Example("详见苏政发[2021]8号文件。", "详见苏政发〔2021〕8号文件。"),
            Example("按苏财农【2019】4号执行。", "按苏财农〔2019〕4号执行。"),
        ],
        leaves_alone=["（2021）京01民终8号"],
    ),
    mark_rule(
        id="mark-in-number",
        title=Message("Full-width mark inside a number"),
        find=_find_marks_in_numbers,
        examples=[
            Example("会议在上午8：30开始。", "会议在上午8:30开始。"),
            Example("班车7：45出发。", "班车7:45出发。"),
            Example("产量增长了3。5%。", "产量增长了3.5%。"),
        ],
        leaves_alone=["方案1：20人参加。", "男性只占1/3。90%的人已婚。"],
    ),
]
