"""Join lines into paragraphs, across columns and pages. Only a line that is full runs on into another."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from proofreader.documents.formats.pdf.pages import Line
from proofreader.text.wrapping import STOPS, UNSPACED

_NEIGHBOURS = 5  # lines on each side, which show where the column's edges are
_NARROWEST = 10  # characters; a narrower column is a table's
_ENDS_SENTENCE = re.compile(rf"[{STOPS}：:；][”’」』）)》\"'\d\[\]①-⑳]{{0,6}}$")
_FIRST_WORD = re.compile(rf"[^ \t{UNSPACED}]*+")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_NUMERAL = r"[\d一二三四五六七八九十百]{1,3}"
_ITEM = re.compile(rf"[•●■□◆※\uf000-\uf0ff]|\d{{1,3}}[.．](?!\d)|[（(]{_NUMERAL}[)）]|第{_NUMERAL}[章节節回条條]\s")
_CONTENTS_ENTRY = re.compile(r"(?:\t|[.…·] ?[.…·]) *\d+$")


@dataclass(frozen=True, slots=True)
class _Set:
    """A line as it is set in its column. Lengths are in sizes of its type."""

    line: Line
    indent: float
    room: float  # left at its end
    lead: float | None  # from the line before; None for the first of a column


def commonest_size(pages: list[list[Line]]) -> float:
    sizes = Counter[float]()
    for line in (line for page in pages for line in page):
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=1)


def paragraphs(pages: list[list[Line]], body_size: float) -> list[list[Line]]:
    lines = [each for page in pages for column in _columns(page) for each in _set(column)]
    usual_lead = median([each.lead for each in lines if each.lead and each.room < 2] or [1.5])
    found: list[list[_Set]] = []
    body: list[_Set] = []  # the last paragraph in the body's type, which goes on after footnotes and captions
    current: list[_Set] = []
    for each in lines:
        if body and body is not current and _resumes(body, each, usual_lead):
            current = body
        elif not (current and _runs_on(current, each, usual_lead)):
            found.append(current := [])
        current.append(each)
        if each.line.size > body_size or _same_size(each.line.size, body_size):
            body = current
    return [[each.line for each in paragraph] for paragraph in found]


def word_break(before: str, after: str) -> str:
    """What stands for the end of a line within a paragraph."""
    return "" if _UNSPACED.search(before[-1] + after[0]) or before[-1] == "-" or after[0] in "\u202f\u180e" else " "


def _columns(page: list[Line]) -> Iterator[list[Line]]:
    """Runs of lines that follow each other across the page."""
    column = page[:1]
    for before, line in pairwise(page):
        step = line.across - before.across
        forwards = (
            step > 0 if line.direction == "right" else len(column) < 2 or step * (before.across - column[-2].across) > 0
        )
        if line.direction != before.direction or not forwards:
            yield column
            column = []
        column.append(line)
    if column:
        yield column


def _set(column: list[Line]) -> Iterator[_Set]:
    for index, line in enumerate(column):
        near = column[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS + 1]
        near = [other for other in near if _same_size(other.size, line.size)]
        edge = max(other.end for other in near)
        # A quotation that is set narrower shows its own edge.
        flush = sum(abs(other.end - line.end) < line.size / 4 for other in near) > 1 and line.text[-1].isalpha()
        narrow = line.end - line.start < _NARROWEST * line.size
        room = 99 if narrow else 0 if flush and edge - line.end < 5 * line.size else (edge - line.end) / line.size
        lead = abs(line.across - column[index - 1].across) / line.size if index else None
        yield _Set(line, (line.start - min(other.start for other in near)) / line.size, room, lead)


def _runs_on(paragraph: list[_Set], following: _Set, usual_lead: float) -> bool:
    last = paragraph[-1]
    before, after = last.line, following.line
    if before.direction != after.direction or not _same_size(before.size, after.size) or after.page > before.page + 2:
        return False
    word = _FIRST_WORD.match(after.text)
    needed = (word.end() + 1 if word else 0) * (after.end - after.start) / len(after.text) / after.size
    ended = _ENDS_SENTENCE.search(before.text[-10:])
    # A mark that may not start a line takes the character before it along.
    if last.room > max(needed * 1.3, 1.1 if ended else 3.1) or _CONTENTS_ENTRY.search(before.text[-12:]):
        return False
    if len(paragraph) > 1 and following.indent > last.indent + 1.5:  # only a first line may hang
        return False
    if ended:
        return following.indent < 0.8 and (following.lead or 0) < 1.15 * usual_lead and not _ITEM.match(after.text)
    return (following.lead or 0) < 1.6 * usual_lead and "\t" not in before.text[len(before.text) // 4 :]


def _resumes(paragraph: list[_Set], following: _Set, usual_lead: float) -> bool:
    return following.lead is None and following.indent < 0.8 and _runs_on(paragraph, following, usual_lead)


def _same_size(one: float, other: float) -> bool:
    return abs(one - other) < 0.06 * other
