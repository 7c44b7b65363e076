"""LaTeX: `tokens` finds the markup and what it encloses, `commands` knows which of it holds prose, `prose` masks."""

from pathlib import Path

from proofreader.documents.document import MARKUP_LIMIT, Format
from proofreader.documents.outline import Heading
from proofreader.messages import Message

_ESCAPES = {ord(mark): f"\\{mark}" for mark in "#$%&_{}"} | {
    ord("\\"): r"\textbackslash{}",
    ord("~"): r"\textasciitilde{}",
    ord("^"): r"\textasciicircum{}",
}


def _prose(text: str) -> str:
    from proofreader.documents.formats.latex.prose import Reading

    return Reading(text).prose


def _headings(text: str) -> list[Heading]:
    from proofreader.documents.formats.latex.prose import Reading

    return Reading(text).headings()


def _inspect(text: str, path: Path | str) -> list[Message]:
    from proofreader.documents.formats.latex.prose import Reading
    from proofreader.documents.masking import unclosed_notes

    reading = Reading(text)
    notes = unclosed_notes(text, reading.unclosed)
    if names := ", ".join(list(reading.unread_commands)[:10]):
        notes.append(Message("Text in the arguments of these commands is not checked: {names}.", names=names))
    return notes


FORMAT = Format(
    id="latex",
    title=Message("LaTeX"),
    suffixes=(".tex",),
    prose=_prose,
    headings=_headings,
    inspect=_inspect,
    has_preamble=True,
    escapes=_ESCAPES,
    limit=MARKUP_LIMIT,
)
