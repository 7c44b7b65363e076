"""Forms that the mainland's list of variant words, 第一批异形词整理表, advises against. Taiwan keeps many of them."""

import re
from collections.abc import Iterator
from functools import cache

from proofreader.chinese.rules.words.name_characters import SURNAMES
from proofreader.chinese.rules.words.script import count_scripts, script_at
from proofreader.chinese.rules.words.tables import table
from proofreader.chinese.rules.words.variants import is_classical
from proofreader.chinese.segmentation import fit, word_at
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.phrases import Phrases

_TERM = re.compile("成份[股指]|(?<=长)余辉|(?<=、)刻划|刻划、")  # their fields write them so


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    scripts = context.usage[count_scripts]
    if scripts["traditional"] > scripts["simplified"]:
        return
    for start, ends in _variants().find(text):
        end = ends[-1]
        standard = table("standard-forms")[text[start:end]]
        if scripts["traditional"] and not script_at(text, start, context):
            continue
        if _is_word(text, start, end, standard) and not is_classical(text, start, end):
            message = Message("the standard form is {word} (第一批异形词整理表)", word=standard)
            yield RuleMatch(start, end, (standard,), 0.85, message)


def _is_word(text: str, start: int, end: int, standard: str) -> bool:
    if fit(text, start, end).straddles or text[start - 1 : start] in SURNAMES:
        return False
    if _TERM.match(text, start):
        return False
    if end - start > 2:
        return True
    # The segmenter knows these variants, and so prefers them to the words that they cut across: 时刻划下.
    before, after = text[max(0, start - 1) : start + 1], text[end - 1 : end + 1]
    crossed = any(len(pair) == 2 and len(word_at(pair, 0).text) == 2 for pair in (before, after))
    word = word_at(text, start)
    if len(word.text) <= 2:
        return not crossed
    # Inside a longer word, that word must exist in the standard form too: 武装份子, but not 清规戒律.
    mended = text[word.start : start] + standard + text[end : word.end]
    return not word.is_name and len(word_at(mended, 0).text) == len(mended)


@cache
def _variants() -> Phrases:
    return Phrases(table("standard-forms"))


RULES = [
    Rule(
        id="non-standard-form",
        title=Message("Non-standard form of a word"),
        kind="spelling",
        language="chinese",
        scope="paragraph",
        find=_find,
        counts=[count_scripts],
        examples=[Example("这种药的成份很复杂。", "这种药的成分很复杂。")],
        leaves_alone=["他用铅笔划线。", "这个月要完成份额。", "這個計畫的成份很複雜。"],
    )
]
