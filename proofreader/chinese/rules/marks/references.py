"""Slips in the marks of a reference or an English paragraph. Each is judged by the rest of its line."""

import re
from collections.abc import Iterator

from proofreader.chinese.rules.marks.common import mark_rule
from proofreader.chinese.running_prose import REACH, count_han, is_reference
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_LINE = re.compile("[^\n]{15,}")
_ENGLISH = re.compile(r"[A-Za-z0-9 \u3000,.;:?!%'\"“”‘’()（），。；/–—-]{80,}+")
_FUNCTION_WORD = re.compile(r"\b(?:the|of|and|to|in|is)\b")
_SPACE_BEFORE = re.compile(r" (?<=[\w\])] ) ?(?=[,.](?:\s|$))")
_SPACES_AFTER = re.compile(r" (?<=[,:] ) ++(?=\S)")
_TIGHT_COMMA = re.compile(r",(?=[A-Za-z])")
_WIDE_COMMA = re.compile("， ?")
_DOT_BEFORE_TYPE = re.compile(r"\.(?<=[^\WA-Z]\.) ?(?=\[[JMDCNRSP](?:/OL)?\])")
_DOUBLED = re.compile(r"(?<![.,])(?:,,|\.\.)(?![.,])")


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    for line in _LINE.finditer(text):
        entry = line[0]
        if len(entry) <= 2 * REACH and "。" not in entry[:-1] and is_reference(entry) or is_english_prose(entry):
            for match, suggestion, message in _slips(entry):
                yield RuleMatch(line.start() + match.start(), line.start() + match.end(), (suggestion,), 0.8, message)


def is_english_prose(line: str) -> bool:
    return bool(_ENGLISH.fullmatch(line)) and len(_FUNCTION_WORD.findall(line)) > 2


def _slips(entry: str) -> Iterator[tuple[re.Match[str], str, Message]]:
    spaced = entry.count(", ")
    for match in _SPACE_BEFORE.finditer(entry):
        yield match, "", Message("No space stands before a comma or a full stop")
    for match in _SPACES_AFTER.finditer(entry, 6):  # after the entry's number, they align it
        yield match, " ", Message("One space is enough here")
    for match in _DOUBLED.finditer(entry):
        yield match, match[0][0], Message("One mark is enough here")
    for match in _DOT_BEFORE_TYPE.finditer(entry):
        yield match, "", Message("The type of a source follows its title directly (GB/T 7714)")
    if spaced > 2 * len(_TIGHT_COMMA.findall(entry)):
        for match in _TIGHT_COMMA.finditer(entry):
            yield match, ", ", Message("The other commas here are half-width, with a space")
    if spaced > entry.count("，") and not count_han(entry):
        for match in _WIDE_COMMA.finditer(entry):
            yield match, ", ", Message("The other commas here are half-width, with a space")


RULES = [
    mark_rule(
        id="reference-mark",
        title=Message("Marks in a reference or an English paragraph"),
        find=_find,
        examples=[
            Example(
                "何平 , 林静. 泥沙运动[M]. 武汉: 长江出版社, 2003.", "何平, 林静. 泥沙运动[M]. 武汉: 长江出版社, 2003."
            ),
            Example("何平. 论泥沙.[J]. 水利学刊,  2011, 8(2): 11.", "何平. 论泥沙[J]. 水利学刊, 2011, 8(2): 11."),
            Example(
                "文献\nHe P, Lin J,Wu K. Silt[J]. Rivers, 2011, 8: 11.",
                "文献\nHe P, Lin J, Wu K. Silt[J]. Rivers, 2011, 8: 11.",
            ),
        ],
        leaves_alone=["何平,林静.论泥沙[J].水利学刊,2011,8(2):11-19."],
    )
]
