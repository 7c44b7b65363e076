"""`proofreader fix`: apply the sure findings."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from proofreader.cli.arguments import add_common, add_settings
from proofreader.cli.checking import STANDARD_STREAM, FileChecker, is_same_file
from proofreader.cli.terminal import CLEAN, counted, say
from proofreader.documents import FORMATS
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.review.fixes import fixes
from proofreader.storage import UserData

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
    parser.add_argument("--output-encoding", metavar="NAME", help="text: write in this encoding (default: FILE's own)")
    add_common(parser)
    add_settings(parser)


def run(arguments: Namespace) -> int:
    output = arguments.path if arguments.in_place else arguments.output
    if not arguments.in_place and output != STANDARD_STREAM and is_same_file(arguments.path, output):
        raise ProofreaderError(Message("{path} is the file to be fixed: use --in-place to overwrite it.", path=output))
    checker = FileChecker(arguments)
    document = checker.open(arguments.path)
    if arguments.read_as:
        document.read_as(arguments.read_as)
    if document.unknown_format:
        raise ProofreaderError(_why_not_fixed(Path(arguments.path)))
    target = None if output == STANDARD_STREAM else Path(output)
    how = {"encoding": arguments.output_encoding, "tracked": arguments.track_changes}
    document.render(document.text, target, **how)  # a wrong name or option fails before the long check

    findings = checker.findings(document)
    change, sure = fixes(document, document.text, (finding for finding in findings if finding.sure))
    fixed = change.apply(document.text)
    if arguments.track_changes:
        sure = _in_interface_language(sure)
    if target is None:
        sys.stdout.buffer.write(document.render(fixed, None, accepted=sure, **how))
    elif sure or not arguments.in_place or arguments.output_encoding:
        document.save(fixed, target, accepted=sure, **how)
    say(f"{counted(len(sure), 'finding')} fixed, {len(findings) - len(sure)} left to review")
    return CLEAN


def _in_interface_language(findings: list[Finding]) -> list[Finding]:
    from proofreader.gui.i18n import translator_for

    translate = translator_for(UserData().settings.get("language", "system"))
    return [replace(finding, message=translate(finding.message)) for finding in findings]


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
