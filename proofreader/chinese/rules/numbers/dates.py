"""Dates and times that cannot be. Only the writer knows which part is wrong, so none is sure."""

from __future__ import annotations

import re
from calendar import monthrange, weekday
from collections.abc import Iterator

from proofreader.chinese.rules.numbers.common import number_rule, value
from proofreader.chinese.running_prose import line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_YEAR = r"(?:[12]\d{3}|[一二][〇零一二三四五六七八九]{3})"
_SMALL = r"(?:\d{1,2}|[二三四]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_DATE = re.compile(
    rf"(?=[\d一二三四五六七八九十])(?<![\d.一二三四五六七八九十百])(?:(?P<year>{_YEAR}) ?年 ?)?(?P<month>{_SMALL}) ?月"
    rf"(?: ?(?P<day>{_SMALL}) ?[日号號](?![线線楼樓元圆均]))?"
)
_ISO_DATE = re.compile(
    r"(?<![\w./-])(?P<year>(?:19|20)\d\d)([-/])(?P<month>[01]?\d)\2(?P<day>[0-3]?\d)(?![\w/-]|\.\d)", re.ASCII
)
_WEEKDAY = re.compile(r"[ ，,]?[（(]?(?:星期|[周週]|礼拜|禮拜)([一二三四五六日天])(?![次个個些直起般定样樣])")
_LUNAR = re.compile("[农農阴陰旧舊夏藏回][历曆歷]|[闰閏]|光[绪緒]|康熙|乾隆|不存在|没有|沒有|[无無]效|非法")
_TIME = re.compile(r"(?<![\d:：.])(\d{1,2})(?:[:：](\d\d)(?![\d%.])|[点點时時](\d\d)分(?![钟鐘]))")
_BEFORE_TIME = re.compile(
    r"(?:[上下中]午|[早晚]上|傍晚|凌晨|清晨|\d[日号號]|[周週期][一二三四五六日天][)）]?"
    r"|(?:北京|会议|开始)时间[为是：]?) ?$"
)
_TO = r" ?(?:[-~～—–－]{1,2}|至) ?"
_YEARS = re.compile(rf"(?<![\w./—-])((?:1[5-9]|20)\d\d) ?年?{_TO}((?:1[5-9]|20)\d\d)(?= ?年|[)）])", re.ASCII)
_DAYS = re.compile(rf"(?<!\d)(\d\d?)月(\d\d?)日?{_TO}(?:(\d\d?)月)?(\d\d?)日")


def _dates(text: str) -> Iterator[tuple[re.Match[str], int | None, int, int | None]]:
    """The Gregorian ones, with their year, month and day."""
    for pattern in (_DATE, _ISO_DATE):
        for match in pattern.finditer(text):
            if (match["year"] or match["day"]) and not _LUNAR.search(text, max(0, match.start() - 12), match.end() + 6):
                year, day = (value(part) if part else None for part in match.group("year", "day"))
                yield match, year, value(match["month"]), day


def _exists(match: re.Match[str], year: int | None, month: int, day: int | None) -> bool:
    if not 1 <= month <= 12:
        return False
    # In Chinese numerals, a date may be lunar without saying so.
    return day is None or 1 <= day <= max(monthrange(year or 2000, month)[1], 0 if match["day"].isdigit() else 30)


def _find_impossible(text: str, context: Context) -> Iterator[RuleMatch]:
    for match, year, month, day in _dates(text):
        if not _exists(match, year, month, day):
            yield RuleMatch(match.start("month"), match.end(), (), 0.85, Message("The calendar has no such date"))
    for match in _TIME.finditer(text):
        hour, minute = int(match[1]), int(match[2] or match[3])
        # With nothing to show that it is a time, 25:70 may be a score or a ratio.
        if (minute > 59 or hour > 24) and _BEFORE_TIME.search(text[max(0, match.start() - 8) : match.start()]):
            yield RuleMatch(*match.span(), (), 0.85, Message("The clock has no such time"))


def _find_weekdays(text: str, context: Context) -> Iterator[RuleMatch]:
    for match, year, month, day in _dates(text):
        named = _WEEKDAY.match(text, match.end())
        # China took up the Gregorian calendar in 1912.
        if named and year and day and year > 1911 and match["day"].isdigit() and _exists(match, year, month, day):
            right = "一二三四五六日"[weekday(year, month, day)]
            if named[1].replace("天", "日") != right:
                message = Message("{date} falls on 星期{day}", date=match[0], day=right)
                yield RuleMatch(*named.span(1), (right,), 0.8, message)


def _find_backward(text: str, context: Context) -> Iterator[RuleMatch]:
    message = Message("The range ends before it starts")
    for match in _YEARS.finditer(text):
        left, right = line_around(text, *match.span())
        if int(match[1]) > int(match[2]) and not re.search(
            "前|距今|B\\.?C|[回倒追][溯退]|提早", left[-12:] + right[:4]
        ):
            yield RuleMatch(*match.span(), (), 0.8, message)
    for match in _DAYS.finditer(text):
        # From one month to an earlier one, a range runs into the next year.
        if int(match[1]) == int(match[3] or match[1]) and int(match[2]) > int(match[4]):
            yield RuleMatch(*match.span(), (), 0.8, message)


RULES = [
    number_rule(
        id="impossible-date",
        title=Message("Date or time that does not exist"),
        find=_find_impossible,
        examples=[
            Example("会议定于4月31日举行。"),
            Example("合同在2023年2月29日到期。"),
            Example("他2021年14月入职。"),
            Example("下午3:75开会。"),
            Example("截至2022-06-31。"),
        ],
        leaves_alone=["2024年2月29日", "农历2月30日", "晚上24:00截止。", "比分是25:70。", "适合18月龄幼儿。"],
    ),
    number_rule(
        id="wrong-weekday",
        title=Message("Day of the week that the date contradicts"),
        find=_find_weekdays,
        examples=[Example("2024年10月1日（星期三）放假。", "2024年10月1日（星期二）放假。")],
        leaves_alone=["10月1日（星期三）放假。", "2023年10月1日星期天"],
    ),
    number_rule(
        id="backward-range",
        title=Message("Dates in the wrong order"),
        find=_find_backward,
        examples=[Example("他在2018—2012年任教。"), Example("展期是5月20日至12日。")],
        leaves_alone=["约公元前2070—1600年。", "假期是12月30日至1月2日。"],
    ),
]
