"""English words and product names in Chinese text that are one slip from a common one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from proofreader.chinese.rules.marks.references import is_english_prose
from proofreader.chinese.rules.words.latin import (
    WORD,
    Slip,
    count_words,
    english,
    is_english,
    is_in_chinese,
    is_known,
    slip,
    terms,
)
from proofreader.chinese.rules.words.name_characters import FOREIGN
from proofreader.chinese.running_prose import line_around
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

# The least length of the word meant. Names lie one letter from words more often than they lie a swap from them.
_LOWER_CASE = {"swapped": 5, "doubled": 7, "missing": 7, "extra": 7, "wrong": 8}
_CAPITALISED = {"swapped": 5, "doubled": 8, "missing": 8, "extra": 8, "wrong": 12}
_ALIKE = "aeiou", "cst"  # letters that are confused by their sound
_DERIVED = re.compile("(.{4,})(?:er|ness|less|like|ify)")
_GLOSSED = re.compile(r"(..)(?:[（(]|(?=[A-Z]))[A-Za-z. ]*$")  # 史密斯（John Smith）
_NAMED = re.compile(" ?(?:函[数數]|[命指]令|[参參][数數]|模[块組]|公司)")
_GIVEN_NAME = re.compile("([A-Z][a-z]+) $")
_NOT_ENGLISH = re.compile(
    r"\b(?:[Dd](?:e|es|u|er|el|i)|[Ll](?:a|e|es)|von|van|und|et)\b|[À-ÿ]|[法德俄丁牙利腊臘兰蘭][语語文][：:“「（的]"
)


def _find_slips(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in WORD.finditer(text):
        word = match[0]
        if len(word) < 5 or not word[1:].islower() or word.lower() in terms():
            continue
        start, end = match.span()
        if _is_checked(text, start, end) and not _is_foreign(text, start, end) and not _NAMED.match(text, end):
            # What a document repeats is likely to be meant.
            uses = context.usage[count_words][word]
            if uses < 3 and (meant := _corrections(word, only_swaps=uses > 1)):
                yield RuleMatch(start, end, meant, 0.75, Message("probably a misspelling of {word}", word=meant[0]))


def _is_checked(text: str, start: int, end: int) -> bool:
    """In an English paragraph, such as an abstract, a capital is more often a name's."""
    return (
        is_in_chinese(text, start, end)
        or text[start].islower()
        and is_english_prose("".join(line_around(text, start, start)))
    )


def _is_foreign(text: str, start: int, end: int) -> bool:
    """Whether it spells out a foreign name, or stands in a phrase of another language."""
    if text[start].islower() and end - start < 6 and text.endswith("-", 0, start):  # avant-garde
        return True
    glossed = _GLOSSED.search(text, max(0, start - 30), start + 1)
    if glossed and text[start].isupper() and FOREIGN.issuperset(glossed[1]):
        return True
    if text[start].isupper() and (given := _GIVEN_NAME.search(text, max(0, start - 16), start)):
        usual = terms().get(given[1].lower(), (given[1],))[0]
        if usual == given[1] and is_english(usual.lower()):  # the English list has given names, never in lower case
            return True
    return bool(_NOT_ENGLISH.search(text[max(0, start - 25) : end + 25]))


@lru_cache(maxsize=4096)
def _corrections(word: str, *, only_swaps: bool) -> tuple[str, ...]:
    lower = word.lower()
    if is_known(lower) or (derived := _DERIVED.fullmatch(lower)) and is_english(derived[1]):
        return ()
    found = []
    for near in english().edit_distance_1(lower):
        kind = slip(lower, near) if near.isalpha() and _is_common(near) else None
        if kind and _is_likely(word, near, kind) and (kind == "swapped" or not only_swaps):
            found.append((kind != "swapped", near not in terms(), -english()[near], near))
    usual = (terms().get(near, (near,))[0] for *_, near in sorted(found)[:3])
    return tuple(form if word == lower or not form.islower() else form.capitalize() for form in usual)


def _is_common(word: str) -> bool:
    """A short word has more chance neighbours than a long one."""
    if word in terms():
        return bool(terms()[word][1])
    return english().word_frequency.dictionary.get(word, 0) >= (
        100 if len(word) > 9 else 1500 if len(word) > 6 else 20000
    )


def _is_likely(word: str, meant: str, kind: Slip) -> bool:
    lower = word.lower()
    if len(meant) < (_LOWER_CASE if word == lower else _CAPITALISED)[kind] or meant[0] != lower[0]:
        return False
    # A short capitalised word is more likely a name than a slip in a word that Chinese text seldom uses.
    if word != lower and meant not in terms() and len(meant) < 10:
        return False
    # Brands add a letter to a word on purpose: Automattic.
    if word != lower and len(word) > len(meant) and is_english(meant) and len(meant) < 11:
        return False
    # A personal name has many right spellings: Christophe, Cristophe.
    if kind != "swapped" and terms().get(meant, ("",))[0].istitle() and is_english(meant):
        return False
    if kind == "wrong" and not all(
        a == b or any({a, b} <= set(alike) for alike in _ALIKE) for a, b in zip(lower, meant, strict=True)
    ):
        return False
    if meant[-2:] == lower[-2:] or meant[-1] == lower[-1] and kind in ("swapped", "doubled"):
        return True
    # Another ending makes a new word (Systema, selectin) more often than a slip.
    if kind == "swapped":
        return len(meant) >= 8 or meant in terms()
    return len(meant) >= 8 and meant[:-1] == word and meant[-1] in "ety"


def _find_capitals(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in WORD.finditer(text):
        word = match[0]
        usual, kind = terms().get(word.lower(), ("", ""))
        # Lower case may be a command, and all capitals a heading.
        is_miswritten = kind == "fixed" and word[0].isupper() and not word.isupper() and word[1:] != usual[1:]
        if is_miswritten and is_in_chinese(text, *match.span()):
            yield RuleMatch(*match.span(), (usual,), 0.75, Message("this name is written {word}", word=usual))


RULES = [
    Rule(
        id="english-spelling",
        title=Message("Misspelt English word"),
        kind="spelling",
        language="chinese",
        scope="paragraph",
        find=_find_slips,
        counts=[count_words],
        examples=[
            Example("神经网络（Nueral Network）很常用。", "神经网络（Neural Network）很常用。"),
            Example("这两项要 seperate 处理。", "这两项要 separate 处理。"),
            Example("網頁用 Javascirpt 寫成。", "網頁用 JavaScript 寫成。"),
        ],
        leaves_alone=["他叫 Zhang Xiaoming。", "调用 get_nueral_net() 即可。", "英式拼法是 behaviour 和 organise。"],
    ),
    Rule(
        id="name-capitals",
        title=Message("Capitals in a product's name"),
        kind="spelling",
        language="chinese",
        scope="paragraph",
        find=_find_capitals,
        examples=[Example("数据存放在 MySql 里。", "数据存放在 MySQL 里。")],
        leaves_alone=["运行 mysql 命令。"],
    ),
]
