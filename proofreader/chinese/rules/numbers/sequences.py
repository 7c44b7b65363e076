"""Gaps and repeats in the numbers of lists, headings and captions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proofreader.chinese.rules.numbers.captions import captions
from proofreader.chinese.rules.numbers.common import NUMERAL, number_rule, value, written_like
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_N = rf"(?P<n>\d{{1,2}}|{NUMERAL}{{1,3}})"
_LINE_START = r"\n[ \t\u3000]{0,8}"
_CLAUSE_START = r"[\n。；：！？;:][ \t\u3000]{0,8}"
_TITLE = r"(?![万萬亿億倍米元年个個])[^\n。，；：]{1,40}(?:\n|$)"
_NEAR, _FAR = 2000, 100_000  # characters between two items of a list, and between two headings
# What stands around a number names its series, so that （1） and （一） are counted apart.
_SERIES = [
    (
        re.compile(
            r"[\n。；：，！？;:,][ \u3000]{0,4}(?P<n>[一二三四五六七八九])(?P<series>是)(?![一二三四五六七八九][，。])"
        ),
        _NEAR,
    ),
    (re.compile(rf"{_CLAUSE_START}[（(]{_N}(?P<series>[）)])(?![、~～，。：:]|[和与與及至][（(]|式|\s*\n)"), _NEAR),
    (re.compile(rf"{_CLAUSE_START}(?P<n>[①-⑳])(?P<series>)(?![和与與]?[①-⑳]|[、，。\n])"), _NEAR),
    (re.compile(rf"{_LINE_START}{_N}(?P<series>[、.．）)])(?![\d.．]|{NUMERAL}[、年月])"), _NEAR),
    (re.compile(rf"{_LINE_START}(?P<n>[A-H壹貳贰參叁肆伍陸陆柒捌玖])(?P<series>[、.．）)])(?= ?[^\x00-\x7f])"), _NEAR),
    (re.compile(rf"{_LINE_START}[\[［](?P<n>\d{{1,3}})(?P<series>[\]］])"), _NEAR),
    (re.compile(r"第(?<=[\n。；：]第)(?P<n>[一二三四五六七八九])(?P<series>步?)[，：]"), _NEAR),
    (
        re.compile(
            rf"{_LINE_START}第(?P<n>\d{{1,3}}|{NUMERAL}{{1,6}})(?P<series>[章节節条條回]|部分)(?=[ \u3000：:]|{_TITLE})"
        ),
        _FAR,
    ),
    (re.compile(rf"{_LINE_START}(?P<series>(?:\d\d?\.){{1,3}})(?P<n>\d\d?)[ \u3000]*+(?=[^\W\d])(?={_TITLE})"), _FAR),
    (re.compile(r"\n(?P<n>\d)(?P<series>)[ \u3000]++(?=[^\x00-\x7f]{2,12}(?<![。，；：])(?:\n|$))"), _FAR),
]


class _Item(NamedTuple):
    start: int
    end: int
    number: int


def _series(text: str) -> Iterator[tuple[list[_Item], int]]:
    """The items of each series, and how far apart two neighbours may be."""
    lined = "\n" + text
    for pattern, reach in _SERIES:
        found = defaultdict(list)
        for match in pattern.finditer(lined):
            series = match["series"].replace("）", ")").replace("．", "."), match["n"].isdigit()
            found[series].append(_Item(match.start("n") - 1, match.end("n") - 1, value(match["n"])))
        # 一、 heads a whole section.
        yield from ((items, _FAR if series == ("、", False) else reach) for series, items in found.items())
    figures = defaultdict(list)
    for caption in captions(text):
        figures[caption["kind"], caption["chapter"]].append(_Item(*caption.span("n"), int(caption["n"])))
    yield from ((items, _FAR) for items in figures.values())


def _breaks(text: str, items: Sequence[_Item], reach: int) -> Iterator[tuple[_Item, _Item]]:
    """Each item that repeats the number before it or skips one, with the item before it."""
    lists: list[_Item] = []  # the last item of each list that may still go on; a list may hold another
    slipped = None
    for item, following in zip(items, [*items[1:], None], strict=True):
        lists = [last for last in lists[-4:] if item.start - last.end <= reach]
        continued = [depth for depth, last in enumerate(lists) if last.number + 1 == item.number]
        if continued:
            lists[continued[-1] :] = [item]
        elif item.number == 1:
            lists.append(item)
        elif lists and item.number - lists[-1].number in (0, 2):
            last = lists[-1]
            # In 1 2 2 4 or 1 3 3, one number is wrong and the next is right again.
            recovers = following and following.number == last.number + 2 and following.number != item.number + 1
            if last is not slipped and _is_break(text, last, item):
                yield last, item
            slipped = item
            lists[-1] = item._replace(number=last.number + 1) if recovers else item
        else:
            lists.clear()  # an excerpt, or no list at all


def _is_break(text: str, last: _Item, item: _Item) -> bool:
    if item.number == last.number and text[last.end : last.end + 6] == text[item.end : item.end + 6]:
        return False  # a heading that is carried over, or an item taken up again
    # The item before it may be there in a form that is not counted, such as in the middle of a clause.
    number = written_like(item.number - 1, text[item.start : item.end])
    before, after = (
        re.escape(text[item.start - 1 : item.start].strip()),
        re.escape(text[item.end : item.end + 1].strip()),
    )
    if number.isascii():
        pattern = rf"(?<!\d){number}[、.．）)](?!\d)|(?<!\d){before}{number}{after}(?!\d)"
    else:
        pattern = (
            rf"第{number}(?![次天年])|{number}\s?[、，,.．：是则則要方）)章节節条條回部步点點个個种種]"
            if number.isalpha()
            else number
        )
    return not re.search(pattern, text[last.end : item.start])


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for items, reach in _series(text):
        for last, item in _breaks(text, items, reach):
            typed = text[item.start : item.end]
            expected = written_like(last.number + 1, typed)
            if item.number == last.number:
                message = Message("The number {number} is used twice", number=typed)
            else:
                message = Message("The numbering skips {number}", number=expected)
            yield RuleMatch(item.start, item.end, (expected,), 0.7, message)


RULES = [
    number_rule(
        id="numbering",
        title=Message("Gap or repeat in numbering"),
        scope="document",
        find=_find,
        examples=[
            Example("一是摸清底数，二是建立台账，四是定期回访。", "一是摸清底数，二是建立台账，三是定期回访。"),
            Example("（1）备料；（2）和面；（2）发酵；（4）烘烤。", "（1）备料；（2）和面；（3）发酵；（4）烘烤。"),
            Example("第一章 起因\n第二章 经过\n第四章 结果", "第一章 起因\n第二章 经过\n第三章 结果"),
            Example("2.1 材料\n2.2 方法\n2.2 结果", "2.1 材料\n2.2 方法\n2.3 结果"),
            Example("第一步，备料。第二步，和面。第四步，烘烤。", "第一步，备料。第二步，和面。第三步，烘烤。"),
            Example("壹、緣起\n貳、目標\n肆、經費", "壹、緣起\n貳、目標\n參、經費"),
            Example("A. 春天\nB. 夏天\nD. 秋天", "A. 春天\nB. 夏天\nC. 秋天"),
            Example("图1 外观\n图3 剖面", "图1 外观\n图2 剖面"),
        ],
        leaves_alone=[
            "1.备料\n2.和面\n1.预热\n2.烘烤",
            "第五条 甲方付款。\n第七条 乙方交货。",
            "1.准备\n1.洗手\n2.备料\n3.和面\n2.制作",
            "（1）备料，然后（2）和面；（3）发酵。",
        ],
    )
]
