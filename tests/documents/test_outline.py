from pathlib import Path

import pytest

from proofreader.documents import load_document
from tests.documents.word_files import run, with_body

PAGE = "<w:r><w:lastRenderedPageBreak/></w:r>"


def paragraph(*runs, style=None):
    properties = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{properties}{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


def word(*blocks):
    return load_document(with_body("".join(blocks)), Path("a.docx"))


def outline(document, text=None):
    return [(level, title) for _, level, title in document.headings(text or document.text)]


def where(document, words, text=None):
    text = text or document.text
    place = document.place(text, text.index(words))
    return place.page, place.heading, place.paragraph


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\n\r\n"])
def test_plain_text_has_headings_by_its_chapter_lines(end):
    lines = ["第一章 春天……3", "前言", "写在前面。", "　　第一章　春天", "第一节 雨", "下雨了。", "“雨停了。”"]
    lines += ["第二章讲的是夏天，很长。", "第三回合他赢了", "第12章 夏天", "ᠨᠢᠭᠡᠳᠦᠭᠡᠷ ᠪᠦᠯᠦᠭ"]
    document = load_document(end.join(lines).encode(), Path("a.txt"))
    assert outline(document) == [(1, "前言"), (1, "第一章 春天"), (2, "第一节 雨"), (1, "第12章 夏天"), (1, lines[-1])]
    assert where(document, "“雨停") == (None, "第一节 雨", 2)
    assert where(document, "12") == (None, "第12章 夏天", 0)
    assert where(document, "……") == (None, None, 1)


def test_markdown_has_headings_by_its_markup():
    source = "# **春**天\n\n```\n# 注释\n```\n\n一段，\n还是一段。\n\n二段。\n\n夏天\n---\n\n热。\n"
    document = load_document(source.encode(), Path("a.md"))
    assert outline(document) == [(1, "春天"), (2, "夏天")]
    assert [where(document, words)[1:] for words in ("还是", "二段", "热")] == [("春天", 1), ("春天", 2), ("夏天", 1)]


def test_word_headings_follow_edits():
    document = word(
        paragraph("开头。"),
        paragraph("春天", style="Heading1"),
        paragraph("下雨。"),
        paragraph("雨", style="Heading2"),
        paragraph("停了。"),
    )
    assert outline(document) == [(1, "春天"), (2, "雨")]
    assert where(document, "停了") == (None, "雨", 1)
    assert outline(document, "新的一段。\n" + document.text.replace("春天", "春季")) == [(1, "春季"), (2, "雨")]
    assert outline(document, document.text.replace("春天\n", "")) == [(2, "雨")]
    assert outline(word(paragraph("第一章 春天"), paragraph("下雨。"))) == [(1, "第一章 春天")]


def test_word_pages_count_each_break_once():
    cells = "".join(f"<w:tc>{paragraph(top, PAGE, bottom)}</w:tc>" for top, bottom in ("丁戊", "己庚"))
    forced = '<w:r><w:br w:type="page"/></w:r>'
    document = word(
        paragraph("甲", PAGE, "乙", forced),
        paragraph(PAGE, "丙"),
        f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>",
        paragraph("辛"),
    )
    for text in (document.text, "新的一段。\n" + document.text):
        assert [where(document, words, text)[0] for words in "甲乙丙丁戊己庚辛"] == [1, 2, 3, 3, 4, 3, 4, 4]
    assert where(word(paragraph("甲", forced), paragraph("乙")), "乙")[0] is None
