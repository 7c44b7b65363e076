"""What other word processors write. `libreoffice` converts it, and it is then a Word file that has no name yet."""

from pathlib import Path

from proofreader.documents.document import Document, Format, paragraphs_prose
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # holds a .doc, and also an encrypted .docx


def _load(source: bytes, path: Path) -> Document:
    from proofreader.documents.formats.office.document import ConvertedDocument

    return ConvertedDocument(source, path)


FORMAT = Format(
    id="office",
    title=Message("Other word processors"),
    suffixes=(".doc", ".wps", ".odt", ".rtf"),
    prose=paragraphs_prose,
    load=_load,
    signatures=(COMPOUND_FILE, b"PK\x03\x04", b"{\\rtf"),
    limit=64 * MEGABYTE,
)
