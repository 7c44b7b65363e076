"""The mark after the number of an item in a list."""

import re
from collections.abc import Iterator

from proofreader.chinese.rules.marks.common import mark_rule
from proofreader.messages import Message
from proofreader.rule import Context, Example, RuleMatch

_AFTER_NUMBER = re.compile(
    r"[\n。；：][ \u3000]{0,8}(?:[（(](?:\d{1,2}|[一二三四五六七八九十]{1,3})[)）]|[①-⑳])、(?![ （(①-⑳])"
)
_AFTER_ORDINAL = re.compile(
    "、(?:(?<=首先、)|(?<=其次、)|(?<=[。；\n]第[一二三四五六七八九]、)(?![第一二三四五六七八九十两兩]))"
)
_AFTER_DIGIT = re.compile(r"(?m)^[ \u3000]*\d{1,2}(、)(?!\d)")


def _find_after_numbers(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _AFTER_NUMBER.finditer("\n" + text):
        message = Message("A number in brackets takes no mark after it (GB/T 15834)")
        yield RuleMatch(match.end() - 2, match.end() - 1, ("",), 0.85, message)
    for match in _AFTER_ORDINAL.finditer(text):
        if not text.startswith(("其次", "再次", "然后", "然後", "最后", "最後"), match.end()):
            yield RuleMatch(*match.span(), ("，",), 0.8, Message("An ordinal word takes a comma (GB/T 15834)"))


def _find_after_digits(text: str, context: Context) -> Iterator[RuleMatch]:
    for match in _AFTER_DIGIT.finditer(text):
        yield RuleMatch(*match.span(1), (".",), 0.7, Message("A list number in digits takes a dot (GB/T 15834)"))


RULES = [
    mark_rule(
        id="list-mark",
        title=Message("Wrong mark after a list number"),
        find=_find_after_numbers,
        examples=[Example("（一）、总体要求", "（一）总体要求"), Example("首先、要备好材料。", "首先，要备好材料。")],
        leaves_alone=["见第（一）、（二）项。", "讲完了。第三、四章从略。"],
    ),
    mark_rule(
        id="digit-list-mark",
        title=Message("、 after a list number in digits"),
        on_by_default=False,
        find=_find_after_digits,
        examples=[Example("1、总体要求", "1.总体要求")],
        leaves_alone=["一、总体要求"],
    ),
]
