"""A document should keep to one of a word's two accepted forms. The one that it uses less is flagged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from proofreader.chinese.classical import classical_spans
from proofreader.chinese.script import simplify
from proofreader.chinese.segmentation import fit
from proofreader.chinese.variants import FORM, OTHER, USUAL
from proofreader.messages import Message
from proofreader.rule import Context, Example, Rule, RuleMatch
from proofreader.text.sentences import surroundings

_ALSO_SIMPLIFIED = "户温污"  # variants only in Traditional text
_NEARBY = 1000  # characters; a sentence that could be in either script follows these


def _count_forms(text: str) -> Counter[str]:
    matches = list(FORM.finditer(text))
    seen = {match[0] for match in matches}
    # A close look is costly, so a common form gets one only where its rival occurs.
    return Counter(
        m[0]
        for m in matches
        if (_is_variant(m) if OTHER[m[0]] in seen or _is_rare(m[0]) else m[0] not in _ALSO_SIMPLIFIED)
    )


def _find(text: str, context: Context) -> Iterator[RuleMatch]:
    counts = context.usage[_count_forms]
    losing = {
        form
        for form, other in OTHER.items()
        if counts[other] and (counts[other], other not in USUAL) > (counts[form], form not in USUAL)
    }
    for match in FORM.finditer(text) if losing else ():
        if match[0] in losing and _is_variant(match) and not _is_classical(match):
            other = OTHER[match[0]]
            yield RuleMatch(*match.span(), (other,), 0.7, Message("this document also writes {form}", form=other))


def _is_rare(form: str) -> bool:
    return form in USUAL and form not in _ALSO_SIMPLIFIED


def _is_variant(match: re.Match[str]) -> bool:
    """笔划 is none in 铅笔划了."""
    text, (start, end) = match.string, match.span()
    if match[0] not in _ALSO_SIMPLIFIED:
        return not fit(text, start, end).straddles
    _, lean = simplify(match[0].join(surroundings(text, start, end)))
    return (lean or simplify(text[max(0, start - _NEARBY) : end + _NEARBY])[1]) > 0


def _is_classical(match: re.Match[str]) -> bool:
    before, after = surroundings(match.string, *match.span())
    before = before.lstrip()
    sentence, _ = simplify(before + match[0] + after.rstrip())
    return any(start <= len(before) < end for start, end in classical_spans(sentence))


RULES = [
    Rule(
        id="mixed-variants",
        title=Message("Two forms of one word in a document"),
        kind="spelling",
        language="chinese",
        scope="document",
        find=_find,
        counts=[_count_forms],
        examples=[Example("这是唯一的路，也是惟一的办法。", "这是唯一的路，也是唯一的办法。")],
        leaves_alone=["这是惟一的办法。", "这个字笔画多，他用铅笔划了线。"],
    )
]
