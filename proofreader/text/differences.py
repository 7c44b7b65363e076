"""The edits between two texts, as a person would describe them.

Paragraphs are compared first, then the clauses of those that differ, then their words. That keeps the work near linear,
and keeps an edit from borrowing stray characters of its neighbours, whose formatting it would then take on.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel, Levenshtein, Postfix, Prefix

from proofreader.text.scripts import HAN

_MARKS = "。！？，；!?,;.\u1802\u1803\n"
_UNITS = (
    re.compile(r"[^\n]*\n+|[^\n]+"),
    re.compile(f"[^{_MARKS}]*[{_MARKS}]+|[^{_MARKS}]+"),
    re.compile(rf"(?:(?![{HAN}])[\w\u180b-\u180f\u202f])+|.", re.S),
)
_FEW_WORDS = 300
_LONG = 20_000  # characters; to align two longer texts that have nothing in common takes up to minutes
_PROBES, _PROBE_LENGTH = 200, 8


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    old: str
    new: str
    reasons: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.old)


def differences(old: str, new: str, start: int = 0) -> list[Edit]:
    """What turns `old` into `new`, in order. The offsets count into `old`, from `start`."""
    return list(_compare(old, new, start, 0))


def joined(edits: Iterable[Edit]) -> list[Edit]:
    """An insertion is anchored to the character before it, so it joins an edit that takes that character."""
    kept: list[Edit] = []
    for edit in edits:
        if kept and not edit.old and kept[-1].end == edit.start:
            kept[-1] = replace(kept[-1], new=kept[-1].new + edit.new, reasons=kept[-1].reasons + edit.reasons)
        else:
            kept.append(edit)
    return kept


def trimmed(edit: Edit) -> Edit:
    """`edit` without the words that it keeps at either end."""
    before, after = _UNITS[-1].findall(edit.old), _UNITS[-1].findall(edit.new)
    head, tail = common_ends(before, after)
    old, new = ("".join(words[head : len(words) - tail]) for words in (before, after))
    return Edit(edit.start + sum(map(len, before[:head])), old, new, edit.reasons)


def common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How many items the two share at the start, and how many more at the end."""
    head = Prefix.similarity(old, new)
    return head, Postfix.similarity(old[head:], new[head:])


def _compare(old: str, new: str, start: int, level: int) -> Iterator[Edit]:
    if old == new:
        return
    if level == len(_UNITS) or not old or not new or _unrelated(old, new):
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


def _unrelated(old: str, new: str) -> bool:
    """Whether two long texts share next to nothing."""
    shorter, longer = sorted((old, new), key=len)
    if len(shorter) < _LONG:
        return False
    starts = range(0, len(shorter) - _PROBE_LENGTH, len(shorter) // _PROBES)
    return sum(shorter[start : start + _PROBE_LENGTH] in longer for start in starts) < _PROBES / 50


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
