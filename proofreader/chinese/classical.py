"""Find classical quotations. The network knows modern Chinese, and would modernise them."""

import re
from collections.abc import Iterator

from proofreader.text.scripts import HAN

_MODERN = re.compile(
    "[的们这吗呢吧么啊你她很]|没有|一个|可是|因为|就是|不是|已经|可能|应该|现在|[今明昨后]天|了[，。！？,.!?]"
)
_OLD = re.compile("[之乎者也矣焉哉兮曰吾汝尔乃亦岂勿弗孰莫皆而其则於]")
_ONLY_OLD = re.compile("[矣焉哉兮曰吾汝弗孰]|(?<![几似在合热知])乎(?!\\w)|也[，。；！？,.;!?]")
# Common in verse, and rare in everyday writing.
_POETIC = re.compile(
    "[之兮矣焉哉吾汝尔乃亦岂莫皆欲愁孤君妾卿霜雁鸿莺猿啼笛琴樽觞醉鬓眸帘烛舟帆暮宵晓寒霞烟柳蓬萧苍碧翠幽寂悠遥犹忽"
    "须堪谙怜惆怅恨泪魂尘涯穷尽似何未独空归闻眠疑斜残逢故]"
)
_CITING = re.compile(
    "(?:曰|[诗词语书经传文子有又人谚]云|有言|有道是|古人.{0,3}|古[语训].{0,2}|[诗词]中?(?:说|写道)|[诗词]句)[：:，,]?$"
)
_QUOTED = re.compile('[“「『‘"]([^“”「」『』‘’"]{4,})')
_VERSE = re.compile(f"(?<![{HAN}\\w])(?:[{HAN}]{{5}}[，,][{HAN}]{{5}}|[{HAN}]{{7}}[，,][{HAN}]{{7}})(?![{HAN}\\w])")


def classical_spans(sentence: str) -> Iterator[tuple[int, int]]:
    """Stretches of a Simplified sentence that read as classical prose or verse."""
    if _ONLY_OLD.search(sentence) and _reads_old(sentence, 0.12):
        yield 0, len(sentence)
    for match in _QUOTED.finditer(sentence):
        quoted = match.group(1)
        cited = _CITING.search(sentence[max(0, match.start() - 8) : match.start()])
        marked = cited or _ONLY_OLD.search(quoted) or _is_verse(quoted)
        if _reads_old(quoted, 0) if marked else _reads_old(quoted, 0.15) and len(set(_OLD.findall(quoted))) > 1:
            yield match.span(1)
    if (verse := _VERSE.fullmatch(sentence.rstrip("。！？!?.；;"))) and _is_verse(sentence):
        yield verse.span()


def has_metre(text: str) -> bool:
    """Whether `text` is a couplet that could be verse. That is too little to hide an error, but enough for doubt."""
    return bool(_VERSE.fullmatch(text.strip().rstrip("。！？!?.；;"))) and not _MODERN.search(text)


def _is_verse(text: str) -> bool:
    """Any two clauses may happen to be of equal length, so the diction must agree."""
    return bool(_VERSE.search(text)) and not _MODERN.search(text) and len(set(_POETIC.findall(text))) > 1


def _reads_old(text: str, share: float) -> bool:
    return not _MODERN.search(text) and len(_OLD.findall(text)) >= share * len(text)
