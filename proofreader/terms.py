"""The writer's own rules: always replace X by Y."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from proofreader.dictionary import any_of
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.sentences import Passage, read

# Scripts that put spaces between words: a rule must not fire inside a longer word.
_LETTER = "A-Za-z0-9\u00c0-\u024f\u0400-\u04ff\u180b-\u180d\u180f\u1820-\u18aa"
_BOUNDARY = f"(?:(?<![{_LETTER}])|(?![{_LETTER}]))"


def find_terms(rules: Mapping[str, str], text: str, prose: str, start: int, end: int) -> Iterator[Finding]:
    """The rules that apply in `text[start:end]`, whatever its script."""
    if not rules:
        return
    passage = Passage(start, end, *read(prose, start, end))
    for match in re.finditer(f"{_BOUNDARY}(?:{any_of(rules)}){_BOUNDARY}", passage.text):
        old, new = match.group(), rules[match.group()]
        if not _already_replaced(passage.text, match.start(), old, new):
            message = Message("your rule: {old} → {new}", old=old, new=new)
            if placed := passage.place(Finding(*match.span(), old, (new,), "term", "own-rule", 1.0, message), text):
                yield placed


def _already_replaced(text: str, start: int, old: str, new: str) -> bool:
    """With the rule 北大 → 北大荒, 北大荒 itself is right."""
    inside = (i for i in range(min(start, len(new) - len(old)) + 1) if new.startswith(old, i))
    return any(text.startswith(new, start - i) for i in inside)
