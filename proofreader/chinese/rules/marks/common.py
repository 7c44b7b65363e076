"""What the rules for marks share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from proofreader.chinese.conventions import count_habits, is_traditional
from proofreader.chinese.running_prose import setting
from proofreader.finding import UNSURE, Finding
from proofreader.messages import Message
from proofreader.rule import Context, Rule, RuleMatch
from proofreader.text.changes import Span
from proofreader.text.prose import OPAQUE
from proofreader.text.scripts import is_han

OPENERS, CLOSERS = "“‘「『《〈（【", "”’」』》〉）】"
PAUSES = "，、；：。！？"
LEADER = re.compile(r"[\s(（]*[\dIVXivx]+[)）]?\s*$")  # the page number after a row of dots
_PAIRS = {opener + closer for opener, closer in zip(OPENERS, CLOSERS, strict=True)}
_NOT_PLAIN = re.compile(rf"[\r\n\t*_`<>\[\]{{}}\\{OPAQUE}]")

mark_rule = partial(Rule, kind="punctuation", language="chinese", scope="paragraph", counts=[count_habits])


def cited(reason: Message, context: Context) -> Message:
    standard = "重訂標點符號手冊" if is_traditional(context) else "GB/T 15834"
    return Message("{reason} ({standard})", reason=reason, standard=standard)


def in_prose(text: str, match: RuleMatch) -> Iterator[RuleMatch]:
    """The match, sure only in running prose, or nothing where the mark is syntax."""
    where = setting(text, match.start, match.end)
    if where != "syntax":
        yield match if where == "prose" else match._replace(confidence=min(match.confidence, UNSURE))


def neighbours(text: str, start: int, end: int) -> tuple[str, str]:
    """The character on each side. The ends of the text read as line ends."""
    return text[start - 1] if start else "\n", text[end : end + 1] or "\n"


def lines_with(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    end = 0
    while match := pattern.search(text, end):
        found = text.find("\n", match.start())
        end = len(text) if found < 0 else found
        yield text.rfind("\n", 0, match.start()) + 1, end


def ends_chinese(character: str) -> bool:
    return character in CLOSERS or is_han(character)


def starts_chinese(character: str) -> bool:
    return character in OPENERS or is_han(character)


def joined_pairs(rule: str, findings: Sequence[Finding], text: str) -> list[Finding]:
    """Make one finding of a pair of marks, so that one click mends both, unless a finding or markup lies between."""
    joined: list[Finding] = []
    for finding in findings:
        if joined and (opener := joined[-1]).rule == finding.rule == rule:
            first, last, inside = opener.suggestions[0], finding.suggestions[0], text[opener.end : finding.start]
            if first + last in _PAIRS and first not in inside and last not in inside and not _NOT_PLAIN.search(inside):
                whole = text[opener.start : finding.end]
                joined[-1] = replace(opener, end=finding.end, text=whole, suggestions=(first + inside + last,))
                continue
        joined.append(finding)
    return joined
