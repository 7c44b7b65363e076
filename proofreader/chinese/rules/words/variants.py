"""A document should keep to one of a word's two accepted forms. The one that it uses less is flagged."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from proofreader.chinese.classical import classical_spans
from proofreader.chinese.rules.words.script import count_scripts
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.rules.words.two_forms import is_rare_beside, rival_match
from proofreader.chinese.script import simplify
from proofreader.chinese.segmentation import fit
from proofreader.chinese.variants import USUAL
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.phrases import Phrases
from proofreader.text.sentences import surroundings

# More pairs, the usual form first. The model may still correct these, so they are not in `chinese.variants`.
_MORE = """
账号/帐号 账户/帐户 账单/帐单 转账/转帐 结账/结帐 记账/记帐 身份/身分 部分/部份 想象/想像 做主/作主 坐落/座落 详细/详悉
意大利/义大利 拓扑/拓朴 黏膜/粘膜 黏液/粘液 黏稠/粘稠 综合征/综合症 适应证/适应症 禁忌证/禁忌症
傅里叶/傅立叶 吉他/吉它 措辞/措词 致辞/致词
規劃/規畫 盡快/儘快 盡量/儘量 盡早/儘早 公布/公佈 發布/發佈 分布/分佈 宣布/宣佈 布置/佈置 布局/佈局
了解/瞭解 帳號/賬號 帳戶/賬戶 聯絡/連絡 台中/臺中 台南/臺南 平台/平臺 舞台/舞臺 祕密/秘密 週/周
"""
# Near synonyms, which a careful writer may use side by side. Only a rare one beside a frequent one is flagged.
_TERMS = """
通信/通讯 其他/其它 登录/登入 互联网/因特网 鼠标/滑鼠 软件/软体 硬件/硬体
通信/通訊 網路/網絡 軟體/軟件 硬體/硬件 伺服器/服務器
"""
_ALSO_SIMPLIFIED = "户温污"  # variants only in Traditional text
_NEARBY = 1000  # characters; a sentence that could be in either script follows these
# 周 is also a surname and "around". Only "week" has two forms.
_WEEK = re.compile(
    "(?<=[每本上下這隔兩幾數一二三五六七八九十0-9])[周週](?![圍邊遭到全密知年歲折旋轉])"
    "|[周週](?=[末一二三四五六日](?![個次些直定起]))"
)
_OWN_SENSE = re.compile(
    "通[讯訊](?=[社员員录錄稿报報作]|地址)|(?<=[篇闻聞])通[讯訊]"
    "|(?<=國立|市立)[台臺]|[台臺].(?:省|府|總督|大學|師範|銀行|分局|高等|地方)"  # an official name
)


def _pairs(rows: str) -> list[tuple[str, ...]]:
    return [tuple(pair.split("/")) for pair in rows.split()]


_SETTLED, _SYNONYMS = set(_pairs(_MORE)), set(_pairs(_TERMS))
_PAIRS = [*((usual, rare) for rare, usual in USUAL.items()), *_pairs(_MORE), *_pairs(_TERMS)]


def _count_forms(text: str) -> Counter[str]:
    places = list(_places(text))
    seen = {text[start:end] for start, end in places}
    # A close look is costly, so a common form gets one only where its rival occurs.
    close = {form for usual, rare in _PAIRS if rare in seen for form in (usual, rare)} | {"週"}
    skipped = set(_ALSO_SIMPLIFIED) if seen.isdisjoint("戶溫汙") else set()
    forms = ((text[start:end], start, end) for start, end in places)
    return Counter(f for f, *span in forms if f not in skipped and (f not in close or is_variant(text, *span)))


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    counts = context.usage[_count_forms]
    scripts, winner = context.usage[count_scripts], {}
    simplified = scripts["simplified"] >= scripts["traditional"]
    for pair in _PAIRS:
        usual, rare = sorted(pair, key=lambda form: -counts[form])
        if simplified and (pair in _SETTLED or table("standard-forms").get(pair[1]) == pair[0]):
            usual, rare = pair  # the mainland's dictionaries have chosen
        if (
            counts[rare]
            and counts[usual]
            and rare not in ("通信", "其他")  # right wherever their rivals are, however rare in this document
            and (pair not in _SYNONYMS or is_rare_beside(counts[rare], counts[usual] - 1))
        ):
            winner[rare] = usual
    for start, end in _places(text) if winner else ():
        form = text[start:end]
        if form in winner and is_variant(text, start, end) and not is_classical(text, start, end):
            yield rival_match(start, form, counts[form], winner[form], counts[winner[form]])


def _places(text: str) -> Iterator[tuple[int, int]]:
    return ((start, ends[-1]) for start, ends in _forms().find(text))


@cache
def _forms() -> Phrases:
    return Phrases(form for pair in _PAIRS for form in pair)


def is_variant(text: str, start: int, end: int) -> bool:
    """笔划 is none in 铅笔划了."""
    form = text[start:end]
    if form in "周週":
        return bool(_WEEK.match(text, start))
    if form not in _ALSO_SIMPLIFIED:
        return not _OWN_SENSE.match(text, start) and not fit(text, start, end).straddles
    _, lean = simplify(form.join(surroundings(text, start, end)))
    return (lean or simplify(text[max(0, start - _NEARBY) : end + _NEARBY])[1]) > 0


def is_classical(text: str, start: int, end: int) -> bool:
    before, after = surroundings(text, start, end)
    before = before.lstrip()
    sentence, _ = simplify(before + text[start:end] + after.rstrip())
    return any(first <= len(before) < last for first, last in classical_spans(sentence))


RULES = [
    Rule(
        id="mixed-variants",
        title=Message("Two forms of one word in a document"),
        kind="consistency",
        language="chinese",
        scope="document",
        find=_find,
        counts=[_count_forms, count_scripts],
        examples=[
            Example("这是唯一的路，也是惟一的办法。", "这是唯一的路，也是唯一的办法。"),
            Example("每週開會，兩周後交稿。", "每週開會，兩週後交稿。"),
        ],
        leaves_alone=["这是惟一的办法。", "这个字笔画多，他用铅笔划了线。", "周先生每週都在周圍散步。"],
    )
]
