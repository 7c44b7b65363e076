"""Open a PDF with PDFium, or say why it cannot be opened."""

import re
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from proofreader.documents.archives import require_unpacked_within
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message, ProofreaderError

STREAM_LIMIT = 64 * MEGABYTE  # of one stream that is no picture

_PDFIUM = threading.Lock()  # it must never run on two threads at once
_STREAM = re.compile(rb">>\s*+stream\r?\n")


@contextmanager
def opened(source: bytes, path: Path) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _PDFIUM:
            pdf = pypdfium2.PdfDocument(source)
            try:
                yield pdf
            finally:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ProofreaderError(Message("{path} has a password: ask for a copy without one.", path=path)) from error
        raise ProofreaderError(
            Message("{path} is damaged or no PDF: export it again from its source.", path=path)
        ) from error


def require_modest_streams(source: bytes, path: Path) -> None:
    """PDFium would unpack a gigabyte without a word. It never unpacks pictures here."""
    view = memoryview(source)
    for found in _STREAM.finditer(source):
        entries = source[max(0, found.start() - 2000) : found.start()].rpartition(b" obj")[2]
        end = source.find(b"endstream", found.end())
        if end < 0:
            break
        # Deflate packs a thousandfold at most.
        if b"/Image" not in entries and b"/EmbeddedFile" not in entries and end - found.end() > STREAM_LIMIT // 1100:
            with suppress(zlib.error):
                size = len(zlib.decompressobj().decompress(view[found.end() : end], STREAM_LIMIT + 1))
                require_unpacked_within(STREAM_LIMIT, size, path)
