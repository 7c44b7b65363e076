"""`proofreader fix`: apply the sure findings."""

from __future__ import annotations

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from proofreader.cli.review import STANDARD_STREAM, Review, is_same_file
from proofreader.cli.terminal import CLEAN, counted, say
from proofreader.finding import Finding, apply
from proofreader.messages import Message, ProofreaderError
from proofreader.storage import UserData

_UNREAD_MARKUP = {".tex": "LaTeX", ".html": "HTML", ".htm": "HTML", ".xhtml": "HTML", ".ass": "ASS", ".ssa": "ASS"}


def run(arguments: Namespace) -> int:
    output = arguments.path if arguments.in_place else arguments.output
    if not arguments.in_place and output != STANDARD_STREAM and is_same_file(arguments.path, output):
        raise ProofreaderError(Message("{path} is the file to be fixed: use --in-place to overwrite it.", path=output))
    review = Review(arguments)
    document = review.open(arguments.path)
    if arguments.read_as:
        document.read_as(arguments.read_as)
    if document.unknown_format:
        raise ProofreaderError(_why_not_fixed(Path(arguments.path)))
    target = None if output == STANDARD_STREAM else Path(output)
    how = {"encoding": arguments.output_encoding, "tracked": arguments.track_changes}
    document.render(document.text, target, **how)  # a wrong name or option fails before the long check

    findings = review.findings(document)
    sure = [f for f in findings if f.sure and not document.refusal(document.text, f.start, f.end, f.suggestions[0])]
    fixed = apply(document.text, sure)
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
