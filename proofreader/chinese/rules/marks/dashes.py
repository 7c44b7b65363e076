"""The dash, and the line that joins the ends of a range."""

import re
from collections.abc import Iterator

from proofreader.chinese.conventions import dash, is_traditional
from proofreader.chinese.rules.marks.common import (
    LEADER,
    cited,
    ends_chinese,
    in_prose,
    mark_rule,
    neighbours,
    starts_chinese,
)
from proofreader.chinese.running_prose import count_han, line_around, setting
from proofreader.chinese.segmentation import word_at
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_DASHES = re.compile(r"[-－—―–─]++")
_FROM = re.compile(r"(?<![\w./=-])\d[\d.:]*+[%％℃年月日时時点點]?$", re.ASCII)
_TO = re.compile(
    r"\d[\d.:]*+ ?(?:[%％℃)）年月日时時点點分秒天周週岁歲个個人次倍万萬亿億元米克度公厘毫小]|[kcm]?[mg]\b)"
)
_EXPLAINS = re.compile("也就是|即|就是|一[个個种種位座]|[这這那]是")
_ANNOUNCES = re.compile("一[个個种種位座件项項][^，。；—]{1,8}$")
_YEARS = re.compile(r"(?<!\d)[12]\d{3}年?$")
_HYPHEN_RANGE = re.compile(r"-(?<=[\d%年月日]-)(?=\d++(?:\.\d++)?[%％年月日岁歲个個天人次倍万萬亿億元米克小分])")


def _find_dashes(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DASHES.finditer(text):
        typed, (start, end) = match[0], match.span()
        if len(typed) > 4:
            continue
        years = text[end : end + 4].isdigit() and _YEARS.search(text, max(0, start - 5), start)
        if years or _TO.match(text, end) and _FROM.search(text, max(0, start - 10), start):
            if len(typed) > 1:
                message = cited(Message("A range takes a dash that is one character wide"), context)
                yield from in_prose(text, RuleMatch(start, end, ("—", "～") if years else ("～", "—"), 0.85, message))
            continue
        if typed in ("——", "──", "――") or (typed == "－－" and is_traditional(context)):
            continue
        start -= text.endswith(" ", 0, start)
        end += text.startswith(" ", end)
        if _is_dash(text, start, end, typed):
            message = cited(Message("A dash is one line, two characters wide"), context)
            # Hyphens also stand for the shorter lines that join two terms.
            suggestions = (dash(context), "—", "-") if typed in ("--", "---") else (dash(context),)
            yield from in_prose(text, RuleMatch(start, end, suggestions, 0.8, message))


def _is_dash(text: str, start: int, end: int, typed: str) -> bool:
    """A short line may also join two words (北京—上海), start an option, or be a minus sign."""
    before, after = neighbours(text, start, end)
    if before == "\n" or after in ">|" or not (ends_chinese(before) or (starts_chinese(after) and len(typed) > 1)):
        return False
    left, right = line_around(text, start, end)
    if LEADER.match(right) or typed in left[-12:] or typed in right[:12]:  # a chain of steps or places
        return False
    spaced = end - start > len(typed)
    if spaced and "，" not in left and "。" not in left:  # an entry in a list, then its description
        return False
    if len(typed) > 1:
        return (starts_chinese(after) or (typed[0] != "-" and after != "\n")) and before not in "，、"
    if not starts_chinese(after) or setting(text, start, end) != "prose":
        return False
    introduces = before == "是" or (after in "“「《" and (spaced or is_han(before)))
    introduces |= typed == "—" and bool(_ANNOUNCES.search(left[-10:])) and _explains(left, right)
    return introduces or (spaced and typed != "-" and count_han(left[-6:]) > 3) or bool(_EXPLAINS.match(right))


def _explains(left: str, right: str) -> bool:
    """After a common word, a line explains it. After a name, it joins another: 一个北京—上海的航班."""
    word = word_at(left, len(left) - 1)
    return not word.is_name and len(word.text) > 1 and "的" not in right[:5]


def _find_hyphen_ranges(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _HYPHEN_RANGE.finditer(text):
        suggestions = ("—", "～") if _YEARS.search(text, max(0, match.start() - 5), match.start()) else ("～", "—")
        message = cited(Message("A range takes a dash that is one character wide"), context)
        yield from in_prose(text, RuleMatch(*match.span(), suggestions, 0.7, message))


RULES = [
    mark_rule(
        id="dash-form",
        title=Message("Makeshift dash"),
        find=_find_dashes,
        examples=[
            Example("这里是我的故乡--苏州。", "这里是我的故乡——苏州。"),
            Example("他最想要的是－自由。", "他最想要的是——自由。"),
            Example("她只有一个愿望—早点回家。", "她只有一个愿望——早点回家。"),
            Example("他在2001--2008年任教。", "他在2001—2008年任教。"),
            Example("每次浸泡20——40分钟。", "每次浸泡20～40分钟。"),
        ],
        leaves_alone=[
            "加上--help参数。",
            "北京—上海的列车到了。",
            "气温是-5℃。",
            "--------",
            "市立图书馆 — 可以查阅旧报纸。",
        ],
    ),
    mark_rule(
        id="hyphen-range",
        title=Message("Hyphen in a range"),
        on_by_default=False,
        find=_find_hyphen_ranges,
        examples=[Example("工期是3-5天。", "工期是3～5天。")],
        leaves_alone=["见图3-5。"],
    ),
]
