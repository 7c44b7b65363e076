"""Tell running prose from rows of data, references, paths and commands, where a half-width mark is syntax."""

from __future__ import annotations

import re
from typing import Literal

from proofreader.scripts import HAN

Setting = Literal["prose", "unclear", "syntax"]

REACH = 300  # characters read on each side of a mark
_CLAUSE = 4  # Han characters; between shorter ones a mark may part the items of a list

_STOP = rf"[。！？…]|(?<=[{HAN}”》）])[.!?](?![A-Za-z0-9.])"
_ENDS_SENTENCE = re.compile(rf"(?:{_STOP})[”’」』）)\"]*\s*$")
_SIGN_OF_PROSE = re.compile(rf"{_STOP}|[：:]\s?[“「]")
_REFERENCE = re.compile(
    r"[\[［](?:[A-Z]|DB|CP|EB)(?:/[A-Z]{2})?[\]］]\s?[.．/,:]"  # GB/T 7714's type of document
    r"|(?:出版社|书局|書局|书馆|書館|学报|學報)\s?[,.]\s?(?:19|20)\d\d(?!\d|\s?年[^版])"
    r"|[,.]\s?(?:19|20)\d\d\s?(?:[,(:]\s?\d|\.\s*$)|\((?:19|20)\d\d\)\."
)
_CODE = re.compile(r"[\\=|{}<>$^_`]|--[a-z]|&&|::|[A-Za-z]\(|(?<!\S)-[A-Za-z]")
_PATH = re.compile(
    rf"[A-Za-z]:[\\/]|\\[\w.]|(?<![^\s\"“：])[~.]{{0,2}}/\w[^/]{{0,40}}/"
    rf"|(?<=[{HAN}\d)）])\.[a-z][a-z0-9]{{1,3}}(?![A-Za-z0-9])"
)
_COMMAND = re.compile(r"\s*(?:[$>] |(?:[a-z][a-z0-9.-]+|SELECT|INSERT|UPDATE) [^。，！？]*$)")
_ARGUMENT = re.compile(r"(?<![A-Za-z])[a-z]{2,} \S*$")
_PROSE_MARKS = "。！？，；"
_WORD_ENDS = _PROSE_MARKS + "、：“”「」 \t\u3000"
_CLAUSE_ENDS = _PROSE_MARKS + ",;:!?：“”「」（）()\"'"
_BRACKETS = "“”「」‘’（）()[]【】\"'"
_HAN = re.compile(f"[{HAN}]")


def setting(text: str, start: int, end: int) -> Setting:
    """What the mark at `text[start:end]` stands in."""
    above, _, before = text[max(0, start - REACH) : start].rpartition("\n")
    after, _, below = text[end : end + REACH].partition("\n")
    mark = text[start:end]
    line = before + mark + after
    if _REFERENCE.search(line) or _COMMAND.match(line) or is_in_path(text, start, end):
        return "syntax"
    if mark[0] in ",;" and _is_row(line, mark[0], above, below):
        return "syntax"
    left, right = _tail(before, _PROSE_MARKS), _head(after, _PROSE_MARKS)
    if _CODE.search(left + mark + right) or not _SIGN_OF_PROSE.search(line, max(0, len(before) - 1)):
        return "unclear"
    if "\t" in line.strip() or (_ARGUMENT.search(left) and " " in right):
        return "unclear"
    if mark[0] in ",;:" and _parts_items(before, after):
        return "unclear"
    return "prose"


def is_in_path(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is in an unbroken stretch that holds the name of a file or folder."""
    ends = _WORD_ENDS + "\n"
    before, after = text[max(0, start - 60) : start], text[end : end + 60]
    return bool(_PATH.search(_tail(before, ends) + text[start:end] + _head(after, ends)))


def _is_row(line: str, delimiter: str, above: str, below: str) -> bool:
    """Rows have as many fields as their neighbours. A field may be a sentence, but then another is short."""
    fields = line.split(delimiter)
    lines = [*above.split("\n")[-4:], *below.split("\n")[:4]]
    alike = [other for other in lines if other.count(delimiter) == len(fields) - 1]
    if not _SIGN_OF_PROSE.search(line):
        return max(map(len, fields)) <= 12 and (bool(alike) or len(fields) > 2)
    if not alike or min(map(len, fields)) > 6 or any(field.startswith(" ") for field in fields[1:]):
        return False
    # A header, or any row that is no sentence, gives the table away.
    return any(not _ENDS_SENTENCE.search(other) and len(other) <= 8 * len(fields) for other in alike)


def _parts_items(before: str, after: str) -> bool:
    if after.lstrip()[:1] in ("“", "「"):
        return False
    left, right = _tail(before, _CLAUSE_ENDS), _head(after, _CLAUSE_ENDS)
    if before[-1:] not in "”」）" and max(len(_HAN.findall(side)) for side in (left, right)) < _CLAUSE:
        return True
    # A short stretch in brackets or quotation marks, with no stop, shows a format or cites a source.
    left, right = _tail(before, _BRACKETS), _head(after, _BRACKETS)
    opened = before[: len(before) - len(left)].endswith(tuple("“「‘（([【\"'")) and right != after
    return opened and len(left + right) <= 16 and not _SIGN_OF_PROSE.search(left + right)


def _head(text: str, ends: str) -> str:
    return text[: min((at for end in ends if (at := text.find(end)) >= 0), default=None)]


def _tail(text: str, ends: str) -> str:
    return text[max(map(text.rfind, ends)) + 1 :]
