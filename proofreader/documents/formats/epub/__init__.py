"""EPUB books. `package` finds the chapters, `chapter` reads and edits one, and `document` puts them together."""

from pathlib import Path

from proofreader.documents.document import Document, Format, paragraphs_prose
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message


def _load(source: bytes, path: Path) -> Document:
    from proofreader.documents.formats.epub.document import EpubDocument

    return EpubDocument(source, path)


FORMAT = Format(
    id="epub",
    title=Message("EPUB book"),
    suffixes=(".epub",),
    prose=paragraphs_prose,
    load=_load,
    signatures=(b"PK\x03\x04",),
    limit=256 * MEGABYTE,
)
