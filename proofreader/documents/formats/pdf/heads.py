"""Leave out running heads, running feet and page numbers.

They stand in a row at the edge of the page, in the same place on many pages. In such a row, most lines repeat their
words or count the pages. The first or last row of the body does neither.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from proofreader.documents.formats.pdf.pages import Line

_MARGIN = 0.2  # of the page's breadth
_ROWS = 2  # at each edge
_SAME_ROW = 3  # points
_NUMERALS = "0-9０-９᠐-᠙〇○一二三四五六七八九十百"
_FOLIO = re.compile(rf"[\W第]*+(?:[{_NUMERALS}]{{1,5}}|[ivxlc]{{1,7}})[\W页頁]*+")
_NUMBER = re.compile(r"\d{1,5}")


def without_running_heads(pages: list[list[Line]], body_size: float) -> list[list[Line]]:
    rows: dict[Hashable, list[Line]] = defaultdict(list)
    for line in (line for page in pages for line in _outermost(page) if line.size < 1.25 * body_size):
        place = round(line.across / _SAME_ROW)
        near = ((line.direction, place + step) for step in (0, -1, 1))
        rows[next((row for row in near if row in rows), (line.direction, place))].append(line)
    heads = {id(line) for row in rows.values() if _is_running(row) for line in row}
    return [[line for line in page if id(line) not in heads] for page in pages]


def _outermost(page: list[Line]) -> Iterator[Line]:
    for direction in {line.direction for line in page}:
        lines = [line for line in page if line.direction == direction]
        places = sorted({round(line.across / _SAME_ROW) for line in lines})
        outer = {*places[:_ROWS], *places[-_ROWS:]}
        for line in lines:
            if (
                round(line.across / _SAME_ROW) in outer
                and not _MARGIN < line.across / (line.page_breadth or 1) < 1 - _MARGIN
            ):
                yield line


def _is_running(row: list[Line]) -> bool:
    signs = [_signs(line) for line in row]
    pages = Counter(
        sign for sign, _ in {(sign, line.page) for line, own in zip(row, signs, strict=True) for sign in own}
    )
    running = sum(
        bool(_FOLIO.fullmatch(line.text)) or any(pages[sign] > 1 for sign in own)
        for line, own in zip(row, signs, strict=True)
    )
    # A full line of the body may repeat too, but it has the marks of a sentence.
    sentences = sum(bool(re.search("[。，᠃᠂]", line.text)) for line in row)
    return running > len(row) / 2 >= sentences


def _signs(line: Line) -> set[Hashable]:
    """Its words, and how far each of its numbers is from the page's."""
    return {_NUMBER.sub("", line.text), *(int(number) - line.page for number in _NUMBER.findall(line.text))}
