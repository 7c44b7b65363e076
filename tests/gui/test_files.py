"""Nothing is lost: opening, saving, closing, and what goes wrong with them."""

import errno
import os
import zipfile

import docx
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

WRONG = "我们明天去公圆玩。"
AWKWARD = "一\r\n二\r三\n\u2029四\u00a0\ufdd0\u2028五\x0c😀\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_only_the_edit_changes_the_file(writer, encoding):
    text = "今天的天气很好，我们出去走一走。" + AWKWARD
    path = writer.open(text.encode(encoding))
    writer.press("Ctrl+S")
    assert path.read_bytes() == text.encode(encoding)
    writer.press("Ctrl+End", "Return")
    writer.type("六")
    assert writer.frame.isWindowModified()
    writer.press("Ctrl+S")
    assert path.read_bytes() == (text + "\r\n六").encode(encoding)
    assert not writer.frame.isWindowModified()


def test_a_new_document_is_saved_under_a_chosen_name(writer):
    writer.press("Ctrl+N")
    writer.type("你好")
    writer.will_answer(writer.folder / "a&b")
    writer.press("Ctrl+S")
    assert (writer.folder / "a&b.txt").read_text("utf-8") == "你好"
    assert writer.window.tabs.tabText(0) == "a&&b.txt"
    assert writer.window.files.recent == [writer.folder / "a&b.txt"]


def test_unsaved_work_is_never_dropped_without_asking(writer):
    first = writer.open("一", "first.txt")
    writer.type("甲")
    second = writer.open("二", "second.txt")
    writer.type("乙")
    writer.will_answer("discard", None)
    assert not writer.frame.close()
    assert [tab.buffer.text for tab in writer.window.tabs.all] == ["甲一", "乙二"]
    writer.will_answer("discard", "save")
    assert writer.frame.close()
    assert (first.read_text("utf-8"), second.read_text("utf-8")) == ("一", "乙二")
    assert not writer.window.preferences.data.recovery.abandoned()


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", bytes(range(256))), ("<b>.pdf", b"%PDF-1"), ("a.docx", b"x")],
    ids=["binary", "pdf", "word"],
)
def test_a_file_that_cannot_be_read_gets_one_sentence(writer, name, content):
    writer.will_answer(None, None)
    writer.open(content, name)
    writer.window.files.open(writer.folder / "missing.txt")
    assert writer.tab is None
    assert name in writer.said[0] and "missing.txt" in writer.said[1]


def test_reopening_with_an_encoding_and_outgrowing_it(writer):
    text = "我們明天去公園玩，天氣很好。"
    path = writer.open(text.encode("cp950"))
    writer.window.menus.actions["gb18030"].trigger()
    assert writer.text != text
    writer.window.menus.actions["cp950"].trigger()
    assert writer.text == text and len(writer.window.tabs.all) == 1
    writer.type("😀")
    writer.will_answer(None, "utf-8")
    writer.press("Ctrl+S")
    assert path.read_bytes() == text.encode("cp950") and writer.tab.modified
    writer.press("Ctrl+S")
    assert path.read_text("utf-8") == "😀" + text


def test_a_file_changed_by_another_program_is_not_overwritten_unasked(writer):
    path = writer.open("原文")
    writer.type("我的")
    path.write_text("别人的", "utf-8")
    writer.frame.activated.emit()
    assert "Another program" in writer.tab.notices.texts["file"]
    writer.will_answer("elsewhere", writer.folder / "mine.txt")
    writer.press("Ctrl+S")
    assert path.read_text("utf-8") == "别人的"
    assert (writer.folder / "mine.txt").read_text("utf-8") == "我的原文"


def test_a_full_disk_leaves_the_file_whole_and_the_document_open(writer, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = writer.open("原文")
    writer.type("新")
    monkeypatch.setattr(os, "fsync", full)
    writer.will_answer("save", None)
    writer.press("Ctrl+W")
    assert path.read_text("utf-8") == "原文"
    assert writer.text == "新原文" and "full" in writer.said[-1]


def test_dropped_files_open_once_each(writer):
    paths = [writer.folder / name for name in ("a.txt", "b.txt", "a.txt")]
    for path in paths:
        path.write_text(f"File {path.stem}")
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
    no_keys = Qt.KeyboardModifier.NoModifier
    writer.frame.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, no_keys))
    writer.wait(lambda: writer.tab)
    assert [tab.name for tab in writer.window.tabs.all] == ["a.txt", "b.txt"]
    writer.press("Ctrl+Tab")
    assert writer.text == "File b"


@pytest.fixture
def word_file(writer):
    document = docx.Document()
    document.add_paragraph().add_run(WRONG).bold = True
    document.add_table(1, 1).cell(0, 0).text = "表格"
    document.sections[0].header.paragraphs[0].text = "页眉"
    document.save(path := writer.folder / "book.docx")
    writer.window.files.open(path)
    return path


def test_word_corrections_and_free_edits_are_applied(writer, word_file):
    assert writer.underlined == ["圆"]
    writer.press("F8", "Ctrl+Return", "End", "Return")
    writer.type("第二段。")
    writer.will_answer("applied")
    writer.press("Ctrl+S")
    paragraphs = docx.Document(word_file).paragraphs
    assert [paragraph.text for paragraph in paragraphs] == ["我们明天去公园玩。", "第二段。"]
    assert all(run.bold for run in paragraphs[0].runs)


def test_word_corrections_are_tracked_with_their_reasons(writer, word_file):
    (finding,) = writer.findings
    writer.press("F8", "Ctrl+Return")
    writer.will_answer("tracked")
    writer.press("Ctrl+S")
    with zipfile.ZipFile(word_file) as archive:
        assert "圆</w:delText>" in archive.read("word/document.xml").decode()
        assert finding.message in archive.read("word/comments.xml").decode()


def test_an_edit_that_word_cannot_hold_is_refused_when_made(writer, word_file):
    text = writer.text
    writer.press("Ctrl+A", "Delete")
    assert writer.text == text and not writer.tab.modified
    assert "word processor" in writer.tab.notices.texts["refusal"]
    assert [name for _, name in writer.editor.headings(0, len(text))] == ["Table", "Header"]


def test_errata_are_exported(writer):
    writer.open(WRONG)
    writer.will_answer(writer.folder / "errata")
    writer.press("Ctrl+E")
    assert "园" in (writer.folder / "errata.html").read_text("utf-8")


def test_files_from_the_command_line_join_the_recent_ones(writer):
    paths = [writer.folder / name for name in ("a.txt", "b.txt")]
    for path in paths:
        path.write_bytes(b"text")
    writer.window.files.start(paths, None)
    writer.wait(lambda: writer.window.files.recent == paths[::-1])


def test_a_file_with_an_odd_byte_opens_in_the_chosen_encoding(writer):
    data = "一张车票要花35".encode("gbk") + b"\x80" + "，不算贵。".encode("gbk")
    writer.will_answer("gb18030")
    path = writer.open(data)
    assert "line 1" in writer.said[0] and "kept as they are" in writer.tab.notices.texts["unchecked"]
    writer.wait(lambda: writer.tab.review.finished)
    writer.type("买")
    writer.press("Ctrl+S")
    assert path.read_bytes() == "买".encode("gbk") + data


def test_invisible_errors_in_a_file_of_an_unknown_type_are_fixed_only_on_request(writer):
    writer.open("ᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ", "table.csv")
    writer.will_answer("leave", "text")
    writer.press("Shift+F7")
    assert "table.csv is unknown" in writer.said[0] and not writer.tab.modified
    writer.press("Shift+F7")
    assert writer.text == "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ"


def test_accept_all_sure_asks_about_a_file_of_an_unknown_type(writer):
    writer.open("ᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ", "table.csv")
    for answer, modified in ((None, False), ("leave", False), ("text", True)):
        writer.will_answer(answer)
        writer.press("Ctrl+Shift+A")
        assert writer.tab.modified == modified


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.tex", "% 导言\n" + "\\usepackage{x}\n" * 80 + "\\begin{document}\n正文开始。\n\\end{document}\n"),
        ("a.html", "<style>/* 样式 */\n" + "p { margin: 0 }\n" * 80 + "</style>\n<p>正文开始。</p>\n"),
    ],
    ids=["latex", "html"],
)
def test_a_file_opens_after_its_preamble(writer, name, source):
    writer.open(source, name)
    assert writer.text[writer.editor.caret :].startswith("正文") and writer.editor.top > 0
