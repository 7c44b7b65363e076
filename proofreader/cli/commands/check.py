"""`proofreader check`: report the findings in files and folders."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from proofreader.cli.arguments import add_common, add_settings
from proofreader.cli.checking import STANDARD_STREAM, FileChecker
from proofreader.cli.reporting import interface_language
from proofreader.cli.terminal import CLEAN, FAILED, FOUND, counted, explain, say
from proofreader.documents import SUFFIXES
from proofreader.finding import whole_percent
from proofreader.messages import Message, ProofreaderError
from proofreader.report import Erratum, Sheet, errata, require_report_name, sheet_of, write_report
from proofreader.review.folder import is_duplicate, walk
from proofreader.storage import UserData
from proofreader.text.printable import UNPRINTABLE, printable

SKIPPED_FILES_NAMED = 5

SUMMARY = "report the findings in files and folders"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Report findings. Exits 0 with none, 1 with some, 2 on an error."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("--format", choices=["text", "jsonl"], default="text")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the errata, as .html or .xlsx")
    add_common(parser)
    add_settings(parser)


def run(arguments: Namespace) -> int:
    failures: list[str] = []

    def fail(error: Exception, path: str | None = None) -> None:
        if str(error) not in failures:  # a damaged model fails every file in the same words
            explain(error, path)
        failures.append(str(error))

    books = [_files(path, fail) for path in arguments.paths]
    paths = list(dict.fromkeys(file for files in books for file in files))
    if arguments.report:
        require_report_name(arguments.report, paths)
    checker = FileChecker(arguments)
    for files in books:
        checker.read_together(files)
    show = _as_json if arguments.format == "jsonl" else _as_text
    entries: list[Erratum] = []
    sheets: list[Sheet] = []
    checked = 0
    for done, path in enumerate(paths):
        try:
            document = checker.open(path)
            text, findings = document.text, checker.findings(document, done, len(paths))
            found = list(errata(document, text, findings))
            if arguments.report:
                sheets.append(sheet_of(document, text, findings, UserData().records.load(document.path, text), path))
        except Exception as error:
            fail(error, path)
            continue
        print("".join(f"{show(path, entry)}\n" for entry in found), end="", flush=True)
        entries += found
        checked += 1
    if checked and arguments.format == "text":
        failed = f"; {len(failures)} could not be checked" if failures else ""
        say(f"{counted(len(entries), 'finding')} in {counted(checked, 'file')}{failed}")
    if checked and arguments.report:
        write_report(arguments.report, sheets, interface_language())
    return FAILED if failures else FOUND if entries else CLEAN


def _files(path: str, fail: Callable[[Exception], None]) -> list[str]:
    if path == STANDARD_STREAM or not os.path.isdir(path):
        return [path]
    files, unknown, duplicates = list[str](), list[str](), list[str]()
    for file in walk(path, fail):
        known = file.suffix.lower() in SUFFIXES
        (unknown if not known else duplicates if is_duplicate(file) else files).append(str(file))
    for skipped, why in ((unknown, "of another type"), (duplicates, "with the text of another")):
        if skipped:
            more = ", …" if len(skipped) > SKIPPED_FILES_NAMED else ""
            say(f"skipped {counted(len(skipped), 'file')} {why}: {', '.join(skipped[:SKIPPED_FILES_NAMED])}{more}")
    if not files:
        fail(ProofreaderError(Message("{path} holds no {suffixes} file.", path=path, suffixes=", ".join(SUFFIXES))))
    return files


def _as_json(path: str, entry: Erratum) -> str:
    place, finding = entry.place, entry.finding
    record = {
        "path": path,
        "part": place.part,
        "start": place.offset,
        "end": place.offset + len(finding.text),
        "line": place.line,
        "column": place.column,
        **({"page": place.page} if place.page else {}),
        "text": finding.text,
        "suggestions": finding.suggestions,
        "kind": finding.kind,
        "rule": finding.rule,
        "confidence": finding.confidence,
        "message": finding.message,
    }
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match.group()):04x}", json.dumps(record, ensure_ascii=False))


def _as_text(path: str, entry: Erratum) -> str:
    place, finding = entry.place, entry.finding
    part = "" if place.part == "body" else f"{place.part}: "
    part += f"page {place.page}: " if place.page else ""
    change = f"{finding.text or '(insert)'} → {entry.suggestion(str) or '?'}"
    details = f"{finding.message} [{finding.rule}, {whole_percent(finding.confidence)}%]"
    heading = f"{path}:{place.line}:{place.column}: {part}{change}  {details}"
    return f"{printable(heading)}\n    {printable(entry.context)}"
