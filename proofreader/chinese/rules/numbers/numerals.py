"""How numbers are written."""

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import count_habits, is_traditional
from proofreader.chinese.rules.numbers.common import number_rule, value, written_like
from proofreader.chinese.running_prose import line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_SHORT_YEAR = re.compile(r"[0-9](?<![\dA-Za-z.,/第~～—–－-]\d)\d(?= ?年(?![代级級]))")
_ERA = re.compile(
    "民[国國]|[公西纪紀]元|前|昭和|平成|大正|明治|令和|主体|康熙|雍正|乾隆|嘉[庆慶靖]|道光|光[绪緒]|[万萬][历曆]|永[乐樂]|洪武|[历曆]"
)
_IN_YEAR = re.compile(
    r" ?年 ?(?:(?:\d{1,2} ?|[一二三四五六七八九十]{1,2})月|年?[底初末](?![中级步次])|[上下]半年|[春夏秋冬]天|暑假|寒假"
    r"|出生|毕业|入学|入职|参加工作|成立|生人)"
)
_AT_YEAR = re.compile("(?:^|[。在于自从]|记得) ?$")
_NO_REIGN = re.compile("(?:^|[^一-鿿]|[在于自从到至了是为的和与我们他她年止念])$")  # 天正13年 counts from its start
_DATED = re.compile("(?:早在|(?:[生建始]|成立|创[建立办]|毕业)于) ?$")
_SPAN_OF_YEARS = re.compile(
    " ?年(?:[前后来间内里中多之以历租产过]|左右|周年|时[间光]|的.{0,4}(?:[历时岁生人风光发寿]|奋斗))"
)
_RANGE = re.compile(
    r"([0-9](?<![\d.A-Za-z/:~～—–－-].)\d{0,5}(?:\.\d{1,4})?)"
    r" ?[~～—–－-] ?(\d{1,6}(?:\.\d{1,4})?)([%％‰]|[万萬]?[亿億]|[万萬])"
)
_YEAR_IN_WORDS = re.compile(
    "[一二](?<![一二三四五六七八九十百千].)[九零〇○Oo0Ｏ０][一二三四五六七八九零〇○Oo0Ｏ０]{2}(?=年)"
)
_HALF_IN_WORDS = re.compile("[12](?<![0-9].)(?=[0-9]{0,2}[〇○O])[0-9〇○O]{3}(?=年)")
_NOUGHT = re.compile("[零○Oo0Ｏ０]")
_WEEKDAY = re.compile(
    r"(?:星期|礼拜|禮拜|周(?<![一每两三四\d]周)|週(?<![一每兩三四\d]週))"
    r"(?:(?<![一每个個两兩].{2})|(?<=[上下这這][个個].{2}))([1-7])"
    r"(?:(?<![周週].)(?![\d.:：次天个個日月点點时時小分号號~～-])|(?=[，。上下晚早见見开開])"
    r"|(?<=[上下本这這]..)(?![\d.:：、次天个個日月点點时時小分号號场場起人名家只~～-])(?=\w))"
)
_ROUGH = re.compile(r"[1-9几幾](?:(?<=\d)(?<![\d.].)0(?=[几幾](?![乎何率]))|(?<=[几幾])10(?![\d.]))")
_PERCENT = re.compile(r"百分之 ?(\d{1,3}(?:\.\d+)?)(?![\d.%％多几幾点點到至~～-])")
_LUNAR = re.compile(
    r"(?:[正腊臘]月|[农農][历曆](1[0-2]|[1-9])月)初?(30|[12]\d|[1-9])(?![\d.:个個天点點时時~～至-])[日号號]?"
)
_BARE_POINT = re.compile(r"\.(?<=[为為约約是达達了至于於]\.)(?=\d{1,3} ?[%％毫厘米克元秒倍])")
_GROUPED = re.compile(r"[1-9](?<![\d,.].)\d{0,5}(?:,\d{2,4}){1,5}+(?=(?:\.\d+)? ?(?:[万萬亿億]|[美欧歐日港]?元))")
_CENTURY = re.compile(r"世[纪紀]的? ?(1[6-9]|20)\d0 ?年代")
_TIMES_LESS = re.compile(
    r"(?:降低|下降|减少|減少|缩小|縮小|缩短|縮短|缩减|縮減|下跌|节省|節省|便宜|[小少低短]了|[小少低](?<![至最多大高].))"
    r"了?(?:[约約近]|将近|將近)? ?"
    r"(?:\d{1,5}(?:\.\d+)?|[一二两兩三四五六七八九十百千几幾数數]{1,4}) ?多?倍(?![数數率频頻])"
)
_WIDE = re.compile("[０-９Ａ-Ｚａ-ｚ]+(?:．[０-９]+)*")
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def _find_short_years(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _SHORT_YEAR.finditer(text):
        year, (left, right) = int(match[0]), line_around(text, *match.span())
        if match[0][0] not in "0０":
            # Taiwan counts its years from 1912, and the middle of a century is more often an era's or a length of time.
            if is_traditional(context) or 30 <= year < 60 or _ERA.search(left[-30:]) or "帝" in right[:20]:
                continue
            if year < 30 and not _NO_REIGN.search(left[-2:]):
                continue
            # A round number is more often a length of time.
            at_year = year > 80 and year % 5 and _AT_YEAR.search(left) or year > 70 and _DATED.search(left[-5:])
            if not (at_year and not _SPAN_OF_YEARS.match(text, match.end()) or _IN_YEAR.match(text, match.end())):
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
    mixed = Message("A number is written in one kind of numeral (GB/T 15835)")
    for match in _HALF_IN_WORDS.finditer(text):
        yield RuleMatch(*match.span(), (re.sub("[〇○O]", "0", match[0]),), 0.85, mixed)
    for match in _PERCENT.finditer(text):
        yield RuleMatch(*match.span(), (f"{match[1]}%",), 0.8, mixed)
    for match in _WEEKDAY.finditer(text):
        message = Message("A day of the week takes a Chinese numeral (GB/T 15835)")
        yield RuleMatch(*match.span(1), ("一二三四五六日"[int(match[1]) - 1],), 0.8, message)
    for match in _ROUGH.finditer(text):
        message = Message("A rough number takes Chinese numerals (GB/T 15835)")
        yield RuleMatch(*match.span(), (_in_words(match[0]),), 0.8, message)
    for match in _LUNAR.finditer(text):
        month = f"{_in_words(match[1])}月" if match[1] else ""
        words = month + "初" * (int(match[2]) <= 10) + _in_words(match[2])
        message = Message("A lunar date takes Chinese numerals (GB/T 15835)")
        yield RuleMatch(match.start() + 2, match.end(), (re.sub("^一月", "正月", words),), 0.8, message)


def _in_words(text: str) -> str:
    return re.sub(r"\d+", lambda digits: written_like(value(digits[0]), "一"), text)


def _find_malformed(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _BARE_POINT.finditer(text):
        yield RuleMatch(*match.span(), ("0.",), 0.8, Message("A decimal below one starts with 0 (GB/T 15835)"))
    for match in _GROUPED.finditer(text):
        grouped = f"{int(match[0].replace(',', '')):,}"
        if match[0] != grouped and len(match[0].rpartition(",")[2]) > 2:
            yield RuleMatch(*match.span(), (grouped,), 0.7, Message("Digits are grouped in threes (GB/T 15835)"))
    for match in _CENTURY.finditer(text):
        yield RuleMatch(*match.span(1), ("",), 0.8, Message("After its century, a decade has two digits (GB/T 15835)"))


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
        examples=[
            Example("他97年7月毕业。", "他1997年7月毕业。"),
            Example("这是08年的事。", "这是2008年的事。"),
            Example("工厂建于85年。", "工厂建于1985年。"),
        ],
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
            Example("腊月23那天下了雪。", "腊月二十三那天下了雪。"),
            Example("產量增加了百分之8。", "產量增加了8%。"),
        ],
        leaves_alone=["一星期3次。", "一百零八年过去了。"],
    ),
    number_rule(
        id="malformed-number",
        title=Message("Malformed number"),
        find=_find_malformed,
        examples=[
            Example("误差约为.5毫米。", "误差约为0.5毫米。"),
            Example("全年收入12,34,500元。", "全年收入1,234,500元。"),
            Example("那是20世纪1980年代。", "那是20世纪80年代。"),
        ],
        leaves_alone=["全年收入1,234,500元。", "分别住了8,12,30天。"],
    ),
    number_rule(
        id="times-less",
        title=Message("Decrease given in 倍"),
        find=_find_times_less,
        examples=[Example("成本下降了两倍。"), Example("體積比原來小了三倍。"), Example("电费比上月低两倍。")],
        leaves_alone=["产量提高了两倍。", "产量至少两倍于去年。"],
    ),
    number_rule(
        id="full-width-digit",
        title=Message("Full-width digits and letters"),
        on_by_default=False,
        find=_find_wide,
        examples=[Example("共有１２０人。", "共有120人。")],
    ),
]
