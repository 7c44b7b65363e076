"""The errata as one HTML file that needs no other."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from itertools import groupby

from proofreader.messages import Message
from proofreader.report.errata import HAS_MONGOLIAN, HEADINGS, TITLE, Erratum, Translate
from proofreader.runtime.bundled import RESOURCES
from proofreader.text.printable import printable

_STYLE = """
body { font: 11pt/1.5 system-ui, sans-serif; margin: 2em auto; max-width: 62em; padding: 0 1em }
h2 { font-size: 1.1em; overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: .3em .6em; text-align: left; vertical-align: top }
th { background: #eee }
tr { break-inside: avoid }
td:first-child { white-space: nowrap }
mark { background: #fde3a7; color: inherit; print-color-adjust: exact }
mark:empty::before { content: "\\2038" }
[lang=mn-Mong] { font: 15pt/1.5 "Errata Mongolian", "Mongolian Baiti", sans-serif; writing-mode: vertical-lr;
  max-height: 7em }
@page { margin: 15mm }
@media print { body { margin: 0; max-width: none; padding: 0 } }
"""


def render(entries: list[Erratum], translate: Translate) -> bytes:
    title = _text(translate(TITLE))
    headings = "".join(f"<th>{_text(translate(heading))}</th>" for heading in HEADINGS)
    tables = [
        f"<h2>{_text(file)}</h2>\n<table>\n<thead><tr>{headings}</tr></thead>\n"
        f"<tbody>\n{''.join(_row(entry, translate) for entry in group)}</tbody>\n</table>\n"
        for file, group in groupby(entries, key=lambda entry: entry.file)
    ]
    body = "".join(tables) or f"<p>{_text(translate(Message('Nothing was found.')))}</p>\n"
    style = _STYLE + (_font_face() if HAS_MONGOLIAN.search(body) else "")
    return (
        f'<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n<title>{title}</title>\n<style>{style}</style>\n'
        f"</head>\n<body>\n<h1>{title}</h1>\n{body}</body>\n</html>\n"
    ).encode()


def _row(entry: Erratum, translate: Translate) -> str:
    original = _text(entry.finding.text)
    context = f"{_text(entry.before)}<mark>{original}</mark>{_text(entry.after)}"
    written = "".join(_cell(html) for html in (context, original, _text(entry.suggestion(translate))))
    reason = _text(translate(entry.finding.message))
    return f"<tr><td>{_text(entry.where(translate))}</td>{written}<td>{reason}</td></tr>\n"


def _cell(html: str) -> str:
    return f'<td><div lang="mn-Mong">{html}</div></td>' if HAS_MONGOLIAN.search(html) else f"<td>{html}</td>"


def _text(text: str) -> str:
    return escape(printable(text))


def _font_face() -> str:
    """Few readers have a Mongolian font, and another one might not show the shapes that were matched."""
    font = b64encode((RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf").read_bytes()).decode()
    return f'@font-face {{ font-family: "Errata Mongolian"; src: url(data:font/ttf;base64,{font}) }}\n'
