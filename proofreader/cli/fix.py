"""`proofreader fix`: apply the sure findings."""

from __future__ import annotations

import sys
from argparse import Namespace
from pathlib import Path

from proofreader.cli.review import STANDARD_STREAM, Review, is_same_file
from proofreader.cli.terminal import CLEAN, counted, say
from proofreader.finding import apply
from proofreader.messages import Message, ProofreaderError


def run(arguments: Namespace) -> int:
    output = arguments.path if arguments.in_place else arguments.output
    if not arguments.in_place and output != STANDARD_STREAM and is_same_file(arguments.path, output):
        raise ProofreaderError(Message("{path} is the file to be fixed: use --in-place to overwrite it.", path=output))
    review = Review(arguments)
    document = review.open(arguments.path)
    target = None if output == STANDARD_STREAM else Path(output)
    how = {"encoding": arguments.output_encoding, "tracked": arguments.track_changes}
    document.render(document.text, target, **how)  # a wrong name or option fails before the long check

    findings = review.findings(document)
    sure = [f for f in findings if f.sure and not document.refusal(document.text, f.start, f.end, f.suggestions[0])]
    fixed = apply(document.text, sure)
    if target is None:
        sys.stdout.buffer.write(document.render(fixed, None, accepted=sure, **how))
    elif sure or not arguments.in_place or arguments.output_encoding:
        document.save(fixed, target, accepted=sure, **how)
    say(f"{counted(len(sure), 'finding')} fixed, {len(findings) - len(sure)} left to review")
    return CLEAN
