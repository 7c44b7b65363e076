"""The same paragraphs as a file of each format, for the scaling benchmark."""

import html
import subprocess
import textwrap
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import docx

from proofreader.documents import FORMATS as KNOWN
from proofreader.documents.formats.office.libreoffice import find_libreoffice

PARAGRAPHS_A_CHAPTER = 50


class Sample(NamedTuple):
    suffix: str
    write: Callable[[Path, list[str]], None]
    converted: bool = False  # whether LibreOffice writes it


def _write_text(path: Path, blocks: Iterable[str]) -> None:
    path.write_text("\n\n".join(blocks), encoding="utf-8")


def _write_wrapped(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (textwrap.fill(paragraph, 40) for paragraph in paragraphs))


def _write_markdown(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (f"- **{text[:4]}**{text[4:]} [`code`](https://example.org)" for text in paragraphs))


def _write_subtitles(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, (f"{n}\n00:00:01,000 --> 00:00:02,000\n<i>{text}</i>" for n, text in enumerate(paragraphs, 1)))


def _write_word(path: Path, paragraphs: list[str]) -> None:
    document = docx.Document()
    last = document.add_paragraph()
    for text in paragraphs:
        last.insert_paragraph_before(text[:4]).add_run(text[4:]).italic = True
    document.save(str(path))


def _write_latex(path: Path, paragraphs: list[str]) -> None:
    def escaped(text: str) -> str:
        return text.translate(KNOWN["latex"].escapes)

    _write_text(path, (rf"\textbf{{{escaped(text[:4])}}}{escaped(text[4:])}\cite{{key}} $x^2$" for text in paragraphs))


def _page(paragraphs: list[str]) -> str:
    lines = (f'<p class="text"><b>{html.escape(text[:4])}</b>{html.escape(text[4:])}</p>\n' for text in paragraphs)
    return f"<html><body>{''.join(lines)}</body></html>"


def _write_html(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, [_page(paragraphs)])


def _write_epub(path: Path, paragraphs: list[str]) -> None:
    starts = range(0, len(paragraphs), PARAGRAPHS_A_CHAPTER)
    items = "".join(f'<item id="c{n}" href="{n}.xhtml" media-type="application/xhtml+xml"/>' for n in starts)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in starts)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        book.writestr("META-INF/container.xml", '<container><rootfile full-path="book.opf"/></container>')
        book.writestr("book.opf", f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>")
        for start in starts:
            book.writestr(f"{start}.xhtml", _page(paragraphs[start : start + PARAGRAPHS_A_CHAPTER]))


def _write_webvtt(path: Path, paragraphs: list[str]) -> None:
    _write_text(path, ["WEBVTT", *(f"00:01.000 --> 00:02.000\n<v A>{html.escape(text)}" for text in paragraphs)])


def _write_ass(path: Path, paragraphs: list[str]) -> None:
    lines = (rf"Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{{\i1}}{text}" for text in paragraphs)
    _write_text(path, ["[Events]", *lines])


def _write_with_libreoffice(path: Path, paragraphs: list[str]) -> None:
    _write_word(source := path.with_suffix(".docx"), paragraphs)
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    conversion = ["--convert-to", path.suffix[1:], "--outdir", str(path.parent), str(source)]
    subprocess.run([str(find_libreoffice()), profile, "--headless", *conversion], check=True, capture_output=True)


FORMATS = {
    "Text": Sample(".txt", _write_text),
    "Hard-wrapped text": Sample(".txt", _write_wrapped),
    "Markdown": Sample(".md", _write_markdown),
    "LaTeX": Sample(".tex", _write_latex),
    "HTML": Sample(".html", _write_html),
    "EPUB": Sample(".epub", _write_epub),
    "SRT": Sample(".srt", _write_subtitles),
    "WebVTT": Sample(".vtt", _write_webvtt),
    "ASS": Sample(".ass", _write_ass),
    "Word, tracked": Sample(".docx", _write_word),
    "PDF, highlighted": Sample(".pdf", _write_with_libreoffice, converted=True),
    **{name: Sample(f".{name.lower()}", _write_with_libreoffice, converted=True) for name in ("DOC", "ODT", "RTF")},
}
