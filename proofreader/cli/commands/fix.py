"""`proofreader fix`: apply the sure findings."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from proofreader.cli.arguments import add_common, add_settings
from proofreader.cli.checking import STANDARD_STREAM, FileChecker, is_same_file
from proofreader.cli.reporting import interface_language, require_report
from proofreader.cli.terminal import CLEAN, counted, say, say_all
from proofreader.documents import FORMATS
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.report import sheet_of, write_report
from proofreader.review.fixes import fixes
from proofreader.review.queries import query_about
from proofreader.review.recorder import Recorder
from proofreader.storage import UserData
from proofreader.text.record import unqueried

_UNREAD_MARKUP = {".tex": "LaTeX", ".html": "HTML", ".htm": "HTML", ".xhtml": "HTML", ".ass": "ASS", ".ssa": "ASS"}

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
    parser.add_argument("--comments", action="store_true", help="Word, PDF: every finding that is left, as a comment")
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
        require_report(arguments.report, arguments.path, output)
    checker = FileChecker(arguments)
    document = checker.open(arguments.path)
    if arguments.read_as:
        document.read_as(arguments.read_as)
    if document.unknown_format:
        raise ProofreaderError(_why_not_fixed(Path(arguments.path)))
    if arguments.comments and not document.format.holds_comments:
        raise ProofreaderError(Message("{path} cannot hold comments: use --report instead.", path=arguments.path))
    target = None if output == STANDARD_STREAM else Path(output)
    how = {"encoding": arguments.output_encoding, "tracked": arguments.track_changes}
    document.render(document.text, target, **how)  # a wrong name or option fails before the long check

    data = UserData()
    earlier = data.records.load(document.path, document.text)
    findings = unqueried(checker.findings(document), earlier.queries)
    change, sure = fixes(document, document.text, (finding for finding in findings if finding.sure))
    left = [finding.shifted(change.moved(finding.start) - finding.start) for finding in _without(findings, sure)]
    translate = interface_language() if arguments.track_changes or arguments.comments or arguments.report else str
    sure = [replace(finding, message=translate(finding.message)) for finding in sure]
    recorder = Recorder(earlier)
    if sure:
        recorder.follow(change, document.text, sure)
    if arguments.comments:
        recorder.amend(recorder.asking([*recorder.queries, *(query_about(finding, translate) for finding in left)]))
    fixed, record = change.apply(document.text), recorder.snapshot().record()

    document.author = data.settings.get("editor_name", "") if arguments.author is None else arguments.author
    if target is None:
        rendered = document.render(fixed, None, accepted=sure, **how)
        sys.stdout.buffer.write(document.with_queries(rendered, record.queries, earlier.queries))
    elif record != earlier or not arguments.in_place or arguments.output_encoding:
        document.save(fixed, target, accepted=sure, queries=record.queries, asked=earlier.queries, **how)
        if not earlier.is_empty:  # a batch of files is not copied into the user's folder unasked
            data.records.save(target, fixed, record)
    if arguments.report:
        write_report(arguments.report, [sheet_of(document, fixed, left, record)], translate)
    say_all(data.take_notices())
    fate = "as comments" if arguments.comments else "to review"
    say(f"{counted(len(sure), 'finding')} fixed, {len(left)} left {fate}")
    return CLEAN


def _without(findings: list[Finding], settled: list[Finding]) -> list[Finding]:
    starts = {finding.start for finding in settled}
    return [finding for finding in findings if finding.start not in starts]


def _why_not_fixed(path: Path) -> Message:
    if markup := _UNREAD_MARKUP.get(path.suffix.lower()):
        return Message(
            "{path} was not fixed: {markup} markup cannot be told from prose, and would be damaged. "
            "Use proofreader check, or add --as text to take that risk.",
            path=path,
            markup=markup,
        )
    return Message(
        "{path} was not fixed: its type is unknown, and fixes would damage data or code. "
        "If it is prose, add --as text.",
        path=path,
    )
