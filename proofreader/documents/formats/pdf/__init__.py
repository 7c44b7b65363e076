"""PDF proofs, step by step: `opening`, `glyphs`, `pages` of lines, `heads`, `paragraphs`, `trust` and `highlights`."""

from pathlib import Path

from proofreader.documents.document import Document, Format, paragraphs_prose
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message


def _load(source: bytes, path: Path) -> Document:
    from proofreader.documents.formats.pdf.document import PdfDocument

    return PdfDocument(source, path)


FORMAT = Format(
    id="pdf",
    title=Message("PDF proof"),
    suffixes=(".pdf",),
    prose=paragraphs_prose,
    load=_load,
    signatures=(b"%PDF-",),
    limit=256 * MEGABYTE,
    writable=False,
    highlights=True,
)
