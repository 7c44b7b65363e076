"""The errata as an Excel workbook: one sheet of entries, and one of totals."""

import io
import re
from collections.abc import Sequence
from math import ceil

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from proofreader.finding import whole_percent
from proofreader.messages import Message
from proofreader.report.errata import Translate
from proofreader.report.sheet import Sheet
from proofreader.report.tables import HEADINGS, TITLE, cells, shown, totals
from proofreader.text.printable import printable
from proofreader.text.scripts import HAN

_WIDTHS = (18, 6, 24, 44, 14, 14, 14, 10, 34, 11)
_WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uff60]")
_A4 = 9
_LINE, _TALLEST = 17, 409  # points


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
        page.set_row(row, _height((file, "", place, context, *rest)))
        page.write_string(row, 0, printable(file), plain)
        page.write_number(row, 1, number, count)
        for column, cell in enumerate((place, context, *rest), 2):
            page.write_string(row, column, printable(cell), plain)  # never a formula or a link
        if entry.state == "open":
            page.write_number(row, len(headings) - 1, whole_percent(entry.finding.confidence) / 100, percent)
    page.freeze_panes(1, 0)
    page.repeat_rows(0)
    page.autofilter(0, 0, len(rows), len(headings) - 1)


def _height(cells: Sequence[str]) -> int:
    """LibreOffice does not fit a row to its wrapped text when it opens the file."""
    widths = (len(cell) + len(_WIDE.findall(cell)) for cell in cells)
    lines = max(ceil(width / (room - 1)) for width, room in zip(widths, _WIDTHS, strict=False))
    return min(_LINE * lines, _TALLEST)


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
