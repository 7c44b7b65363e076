"""The ellipsis: its form, and 等 after it."""

import re
from collections.abc import Iterator

from proofreader.chinese.rules.marks.common import (
    LEADER,
    cited,
    ends_chinese,
    in_prose,
    mark_rule,
    neighbours,
)
from proofreader.chinese.running_prose import count_han, line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch
from proofreader.text.scripts import is_han

_DOTS = re.compile(
    r"[.。．·・‧…⋯、，](?:(?<=[…⋯])[.…⋯]*+|(?<=[.．])[.．…]++|(?<=。)。{2,}+|(?<=[·・‧])[·・‧]{2,}+|(?<=、)、{2,}+)"
)
_MENU = re.compile("菜[单單]|選單|按[钮鈕]|[点點单單][击擊選]|[选選][择擇项項]")
_AND_SO_ON = re.compile(
    r"[….⋯](?:(?<=[…⋯])[…⋯]*+|\.{2,}+)(?<![….⋯]{13})，?(等等(?=[，。；）\n的])|等(?![等待到着著候了我你他她一会會下]))"
)
_LIST = re.compile("、|》《|”“|」「")


def _find_ellipses(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _DOTS.finditer(text):
        dots, (before, after) = match[0], neighbours(text, *match.span())
        if dots in ("……", "⋯⋯", "…………") or len(dots) > 12 or before in "、，," and after in "、，,":
            continue
        if not ends_chinese(before) and not (is_han(after) and not before.isalnum()) or after in "/\\":
            continue
        left, right = line_around(text, *match.span())
        if LEADER.match(right) or (after in '”」"' and _MENU.search(left[-20:] + right[:6])):
            continue
        suggestions = ("。", "……") if dots == ".." else ("⋯⋯",) if dots[0] == "⋯" else ("……",)
        message = cited(Message("An ellipsis is six dots, two characters wide"), context)
        yield from in_prose(text, RuleMatch(*match.span(), suggestions, 0.8, message))


def _find_and_so_on(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _AND_SO_ON.finditer(text):
        start = match.start() - text.endswith("、", 0, match.start())
        # After a list, or at the end of a sentence, 等 does not mean to wait.
        if _LIST.search(line_around(text, *match.span())[0][-25:]) or _ends_statement(text, match):
            message = cited(Message("An ellipsis and 等 say the same, so one is enough"), context)
            yield RuleMatch(start, match.end(), (match[1], "……"), 0.85, message)


def _ends_statement(text: str, match: re.Match[str]) -> bool:
    before, after = neighbours(text, *match.span())
    return after == "。" and count_han(text[max(0, match.start() - 4) : match.start()]) == 4 and before not in "了吧啊"


RULES = [
    mark_rule(
        id="ellipsis-form",
        title=Message("Makeshift ellipsis"),
        find=_find_ellipses,
        examples=[
            Example("他想了想...没有说话。", "他想了想……没有说话。"),
            Example("他想了想。。。没有说话。", "他想了想……没有说话。"),
            Example("“我…”他低下了头。", "“我……”他低下了头。"),
        ],
        leaves_alone=["前言......3", "取1，2，…，n即可。", "单击“另存为…”。", "她说⋯⋯算了。"],
    ),
    mark_rule(
        id="ellipsis-and-so-on",
        title=Message("Ellipsis together with 等"),
        find=_find_and_so_on,
        examples=[Example("园里有桃、李、杏……等果树。", "园里有桃、李、杏等果树。")],
        leaves_alone=["别急……等我一下。"],
    ),
]
