"""`proofreader compare`: the errata between two versions of a document."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from proofreader.cli.arguments import add_encoding
from proofreader.cli.reporting import interface_language
from proofreader.cli.terminal import CLEAN, counted, say, say_all
from proofreader.documents import open_document
from proofreader.report import require_report_name, write_report
from proofreader.report.tables import cells
from proofreader.review.comparing import compare
from proofreader.text.printable import printable

SUMMARY = "list the corrections between two versions"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "List what was corrected between two versions, which may be in different formats."
    parser.add_argument("old", type=Path, metavar="OLD")
    parser.add_argument("new", type=Path, metavar="NEW")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the errata, as .html or .xlsx")
    add_encoding(parser)


def run(arguments: Namespace) -> int:
    if arguments.report:
        require_report_name(arguments.report, [arguments.old, arguments.new])
    old, new = (open_document(path, arguments.encoding) for path in (arguments.old, arguments.new))
    say_all(f"{document.path}: {note}" for document in (old, new) for note in document.notes)
    sheet = compare(old, new)
    if arguments.report:
        write_report(arguments.report, [sheet], interface_language())
    for entry in sheet.entries:
        place, wrong, right, _, _, note = cells(entry, str)
        print(printable(f"{place}: {wrong} → {right}  [{entry.kind}]  {note}".rstrip()))
    say(counted(len(sheet.entries), "correction"))
    return CLEAN
