"""Open a file as text, tell its prose from its markup, and write edits back. Start with `document.py`."""

from proofreader.documents.document import Document, Place
from proofreader.documents.encodings import ENCODINGS, UndecodableError, UnencodableError
from proofreader.documents.files import ChangedOnDiskError
from proofreader.documents.opening import SUFFIXES, load_document, new_document, open_document

__all__ = [
    "ENCODINGS",
    "SUFFIXES",
    "ChangedOnDiskError",
    "Document",
    "Place",
    "UndecodableError",
    "UnencodableError",
    "load_document",
    "new_document",
    "open_document",
]
