"""Find classical quotations. The network knows modern Chinese, and would modernise them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from proofreader.scripts import HAN

_MODERN = re.compile("[的们这吗呢吧么啊你她]|没有|一个|可是|因为|就是|不是|了[，。！？,.!?]")
_OLD = re.compile("[之乎者也矣焉哉兮曰吾汝尔乃亦岂勿弗孰莫皆而其则於]")
_ONLY_OLD = re.compile("[矣焉哉兮曰吾汝弗孰]|[者之]也|(?<![几似在合])乎|也[，。；！？,.;!?]")
_CITING = re.compile("(?:[曰云]|有言|有道是|所谓|古人.{0,3}|古[语训].{0,2}|[诗词]中?(?:说|写道|句))[：:，,]?$")
_QUOTED = re.compile('[“「『‘"]([^“”「」『』‘’"]{4,})')
_VERSE = re.compile(f"(?<![{HAN}\\w])(?:[{HAN}]{{5}}[，,][{HAN}]{{5}}|[{HAN}]{{7}}[，,][{HAN}]{{7}})(?![{HAN}\\w])")


def classical_spans(sentence: str) -> Iterator[tuple[int, int]]:
    """Stretches of a Simplified sentence that read as classical prose or verse."""
    if _ONLY_OLD.search(sentence) and _reads_old(sentence, 0.12):
        yield 0, len(sentence)
    for match in _QUOTED.finditer(sentence):
        quoted = match.group(1)
        cited = _CITING.search(sentence[max(0, match.start() - 8) : match.start()])
        if _reads_old(quoted, 0 if cited or _VERSE.search(quoted) or _ONLY_OLD.search(quoted) else 0.15):
            yield match.span(1)
    if (verse := _VERSE.fullmatch(sentence.rstrip("。！？!?.；;"))) and _reads_old(sentence, 0):
        yield verse.span()


def _reads_old(text: str, share: float) -> bool:
    return not _MODERN.search(text) and len(_OLD.findall(text)) >= share * len(text)
