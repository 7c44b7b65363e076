"""The errata as an Excel workbook."""

from __future__ import annotations

import io

from xlsxwriter import Workbook

from proofreader.finding import whole_percent
from proofreader.messages import Message
from proofreader.report.errata import HEADINGS, TITLE, Erratum, Translate
from proofreader.text.printable import printable

_WIDTHS = (24, 22, 56, 16, 22, 40, 12)


def render(entries: list[Erratum], translate: Translate) -> bytes:
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(translate(TITLE))
        bold, percent = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "0%"})
        headings = (Message("File"), *HEADINGS, Message("Confidence"))
        for column, (heading, width) in enumerate(zip(headings, _WIDTHS, strict=True)):
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, translate(heading), bold)
        for row, entry in enumerate(entries, 1):
            finding = entry.finding
            cells = entry.file, entry.where(translate), entry.context, finding.text, entry.suggestion(translate)
            for column, cell in enumerate((*cells, translate(finding.message))):
                sheet.write_string(row, column, printable(cell))  # never a formula or a link
            sheet.write_number(row, len(headings) - 1, whole_percent(finding.confidence) / 100, percent)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(entries), len(headings) - 1)
    return buffer.getvalue()
