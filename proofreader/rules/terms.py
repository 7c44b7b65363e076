"""The writer's own rules: replace X by Y wherever X stands as a word."""

import re
from collections.abc import Iterator

from proofreader.chinese.segmentation import fit
from proofreader.dictionary import Dictionary
from proofreader.finding import UNSURE
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch

# Scripts that put spaces between words: a rule must not fire inside a longer word.
_TWO_LETTERS = re.compile("[A-Za-z0-9\u00c0-\u024f\u0400-\u04ff\u180b-\u180d\u180f\u1820-\u18aa]{2}")


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    """The longest rule at a place wins."""
    dictionary, done = context.dictionary, 0
    for first, ends in dictionary.rule_phrases.find(text):
        if first < done or _inside_spaced_word(text, first):
            continue
        for last in reversed(ends):
            old = text[first:last]
            new = dictionary.rules[old]
            if _already_replaced(text, first, old, new):
                done = last
                break
            if confidence := _confidence(text, first, last, new):
                done = last
                yield RuleMatch(first, last, (new,), confidence, Message("your rule: {old} → {new}", old=old, new=new))
                break


def _confidence(text: str, start: int, end: int, new: str) -> float:
    """Zero where the rule's text is an accident of the words around it."""
    if _inside_spaced_word(text, end):
        return 0
    among = fit(text, start, end)
    if among.straddles:
        # A misspelling can mislead the segmenter, so one end inside a word is not enough to hide the finding.
        return 0 if among.ends_in_words == 2 else UNSURE
    # Part of a longer word may be respelt (银行帐号), but another wording may not fit there (北大西洋).
    return UNSURE if among.ends_in_words == 2 or (among.ends_in_words and len(new) != end - start) else 1.0


def _inside_spaced_word(text: str, at: int) -> bool:
    return bool(at and _TWO_LETTERS.match(text, at - 1))


def _already_replaced(text: str, start: int, old: str, new: str) -> bool:
    """With the rule 北大 → 北大荒, 北大荒 itself is right."""
    inside = (i for i in range(min(start, len(new) - len(old)) + 1) if new.startswith(old, i))
    return any(text.startswith(new, start - i) for i in inside)


RULES = [
    Rule(
        id="own-rule",
        title=Message("Your own replacement rules"),
        kind="term",
        language=None,
        scope="paragraph",
        find=_find,
        examples=[Example("请输入帐号。", "请输入账号。", Dictionary(rules={"帐号": "账号"}))],
    )
]
