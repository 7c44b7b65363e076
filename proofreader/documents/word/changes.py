"""The edits between two texts, as a person would describe them, and the reasons for them.

Paragraphs are compared first, then the clauses of those that differ, then their words. That keeps the work near linear,
and keeps an edit from borrowing stray characters of its neighbours, whose formatting it would then take on.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel, Levenshtein, Postfix, Prefix

from proofreader.documents.word.markup import OBJECT
from proofreader.finding import Finding
from proofreader.scripts import HAN

_MARKS = "。！？，；!?,;.\u1802\u1803\n"
_UNITS = (
    re.compile(r"[^\n]*\n+|[^\n]+"),
    re.compile(f"[^{_MARKS}]*[{_MARKS}]+|[^{_MARKS}]+"),
    re.compile(rf"(?:(?![{HAN}])[\w\u180b-\u180f\u202f])+|.", re.S),
)
_FEW_WORDS = 300
_LONGEST_CORRECTION = 80


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    old: str
    new: str

    @property
    def end(self) -> int:
        return self.start + len(self.old)


def find_edits(old: str, new: str) -> list[Edit]:
    """What turns `old` into `new`, in order. Both have the same objects, and no edit touches one.

    The character before an insertion is never part of another edit, so the insertion can be anchored to it.
    """
    start, edits = 0, list[Edit]()
    for before, after in zip(old.split(OBJECT), new.split(OBJECT), strict=True):
        for edit in _compare(before, after, start, 0):
            if edits and not edit.old and edits[-1].end == edit.start:
                edits[-1] = replace(edits[-1], new=edits[-1].new + edit.new)
            else:
                edits.append(edit)
        start += len(before) + 1
    return edits


def common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many items the two share at the start, and how many more at the end."""
    head = Prefix.similarity(old, new)
    return head, Postfix.similarity(old[head:], new[head:])


def _compare(old: str, new: str, start: int, level: int) -> Iterator[Edit]:
    if old == new:
        return
    if level == len(_UNITS) or not old or not new:
        yield Edit(start, old, new)
        return
    before, after = _UNITS[level].findall(old), _UNITS[level].findall(new)
    by_word = level == len(_UNITS) - 1
    done = done_after = 0
    for first, first_after, size in _matches(before, after, by_word):
        for was, becomes in _pairs(before[done:first], after[done_after:first_after], by_word):
            yield from _compare(was, becomes, start, level + 1)
            start += len(was)
        done, done_after = first + size, first_after + size
        start += sum(map(len, before[first:done]))


def _matches(before: list[str], after: list[str], by_word: bool) -> list[tuple[int, int, int]]:
    # difflib prefers long matches, which reads best, but it is quadratic.
    if by_word and min(len(before), len(after)) <= _FEW_WORDS:
        head, tail = common_ends(before, after)
        matcher = SequenceMatcher(None, before[head : len(before) - tail], after[head : len(after) - tail], False)
        inside = [(head + a, head + b, size) for a, b, size in matcher.get_matching_blocks()[:-1]]
        return [(0, 0, head), *inside, (len(before) - tail, len(after) - tail, tail)]
    blocks = Levenshtein.editops(before, after, score_hint=64).as_matching_blocks()
    return [(block.a, block.b, block.size) for block in blocks]


def _pairs(before: list[str], after: list[str], by_word: bool) -> list[tuple[str, str]]:
    """Units that were each corrected a little are compared one to one; anything else as a whole."""
    if not by_word and len(before) == len(after) > 1:
        pairs = list(zip(before, after, strict=True))
        if all(Indel.normalized_similarity(*pair) >= 0.5 for pair in pairs):
            return pairs
    return [("".join(before), "".join(after))]


class Reasons:
    """Matches edits with the accepted findings by what they change, since offsets have moved since."""

    def __init__(self, accepted: Iterable[Finding]) -> None:
        self._messages = {(f.text, f.suggestions[0]): f.message for f in accepted if f.suggestions}
        self._by_core = {_core(*change): message for change, message in self._messages.items()}

    def of(self, edit: Edit, text: str) -> list[str]:
        """Why `edit` was made to `text`; nothing for the writer's own edits."""
        if message := self._messages.get((edit.old, edit.new)) or self._by_core.get(_core(edit.old, edit.new)):
            return [message]
        if max(len(edit.old), len(edit.new)) > _LONGEST_CORRECTION:
            return []
        return list(dict.fromkeys(why for change, why in self._messages.items() if _explains(*change, edit, text)))


def _explains(old: str, new: str, edit: Edit, text: str) -> bool:
    """Whether a correction is one of several side by side in `edit`, or `edit` is one part of it."""
    if old not in text[max(0, edit.start - len(old)) : edit.end + len(old)]:
        return False
    removed, added = _core(old, new)
    is_part = bool(old) and edit.old in removed and edit.new in added
    return is_part or (removed in edit.old and added in edit.new and bool(edit.old and edit.new))


def _core(old: str, new: str) -> tuple[str, str]:
    head, tail = common_ends(old, new)
    return old[head : len(old) - tail], new[head : len(new) - tail]
