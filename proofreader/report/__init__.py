"""The errata report: a printable page or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from proofreader.documents.files import write_file
from proofreader.messages import Message, ProofreaderError
from proofreader.report.errata import Erratum, Translate, errata

__all__ = ["REPORT_SUFFIXES", "Erratum", "errata", "require_report_name", "write_report"]

REPORT_SUFFIXES = (".html", ".xlsx")


def require_report_name(path: Path) -> None:
    if path.suffix.lower() not in REPORT_SUFFIXES:
        raise ProofreaderError(
            Message("A report cannot be saved as {path}: end the name in .html or .xlsx.", path=path)
        )


def write_report(path: Path | str, entries: Iterable[Erratum], translate: Translate = str) -> None:
    """The suffix of `path` gives the format. `translate` is given every `Message` that the report prints."""
    path = Path(path)
    require_report_name(path)
    if path.suffix.lower() == ".html":
        from proofreader.report.page import render
    else:
        from proofreader.report.spreadsheet import render
    write_file(path, render(list(entries), translate))
