"""Places that are put in the wrong province or city, by the mainland's divisions of 2023."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert, simplify
from proofreader.chinese.segmentation import fit, word_at
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.sentences import surroundings

_NOT_PROVINCES = {
    "广西": "广西壮族自治区", "宁夏": "宁夏回族自治区", "新疆": "新疆维吾尔自治区", "西藏": "西藏自治区",
    "内蒙古": "内蒙古自治区", "内蒙": "内蒙古自治区", "北京": "北京市", "天津": "天津市",
    "上海": "上海市", "重庆": "重庆市",
}  # fmt: skip
_MISNAMED = re.compile(
    f"({'|'.join(_NOT_PROVINCES)})省(?![会级份内外市区属际界域直籍道钱])"
    "|(广西|宁夏|新疆|西藏|内蒙古)(?:壮族?|回族?|维吾尔族?|维族|藏族|蒙古族)自治区|(广西|宁夏)自治区"
)
_DIVISION = re.compile("省|市|自治[区區]")
_NAME = re.compile(r"\w{2,7}?[市县区]")
_OF_CAPITAL = re.compile("(?:省[会會]|首府)(?:城市)?[是为為]?")
_YEAR = re.compile(r"(?<![\d.])(1\d{3}|200\d)\s?年")
_ERA = re.compile("一[〇零○一二三四五六七八九]{3}年|民[国國]|[清明元宋唐][朝代初末]|解放[前初]|[红紅][军軍]")
_HISTORY = re.compile(
    "当时|时[任属为]|[旧曾]|原[属为是名 ]|今[属为]|隶属|划[归入]|并入|撤销|设立|改[为称名]|抗[战日]|光绪|乾隆|康熙"
    "|都督|刺史|太守|起[义事兵]|转战|攻[占克陷]"
)
_ANY_DISTRICT = re.compile("[东西南北中新老城郊矿港市河江湖]+区")
_REGIONS = "淮北", "淮南", "海东", "陇南"  # also the land on one side of a river or a range
_SETTLED = 1998  # since then, no city has changed its province
_NEARBY = 250  # characters in which a date of the past makes a passage historical
_LONGEST = 8  # characters in the name of a province


class _Error(NamedTuple):
    start: int
    end: int
    right: list[str]
    message: Message
    past: int = 2010  # a year before this one makes the passage historical


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for pattern, errors in ((_DIVISION, _errors), (_OF_CAPITAL, _wrong_capitals), (_short_provinces(), _short_errors)):
        for word in pattern.finditer(text):
            first = max(0, word.start() - _LONGEST - 2)
            for error in errors(convert(text[first : word.end() + 8], "t2s"), word.end() - first):
                start, end = first + error.start, first + error.end
                before, after = surroundings(text, start, end)
                sentence, lean = simplify(f"{before} {text[start:end]}{after}")
                if not _HISTORY.search(sentence) and not _is_past(text, start, error.past):
                    names = (convert(name, "s2tw") if lean > 0 else name for name in error.right)
                    yield RuleMatch(start, end, tuple(names), 0.8, error.message)


def _is_past(text: str, at: int, year: int) -> bool:
    nearby = text[max(0, at - _NEARBY) : at + _NEARBY]
    return bool(_ERA.search(nearby)) or any(int(named) < year for named in _YEAR.findall(nearby))


def _wrong_capitals(near: str, end: int) -> Iterator[_Error]:
    province = re.sub("(?:省|[壮回]族自治区|维吾尔自治区|自治区)?的?(?:省会|首府)(?:城市)?[是为]?$", "", near[:end])
    capital = next((city for name, city in table("capitals").items() if province.endswith(_short(name))), "")
    named = next((near[end:last] for last in range(end + 2, end + 5) if near[end:last] + "市" in _cities()), "")
    if capital and named and not capital.startswith(named):
        yield _Error(end, end + len(named), [capital[:-1]], Message("the capital is {place}", place=capital[:-1]))


def _short_errors(near: str, end: int) -> Iterator[_Error]:
    """河北郑州. Two provinces' names side by side, or two cities', are a list."""
    province = next(name for name in table("capitals") if near.endswith(_short(name), 0, end))
    city = next((near[end:last] for last in (end + 2, end + 3, end + 4) if near[end:last] + "市" in _cities()), "")
    homes = table("places").get(city + "市", "").split()
    if city in _REGIONS:
        return
    if not homes or province in homes or city + "省" in _provinces() or _has_county(province, city):
        return
    start, word = end - len(_short(province)), word_at(near, end)
    if word.tag == "ns" and word.text in (city, city + "市") and not fit(near, start, end).ends_in_words:
        message = Message("{place} is in {outer}", place=city, outer=homes[0])
        yield _Error(start, end, [_short(homes[0])], message, _SETTLED)


def _has_county(province: str, name: str) -> bool:
    return any(province in table("places").get(name + kind, "") for kind in "县区")


def _short(province: str) -> str:
    return province[:3] if province[0] in "黑内" else province[:2]


def _errors(near: str, end: int) -> Iterator[_Error]:
    """Those of the division whose name ends at `end`."""
    for match in _MISNAMED.finditer(near):
        right = _NOT_PROVINCES[match[match.lastindex or 0]]
        if match.end() == end and match[0] != right:
            yield _Error(*match.span(), [right], Message("its official name is {name}", name=right))
            return
    inner = _NAME.match(near, end)
    if inner and inner[0] in _NOT_PROVINCES.values():  # a city that is in no province
        outer = next((name for name in _provinces() if name[-1] == "省" and near.endswith(name, 0, end)), "")
        if outer:
            yield _Error(end - len(outer), end, [""], Message("{place} is in no province", place=inner[0]), _SETTLED)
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
        if inner[0][-1] == outer[-1] == "市" or inner[0][-1] == "区" and len(homes) > 1:
            return
        if not _ANY_DISTRICT.fullmatch(inner[0]):
            names = list(dict.fromkeys(home[min(level, len(home) - 1)] for home in homes))
            error = _Error(start, end, names, Message("{place} is in {outer}", place=inner[0], outer="、".join(names)))
            yield error._replace(past=_SETTLED) if inner[0] in _cities() else error
        return


@cache
def _short_provinces() -> re.Pattern[str]:
    names = [_short(name) for name in table("capitals")]
    return re.compile("|".join({*names, *(convert(name, "s2tw") for name in names)}))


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
            Example("他出生在山东省太原市。", "他出生在山西省太原市。"),
            Example("他来自河北郑州。", "他来自河南郑州。"),
            Example("福建的省会是厦门。", "福建的省会是福州。"),
        ],
        leaves_alone=[
            "1936年，他在广西省任职。",
            "南宁是广西省会。",
            "从山西省会太原到河北省会石家庄。",
            "江苏省昆山市和吉林省吉林市都派了代表。",
        ],
    )
]
