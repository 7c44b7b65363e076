"""pandoc wrote files/story.epub from story.md."""

import io
import random
import zipfile
from pathlib import Path

import pytest
from lxml import etree

from proofreader import ProofreaderError
from proofreader.documents import load_document
from tests.documents.word_files import parts, with_parts

BOOK = (Path(__file__).parent / "files" / "story.epub").read_bytes()
CHAPTER = "EPUB/text/ch001.xhtml"


def book(data=BOOK):
    return load_document(data, Path("a.epub"))


def with_chapter(body):
    return with_parts(BOOK, {CHAPTER: f"<html><head><title>题</title></head><body>{body}</body></html>"})


def test_chapters_are_read_in_order_without_markup_and_then_the_contents():
    document = book()
    assert "早上,我们带着帐号和\ufffc出门。" in document.text and "50% & 更多" in document.text
    titles = [heading.title for heading in document.headings(document.text)]
    assert titles == ["春天的故事", "第一章 出门", "雨", "第二章 回家"]
    first, last = document.places(document.text, [document.text.index("下雨"), document.text.rindex("回家")])
    assert (first.part, first.heading, first.paragraph, last.part) == ("body", "雨", 1, "contents")


def test_all_but_the_corrections_comes_back_member_for_member():
    document = book()
    saved = document.render(document.text.replace("帐号", "账号"), None)
    assert [(name, data.replace("账".encode(), "帐".encode())) for name, data in parts(saved).items()] == [
        *parts(BOOK).items()
    ]
    assert "<strong>账号</strong>和<code>帐号,a</code>" in parts(saved)[CHAPTER].decode()
    assert saved[30:58] == b"mimetypeapplication/epub+zip"  # first and not compressed, as readers need
    assert document.render(document.text, None) == BOOK


@pytest.mark.parametrize(
    ("body", "old", "new", "result"),
    [
        ("<p>公<b>圆</b>里</p>", "公圆", "花园", "<p>花<b>园</b>里</p>"),
        ("<p>&ldquo;好&#x554A;</p>", "“好啊", "他说“好", "<p>他说&ldquo;好</p>"),
        ("<p>研发</p>", "研发", "<R&D>", "<p>&lt;R&amp;D&gt;</p>"),
        ("<p><i>ᠮᠣᠩᠭᠣᠯ</i>\n  ᠤᠨ</p>", " ᠤᠨ", "\u202fᠤᠨ", "<p><i>ᠮᠣᠩᠭᠣᠯ</i>\u202fᠤᠨ</p>"),
        ("<p>有<img/>图图</p>", "\ufffc图图", "\ufffc，图", "<p>有<img/>，图</p>"),
    ],
)
def test_an_edit_goes_between_the_tags(body, old, new, result):
    document = book(with_chapter(body))
    assert (
        f"<body>{result}</body>" in parts(document.render(document.text.replace(old, new, 1), None))[CHAPTER].decode()
    )


def test_a_chapter_in_ascii_stays_so():
    page = '<?xml version="1.0" encoding="ISO-8859-1"?><p>&#22909;,</p>'
    document = book(with_parts(BOOK, {CHAPTER: page}))
    saved = parts(document.render(document.text.replace("好,", "好，", 1), None))[CHAPTER]
    assert etree.fromstring(saved).text == "好，"


def test_names_are_utf8_even_if_the_archive_does_not_say_so():
    document = book(with_parts(BOOK, {"EPUB/XXX.png": ""}).replace(b"XXX.png", "图.png".encode()))
    assert "EPUB/图.png" in parts(document.render(document.text.replace("帐号", "账号"), None))


def test_any_allowed_edits_leave_the_same_tags():
    chance, document = random.Random(1), book()
    for _ in range(30):
        text = document.text
        for _ in range(20):
            start = chance.randrange(len(text))
            end, new = start + chance.randrange(4), chance.choice(["", "新", "<&", " ", "ᠮᠣ"])
            if not document.refusal(text, start, end, new):
                text = text[:start] + new + text[end:]
        saved = parts(document.render(text, None))
        for name, data in parts(BOOK).items():
            if name.endswith(("xhtml", "ncx")):
                old, new = ([(n.tag, dict(n.attrib)) for n in etree.fromstring(d).iter()] for d in (data, saved[name]))
                assert old == new


def test_paragraphs_and_objects_stay():
    document = book()
    for mark in "\u2029\ufffc":
        start = document.text.index(mark)
        assert document.refusal(document.text, start, start + 1, "")
        with pytest.raises(ProofreaderError, match="safely"):
            document.render(document.text.replace(mark, "", 1), None)
    assert document.refusal(document.text, 1, 1, "\n")


def without(name):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for kept, data in parts(BOOK).items():
            if kept != name:
                archive.writestr(kept, data)
    return buffer.getvalue()


LAUGHS = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
LAUGHS = f'<!DOCTYPE a [<!ENTITY a0 "ha">{LAUGHS}]><a>&a10;</a>'


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: BOOK[:3000], "damaged"),
        (lambda: b"text", "damaged"),
        (lambda: with_parts(BOOK, {CHAPTER: "<p>正文</p>".encode("gbk")}), f"not in UTF-8, {CHAPTER}"),
        (lambda: without(CHAPTER), "damaged"),
        (lambda: with_parts(BOOK, {"EPUB/content.opf": LAUGHS}), "damaged"),
        (lambda: with_parts(BOOK, {CHAPTER: LAUGHS}), "entities"),
        (lambda: with_parts(BOOK, {CHAPTER: " " * (33 << 20)}), "limit of 32 MB"),
        (lambda: with_parts(BOOK, {"META-INF/encryption.xml": f'<a><CipherReference URI="{CHAPTER}"/></a>'}), "DRM"),
    ],
)
def test_a_book_that_cannot_be_read_says_why(make, why):
    with pytest.raises(ProofreaderError, match=why):
        book(make())
