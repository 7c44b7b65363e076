"""Marks typed in a makeshift form: ellipses, dashes, the dot in a name, and marks inside numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import dash, is_traditional, name_dot
from proofreader.chinese.rules.marks.common import (
    cited,
    ends_chinese,
    in_prose,
    mark_rule,
    neighbours,
    starts_chinese,
)
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_DOTS = re.compile(
    r"[.。．·・‧…⋯、，](?:(?<=[…⋯])[.…⋯]*+|(?<=[.．])[.．…]++|(?<=。)。{2,}+|(?<=[·・‧])[·・‧]{2,}+|(?<=、)、{2,}+)"
)
_LEADER = re.compile(r"[\s(（]*[\dIVXivx]+[)）]?\s*$")
_MENU = re.compile("菜[单單]|選單|按[钮鈕]|[点點单單][击擊選]|[选選][择擇项項]")
_AND_SO_ON = re.compile(
    r"(?:…++|\.{3,}+|⋯++)(?<![….⋯]{13})，?(等等(?=[，。；）\n的])|等(?![等待到着著候了我你他她一会會下]))"
)
_DASHES = re.compile(r"[-－—―–─]++")
_YEARS = re.compile(r"(?<!\d)[12]\d{3}年?$")
_NAME_DOT = re.compile(r"[•・‧∙●．.·] ?")
# Characters that spell foreign names by their sound.
_SOUNDS = (
    "阿埃艾爱愛安奥奧巴贝貝本比彼波伯勃布查达達戴丹道德迪蒂丁杜顿頓多厄恩尔爾法菲费費芬佛夫弗福盖蓋冈岡戈哥格古哈海汉漢翰"
    "豪赫亨华華霍基吉加杰傑金卡凯凱坎康考柯科克肯库庫拉莱萊兰蘭朗劳勞勒雷蕾里理丽麗利莉廉列林琳隆卢盧鲁魯伦倫罗羅洛马馬"
    "玛瑪迈邁麦麥曼梅蒙米密摩莫默姆穆拿纳納娜奈内內尼妮纽紐努诺諾欧歐帕潘佩皮珀普奇齐齊乔喬切琼瓊丘萨薩塞赛賽桑瑟森沙莎"
    "山什施史士舒丝絲斯苏蘇索塔泰坦汤湯唐特提图圖托瓦威韦韋维維温溫文沃乌烏伍西希锡錫谢謝辛休逊遜雅亚亞耶伊易因尤约約泽澤扎詹兹茲佐"
)
_SERIAL = re.compile(
    r"[\[［【(（](?<=[发發函办辦字规規令告通电電文报報].)((?:19|20)\d\d)[\]］】)）](?= ?第?\d{1,4} ?[号號])"
)
_IN_NUMBER = re.compile(
    r"：(?:(?<=(?<![\d.A-Za-z])\d：)|(?<=(?<![\d.A-Za-z])[0-2]\d：))(?=[0-5]\d(?![\d.%年月日个個]))"
    r"|。(?<=\d。)(?=\d{1,2}[%％])|．(?<=\d．)(?=\d)|，(?<=\d，)(?=000(?!\d))",
    re.ASCII,
)
_NARROW = str.maketrans("：。．，", ":..,")
_TIME_OF_DAY = re.compile(
    r"[上下中]午|[早晚][上间間]?|凌晨|[时時][间間]|[日号號]|[周週期][一二三四五六日天]|\d[:：]\d\d"
)
_HYPHEN_RANGE = re.compile(r"-(?<=[\d%年月日]-)(?=\d++(?:\.\d++)?[%％年月日岁歲个個天人次倍万萬亿億元米克小分])")


def _find_ellipses(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DOTS.finditer(text):
        dots, (before, after) = match[0], neighbours(text, *match.span())
        if dots in ("……", "⋯⋯", "…………") or len(dots) > 12 or before in "、，," and after in "、，,":
            continue
        if not ends_chinese(before) and not (is_han(after) and not before.isalnum()) or after in "/\\":
            continue
        left, right = line_around(text, *match.span())
        if _LEADER.match(right) or (after in '”」"' and _MENU.search(left[-20:] + right[:6])):
            continue
        suggestions = ("。", "……") if dots == ".." else ("⋯⋯",) if dots[0] == "⋯" else ("……",)
        message = cited(Message("An ellipsis is six dots, two characters wide"), context)
        yield from in_prose(text, RuleMatch(*match.span(), suggestions, 0.8, message))


def _find_and_so_on(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _AND_SO_ON.finditer(text):
        start = match.start() - text.endswith("、", 0, match.start())
        if "、" in line_around(text, *match.span())[0][-25:]:  # after a list, 等 does not mean to wait
            message = cited(Message("An ellipsis and 等 say the same, so one is enough"), context)
            yield RuleMatch(start, match.end(), (match[1], "……"), 0.85, message)


def _find_dashes(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DASHES.finditer(text):
        typed, (start, end) = match[0], match.span()
        if len(typed) > 4:
            continue
        if text[end : end + 4].isdigit() and _YEARS.search(text, max(0, start - 5), start):
            if len(typed) > 1:
                message = cited(Message("A range takes a dash that is one character wide"), context)
                yield from in_prose(text, RuleMatch(start, end, ("—", "～"), 0.85, message))
            continue
        if typed in ("——", "──", "――") or (typed == "－－" and is_traditional(context)):
            continue
        start -= text.endswith(" ", 0, start)
        end += text.startswith(" ", end)
        if _is_dash(text, start, end, typed):
            message = cited(Message("A dash is one line, two characters wide"), context)
            yield from in_prose(text, RuleMatch(start, end, (dash(context),), 0.8, message))


def _is_dash(text: str, start: int, end: int, typed: str) -> bool:
    """A short line may also join two words (北京—上海), start an option, or be a minus sign."""
    before, after = neighbours(text, start, end)
    if before == "\n" or after in ">|" or not (ends_chinese(before) or (starts_chinese(after) and len(typed) > 1)):
        return False
    left, right = line_around(text, start, end)
    if _LEADER.match(right) or typed in left[-12:] or typed in right[:12]:  # a chain of steps or places
        return False
    if len(typed) > 1:
        return (starts_chinese(after) or (typed[0] != "-" and after != "\n")) and before not in "，、"
    if not starts_chinese(after) or setting(text, start, end) != "prose":
        return False
    spaced = end - start > 1
    introduces = before == "是" or (after in "“「《" and (spaced or is_han(before)))
    return (
        introduces
        or (spaced and typed != "-" and count_han(left[-6:]) > 3)
        or right.startswith(("也就是", "即", "就是"))
    )


def _find_name_dots(text: str, context: Context) -> Iterator[RuleMatch]:
    accepted = "·‧・．" if is_traditional(context) else "·"
    for match in _NAME_DOT.finditer(text):
        mark, (start, end) = match[0][0], match.span()
        start -= text.endswith(" ", 0, start)
        before, after = neighbours(text, start, end)
        if not is_han(before) or not is_han(after) or (mark in accepted and end - start == 1):
            continue
        sounds = sum(character in _SOUNDS for character in text[max(0, start - 2) : end + 2])
        left = text[max(0, start - 8) : start]
        in_title = left.rfind("《") > left.rfind("》") and end - start == 1
        if in_title or (mark in "•・‧∙" and end - start == 1) or (sounds > 2 and before in _SOUNDS):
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
        if match[0] == "。" and not re.search(r"[^\d.]\d{1,2}$", left):  # a sentence may end in a year
            continue
        if match[0] == "．" and not count_han(left):  # the number of a section or a list
            continue
        message = Message("A mark inside a number or a time is half-width (GB/T 15835)")
        yield from in_prose(text, RuleMatch(*match.span(), (match[0].translate(_NARROW),), 0.85, message))


def _find_hyphen_ranges(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _HYPHEN_RANGE.finditer(text):
        suggestions = ("—", "～") if _YEARS.search(text, max(0, match.start() - 5), match.start()) else ("～", "—")
        message = cited(Message("A range takes a dash that is one character wide"), context)
        yield from in_prose(text, RuleMatch(*match.span(), suggestions, 0.7, message))


RULES = [
    mark_rule(
        id="ellipsis-form",
        title=Message("Makeshift ellipsis"),
        find=_find_ellipses,
        examples=[
            Example("他想了想...没有说话。", "他想了想……没有说话。"),
            Example("他想了想。。。没有说话。", "他想了想……没有说话。"),
            Example("“我…”他低下了头。", "“我……”他低下了头。"),
        ],
        leaves_alone=["前言......3", "取1，2，…，n即可。", "单击“另存为…”。", "她说⋯⋯算了。"],
    ),
    mark_rule(
        id="ellipsis-and-so-on",
        title=Message("Ellipsis together with 等"),
        find=_find_and_so_on,
        examples=[Example("园里有桃、李、杏……等果树。", "园里有桃、李、杏等果树。")],
        leaves_alone=["别急……等我一下。"],
    ),
    mark_rule(
        id="dash-form",
        title=Message("Makeshift dash"),
        find=_find_dashes,
        examples=[
            Example("这里是我的故乡--苏州。", "这里是我的故乡——苏州。"),
            Example("他最想要的是－自由。", "他最想要的是——自由。"),
            Example("他在2001--2008年任教。", "他在2001—2008年任教。"),
        ],
        leaves_alone=["加上--help参数。", "北京—上海的列车到了。", "气温是-5℃。", "--------"],
    ),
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
        examples=[Example("详见苏政发[2021]8号文件。", "详见苏政发〔2021〕8号文件。")],
        leaves_alone=["（2021）京01民终8号"],
    ),
    mark_rule(
        id="mark-in-number",
        title=Message("Full-width mark inside a number"),
        find=_find_marks_in_numbers,
        examples=[
            Example("会议在上午8：30开始。", "会议在上午8:30开始。"),
            Example("产量增长了3。5%。", "产量增长了3.5%。"),
        ],
        leaves_alone=["方案1：20人参加。"],
    ),
    mark_rule(
        id="hyphen-range",
        title=Message("Hyphen in a range"),
        on_by_default=False,
        find=_find_hyphen_ranges,
        examples=[Example("工期是3-5天。", "工期是3～5天。")],
        leaves_alone=["见图3-5。"],
    ),
]
