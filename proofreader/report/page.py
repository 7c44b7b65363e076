"""The errata as one HTML file that needs no other."""

import re
from base64 import b64encode
from collections.abc import Iterable
from html import escape

from proofreader.messages import Message
from proofreader.report.errata import HAS_MONGOLIAN, Erratum, Translate
from proofreader.report.sheet import Sheet
from proofreader.report.tables import HEADINGS, TITLE, Table, cells, shown, totals
from proofreader.runtime.bundled import RESOURCES
from proofreader.text.printable import printable
from proofreader.text.scripts import MONGOLIAN

_MONGOLIAN_RUN = re.compile(f"[{MONGOLIAN}](?:[ \u202f\u200c\u200d]*[{MONGOLIAN}])*")
_STYLE = """
body { font: 11pt/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 62em; padding: 0 1em }
h2 { font-size: 1.1em; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: .3em .6em; text-align: left; vertical-align: top }
th { background: #eee }
tr { break-inside: avoid }
.totals { display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: flex-start }
.totals table { width: auto }
.totals td + td { text-align: right }
.entries th, .entries td:nth-child(7) { white-space: nowrap }
.entries td:nth-child(2) { min-width: 7em }
.entries td:nth-child(6) { min-width: 4.5em }
.entries td:is(:nth-child(4), :nth-child(5)) { min-width: 4em }
.queried, .open { font-weight: bold }
span[lang=mn-Mong] { display: inline-block; vertical-align: top }
mark { background: #fde3a7; color: inherit; print-color-adjust: exact }
mark:empty::before { content: "\\2038" }
[lang=mn-Mong] { font: 15pt/1.5 "Errata Mongolian", "Mongolian Baiti", sans-serif; writing-mode: vertical-lr;
  max-height: 7em }
@page { margin: 15mm }
@media print { body { margin: 0; max-width: none; padding: 0 } }
"""


def render(sheets: list[Sheet], translate: Translate) -> bytes:
    title = _text(translate(TITLE))
    summary = "".join(_totals(table, translate) for table in totals(sheets))
    body = "".join(_entries(sheet, translate) for sheet in sheets if sheet.entries)
    if not body:
        body = f"<p>{_text(translate(Message('Nothing was found.')))}</p>\n"
    name = f"<p>{_text(sheets[0].file)}</p>\n" if len(sheets) == 1 and not sheets[0].entries else ""
    body = f'{name}<div class="totals">\n{summary}</div>\n{body}'
    style = _STYLE + (_font_face() if HAS_MONGOLIAN.search(body) else "")
    return (
        f'<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="generator" content="Proofreader">\n'  # so that it is not taken for a chapter of its folder
        f"<title>{title}</title>\n<style>{style}</style>\n"
        f"</head>\n<body>\n<h1>{title}</h1>\n{body}</body>\n</html>\n"
    ).encode()


def _totals(table: Table, translate: Translate) -> str:
    def written(value: str | float) -> str:
        if isinstance(value, str):
            return _text(translate(value) if isinstance(value, Message) else value)
        return f"{value:,.2f}" if isinstance(value, float) else f"{value:,}"

    headings, *rows = ([written(value) for value in row] for row in table)
    return _table(headings, ("".join(f"<td>{cell}</td>" for cell in row) for row in rows))


def _entries(sheet: Sheet, translate: Translate) -> str:
    headings = [_text(translate(heading)) for heading in HEADINGS]
    rows = (_row(number, entry, translate) for number, entry in enumerate(sheet.entries, 1))
    return f'<h2>{_text(sheet.file)}</h2>\n<div class="entries">\n{_table(headings, rows)}</div>\n'


def _table(headings: list[str], rows: Iterable[str]) -> str:
    # `border` is for word processors, which ignore most of a style sheet.
    head, body = "".join(f"<th>{cell}</th>" for cell in headings), "".join(f"<tr>{row}</tr>\n" for row in rows)
    return f'<table border="1">\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n'


def _row(number: int, entry: Erratum, translate: Translate) -> str:
    place, wrong, right, kind, state, note = map(_text, cells(entry, translate))
    place = place.replace(" · ", "<br>")
    context = f"{_text(entry.before)}<mark>{_text(shown(entry.finding.text))}</mark>{_text(entry.after)}"
    written = "".join(_cell(html) for html in (context, wrong, right))
    return (
        f'<td>{number}</td>{_cell(place, sentence=True)}{written}<td>{kind}</td><td class="{entry.state}">{state}</td>'
        + _cell(note, sentence=True)
    )


def _cell(html: str, sentence: bool = False) -> str:
    """A `sentence` may be in another script, and only quote some Mongolian."""
    if sentence:
        return "<td>" + _MONGOLIAN_RUN.sub(r'<span lang="mn-Mong">\g<0></span>', html) + "</td>"
    if not HAS_MONGOLIAN.search(html):
        return f"<td>{html}</td>"
    return f'<td><div lang="mn-Mong">{html}</div></td>'


def _text(text: str) -> str:
    return escape(printable(text))


def _font_face() -> str:
    """Few readers have a Mongolian font, and another one might not show the shapes that were matched."""
    font = b64encode((RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf").read_bytes()).decode()
    return f'@font-face {{ font-family: "Errata Mongolian"; src: url(data:font/ttf;base64,{font}) }}\n'
