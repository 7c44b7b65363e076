"""HTML, edited as its source."""

from pathlib import Path

from proofreader.documents.document import MARKUP_ESCAPES, MARKUP_LIMIT, Format
from proofreader.documents.outline import Heading
from proofreader.messages import Message


def _prose(text: str) -> str:
    from proofreader.documents.formats.html.prose import Reading

    return Reading(text).prose


def _headings(text: str) -> list[Heading]:
    from proofreader.documents.formats.html.prose import Reading

    return Reading(text).headings()


def _inspect(text: str, path: Path | str) -> list[Message]:
    from proofreader.documents.formats.html.prose import Reading, require_flat_entities
    from proofreader.documents.masking import unclosed_notes

    require_flat_entities(text, path)
    return unclosed_notes(text, Reading(text).unclosed)


FORMAT = Format(
    id="html",
    title=Message("Web page"),
    suffixes=(".html", ".htm", ".xhtml"),
    prose=_prose,
    headings=_headings,
    inspect=_inspect,
    has_preamble=True,
    escapes=MARKUP_ESCAPES,
    limit=MARKUP_LIMIT,
)
