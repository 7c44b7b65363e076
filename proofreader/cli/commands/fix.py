"""`proofreader fix`: apply the sure findings."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from proofreader.cli.arguments import add_common, add_settings
from proofreader.cli.checking import STANDARD_STREAM, FileChecker
from proofreader.cli.reporting import interface_language
from proofreader.cli.terminal import CLEAN, counted, say, say_all
from proofreader.documents import FORMATS, Document
from proofreader.messages import Message, ProofreaderError
from proofreader.report import is_same_file, require_report_name, sheet_of, write_report
from proofreader.review.fixes import fixes
from proofreader.review.queries import highlights, query_about
from proofreader.review.recorder import Recorder
from proofreader.storage import UserData
from proofreader.text.record import AUTHOR, Record, accepted_findings, unqueried

SUMMARY = "apply the sure findings"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Apply the sure findings: those with a confidence of 0.9 or more."
    parser.add_argument("path", metavar="FILE", help="a file, or - for standard input")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("-o", "--output", metavar="OUT", help="a file, or - for standard output")
    target.add_argument("--in-place", action="store_true", help="overwrite FILE")
    parser.add_argument(
        "--as",
        dest="read_as",
        choices=[name for name, known in FORMATS.items() if known.is_text],
        help="read FILE in this format, whatever its suffix",
    )
    parser.add_argument("--track-changes", action="store_true", help="Word: as revisions, with the reasons as comments")
    parser.add_argument("--comments", action="store_true", help="Word: every finding that is left, as a comment")
    parser.add_argument("--author", metavar="NAME", help="of revisions and comments (default: as in the settings)")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the errata, as .html or .xlsx")
    parser.add_argument("--output-encoding", metavar="NAME", help="text: write in this encoding (default: FILE's own)")
    add_common(parser)
    add_settings(parser)


def run(arguments: Namespace) -> int:
    output = arguments.path if arguments.in_place else arguments.output
    if not arguments.in_place and output != STANDARD_STREAM and is_same_file(arguments.path, output):
        raise ProofreaderError(Message("{path} is the file to be fixed: use --in-place to overwrite it.", path=output))
    if arguments.report:
        require_report_name(arguments.report, [arguments.path, output])
    checker, data = FileChecker(arguments), UserData()
    document, target = checker.open(arguments.path), None if output == STANDARD_STREAM else Path(output)
    _prepare(document, target, arguments)
    document.author = data.settings.get("editor_name", "") if arguments.author is None else arguments.author
    commenting = arguments.comments or document.format.highlights
    translate = interface_language() if commenting or arguments.track_changes or arguments.report else str

    earlier = data.records.load(document.path, document.text)
    findings = unqueried(checker.findings(document), earlier.queries)
    change, sure = fixes(document, document.text, (finding for finding in findings if finding.sure))
    settled = {finding.start for finding in sure}
    left = [f.shifted(change.moved(f.start) - f.start) for f in findings if f.start not in settled]
    recorder = Recorder(earlier)
    if sure:
        recorder.follow(change, document.text, [replace(f, message=translate(f.message)) for f in sure])
    if commenting:
        recorder.amend(recorder.asking([*recorder.queries, *(query_about(finding, translate) for finding in left)]))
    fixed, record = change.apply(document.text), recorder.snapshot().record()

    if document.format.highlights:
        _mark(document, target, record)
    elif record != earlier or not arguments.in_place or arguments.output_encoding or target is None:
        _write(document, target, fixed, record, earlier, arguments)
        if target and not earlier.is_empty:  # a batch of files leaves nothing in the user's folder
            data.records.save(target, fixed, record)
    if arguments.report:
        write_report(arguments.report, [sheet_of(document, fixed, left, record)], translate)
    say_all(data.take_notices())
    say(f"{counted(len(sure), 'finding')} fixed, {len(left)} left {'as comments' if commenting else 'to review'}")
    return CLEAN


def _prepare(document: Document, target: Path | None, arguments: Namespace) -> None:
    """A wrong name or option fails here, before the long check."""
    if arguments.read_as:
        document.read_as(arguments.read_as)
    if document.unknown_format:
        raise ProofreaderError(
            Message(
                "{path} was not fixed: its type is unknown, and fixes would damage data or code. "
                "If it is prose, add --as text.",
                path=arguments.path,
            )
        )
    if document.original and arguments.in_place:
        raise ProofreaderError(Message("{path} is never overwritten: name a copy with -o.", path=arguments.path))
    if document.saving_note:
        say(f"{arguments.path}: {document.saving_note}")
    if document.format.highlights:
        document.render_highlights([], target)
    elif arguments.comments and not document.format.holds_comments:
        raise ProofreaderError(Message("{path} cannot hold comments: use --report instead.", path=arguments.path))
    else:
        document.render(document.text, target, encoding=arguments.output_encoding, tracked=arguments.track_changes)


def _write(
    document: Document, target: Path | None, text: str, record: Record, earlier: Record, arguments: Namespace
) -> None:
    how = {"encoding": arguments.output_encoding, "tracked": arguments.track_changes}
    if target:
        document.save(
            text, target, accepted=accepted_findings(record), queries=record.queries, asked=earlier.queries, **how
        )
    else:
        data = document.render(text, None, accepted=accepted_findings(record), **how)
        sys.stdout.buffer.write(document.with_queries(data, record.queries, earlier.queries))


def _mark(document: Document, target: Path | None, record: Record) -> None:
    marks, author = highlights(record.queries), document.author or AUTHOR
    if target:
        document.save_highlights(marks, target, author)
    else:
        sys.stdout.buffer.write(document.render_highlights(marks, None, author))
