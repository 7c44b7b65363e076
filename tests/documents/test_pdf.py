"""LibreOffice wrote files/proof.pdf and proof-vertical.pdf from proof.txt, with a running head and page numbers.

It also wrote proof-mongolian.pdf, from the sample, and proof-fonts.pdf with its marks in a Latin font.
Qt wrote proof-glyphs.pdf.
"""

import io
import zlib
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image

from proofreader import ProofreaderError
from proofreader.documents import Highlight, load_document, open_document
from proofreader.documents.formats.pdf.heads import without_running_heads
from proofreader.documents.formats.pdf.pages import Line
from proofreader.documents.formats.pdf.paragraphs import paragraphs
from proofreader.documents.formats.pdf.trust import trusts_mongolian, without_garble
from proofreader.runtime.bundled import RESOURCES

FILES = Path(__file__).parent / "files"
PROOF = FILES / "proof.pdf"
MONGOLIAN = (RESOURCES / "samples" / "mongolian.txt").read_text("utf-8")


def written(pdf):
    pdf.write(buffer := io.BytesIO())
    return buffer.getvalue()


def scan():
    Image.new("L", (200, 200), 255).save(buffer := io.BytesIO(), "PDF")
    return buffer


@pytest.mark.parametrize("name", ["proof.pdf", "proof-vertical.pdf"])
def test_paragraphs_run_across_pages_without_the_running_heads(name):
    document = open_document(FILES / name)
    typed = (FILES / "proof.txt").read_text("utf-8").splitlines()
    assert document.text.splitlines() == [line.replace(" ", "") if "vertical" in name else line for line in typed]
    assert [heading.title for heading in document.headings(document.text)] == ["第一章 出门", "第二章 回家"]
    pages = ["".join(page.extract_text().split()) for page in pypdf.PdfReader(FILES / name).pages]
    offsets = [document.text.index(character) for character in "帐檐妈椅搬"]
    for offset, place in zip(offsets, document.places(document.text, offsets), strict=True):
        assert document.text[offset] in pages[place.page - 1]


def test_a_row_that_is_drawn_font_by_font_is_read_from_left_to_right():
    assert open_document(FILES / "proof-fonts.pdf").text == "他说：“雨停了，我们走吧。”大家把这叫作“赶晴”的办法。"


def test_a_place_has_its_line_on_the_page():
    document = open_document(PROOF)
    place = document.place(document.text, document.text.index("公园门口"))
    assert (place.page, place.line, place.column, place.heading, place.paragraph) == (2, 3, 3, "第一章 出门", 2)


def line(page, row, text, start=0, size=10):
    end = start + len(text) * size
    return Line(page, text=text, start=start, end=end, across=20 + 16 * row, page_breadth=400, size=size)


def test_a_paragraph_goes_on_after_a_footnote_and_in_the_next_column():
    full = "一二三四五六七八九十甲乙"
    first = [line(0, 1, full[2:], 20), line(0, 2, full), line(0, 20, "①脚注。", size=8)]
    second = [line(1, 1, full), line(1, 2, full), line(1, 1, "完了。", 150), line(1, 2, full[2:], 170)]
    assert [len(found) for found in paragraphs([first, second], 10)] == [5, 1, 1]


def test_a_head_that_changes_with_the_section_is_left_out_and_a_first_line_is_not():
    heads, firsts = ["书名", "第一节", "书名", "第二节", "书名"], ["甲，", "乙，", "丙，", "甲，", "戊，"]
    pages = [[line(n, 0, heads[n]), line(n, 2, firsts[n]), line(n, 23, f"— {n + 7} —")] for n in range(5)]
    assert [each.text for page in without_running_heads(pages, 10) for each in page] == firsts


def test_findings_go_into_a_copy_as_highlights(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(source := PROOF.read_bytes())
    document = open_document(path)
    start, long = document.text.index("帐号"), document.text.index("到了公园")
    marks = [Highlight(start, start + 2, "账号 (\\ ᠮᠣ 𠮷"), Highlight(0, 0, "漏字"), Highlight(long, long + 150, "长")]
    document.save_highlights(marks, copy := tmp_path / "b.pdf", "编辑")
    notes = [(n, a.get_object()) for n, page in enumerate(pypdf.PdfReader(copy).pages) for a in page.annotations or ()]
    assert [(n, a["/Subtype"], a["/Contents"], a["/T"]) for n, a in notes[:2]] == [
        (0, "/Highlight", mark.note, "编辑") for mark in marks[:2]
    ]
    assert len({n for n, a in notes if a["/Contents"] == "长"}) > 1
    left, bottom, right, top = map(float, notes[0][1]["/Rect"])
    assert (
        pypdfium2.PdfDocument(source)[0].get_textpage().get_text_bounded(left + 1, bottom + 4, right - 1, top - 4)
        == "帐号"
    )
    assert copy.read_bytes().startswith(source) and open_document(copy).text == document.text
    with pytest.raises(ProofreaderError, match="never overwritten"):
        document.save_highlights(marks, path)
    assert document.refusal(document.text, start, start + 1, "账") and path.read_bytes() == source


def test_mongolian_is_checked_only_if_it_is_stored_as_typed():
    kept, lost = open_document(FILES / "proof-mongolian.pdf"), open_document(FILES / "proof-glyphs.pdf")
    assert not kept.notes and all(paragraph in MONGOLIAN for paragraph in kept.prose(kept.text).splitlines())
    assert "Mongolian is not checked" in lost.notes[0]
    assert lost.prose(lost.text).strip("\ufffc \n") == "我们带着帐号出门。"
    assert trusts_mongolian(MONGOLIAN) and trusts_mongolian("只有汉字。")
    assert not trusts_mongolian(MONGOLIAN.replace("\u180e", "")) and not trusts_mongolian(" ".join(MONGOLIAN))


def test_glyphs_filed_under_rare_characters_are_not_read():
    real = "寒蟬淒切，對長亭晚，驟雨初歇。都門帳飲無緒。"
    assert without_garble(f"{real}\n犃犅犆犇犈犉犌犎犐犑犔") == f"{real}\n" + "\ufffc" * 11


def test_scanned_pages_among_others_are_named():
    pdf = pypdf.PdfWriter(clone_from=PROOF)
    pdf.append(scan())
    assert load_document(written(pdf), PROOF).notes[0].endswith("not checked: 6.")


def locked():
    pdf = pypdf.PdfWriter(clone_from=PROOF)
    pdf.encrypt("secret")
    return written(pdf)


def many_pages():
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(5001):
        pdf.new_page(10, 10).close()
    pdf.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: scan().getvalue(), "scan"),
        (lambda: PROOF.read_bytes()[:5000], "damaged"),
        (lambda: b"", "damaged"),
        (locked, "password"),
        (many_pages, "5,000 pages"),
        (lambda: b"%%PDF-1.4\n1 0 obj<<>>stream\n%bendstream" % zlib.compress(bytes(65 << 20)), "64 MB"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(make, why):
    with pytest.raises(ProofreaderError, match=why):
        load_document(make(), PROOF)
