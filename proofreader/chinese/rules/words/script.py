"""A character of one script that has strayed into text of the other."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from proofreader.chinese.rules.words.code_points import code_points, lookup
from proofreader.chinese.rules.words.name_characters import SURNAMES
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.script import convert
from proofreader.chinese.segmentation import word_at
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.sentences import surroundings

if TYPE_CHECKING:
    import numpy as np

_OTHER = {"simplified": "traditional", "traditional": "simplified"}
_NEARBY = 100  # characters on each side
_RECURS = 600
_OPENED = re.compile('[“「『‘《〈（(【"]([^“”「」『』‘’《》〈〉（）()【】"]*+)$')
_CLOSED = re.compile('([^“”「」『』‘’《》〈〉（）()【】"]*+)[”」』’》〉）)】"]')
_ABOUT_SCRIPT = re.compile(
    "[繁简簡正异異][体體]|[简簡]化字|[写寫][作成]|[旧舊古本原][作称稱]|通假|[汉漢]字|日[文语語]|[读讀]音"
)


def count_scripts(text: str) -> Counter[str]:
    """How many characters belong to each script alone."""
    scripts = _scripts()[code_points(text)]
    return Counter({script: int((scripts == number).sum()) for number, script in enumerate(_OTHER, 1)})


def script_at(text: str, at: int, context: Context) -> str | None:
    """The document's script, unless the line around `at` is in the other."""
    whole = context.usage[count_scripts]
    before, after = text[max(0, at - _NEARBY) : at], text[at + 1 : at + _NEARBY]
    near = count_scripts(before.rpartition("\n")[2] + after.partition("\n")[0])
    script = max(_OTHER, key=whole.__getitem__)
    other = _OTHER[script]
    if near[other] > max(1, near[script]) or whole[script] == whole[other]:
        return None
    return script


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    script = max(_OTHER, key=context.usage[count_scripts].__getitem__)
    other = _OTHER[script]
    for at in _strays(other)[code_points(text)].nonzero()[0].tolist():
        if script_at(text, at, context) and not _is_quoted(text, at, script):
            yield from _converted(text, at, script)


def _converted(text: str, at: int, script: str) -> Iterator[RuleMatch]:
    first = max(0, at - 4)
    right = convert(text[first : at + 5], "t2s")
    if script == "traditional":
        right = convert(right, "s2tw")
    if right[at - first] == text[at]:
        return
    word = word_at(text, at)
    in_word = len(word.text) > 1 and not word.tag.startswith("nr")
    certain = text[at] in table("scripts")[_OTHER[script]]
    if not in_word and (not certain or not SURNAMES.isdisjoint(text[max(0, at - 2) : at])):
        return
    if script == "traditional":
        message = Message("a Simplified character in Traditional text")
    else:
        message = Message("a Traditional character in Simplified text")
    # A brand may keep its Traditional spelling, and then it recurs.
    is_alone = text.count(text[word.start : word.end], max(0, at - _RECURS), at + _RECURS) == 1
    # Where a character of both scripts has to change too, as in 彷彿, this one alone does not mend the word.
    changed = (old for old, new in zip(text[word.start : word.end], word.text, strict=True) if old != new)
    mends = script == "traditional" or all(old in table("scripts")["traditional"] for old in changed)
    sure = in_word and is_alone and certain and mends
    yield RuleMatch(at, at + 1, (right[at - first],), 0.92 if sure else 0.8, message)


def _is_quoted(text: str, at: int, script: str) -> bool:
    """Whether it is talked about, or lies in a quotation or a title that is wholly in its own script."""
    before, after = surroundings(text, at, at + 1)
    if _ABOUT_SCRIPT.search(f"{before[-30:]} {after[:15]}"):
        return True
    opened, closed = _OPENED.search(before), _CLOSED.match(text, at + 1, at + _NEARBY)
    return bool(opened and closed and not count_scripts(opened[1] + closed[1])[script])


@cache
def _scripts() -> np.ndarray:
    return lookup({table("scripts")[script]: number for number, script in enumerate(_OTHER, 1)})


@cache
def _strays(script: str) -> np.ndarray:
    return lookup({table("scripts")[script] + table("scripts")[f"mostly {script}"]: 1})


RULES = [
    Rule(
        id="mixed-script",
        title=Message("Simplified and Traditional mixed"),
        kind="spelling",
        language="chinese",
        scope="paragraph",
        find=_find,
        counts=[count_scripts],
        examples=[
            Example("这个项目的發展还很顺利。", "这个项目的发展还很顺利。"),
            Example("這個问题我們還沒有討論過。", "這個問題我們還沒有討論過。"),
        ],
        leaves_alone=["乾隆年间，这里建过瞭望塔。", "门上还挂着“國泰民安”这块旧匾。", "皇后在台灣住過幾個月。"],
    )
]
