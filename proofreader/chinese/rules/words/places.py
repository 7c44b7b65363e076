"""Places that are put in the wrong province or city, by the mainland's divisions of 2023."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert, simplify
from proofreader.chinese.segmentation import fit
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.scripts import HAN
from proofreader.text.sentences import surroundings

_NOT_PROVINCES = {
    "广西": "广西壮族自治区", "宁夏": "宁夏回族自治区", "新疆": "新疆维吾尔自治区", "西藏": "西藏自治区",
    "内蒙古": "内蒙古自治区", "内蒙": "内蒙古自治区", "北京": "北京市", "天津": "天津市",
    "上海": "上海市", "重庆": "重庆市",
}  # fmt: skip
_MISNAMED = re.compile(
    f"({'|'.join(_NOT_PROVINCES)})省(?![会级份内外市区属际界域直籍道钱])"
    "|(广西|宁夏|新疆|西藏|内蒙古)(?:壮族?|回族?|维吾尔族?|维族|藏族|蒙古族)自治区"
)
_DIVISION = re.compile("[省市]|自治[区區]")
_NAME = re.compile(f"[{HAN}]{{2,7}}?[市县区]")
_PAST = re.compile(
    r"(?<![\d.])(?:1\d{3}|200\d)\s?年|一[〇零○一二三四五六七八九]{3}年"
    "|民[国國]|[清明元宋唐][朝代初末]|解放[前初]|[红紅][军軍]"
)
_HISTORY = re.compile(
    "当时|时[任属为]|[原旧曾]|今[属为]|隶属|划[归入]|并入|撤销|设立|改[为称名]|出生|生于|籍|抗[战日]|光绪|乾隆|康熙"
)
_ANY_DISTRICT = re.compile("[东西南北中新老城郊矿港]")
_NEARBY = 250  # characters in which a date of the past makes a passage historical
_LONGEST = 8  # characters in the name of a province


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for division in _DIVISION.finditer(text):
        first = max(0, division.end() - _LONGEST - 2)
        near, end = convert(text[first : division.end() + 8], "t2s"), division.end() - first
        for start, last, right, message in _errors(near, end):
            start, last = first + start, first + last
            sentence, lean = simplify(text[start:last].join(surroundings(text, start, last)))
            if not _HISTORY.search(sentence) and not _PAST.search(text, max(0, start - _NEARBY), last + _NEARBY):
                names = (convert(name, "s2tw") if lean > 0 else name for name in right)
                yield RuleMatch(start, last, tuple(names), 0.8, message)


def _errors(near: str, end: int) -> Iterator[tuple[int, int, list[str], Message]]:
    """Those of the division whose name ends at `end`."""
    for match in _MISNAMED.finditer(near):
        right = _NOT_PROVINCES[match[1] or match[2]]
        if match.end() == end and match[0] != right:
            yield *match.span(), [right], Message("its official name is {name}", name=right)
            return
    inner = _NAME.match(near, end)
    if not inner or inner[0] not in table("places"):
        return
    homes = [home.split("/") for home in table("places")[inner[0]].split()]
    for start in range(max(0, end - _LONGEST), end - 2):
        outer = near[start:end]
        level = 0 if outer in _provinces() else 1 if outer in _cities() else None
        if level is None:
            continue
        if any(outer in home for home in homes) or fit(near, *inner.span()).straddles:
            return
        # Two cities may be a list, and any city may call a part of itself 东城区.
        if (
            inner[0][-1] == outer[-1] == "市"
            or inner[0][-1] == "区"
            and (len(homes) > 1 or _ANY_DISTRICT.search(inner[0]))
        ):
            return
        names = list(dict.fromkeys(home[min(level, len(home) - 1)] for home in homes))
        yield start, end, names, Message("{place} is in {outer}", place=inner[0], outer="、".join(names))
        return


@cache
def _provinces() -> set[str]:
    return {home.split("/")[0] for homes in table("places").values() for home in homes.split()}


@cache
def _cities() -> set[str]:
    return {home.partition("/")[2] for homes in table("places").values() for home in homes.split()}


RULES = [
    Rule(
        id="wrong-place",
        title=Message("Place in the wrong province or city"),
        kind="consistency",
        language="chinese",
        scope="paragraph",
        find=_find,
        examples=[
            Example("会议在河北省郑州市举行。", "会议在河南省郑州市举行。"),
            Example("這批水果來自廣西省。", "這批水果來自廣西壯族自治區。"),
        ],
        leaves_alone=["1936年，他在广西省任职。", "南宁是广西省会。", "江苏省昆山市和吉林省吉林市都派了代表。"],
    )
]
