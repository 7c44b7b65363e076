"""Add highlights with notes to a PDF. They are appended, so the proof itself stays byte for byte."""

import ctypes
import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from pypdfium2 import raw

from proofreader.documents.formats.pdf.glyphs import Box, box_of
from proofreader.documents.formats.pdf.opening import opened

_YELLOW = 255, 225, 60, 255

Mark = tuple[list[list[int]], str]  # for each line, PDFium's indexes of the characters; and the note


def highlighted(source: bytes, path: Path, marks: Mapping[int, Sequence[Mark]], author: str) -> bytes:
    """`marks` are by page."""
    copy, date = io.BytesIO(), datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")
    with opened(source, path) as pdf:
        for number, on_page in marks.items():
            page = pdf[number]
            text = page.get_textpage()
            for lines, note in on_page:
                boxes = [_around([box_of(text.raw, index) for index in line]) for line in lines]
                _add(page.raw, boxes, {b"Contents": note, b"T": author, b"M": date})
            page.close()
        pdf.save(copy, flags=raw.FPDF_INCREMENTAL)
    return copy.getvalue()


def _add(page: raw.FPDF_PAGE, boxes: list[Box], entries: Mapping[bytes, str]) -> None:
    annotation = raw.FPDFPage_CreateAnnot(page, raw.FPDF_ANNOT_HIGHLIGHT)
    left, bottom, right, top = _around(boxes)
    raw.FPDFAnnot_SetRect(annotation, raw.FS_RECTF(left, top, right, bottom))
    for left, bottom, right, top in boxes:
        corners = raw.FS_QUADPOINTSF(left, top, right, top, left, bottom, right, bottom)
        raw.FPDFAnnot_AppendAttachmentPoints(annotation, corners)
    raw.FPDFAnnot_SetColor(annotation, raw.FPDFANNOT_COLORTYPE_Color, *_YELLOW)
    raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_PRINT)
    for key, value in entries.items():
        wide = ctypes.create_string_buffer(f"{value.replace(chr(0), ' ')}\0".encode("utf-16-le", "replace"))
        raw.FPDFAnnot_SetStringValue(annotation, key, ctypes.cast(wide, raw.FPDF_WIDESTRING))
    raw.FPDFPage_CloseAnnot(annotation)


def _around(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)
