"""Choose the format of a file, or say what to do with one that we cannot read."""

from __future__ import annotations

from pathlib import Path

from proofreader.documents.document import Document
from proofreader.documents.files import MEGABYTE, read_file, require_within
from proofreader.documents.text import TEXT_FORMATS, TextDocument
from proofreader.messages import Message, ProofreaderError

SUFFIXES = (*TEXT_FORMATS, ".docx")
TEXT_LIMIT = 64 * MEGABYTE
WORD_LIMIT = 256 * MEGABYTE

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # holds a .doc, and also an encrypted .docx


def new_document() -> Document:
    return load_document(b"", None, "utf-8")


def open_document(path: Path | str, encoding: str | None = None) -> Document:
    """Read a file. Its suffix gives the format; any suffix not in `SUFFIXES` is read as plain text."""
    path = Path(path)
    return load_document(read_file(path, _limit(path)), path, encoding)


def load_document(data: bytes, path: Path | None = None, encoding: str | None = None) -> Document:
    """The document that `data` holds, as if read from `path`."""
    require_within(_limit(path), len(data), path or "-")
    if advice := _advice(data, path or "-"):
        raise ProofreaderError(advice)
    if path and _is_word(path):
        from proofreader.documents.word.document import WordDocument  # lxml is slow to import

        return WordDocument(data, path)
    return TextDocument(data, path, encoding)


def _is_word(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".docx"


def _limit(path: Path | None) -> int:
    return WORD_LIMIT if _is_word(path) else TEXT_LIMIT


def _advice(data: bytes, path: Path | str) -> Message | None:
    if data.startswith(b"%PDF-"):
        return Message("{path} is a PDF: open the document that it was made from, or export its text.", path=path)
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        return Message("{path} is encrypted: open it in your word processor and save it with no password.", path=path)
    office_file = data.startswith(b"PK\x03\x04") and not _is_word(Path(path))
    if office_file or data.startswith((_COMPOUND_FILE, b"{\\rtf")):
        return Message("{path} is not text or .docx: open it in your word processor and save it as .docx.", path=path)
    return None
