"""The errata sheet: a printable page or a spreadsheet."""

import os
from collections.abc import Iterable
from pathlib import Path

from proofreader.messages import Message, ProofreaderError
from proofreader.report.errata import Erratum, Translate, errata
from proofreader.report.sheet import Sheet, sheet_of
from proofreader.runtime.atomic import write_file

__all__ = [
    "REPORT_SUFFIXES",
    "Erratum",
    "Sheet",
    "errata",
    "is_same_file",
    "require_report_name",
    "sheet_of",
    "write_report",
]

REPORT_SUFFIXES = (".html", ".xlsx")


def require_report_name(path: Path, documents: Iterable[Path | str] = ()) -> None:
    """It must have a report's suffix, and be none of `documents`."""
    if path.suffix.lower() not in REPORT_SUFFIXES:
        raise ProofreaderError(
            Message("A report cannot be saved as {path}: end the name in .html or .xlsx.", path=path)
        )
    if any(is_same_file(path, document) for document in documents):
        raise ProofreaderError(Message("The report would overwrite {path}.", path=path))


def is_same_file(path: Path | str, other: Path | str) -> bool:
    """Also if neither exists yet."""
    try:
        return Path(path).samefile(other)
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)


def write_report(path: Path | str, sheets: Iterable[Sheet], translate: Translate = str) -> None:
    """One report for the `sheets` of any number of files, in the format that the suffix of `path` names.

    `translate` is given every `Message` that the report prints.
    """
    path = Path(path)
    require_report_name(path)
    if path.suffix.lower() == ".html":
        from proofreader.report.page import render
    else:
        from proofreader.report.spreadsheet import render
    write_file(path, render(list(sheets), translate))
