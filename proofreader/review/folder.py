"""The files of a folder, in the order of a book's chapters."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from proofreader.documents import SUFFIXES
from proofreader.documents.files import unreadable

ERRATA_MARK = b'<meta name="generator" content="Proofreader">'
_SAVED_AS_WORD = (".doc", ".wps", ".odt", ".rtf")
_MARKED_COPY = re.compile("(.+) (?:marked|批注本)")  # as the window names it, in either language
_FRONT_MATTER = re.compile(
    r"(?i)[自代总總]?序[言章幕\W\d一二三]|前言|引[言子]|楔子|[绪緒导導][论論言]|目[录錄]|preface|foreword"
)
_BACK_MATTER = re.compile(
    r"(?i)[后後][记記]|尾[声聲]|[结結][语語]|附[录錄]|跋\W|致[谢謝]|[参參]考文[献獻]|索引|appendix|afterword"
)
_DIGITS = {digit: value for value, digit in enumerate("〇一二三四五六七八九")} | {"零": 0, "两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_NUMBER = re.compile(rf"(\d+|[{''.join([*_DIGITS, *_POWERS])}]+)")


def walk(folder: Path | str, fail: Callable[[Exception], None]) -> Iterator[Path]:
    """Every file, in order, but for hidden ones and Word's lock files."""
    for inside, folders, names in os.walk(folder, onerror=lambda error: fail(unreadable(error.filename, error))):
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=_order)
        files = (Path(inside, name) for name in sorted(names, key=_order) if not name.startswith((".", "~$")))
        yield from (file for file in files if not file.is_fifo())


def is_duplicate(file: Path) -> bool:
    """Whether it only repeats another file's text, and would have that file's errors counted twice."""
    suffix = file.suffix.lower()
    if suffix in _SAVED_AS_WORD:  # the Word copy holds the corrections
        return os.path.exists(file.with_suffix(".docx"))
    if suffix == ".pdf" and (marked := _MARKED_COPY.fullmatch(file.stem)):
        return os.path.exists(file.with_stem(marked[1]))
    if suffix == ".html":
        with suppress(OSError), file.open("rb") as page:
            return ERRATA_MARK in page.read(512)
    return False


def chapter_files(folder: Path) -> Iterator[Path]:
    def fail(error: Exception) -> None:
        raise error

    return (file for file in walk(folder, fail) if file.suffix.lower() in SUFFIXES and not is_duplicate(file))


def _order(name: str) -> tuple[int, list[str | int], str]:
    """Numbers count by their value: 2 comes before 10, and 第二章 before 第十章."""
    pieces = _NUMBER.split(os.path.splitext(name)[0].casefold())
    matter = -1 if _FRONT_MATTER.match(name) else 1 if _BACK_MATTER.match(name) else 0
    return matter, [_value(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    total = digits = 0
    for character in number:
        if character in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[character], 0
        else:
            digits = 10 * digits + _DIGITS[character]
    return total + digits
