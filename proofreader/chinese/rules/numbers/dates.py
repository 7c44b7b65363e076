"""Dates and times that cannot be. Only the writer knows which part is wrong, so none is sure."""

import re
from calendar import monthrange, weekday
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from proofreader.chinese.rules.numbers.common import number_rule, value
from proofreader.chinese.running_prose import line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_SMALL = r"(?:\d{1,2}|[二三四]?十[一二三四五六七八九]?|[一二三四五六七八九])"
# A date is sought from its 月, since a pattern that starts with one character is several times faster.
_FROM_MONTH = re.compile(rf"月(?: ?({_SMALL}) ?[日号號](?![线線楼樓元圆均]))?")
_TO_MONTH = re.compile(
    r"(?:(?:([12]\d{3}|[一二][〇零一二三四五六七八九]{3})|民[国國] ?(\d{2,3})) ?年 ?)?"
    rf"(?<![\d.一二三四五六七八九十百])({_SMALL}) ?$"
)
_IN_DIGITS = re.compile(r"([12](?<![\w./-].)[09]\d\d)([-/.])([01]?\d)\2([0-3]?\d)(?![\w/-]|\.\d)", re.ASCII)
# Without a year or a day, 18月 may be a length of time.
_NAMES_MONTH = re.compile("份|[去到出举舉召]|[初底中]旬?[，。]|[上中下]旬|[开開]始|起[，。]")
_THIS_YEAR = re.compile("(?:[今去明次同当當]年|定[于於]|[将將][于於])$")
_QUARTER = re.compile("年度?第?([五六七八九5-9])季度")
_WEEKDAY = re.compile(
    r"[ ，,是为為]?[（(]?(?:星期|[周週]|礼拜|禮拜|(?<=[（(])(?=.[)）]))"
    r"([一二三四五六日天])(?![次个個些直起般定样樣])"
)
_LUNAR = re.compile("[农農阴陰旧舊夏藏回][历曆歷]|[闰閏]|光[绪緒]|康熙|乾隆|不存在|没有|沒有|[无無]效|非法|版本")
_TIME = re.compile(r"([0-9](?<![\d:：.].)\d?)(?:[:：](\d\d)(?![\d%.])|[点點时時](?:(\d\d)分(?![钟鐘])|(?![\d间間])))")
_TIME_IN_WORDS = re.compile("[点點](?<=[一二两兩三四五六七八九十].)[六七八九]十[一二三四五六七八九]?分(?![钟鐘之])")
_BEFORE_TIME = re.compile(
    r"(?:[上下中]午|[早晚]上|傍晚|凌晨|清晨|\d[日号號]|[周週期][一二三四五六日天][)）]?|[今明昨][天晚早]"
    r"|(?:北京|[会會][议議]|[开開]始)[时時][间間][为為是：]?|[定将將约約][于於在]) ?$"
)
_AFTER_TIME = re.compile(
    " ?(?:准时|準時|[开開][始会會幕门門]|出[发發]|集合|起[飞飛床]|[发發][车車]|[举舉]行|到[达達]|[见見]面|[结結]束)"
)
_MORNING = re.compile("(?:上午|早上|凌晨|清晨) ?$")
_TO = r" ?(?:[-~～—–－]{1,2}|至|到) ?"
_JOINS = re.compile(_TO)
_YEARS = re.compile(
    r"([12](?<![\w./—-].)\d{3}) ?年? ?(?:[-~～—–－]{1,2}|至) ?((?:1[5-9]|20)\d\d)(?= ?年|[)）])", re.ASCII
)
_DAYS = re.compile(rf"月(\d\d?)日?{_TO}(\d\d?)日")
_HOURS = re.compile(rf"(1(?<![\d:].)[3-7])[:：]\d\d{_TO}(1[0-6])[:：]\d\d")
_AMOUNTS = re.compile(
    r"(\d(?<![\w.～~/:：－−-].)\d{0,3})[～~]([1-9]\d{0,3}) ?(?:[岁歲天人元]|个月|個月|小[时時]|分[钟鐘])", re.ASCII
)
_COUNTS_DOWN = re.compile("前|距今|B\\.?C|[回倒追][溯退]|提早")


class _Date(NamedTuple):
    start: int
    month_at: int
    end: int
    year: int | None
    month: int
    day: int | None
    in_words: bool = False  # then it may be lunar without saying so

    def exists(self) -> bool:
        if not 1 <= self.month <= 12:
            return False
        return self.day is None or 1 <= self.day <= max(
            monthrange(self.year or 2000, self.month)[1], 30 * self.in_words
        )


def _dates(text: str) -> Iterator[_Date]:
    """The Gregorian ones."""
    found = (*_dates_with_month(text), *_dates_in_digits(text))
    return (date for date in found if not _LUNAR.search(text, max(0, date.start - 12), date.end + 6))


def _dates_with_month(text: str) -> Iterator[_Date]:
    for rest in _FROM_MONTH.finditer(text):
        if not (match := _TO_MONTH.search(text, max(0, rest.start() - 12), rest.start())):
            continue
        year = value(match[1]) if match[1] else int(match[2]) + 1911 if match[2] else None
        start, end, day = match.start(), rest.end(), rest[1]
        if year or day or _NAMES_MONTH.match(text, end) or _THIS_YEAR.search(text, max(0, start - 2), start):
            in_words = bool(day) and not day.isdigit()
            yield _Date(start, match.start(3), end, year, value(match[3]), value(day) if day else None, in_words)


def _dates_in_digits(text: str) -> Iterator[_Date]:
    for match in _IN_DIGITS.finditer(text):
        # With dots, it may be the number of a version.
        if match[2] != "." or int(match[3]) and int(match[4]) > 9:
            yield _Date(match.start(), match.start(3), match.end(), int(match[1]), int(match[3]), int(match[4]))


def _find_impossible(text: str, context: Context) -> Iterator[RuleMatch]:
    spans = [(date.month_at, date.end) for date in _dates(text) if not date.exists()]
    for span in spans + [match.span(1) for match in _QUARTER.finditer(text)]:
        yield RuleMatch(*span, (), 0.85, Message("The calendar has no such date"))
    for match in _TIME_IN_WORDS.finditer(text):
        yield RuleMatch(match.start() + 1, match.end(), (), 0.8, Message("The clock has no such time"))
    for match in _TIME.finditer(text):
        hour, minute = int(match[1]), int(match[2] or match[3] or 0)
        before = text[max(0, match.start() - 8) : match.start()]
        if minute > 59 or hour > 24:
            # With nothing to show that it is a time, 25:70 may be a score or a ratio.
            if match[3] or _BEFORE_TIME.search(before) or _AFTER_TIME.match(text, match.end()):
                yield RuleMatch(*match.span(), (), 0.85, Message("The clock has no such time"))
        elif 12 < hour < 24 and _MORNING.search(before):
            yield RuleMatch(*match.span(), (), 0.8, Message("This time is not in the morning"))


def _find_weekdays(text: str, context: Context) -> Iterator[RuleMatch]:
    for date in _dates(text):
        named = _WEEKDAY.match(text, date.end)
        # China took up the Gregorian calendar in 1912, and dates in words were often lunar until 1949.
        if named and date.year and date.day and date.year > (1949 if date.in_words else 1911) and date.exists():
            right = "一二三四五六日"[(weekday(date.year, date.month, 1) + date.day - 1) % 7]
            if named[1].replace("天", "日") != right:
                message = Message("{date} falls on 星期{day}", date=text[date.start : date.end], day=right)
                yield RuleMatch(*named.span(1), (right,), 0.8, message)


def _find_backward(text: str, context: Context) -> Iterator[RuleMatch]:
    spans = [
        (first.start, last.end)
        for first, last in pairwise(_dates(text))
        if _JOINS.fullmatch(text, first.end, last.start) and _is_later(first, last)
    ]
    for pattern in (_YEARS, _HOURS, _AMOUNTS):
        spans += (match.span() for match in pattern.finditer(text) if int(match[1]) > int(match[2]))
    spans += ((match.start(1), match.end()) for match in _DAYS.finditer(text) if int(match[1]) > int(match[2]))
    for start, end in spans:
        left, right = line_around(text, start, end)
        if not _COUNTS_DOWN.search(left[-12:] + right[:4]):
            yield RuleMatch(start, end, (), 0.8, Message("The range ends before it starts"))


def _is_later(first: _Date, last: _Date) -> bool:
    if first.year and last.year and first.year != last.year:
        return first.year > last.year
    if first.month != last.month:
        # With no year at its end, a range runs into the next, unless that makes an event last nearly a year.
        is_slip = bool(first.day and last.day and not last.year) and first.month == last.month + 1
        return is_slip or first.year is not None and first.year == last.year and first.month > last.month
    return bool(first.day and last.day and first.day > last.day and (first.year or not last.year))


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
            Example("工程定於14月開始。"),
            Example("晚上八点七十分开演。"),
            Example("列车26:10出发。"),
            Example("上午16:30开会。"),
            Example("截至2022-06-31。"),
        ],
        leaves_alone=["2024年2月29日", "农历2月30日", "晚上24:00截止。", "比分是25:70。", "适合18月龄幼儿。"],
    ),
    number_rule(
        id="wrong-weekday",
        title=Message("Day of the week that the date contradicts"),
        find=_find_weekdays,
        examples=[
            Example("2024年10月1日（星期三）放假。", "2024年10月1日（星期二）放假。"),
            Example("2020年1月1日是星期一。", "2020年1月1日是星期三。"),
            Example("民國113年2月28日（四）放假。", "民國113年2月28日（三）放假。"),
        ],
        leaves_alone=["10月1日（星期三）放假。", "2023年10月1日星期天"],
    ),
    number_rule(
        id="backward-range",
        title=Message("Range that runs backwards"),
        find=_find_backward,
        examples=[
            Example("他在2018—2012年任教。"),
            Example("展期是5月20日至12日。"),
            Example("展期是6月20日至5月12日。"),
            Example("招收14～6岁的孩子。"),
            Example("租期是2021年9月至2021年4月。"),
        ],
        leaves_alone=["约公元前2070—1600年。", "假期是12月30日至1月2日。", "夜班是22:00—06:00。"],
    ),
]
