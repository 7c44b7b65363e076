"""The enumeration comma 、, where it is missing and where it is too much."""

import re
from collections.abc import Iterator
from itertools import takewhile

from proofreader.chinese.conventions import is_traditional
from proofreader.chinese.rules.marks.common import cited, mark_rule
from proofreader.chinese.running_prose import line_around, setting
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_DIGITS = "一二三四五六七八九"
# Only measure words that never follow an ordinal: 二、三年级 and 三、四月 are lists.
_ROUGHLY = re.compile(
    f"、(?<=([{_DIGITS}两兩])、)(?<![第、初期周週图圖表和及列居获獲].、)([{_DIGITS}两兩])"
    "(?=[十百千万萬]|[个個](?!月份)|[天次倍岁歲人名位米斤里遍句口本只隻张張辆輛棵碗杯块塊元种種家]|(?<=[两兩]、.)[^级級]|年(?![级級])|分[钟鐘]|小[时時]|公[里斤尺分])"
)
_ROUGHLY_IN_DIGITS = re.compile(r"、(?<=[有了约約要]([1-8])、)([2-9])(?=[个個天次岁歲人]|分[钟鐘]|小[时時])")
_BEFORE_AND_SO_ON = re.compile("、(?=等等|等[。，；）])")
_BETWEEN_MARKS = re.compile("、(?:(?<=》、)(?=《)|(?<=”、)(?=“))")
_ITEM = r"[^\W\d_]{2,6}"
_SERIES = re.compile(rf"[，、](?:{_ITEM}[，、]){{1,12}}([^\W\d_]{{2,6}}?)(等(?![待到于於级級候着著同价價])|。)")
# Characters that make a clause of a short stretch, and so no item of a list.
_CLAUSE = re.compile(
    "[的了着著过過是在有不没沒就都也还還又很太最更我你他她它这這那如若但而则則却卻并並且或和与與及把被让讓给給从從对對"
    "为為以于於因所其此之吗嗎呢吧啊呀们們说說要能会會可将將已再才只即比等时時后後前中里裡上下来來去到]"
    "|包括|首先|目前|当然|另外|同样|例如|然后|通常|一般|特别|尤其|甚至|总之|主要|根据|按照|通过|采用|使用|利用|提供|[应應][当當该該]|加[强強]|[开開]展|推[进進]|[积積][极極]"
)


def _find_rough_numbers(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _ROUGHLY.finditer(text):
        first, second = (_DIGITS.find(digit) if digit in _DIGITS else 1 for digit in match.groups())
        left = line_around(text, match.start() - 1, match.end())[0]
        if (
            (second == first + 1 or (first, second) == (2, 4))  # 三五天
            and left.strip()
            and not left.endswith(("。", "：", "；", " "))
            and "第" not in left[-3:]
        ):
            message = cited(Message("Two neighbouring digits for a rough number take no 、"), context)
            yield RuleMatch(match.start(), match.start() + 1, ("",), 0.8, message)
    for match in _ROUGHLY_IN_DIGITS.finditer(text):
        if int(match[2]) == int(match[1]) + 1:
            words = "".join("一两三四五六七八九"[int(digit) - 1] for digit in match.groups())
            words = words.replace("两", "兩") if is_traditional(context) else words
            message = Message("A rough number takes Chinese numerals (GB/T 15835)")
            yield RuleMatch(match.start() - 1, match.end(), (words,), 0.8, message)
    for match in _BEFORE_AND_SO_ON.finditer(text):
        yield RuleMatch(*match.span(), ("",), 0.7, Message("No 、 stands before 等"))


def _find_between_marks(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _BETWEEN_MARKS.finditer(text):
        message = Message("Titles and quotations in a row usually take no 、 (GB/T 15834)")
        yield RuleMatch(*match.span(), ("",), 0.6, message)


def _find_series(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _SERIES.finditer(text):
        pieces = list(re.finditer("([，、])([^，、]+)", text[match.start() : match.end(1)]))
        items = []
        while pieces and not _CLAUSE.search(pieces[-1][2]):
            items.append(pieces.pop())
        if len(items) < 2 or match[2] == "。" and not _lists(text, match.start()):
            continue
        if setting(text, *match.span(2)) != "prose":
            continue
        # The comma before the first short item may end a clause.
        commas = list(takewhile(lambda item: item[1] == "，", items[:-1]))
        # One comma beside 、 may divide two levels of a list.
        if len(commas) > 1 or (commas and "、" not in match[0] and _lists(text, match.start())):
            message = cited(Message("Words in a list are divided by 、"), context)
            for item in commas:
                yield RuleMatch(match.start() + item.start(), match.start() + item.start(2), ("、",), 0.6, message)


def _lists(text: str, at: int) -> bool:
    return bool(re.search("(?:包括|包含|分为|分為|[比例]如)[^，。；]{2,8}$", text[max(0, at - 12) : at]))


RULES = [
    mark_rule(
        id="extra-enumeration-comma",
        title=Message("、 where none belongs"),
        find=_find_rough_numbers,
        examples=[
            Example("屋里坐着五、六个人。", "屋里坐着五六个人。"),
            Example("他走了2、3天。", "他走了两三天。"),
            Example("园里有桃、李、杏、等等。", "园里有桃、李、杏等等。"),
        ],
        leaves_alone=["二、三年级放假。", "请读第五、六章。", "一、二十年来的变化"],
    ),
    mark_rule(
        id="comma-in-list",
        title=Message("Comma between the words of a list"),
        find=_find_series,
        examples=[Example("有梨、香蕉，葡萄，橘子等。", "有梨、香蕉、葡萄、橘子等。")],
        leaves_alone=["天亮了，雨停了，我们等车。"],
    ),
    mark_rule(
        id="comma-between-titles",
        title=Message("、 between titles or quotations"),
        on_by_default=False,
        find=_find_between_marks,
        examples=[Example("他读过《围城》、《边城》。", "他读过《围城》《边城》。")],
    ),
]
