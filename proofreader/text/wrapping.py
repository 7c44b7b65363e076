"""Tell the line ends that a program put in at a fixed column from those that the writer meant.

A line that stops in mid-sentence could have been wrapped at any column from its own length up to where the next word
would have fitted. A text is wrapped when nearly all such lines agree on one column, hardly any line is longer, and they
read as running prose, which the equal lines of a poem do not. Each block between blank lines may have its own column;
one too short to show it takes the document's. With no such evidence, every line end stays.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from proofreader.text.scripts import HAN

UNSPACED = HAN + "\u3000-\u303f\uff00-\uffef“”‘’…—"
STOPS = "。！？!?.…\u1803\u1809\ue237"
NARROWEST, WIDEST = 10, 200  # in characters
NARROWEST_SPACED = 24
AGREEMENT = 0.8

_CLOSERS = "”’」』）)》\"'"
_HANGING = STOPS + _CLOSERS + "，、；："  # may hang in the margin, or pull the character before it to the next line
_STOP_INSIDE = re.compile(rf"(?:[。！？\u1803\ue237]|[.!?] )[{_CLOSERS} ]*[^{_HANGING} ]")
_FIRST_WORD = re.compile(rf"[“‘「『（《]*(?:[{UNSPACED}]|(?P<spaced>[^ {UNSPACED}]{{1,40}}))?[{_HANGING}]{{0,3}}")
_ITEM = re.compile(
    r"[-*+•·●■□◆※#>] |[•●■□◆※①-⑳]|\d{1,3}(?:[.．)](?!\d)|、)|[（(][\d一二三四五六七八九十]{1,3}[)）]"
    r"|[一二三四五六七八九十]{1,3}、|第[\d一二三四五六七八九十百]+[章节節回条條]\s"
)
_LINE = re.compile(r"([ \t\u3000]*)([^\r\n]*)(?:\r\n?|\n|\Z)")
_SOMETIMES_NARROW = re.compile("[“”‘’…—·]")


class _Line(NamedTuple):
    start: int
    end: int
    indent: str
    words: str

    @property
    def ends_sentence(self) -> bool:
        return self.words.rstrip(_CLOSERS).endswith((*STOPS, "：", ":"))


class _Column(NamedTuple):
    in_cells: bool  # whether a wide character counts twice
    width: int


def wrapped_line_ends(text: str) -> Iterator[tuple[int, int]]:
    """The gaps, from the end of one line's words to the start of the next one's, that only wrapping made."""
    blocks = list(_blocks(text))
    common = _wrap_column(blocks)
    for block in blocks:
        # Evidence from the whole document outweighs a chance agreement in one block, if the block fits it.
        fits = common and all(_least_column(line, common.in_cells) <= common.width for line in block)
        column = common if fits or len(blocks) == 1 else _wrap_column([block]) or common
        if column:
            yield from ((a.end, b.start) for a, b in pairwise(block) if column.width in _columns(a, b, column.in_cells))


def _blocks(text: str) -> Iterator[list[_Line]]:
    block: list[_Line] = []
    for match in _LINE.finditer(text):
        if words := match[2].rstrip(" \t"):
            block.append(_Line(match.start(2), match.start(2) + len(words), match[1], words))
        elif block:
            yield block
            block = []


def _wrap_column(blocks: list[list[_Line]]) -> _Column | None:
    pairs = [(a, b) for block in blocks for a, b in pairwise(block) if not _starts_paragraph(a, b)]
    unfinished = [(a, b) for a, b in pairs if not a.ends_sentence]
    votes = _votes(unfinished)
    if not votes:
        return None
    # A line that ends a sentence may be full or not, so it can only back up the others.
    backing = _votes([(a, b) for a, b in pairs if a.ends_sentence])
    column = max(votes, key=lambda column: (votes[column], backing[column], not column.in_cells, column.width))
    widths = [_least_column(line, column.in_cells) for block in blocks for line in block]
    # A short line, such as a heading, says nothing either way.
    telling = sum(2 * _least_column(line, column.in_cells) > column.width for line, _ in unfinished)
    if votes[column] < AGREEMENT * telling or sum(width > column.width for width in widths) > votes[column] / 10:
        return None
    full = [pair for pair in unfinished if column.width in _columns(*pair, column.in_cells)]
    enough = len(full) > 1 or (backing[column] and _STOP_INSIDE.search(full[0][0].words))
    return column if enough and _is_running_prose(full, column) else None


def _votes(pairs: list[tuple[_Line, _Line]]) -> Counter[_Column]:
    spans = Counter((cells, _columns(a, b, cells)) for cells in (False, True) for a, b in pairs)
    votes = Counter[_Column]()
    for (in_cells, widths), lines in spans.items():
        for width in widths:
            votes[_Column(in_cells, width)] += lines
    return votes


def _is_running_prose(full: list[tuple[_Line, _Line]], column: _Column) -> bool:
    """Whether sentences ignore these line ends, as they do not in verse or in a list of phrases."""
    if sum(line.words[-1] not in "，、；,;\u1802" for line, _ in full) < len(full) / 2:
        return False
    lines = {line for pair in full for line in pair}
    stops_inside = sum(bool(_STOP_INSIDE.search(line.words)) for line in lines)
    short_ends = sum(b.ends_sentence and _least_column(b, column.in_cells) < column.width - 2 for _, b in full)
    # Words leave a ragged edge, so that a few lines of spaced text may agree by chance.
    ragged = any(" " in line.words and _first_word(following)["spaced"] for line, following in full)
    if ragged and not stops_inside and (len(full) < 3 or column.width < 2 * NARROWEST_SPACED):
        return False
    return stops_inside + short_ends >= len(full) / 20


def _columns(line: _Line, following: _Line, in_cells: bool) -> range:
    """The wrap columns at which `line` would have ended where it does."""
    if not NARROWEST <= len(line.indent + line.words) <= WIDEST or _starts_paragraph(line, following):
        return range(0)
    word = _first_word(following)
    room = _width(line.indent + line.words + word.group(), in_cells)
    if word["spaced"] and line.words[-1] < "\u2014":
        room += 1
        if room <= NARROWEST_SPACED:
            return range(0)
    return range(_least_column(line, in_cells), room)


def _first_word(line: _Line) -> re.Match[str]:
    match = _FIRST_WORD.match(line.words)
    assert match  # every part of the pattern is optional
    return match


def _starts_paragraph(line: _Line, following: _Line) -> bool:
    indented = len(following.indent) > len(line.indent) and not _ITEM.match(line.words)
    return indented or "\u3000" in following.indent or "\t" in line.words or bool(_ITEM.match(following.words))


def _least_column(line: _Line, in_cells: bool) -> int:
    kept = line.indent + line.words.rstrip(_HANGING)
    return _width(kept, True) - len(_SOMETIMES_NARROW.findall(kept)) if in_cells else len(kept)


def _width(text: str, in_cells: bool) -> int:
    # In GBK a wide character takes two bytes, and any other, replaced or not, takes one.
    return len(text.encode("gbk", errors="replace")) if in_cells else len(text)
