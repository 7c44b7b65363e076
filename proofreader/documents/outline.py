"""Headings, and places that a reader can find on paper."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

LONGEST_TITLE = 80
_IN_FLOW = ("body", "table")  # other parts stand under no heading

_NUMBER = "[0-9０-９〇零一二三四五六七八九十百千两兩壹贰叁肆伍陆柒捌玖拾]{1,8}"
_RANKS = ("部卷编編篇辑輯", "章回讲講课課幕", "节節场場")
_UNNUMBERED = (
    "序[言章]?|[自代]序|前言|引[言子]|楔子|[绪緒导導][论論言]|尾[声聲]|[结結]束?[语語]|[后後][记記]|跋|附[录錄]"
)
# Mongolian numbers a chapter with an ordinal before "bölüg", whose vowels and g are typed in several ways.
_BOLUG = "\u182a[\u1823-\u1826]\u182f[\u1823-\u1826][\u182c\u182d]"
_TITLE_LINE = re.compile(
    rf"(?<![^\n\r\u2029])[ \t\u3000\ufffc]*+(?P<title>"
    rf"第 ?{_NUMBER} ?(?P<unit>[{''.join(_RANKS)}])分?"
    r"(?:[ \t\u3000:：、·][^\n\r\u2029。；]{0,60}|(?!的|合)[^\n\r\u2029。，；！？：,]{0,20})"
    rf"|(?:{_UNNUMBERED})(?:[ \u3000:：][^\n\r\u2029。，；]{{0,30}})?"
    rf"|[\u180b-\u1842 ]{{2,40}}?\u182d[\u1820\u1821]\u1837 {_BOLUG}(?: [^\n\r\u2029\u1803]{{0,80}})?"
    r")(?![^\n\r\u2029])"
)
_CONTENTS_ENTRY = re.compile(r"(?:\t|[.…·]{2}|…) *[(（]?\d+[)）]?\s*$")
_LINE = re.compile("[^\n\u2029]*[\n\u2029]|[^\n\u2029]+")
_PARAGRAPH = re.compile(r"[^\W_][^\n]*")
_UNSHOWN = dict.fromkeys((0xFFFC, 0xFFFF))


class Heading(NamedTuple):
    offset: int
    level: int  # 1 is the highest
    title: str


@dataclass(frozen=True, slots=True)
class Place:
    part: str  # body, or the part of a Word file
    offset: int  # code points into the part's text
    line: int  # 1-based, within the part; in a PDF, on the page
    column: int
    page: int | None = None  # counted from the file's first, where the file knows it
    heading: str | None = None  # the title of the last heading before the place
    paragraph: int | None = None  # 1-based, after that heading or in the part; 0 in the heading itself


def title_of(prose: str) -> str:
    return " ".join(re.findall("[^\t\n\r \u3000\u2028\u2029]+", prose.translate(_UNSHOWN)))[:LONGEST_TITLE]


def plain_headings(text: str) -> list[Heading]:
    """Lines such as 第三章, in text that has no markup for headings."""
    found = [
        (match.start("title"), next((n for n, units in enumerate(_RANKS) if (match["unit"] or "?") in units), None))
        + (title_of(match["title"]),)
        for match in _TITLE_LINE.finditer(text)
        if not _CONTENTS_ENTRY.search(match["title"])
    ]
    ranks = sorted({rank for _, rank, _ in found if rank is not None})
    return [Heading(offset, 1 if rank is None else ranks.index(rank) + 1, title) for offset, rank, title in found]


def in_outline(
    positions: Iterable[Place], offsets: Sequence[int], headings: Sequence[Heading], prose: str
) -> Iterator[Place]:
    """The `positions` of `offsets`, each with its heading and paragraph. Only paragraphs with words are counted."""
    starts = [match.start() for match in _PARAGRAPH.finditer(prose)]
    heading_starts = [heading.offset for heading in headings]
    for at, offset in zip(positions, offsets, strict=True):
        title, paragraph = None, at.line
        if at.part in _IN_FLOW:
            paragraph = bisect_right(starts, offset)
            if paragraph < len(starts) and prose.find("\n", offset, starts[paragraph]) < 0:
                paragraph += 1  # among the marks that open a paragraph
            if passed := bisect_right(heading_starts, offset):
                start, _, title = headings[passed - 1]
                paragraph = max(0, paragraph - bisect_right(starts, start - 1) - 1)
        yield Place(at.part, at.offset, at.line, at.column, at.page, title, paragraph)


def line_moves(old: str, new: str, offsets: Sequence[int]) -> Iterator[tuple[int, bool]]:
    """Where each of `offsets` into `old` lies in its edited copy `new`, and whether its line is still there."""
    if not offsets or old == new:
        yield from ((offset, True) for offset in offsets)
        return
    from rapidfuzz.distance import Levenshtein

    old_lines, new_lines = _LINE.findall(old), _LINE.findall(new)
    old_starts, new_starts = (list(accumulate(map(len, lines), initial=0)) for lines in (old_lines, new_lines))
    steps = [step for step in Levenshtein.opcodes(old_lines, new_lines, score_hint=64) if step.tag != "insert"]
    firsts = [step.src_start for step in steps]
    for offset in offsets:
        line = bisect_right(old_starts, offset) - 1
        if line == len(old_lines):
            yield len(new), False
        elif (step := steps[bisect_right(firsts, line) - 1]).tag == "delete":
            yield new_starts[step.dest_start], False
        else:
            now = step.dest_start + line - step.src_start
            yield min(new_starts[now] + offset - old_starts[line], new_starts[now + 1] - 1), True
