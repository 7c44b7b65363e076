"""Open a file as text, tell its prose from its markup, and write edits back. Start with `document.py`."""

from proofreader.documents.document import Document, Format, Highlight
from proofreader.documents.encodings import ENCODINGS, UndecodableError, UnencodableError
from proofreader.documents.files import ChangedOnDiskError
from proofreader.documents.opening import load_document, new_document, open_document
from proofreader.documents.outline import Heading, Place
from proofreader.documents.registry import FORMATS, SUFFIXES

__all__ = [
    "ENCODINGS",
    "FORMATS",
    "SUFFIXES",
    "ChangedOnDiskError",
    "Document",
    "Format",
    "Heading",
    "Highlight",
    "Place",
    "UndecodableError",
    "UnencodableError",
    "load_document",
    "new_document",
    "open_document",
]
