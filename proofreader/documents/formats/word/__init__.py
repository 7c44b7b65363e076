"""Word files. `package` opens the archive, `reading` finds its text, `changes` compares, `writing` edits the XML."""

from pathlib import Path

from proofreader.documents.document import Document, Format, paragraphs_prose
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message


def _load(source: bytes, path: Path) -> Document:
    from proofreader.documents.formats.word.document import WordDocument

    return WordDocument(source, path)


FORMAT = Format(
    id="word",
    title=Message("Word document"),
    suffixes=(".docx",),
    prose=paragraphs_prose,
    load=_load,
    signatures=(b"PK\x03\x04",),
    limit=256 * MEGABYTE,
    tracks_changes=True,
    holds_comments=True,
)
