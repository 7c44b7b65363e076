"""How numbers are written."""

from __future__ import annotations

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import count_habits, is_traditional
from proofreader.chinese.rules.numbers.common import number_rule, value, written_like
from proofreader.chinese.running_prose import line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_SHORT_YEAR = re.compile(r"\d(?<![\dA-Za-z.,/第~～—–-]\d)\d(?= ?年(?![代级級]))")
_ERA = re.compile(
    "民[国國]|[公西纪紀]元|前|昭和|平成|大正|明治|令和|主体|康熙|雍正|乾隆|嘉[庆慶靖]|道光|光[绪緒]|[万萬][历曆]|永[乐樂]|洪武|[历曆]"
)
_IN_YEAR = re.compile(
    r" ?年 ?(?:(?:\d{1,2} ?|[一二三四五六七八九十]{1,2})月|年?[底初末](?![中级步次])|[上下]半年|[春夏秋冬]天|暑假|寒假)"
)
_AT_YEAR = re.compile("(?:[在于自从]|早在|生于) ?$")
_SPAN_OF_YEARS = re.compile(" ?年(?:[前后来间内里中多的之以时历租产]|左右|周年)")
_RANGE = re.compile(
    r"(?<![\d.A-Za-z/:~～—–－-])(\d{1,6}(?:\.\d{1,4})?)"
    r" ?[~～—–－-] ?(\d{1,6}(?:\.\d{1,4})?)([%％‰]|[万萬]?[亿億]|[万萬])"
)
_YEAR_IN_WORDS = re.compile(
    "[一二](?<![一二三四五六七八九十百千].)[九零〇○Oo0Ｏ０][一二三四五六七八九零〇○Oo0Ｏ０]{2}(?=年)"
)
_NOUGHT = re.compile("[零○Oo0Ｏ０]")
_WEEKDAY = re.compile(r"(?:星期|礼拜|禮拜)(?<![一每个個两兩].{2})([1-6])(?![\d.:：次天个個日月点點时時小分号號~～-])")
_ROUGH = re.compile(r"[1-9](?<![\d.].)0(?=[几幾](?![乎何率]))|[几幾]10(?![\d.])")
_TIMES_LESS = re.compile(
    r"(?:降低|下降|减少|減少|缩小|縮小|缩短|縮短|缩减|縮減|下跌|节省|節省)了?(?:[约約近]|将近|將近)? ?"
    r"(?:\d{1,5}(?:\.\d+)?|[一二两兩三四五六七八九十百千几幾数數]{1,4}) ?多?倍(?![数數率频頻])"
)
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ]+(?:．[０-９]+)*")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def _find_short_years(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _SHORT_YEAR.finditer(text):
        year, left = int(match[0]), line_around(text, *match.span())[0]
        if match[0][0] not in "0０":
            # Taiwan counts its years from 1912, and the middle of a century is more often an era's or a length of time.
            if is_traditional(context) or 30 <= year < 60 or _ERA.search(left[-30:]):
                continue
            at_year = year > 80 and year % 5 and _AT_YEAR.search(left) and not _SPAN_OF_YEARS.match(text, match.end())
            if not at_year and not _IN_YEAR.match(text, match.end()):
                continue
        message = Message("A year is written with four digits (GB/T 15835)")
        yield RuleMatch(*match.span(), (str(year + (2000 if year < 30 else 1900)),), 0.7, message)


def _find_ranges(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _RANGE.finditer(text):
        low, high, unit = float(match[1]), float(match[2]), match[3]
        # 3000～5万 is meant as it stands, and 1-5% may be a subtraction.
        if 0 < low < high and not re.search(r"[=×*+(（] ?$", text[max(0, match.start() - 2) : match.start()]):
            message = Message("Both ends of a range take {unit} (GB/T 15835)", unit=unit)
            yield RuleMatch(*match.span(1), (match[1] + unit,), 0.8, message)


def _find_mixed_numerals(text: str, context: Context) -> Iterator[RuleMatch]:
    accepted = "零○" if is_traditional(context) else ""
    for match in _YEAR_IN_WORDS.finditer(text):
        if any(nought not in accepted for nought in _NOUGHT.findall(match[0])):
            message = Message("The nought in a year is 〇 (GB/T 15835)")
            yield RuleMatch(*match.span(), (_NOUGHT.sub("〇", match[0]),), 0.85, message)
    for match in _WEEKDAY.finditer(text):
        message = Message("A day of the week takes a Chinese numeral (GB/T 15835)")
        yield RuleMatch(*match.span(1), (written_like(int(match[1]), "一"),), 0.8, message)
    for match in _ROUGH.finditer(text):
        words = re.sub(r"\d+", lambda digits: written_like(value(digits[0]), "一"), match[0])
        yield RuleMatch(*match.span(), (words,), 0.8, Message("A rough number takes Chinese numerals (GB/T 15835)"))


def _find_times_less(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _TIMES_LESS.finditer(text):
        yield RuleMatch(*match.span(), (), 0.7, Message("A decrease is given as a fraction or a percentage, not in 倍"))


def _find_wide(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _WIDE.finditer(text):
        yield RuleMatch(
            *match.span(), (match[0].translate(_NARROW),), 0.85, Message("Digits and letters are half-width")
        )


RULES = [
    number_rule(
        id="short-year",
        title=Message("Year with two digits"),
        find=_find_short_years,
        counts=[count_habits],
        examples=[Example("他97年7月毕业。", "他1997年7月毕业。"), Example("这是08年的事。", "这是2008年的事。")],
        leaves_alone=["他教了30年书。", "那是90年代的事。", "民國97年7月開學。", "在92年的生命里，他从未停笔。"],
    ),
    number_rule(
        id="range-unit",
        title=Message("Range with %, 万 or 亿 at one end only"),
        find=_find_ranges,
        examples=[Example("损耗为5～8%。", "损耗为5%～8%。"), Example("年薪20～30万元。", "年薪20万～30万元。")],
        leaves_alone=["月薪8000～2万元。", "重5～8千克。"],
    ),
    number_rule(
        id="numeral-form",
        title=Message("Wrong kind of numeral"),
        find=_find_mixed_numerals,
        counts=[count_habits],
        examples=[
            Example("写于二零一九年。", "写于二〇一九年。"),
            Example("我们星期5见。", "我们星期五见。"),
            Example("来了20几个人。", "来了二十几个人。"),
        ],
        leaves_alone=["一星期3次。", "一百零八年过去了。"],
    ),
    number_rule(
        id="times-less",
        title=Message("Decrease given in 倍"),
        find=_find_times_less,
        examples=[Example("成本下降了两倍。")],
        leaves_alone=["产量提高了两倍。"],
    ),
    number_rule(
        id="full-width-digit",
        title=Message("Full-width digits and letters"),
        on_by_default=False,
        find=_find_wide,
        examples=[Example("共有１２０人。", "共有120人。")],
    ),
]
