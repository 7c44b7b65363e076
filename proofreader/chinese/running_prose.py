"""Tell running prose from rows of data, references, paths and commands, where a half-width mark is syntax."""

import re
from itertools import chain, takewhile
from typing import Literal

from proofreader.text.scripts import HAN

Setting = Literal["prose", "unclear", "syntax"]

REACH = 300  # characters read on each side of a mark
_CLAUSE = 4  # Han characters; between shorter ones a mark may part the items of a list

_STOP = rf"[。！？…]|(?<=[{HAN}”》）])[.!?](?![A-Za-z0-9.])"
_SIGN_OF_PROSE = re.compile(rf"{_STOP}|[：:]\s?[“「]|[；：]$")
_ENDS_STATEMENT = re.compile(rf"[。，！：]|[{HAN}][.!](?![A-Za-z0-9])|[吗嗎呢吧][？?]")
_QUESTION = re.compile("[吗嗎呢吧么麼谁誰哪啥怎何否几幾]|多[少久大]|[难難]道|[还還]是|(.)[不没沒]\\1")
_REFERENCE = re.compile(
    r"[\[［](?:[A-Z]|DB|CP|EB)(?:/[A-Z]{2})?[\]］]\s?[.．/,:]"  # GB/T 7714's type of document
    r"|(?:出版社|书局|書局|书馆|書館|学报|學報)\s?[,.]\s?(?:19|20)\d\d(?!\d|\s?年[^版])"
    r"|[,.]\s?(?:19|20)\d\d\s?(?:[,(:]\s?\d|\.\s*$)|\((?:19|20)\d\d\)\."
)
_CODE = re.compile(r"[\\=|{}<>$^_`]|--[a-z]|&&|::|[A-Za-z]\(|(?<!\S)-[A-Za-z]")
# Inside the brackets of a call, an index or a formula, or a string that is assigned.
_IN_CODE = re.compile(r"(?:\((?<=[a-z_]\()(?=[^)]*[=_\"'])|[\[{]|=\s?[\"'(])[^()\[\]{}，。]*$")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")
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
    above, before, after, below = _around(text, start, end)
    mark = text[start:end]
    line = before + mark + after
    if _REFERENCE.search(line) or _COMMAND.match(line) or is_in_path(text, start, end):
        return "syntax"
    if _is_foreign(before[-40:] + after[:40]) or _IN_CODE.search(before[-60:]):
        return "syntax"
    if mark[0] in ",;，" and (among_rows := _among_rows(line, mark[0], above, below)):
        return among_rows
    left, right = _tail(before, _PROSE_MARKS), _head(after, _PROSE_MARKS)
    if not _SIGN_OF_PROSE.search(line) or "\t" in line.strip():
        return "unclear"
    if _CODE.search(left + mark + right) or (_ARGUMENT.search(left) and " " in right):
        return "unclear"
    if mark[0] in ",;:" and _parts_items(before, after):
        return "unclear"
    if mark == ", " and not _ENDS_STATEMENT.search(line):  # as in an index
        return "unclear"
    if mark == "?" and _HAN.match(after) and not _QUESTION.search(left):  # may stand for a lost character
        return "unclear"
    return "prose"


def is_reference(line: str) -> bool:
    return bool(_REFERENCE.search(line))


def line_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What its line has before and after `text[start:end]`, as far as `REACH`."""
    return _around(text, start, end)[1:3]


def count_han(text: str) -> int:
    return len(_HAN.findall(text))


def _is_foreign(text: str) -> bool:
    """An English sentence may quote a Chinese word."""
    words = len(_LATIN_WORD.findall(text))
    return words > 2 and words >= count_han(text) and not any(mark in text for mark in "，。、")


def is_in_record(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is in a reference, a command or a row of data, which are full of names."""
    above, before, after, below = _around(text, start, end)
    line = before + text[start:end] + after
    if not _HAN.search(line):
        return False
    if _REFERENCE.search(line) or _COMMAND.match(line):
        return True
    return any(_among_rows(line, mark, above, below) == "syntax" for mark in ",;\t" if mark in line.strip())


def is_in_path(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is in an unbroken stretch that holds the name of a file or folder."""
    ends = _WORD_ENDS + "\n"
    before, after = text[max(0, start - 60) : start], text[end : end + 60]
    return bool(_PATH.search(_tail(before, ends) + text[start:end] + _head(after, ends)))


def _around(text: str, start: int, end: int) -> tuple[str, str, str, str]:
    """The lines above, its own line before and after it, and the lines below."""
    above, _, before = text[max(0, start - REACH) : start].rpartition("\n")
    after, _, below = text[end : end + REACH].partition("\n")
    return above, before, after, below


def _among_rows(line: str, delimiter: str, above: str, below: str) -> Setting | None:
    """Rows have as many fields as their neighbours. A field may be a sentence, but then another is short."""
    fields = line.split(delimiter)
    sides = reversed(above.split("\n")), below.split("\n")
    runs = (takewhile(lambda other: other.count(delimiter) == len(fields) - 1, filter(None, side)) for side in sides)
    rows = {line, *chain(*runs)}
    if not _SIGN_OF_PROSE.search(line):
        return "syntax" if max(map(len, fields)) <= 12 and (len(rows) > 1 or len(fields) > 3) else None
    if len(rows) == 1:
        return None
    if any(not _SIGN_OF_PROSE.search(row) and len(row) <= 6 * len(fields) for row in rows):  # such as a header
        return "syntax" if delimiter != "，" and len(fields) > 2 else "unclear"
    keyed = all(min(map(len, row.split(delimiter))) <= _CLAUSE for row in rows)
    return "unclear" if keyed and len(rows) > 2 else None


def _parts_items(before: str, after: str) -> bool:
    if after.lstrip()[:1] in ("“", "「"):
        return False
    left, right = _tail(before, _CLAUSE_ENDS), _head(after, _CLAUSE_ENDS)
    if before[-1:] not in "”」）" and max(len(_HAN.findall(side)) for side in (left, right)) < _CLAUSE:
        return True
    # Short items one after another want 、 rather than a comma.
    items = (left, before.endswith("," + left)), (right, after.startswith(right + ","))
    if any(between_commas and 0 < len(item.strip()) <= _CLAUSE for item, between_commas in items):
        return True
    # A short stretch in brackets or quotation marks, with no stop, shows a format or cites a source.
    left, right = _tail(before, _BRACKETS), _head(after, _BRACKETS)
    opened = before[: len(before) - len(left)].endswith(tuple("“「‘（([【\"'")) and right != after
    return opened and len(left + right) <= 16 and not _SIGN_OF_PROSE.search(left + right)


def _head(text: str, ends: str) -> str:
    return text[: min((at for end in ends if (at := text.find(end)) >= 0), default=None)]


def _tail(text: str, ends: str) -> str:
    return text[max(map(text.rfind, ends)) + 1 :]
