"""The errata as an Excel workbook: one sheet of entries, and one of totals."""

from __future__ import annotations

import io

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from proofreader.finding import whole_percent
from proofreader.messages import Message
from proofreader.report.errata import Translate
from proofreader.report.sheet import Sheet
from proofreader.report.tables import HEADINGS, TITLE, cells, shown, totals
from proofreader.text.printable import printable

_WIDTHS = (18, 6, 24, 44, 14, 14, 14, 10, 34, 11)
_A4 = 9


def render(sheets: list[Sheet], translate: Translate) -> bytes:
    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as workbook:
        _write_entries(workbook, _new_page(workbook, translate(TITLE)), sheets, translate)
        _write_totals(workbook, _new_page(workbook, translate(Message("Totals"))), sheets, translate)
    return buffer.getvalue()


def _new_page(workbook: Workbook, name: str) -> Worksheet:
    page = workbook.add_worksheet(name)
    page.set_landscape()
    page.set_paper(_A4)
    page.fit_to_pages(1, 0)
    page.hide_gridlines(0)
    return page


def _write_entries(workbook: Workbook, page: Worksheet, sheets: list[Sheet], translate: Translate) -> None:
    bold, plain = workbook.add_format({"bold": True}), workbook.add_format({"text_wrap": True, "valign": "top"})
    count = workbook.add_format({"valign": "top", "align": "left"})
    percent = workbook.add_format({"num_format": "0%", "valign": "top"})
    headings = (Message("File"), *HEADINGS, Message("Confidence"))
    for column, (heading, width) in enumerate(zip(headings, _WIDTHS, strict=True)):
        page.set_column(column, column, width)
        page.write_string(0, column, translate(heading), bold)
    rows = [(sheet.file, *numbered) for sheet in sheets for numbered in enumerate(sheet.entries, 1)]
    for row, (file, number, entry) in enumerate(rows, 1):
        place, *rest = cells(entry, translate)
        context = f"{entry.before}【{shown(entry.finding.text)}】{entry.after}"
        page.write_string(row, 0, printable(file), plain)
        page.write_number(row, 1, number, count)
        for column, cell in enumerate((place, context, *rest), 2):
            page.write_string(row, column, printable(cell), plain)  # never a formula or a link
        if entry.state == "open":
            page.write_number(row, len(headings) - 1, whole_percent(entry.finding.confidence) / 100, percent)
    page.freeze_panes(1, 0)
    page.repeat_rows(0)
    page.autofilter(0, 0, len(rows), len(headings) - 1)


def _write_totals(workbook: Workbook, page: Worksheet, sheets: list[Sheet], translate: Translate) -> None:
    bold, rate = workbook.add_format({"bold": True}), workbook.add_format({"num_format": "0.00"})
    bold_right = workbook.add_format({"bold": True, "align": "right"})
    page.set_column(0, 0, 30)
    page.set_column(1, 5, 12)
    page.set_column(6, 6, 22)
    top = 0
    for table in totals(sheets):
        for row, values in enumerate(table, top):
            for column, value in enumerate(values):
                if not isinstance(value, str):
                    page.write_number(row, column, value, rate if isinstance(value, float) else None)
                elif value:
                    text = translate(value) if isinstance(value, Message) else printable(value)
                    page.write_string(row, column, text, None if row > top else bold_right if column else bold)
        top += len(table) + 1
