"""A folder of chapters, from opening it to the errata. No model runs: the findings come from rules."""

import re
import threading

import docx
import openpyxl
import pytest
from PySide6.QtWidgets import QMessageBox, QPushButton

from proofreader.documents.formats.office import document as office
from proofreader.documents.formats.office.libreoffice import find_libreoffice, to_docx
from proofreader.rules.registry import MODEL_RULES
from proofreader.storage import UserData, parse_dictionary

CHAPTERS = {
    "第一章.md": "# 开户\n\n请记下帐号。这是惟一的路。\n\n## 密码\n\n帐号和密码要分开放。\n",
    "第二章.txt": "这是唯一的门，也是唯一的窗。\n先按装程序，再填帐号。\n",
    "第十章.txt": "这里没有问题。\n",
}


@pytest.fixture
def folder(writer):
    preferences = writer.window.preferences
    preferences.set_options(disabled_rules=MODEL_RULES)
    preferences.data.dictionary.replace(preferences.dictionary, parse_dictionary("帐号 -> 账号\n按装 -> 安装"))
    preferences.reload_dictionary()
    book = writer.folder / "book"
    book.mkdir()
    for name, text in CHAPTERS.items():
        (book / name).write_text(text, encoding="utf-8")
    return book


def settle(writer):
    review = writer.window.book
    review.catch_up()
    writer.wait(lambda: review.finished)
    review.catch_up()


def open_book(writer, folder):
    writer.window.files.open(folder)
    settle(writer)


def rows(parent):
    parent = parent.invisibleRootItem() if hasattr(parent, "invisibleRootItem") else parent
    parent.setExpanded(True)
    return [(parent.child(i).text(0).strip(), parent.child(i).text(1)) for i in range(parent.childCount())]


def shown(writer):
    return {chapter.name: [finding.text for finding in chapter.shown] for chapter in writer.window.book.chapters}


def click_row(writer, tree, item):
    writer.click(tree.viewport(), tree.visualItemRect(item).center())


def test_a_folder_is_checked_as_one_book_without_a_tab_each(writer, folder):
    (folder / "附录.docx").write_bytes(b"PK\x03\x04 damaged")
    open_book(writer, folder)
    tree = writer.window.book_panel.tree
    assert rows(tree) == [("第一章.md", "3"), ("第二章.txt", "2"), ("第十章.txt", "✓"), ("附录.docx", "!")]
    assert rows(tree.topLevelItem(0)) == [("开户", "3"), ("密码", "1")]
    assert len(writer.window.tabs.all) == 1
    assert "惟一" in writer.underlined[1] or "惟" in writer.underlined  # only another chapter writes 唯一
    click_row(writer, tree, tree.topLevelItem(0).child(1))
    assert writer.text[writer.editor.caret :].lstrip("# ").startswith("密码")
    click_row(writer, tree, tree.topLevelItem(1))
    assert [tab.name for tab in writer.window.tabs.all] == ["第二章.txt"]


def test_a_chapter_that_was_only_glanced_at_keeps_the_evidence_of_the_book(writer, folder):
    open_book(writer, folder)
    before, review, (first, second, _) = shown(writer), writer.window.book, writer.window.book.chapters
    writer.window.book_commands.visit(second, None)
    settle(writer)
    review._reader.submit((slow_file := threading.Event()).wait)
    try:
        writer.window.book_commands.visit(first, None)
        review.catch_up()
        assert writer.underlined == ["帐号", "帐号"]  # checked alone, while the book waits for its files
        review.catch_up()
        writer.window.book_commands.visit(second, None)
    finally:
        slow_file.set()
    settle(writer)
    assert shown(writer) == before


@pytest.mark.skipif(not find_libreoffice(), reason="needs LibreOffice")
def test_converted_chapters_are_converted_once_and_saved_with_one_question(writer, folder, monkeypatch):
    converted = []
    monkeypatch.setattr(office, "to_docx", lambda source, path: converted.append(path) or to_docx(source, path))
    rtf = "{\\rtf1\\ansi " + "".join(f"\\uc0\\u{ord(c)} " for c in "再填帐号。") + "}"
    (folder / "第四章.rtf").write_text(rtf)
    word = docx.Document()
    word.add_paragraph("先填帐号。")
    word.save(folder / "第三章.docx")
    open_book(writer, folder)
    writer.window.bulk.accept_sure()
    writer.will_answer("applied")
    writer.press("Ctrl+L")
    assert converted == [folder / "第四章.rtf"] and (folder / "第四章.rtf").read_text() == rtf
    assert docx.Document(folder / "第四章.docx").paragraphs[0].text == "再填账号。"
    settle(writer)
    assert [name for name in shown(writer) if name.startswith("第四章")] == ["第四章.docx"]


def test_evidence_follows_edits_and_ends_with_the_book(writer, folder):
    open_book(writer, folder)
    writer.editor.insert("惟一的山。惟一的水。\n\n")
    settle(writer)
    assert len(shown(writer)["第一章.md"]) == 2 and len(shown(writer)["第二章.txt"]) == 4
    writer.editor.undo()
    settle(writer)
    assert len(writer.findings) == 3
    writer.window.book.close()
    writer.wait(lambda: writer.underlined == ["帐号", "帐号"])


def test_accepting_across_the_book_can_be_undone_and_is_saved_and_recorded(writer, folder):
    for name in ("第三章.docx", "第四章.docx"):
        document = docx.Document()
        document.add_paragraph("再说帐号。")
        document.save(folder / name)
    open_book(writer, folder)
    writer.press("F8", "Ctrl+Shift+Return")
    assert "Corrected: 5" in writer.window.notices.texts["many"]
    assert len(writer.window.tabs.all) - len(writer.window.tabs.hidden) == 1
    assert (folder / "第二章.txt").read_text(encoding="utf-8") == CHAPTERS["第二章.txt"]
    writer.click(writer.window.notices.findChild(QPushButton))
    assert not any(tab.modified for tab in writer.window.tabs.all)
    settle(writer)
    writer.editor.select(0)
    writer.press("F8", "Ctrl+Shift+Return")
    writer.will_answer("applied")  # once, for both Word files
    writer.press("Ctrl+L")
    assert "账号" in (folder / "第二章.txt").read_text(encoding="utf-8")
    assert docx.Document(folder / "第四章.docx").paragraphs[0].text == "再说账号。"
    writer.leave()
    writer.start()
    open_book(writer, folder)
    writer.will_answer("book", writer.folder / "sheet.xlsx")
    writer.press("Ctrl+E")
    values = [
        cell for sheet in openpyxl.load_workbook(writer.folder / "sheet.xlsx") for row in sheet.values for cell in row
    ]
    assert values.count("账号") == 5 and values.count("安装") == 1


def test_a_file_changed_behind_the_book_is_not_corrected_by_old_offsets(writer, folder):
    open_book(writer, folder)
    writer.press("F8")
    (folder / "第二章.txt").write_text("别的程序把这一章整个换掉了，一个字也没有留下来，什么都不剩。", encoding="utf-8")
    writer.window.menus.actions["accept-alike"].trigger()
    assert "Could not be changed: 第二章.txt" in writer.window.notices.texts["many"]
    assert [tab.name for tab in writer.window.tabs.all if tab.modified] == ["第一章.md"]


def test_unsaved_chapters_are_asked_about_once_and_never_left_out_of_sight(writer, folder):
    open_book(writer, folder)
    writer.press("F8", "Ctrl+Shift+Return")
    writer.will_answer(None)
    assert not writer.frame.close()
    writer.window.book.close()
    assert len(writer.window.tabs.all) == 2 and not writer.window.tabs.hidden


def test_an_exported_sheet_is_no_chapter_and_overwrites_none(writer, folder):
    (folder / "web.html").write_text("<p>你好。</p>", encoding="utf-8")
    open_book(writer, folder)
    writer.will_answer(folder / "sheet.html")
    writer.window.errata.export_book()
    writer.window.book.rescan()
    assert (folder / "sheet.html").exists() and "sheet.html" not in shown(writer)
    writer.will_answer(folder / "web.html", lambda replace: replace.button(QMessageBox.Yes).click(), None, None)
    writer.window.errata.export_book()
    assert "would overwrite" in writer.said[-1]
    assert (folder / "web.html").read_text(encoding="utf-8") == "<p>你好。</p>"


@pytest.mark.parametrize("winner", ["张晓明", "张小明"])
def test_either_of_two_forms_can_win_in_the_whole_book(writer, folder, winner):
    texts = {
        "1.txt": "后来张小明走了。\n",
        "2.md": "张晓明来了。大家问张晓明。`张晓明`\n",
        "3.txt": "张晓明笑了，张晓明走了。\n",
    }
    book = writer.folder / "novel"
    book.mkdir()
    for name, text in texts.items():
        (book / name).write_text(text, encoding="utf-8")
    open_book(writer, book)
    writer.click_finding(writer.findings[0])
    writer.click(next(button for button in writer.window.reviewing.card.form_buttons if winner in button.text()))
    writer.press("Ctrl+L")
    for name, text in texts.items():
        assert (book / name).read_text(encoding="utf-8") == re.sub("(?<!`)张[晓小]明", winner, text)
    settle(writer)
    assert not any(shown(writer).values())


def test_groups_are_settled_in_one_decision(writer, folder):
    open_book(writer, folder)
    panel = writer.window.findings
    panel.grouping.setCurrentIndex(1)
    tree = panel.groups.tree
    assert rows(tree)[0] == ("帐号 → 账号", "3")
    click_row(writer, tree, tree.topLevelItem(0))
    writer.click(panel.groups.ignore_button)
    assert "帐号" not in str(shown(writer))
    writer.click(writer.window.notices.findChild(QPushButton))
    assert UserData().ignores.count() == 0
    panel.grouping.setCurrentIndex(2)
    assert [count for _, count in rows(tree)] == ["4", "1"]
    click_row(writer, tree, tree.topLevelItem(0))
    writer.press("Return")
    assert [count for _, count in rows(tree)] == ["1"]
    assert sum(len(tab.record.corrections) for tab in writer.window.tabs.all) == 4


def test_enter_takes_only_the_sure_findings_of_a_rule(writer, folder):
    writer.open("请记下帐号。不要写成“帐号”。")
    assert [finding.sure for finding in writer.findings] == [True, False]
    panel = writer.window.findings
    panel.grouping.setCurrentIndex(2)
    click_row(writer, panel.groups.tree, panel.groups.tree.topLevelItem(0))
    assert panel.groups.sure_button.isVisible()
    writer.press("Return")
    assert writer.text == "请记下账号。不要写成“帐号”。"


def test_groups_serve_a_single_file_too(writer, folder):
    writer.open("帐号，帐号，按装。")
    assert writer.findings
    panel = writer.window.findings
    panel.grouping.setCurrentIndex(1)
    click_row(writer, panel.groups.tree, panel.groups.tree.topLevelItem(0))
    writer.click(panel.groups.accept_button)
    assert writer.text == "账号，账号，按装。"


def test_search_goes_through_the_book(writer, folder):
    open_book(writer, folder)
    writer.press("Ctrl+B")
    writer.type("这")
    visited = []
    for _ in range(4):
        writer.press("Return")
        visited.append((writer.tab.name, writer.editor.selected_text))
    assert visited == [(name, "这") for name in (*CHAPTERS, "第一章.md")]
    assert [count for _, count in rows(writer.window.book_panel.tree)] == ["1", "1", "1"]
    writer.window.find_bar.replacement.setText("那")
    writer.window.find_bar.replace_all()
    assert [chapter.text for chapter in writer.window.book.chapters] == [
        t.replace("这", "那") for t in CHAPTERS.values()
    ]


def test_the_book_files_and_places_come_back(writer, folder):
    open_book(writer, folder)
    gone = writer.open("一会儿就删掉。", "gone.txt")
    writer.open("很长的一篇。\n" * 500, "long.txt")
    writer.editor.select(2100, centre=True)
    view = writer.editor.visible_span()[0]
    assert writer.frame.close()
    writer.leave()
    gone.unlink()
    writer.start()
    writer.window.files.start([], None)
    assert [tab.name for tab in writer.window.tabs.all] == ["第一章.md", "long.txt"]
    assert writer.window.book.book.folder == folder
    assert writer.editor.caret == 2100 and abs(writer.editor.visible_span()[0] - view) <= 7


def test_the_book_opens_on_a_file_that_can_be_read(writer, folder):
    (folder / "前言.docx").write_bytes(b"PK\x03\x04 damaged")
    open_book(writer, folder)
    assert writer.tab.name == "第一章.md"
    writer.press("Ctrl+W")
    assert writer.window.no_document.isVisible()


def test_a_folder_without_documents_says_so(writer):
    writer.will_answer(None)
    writer.window.files.open(writer.folder)
    assert "holds no document" in writer.said[-1] and writer.window.book.book is None
