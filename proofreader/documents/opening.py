"""Choose the format of a file, or say what to do with one that we cannot read."""

from pathlib import Path

from proofreader.documents.document import Document
from proofreader.documents.files import read_file, require_within
from proofreader.documents.formats.office import COMPOUND_FILE
from proofreader.documents.registry import PLAIN_TEXT, format_of
from proofreader.documents.text import TextDocument
from proofreader.messages import Message, ProofreaderError


def new_document() -> Document:
    return load_document(b"", None, "utf-8")


def open_document(path: Path | str, encoding: str | None = None) -> Document:
    """Read a file. Its suffix gives the format; any suffix not in `SUFFIXES` is read as plain text."""
    path = Path(path)
    return load_document(read_file(path, (format_of(path) or PLAIN_TEXT).limit), path, encoding)


def load_document(data: bytes, path: Path | None = None, encoding: str | None = None) -> Document:
    """The document that `data` holds, as if read from `path`."""
    known = format_of(path) or PLAIN_TEXT
    require_within(known.limit, len(data), path or "-")
    if not data.startswith(known.signatures) and (advice := _advice(data, path or "-")):
        raise ProofreaderError(advice)
    return known.load(data, path) if known.load and path else TextDocument(data, path, encoding)


def _advice(data: bytes, path: Path | str) -> Message | None:
    if data.startswith(b"%PDF-"):
        return Message("{path} is a PDF: end its name in .pdf.", path=path)
    if data.startswith(COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        return Message("{path} is encrypted: open it in your word processor and save it with no password.", path=path)
    if data.startswith((b"PK\x03\x04", COMPOUND_FILE, b"{\\rtf")):
        return Message("{path} is not text or .docx: open it in your word processor and save it as .docx.", path=path)
    return None
