"""One file's share of the errata sheet: what was corrected, what was queried, and what is still open."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from proofreader.documents import Document
from proofreader.finding import Finding
from proofreader.report.errata import Entry, Erratum, placed
from proofreader.text.prose import OPAQUE, SKIP
from proofreader.text.record import Record, unqueried

_UNCOUNTED = re.compile(f"[\\s{OPAQUE}{SKIP}\u180b-\u180f\u200c\u200d]+")


class Sheet(NamedTuple):
    file: str
    characters: int  # of the prose, with punctuation and without spaces
    entries: list[Erratum]


def sheet_of(
    document: Document, text: str, findings: Iterable[Finding], record: Record | None = None, name: str | None = None
) -> Sheet:
    """`findings` and `record` are those of `text`. The default `name` is the file's, without its folder."""
    corrections, queries = record or Record()
    entries: list[Entry] = [(finding, finding.kind, "open") for finding in unqueried(findings, queries)]
    for each in corrections:
        entries.append((as_finding(each.start, each.end, each.old, (each.new,), each.reason), each.kind, "corrected"))
    for start, end, question, kind, suggestions in queries:
        entries.append((as_finding(start, end, text[start:end], suggestions, question), kind, "queried"))
    return sheet_with(document, text, entries, name)


def sheet_with(document: Document, text: str, entries: Iterable[Entry], name: str | None = None) -> Sheet:
    prose, in_order = document.prose(text), sorted(entries, key=lambda entry: entry[0].start)
    name = name or (document.path.name if document.path else "-")
    return Sheet(name, len(_UNCOUNTED.sub("", prose)), list(placed(document, text, in_order, prose)))


def as_finding(start: int, end: int, wrong: str, right: tuple[str, ...], note: str) -> Finding:
    """An entry of the record, in the shape that the sheet prints. Its kind is kept beside it."""
    return Finding(start, end, wrong, right, "spelling", "", 1.0, note)
