"""The files of a folder, in the order of a book's chapters."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from proofreader.documents import SUFFIXES
from proofreader.documents.files import unreadable

ERRATA_MARK = b'<meta name="generator" content="Proofreader">'
_SAVED_AS_WORD = (".doc", ".wps", ".odt", ".rtf")
_DIGITS = {digit: value for value, digit in enumerate("〇一二三四五六七八九")} | {"零": 0, "两": 2}
_POWERS = {"十": 10, "百": 100, "千": 1000}
_NUMBER = re.compile(rf"(\d+|[{''.join([*_DIGITS, *_POWERS])}]+)")


def walk(folder: Path | str, fail: Callable[[Exception], None]) -> Iterator[Path]:
    """Every file, in order, but for hidden ones and Word's lock files."""
    for inside, folders, names in os.walk(folder, onerror=lambda error: fail(unreadable(error.filename, error))):
        folders[:] = sorted((name for name in folders if not name.startswith(".")), key=_order)
        files = (Path(inside, name) for name in sorted(names, key=_order) if not name.startswith((".", "~$")))
        yield from (file for file in files if not file.is_fifo())


def is_errata(file: Path) -> bool:
    """A sheet of our own quotes the book's errors, and is no part of it."""
    if file.suffix.lower() == ".html":
        with suppress(OSError), file.open("rb") as page:
            return ERRATA_MARK in page.read(512)
    return False


def chapter_files(folder: Path) -> Iterator[Path]:
    """A file that has been saved as Word gives way to that copy, which holds the corrections."""

    def fail(error: Exception) -> None:
        raise error

    for file in walk(folder, fail):
        superseded = file.suffix.lower() in _SAVED_AS_WORD and os.path.exists(file.with_suffix(".docx"))
        if file.suffix.lower() in SUFFIXES and not superseded and not is_errata(file):
            yield file


def _order(name: str) -> tuple[list[str | int], str]:
    """Numbers count by their value: 2 comes before 10, and 第二章 before 第十章."""
    pieces = _NUMBER.split(os.path.splitext(name)[0].casefold())
    return [_value(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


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
