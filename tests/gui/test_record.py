"""Corrections and queries in the window. The findings come from the editor's own rules, so no model is needed."""

import io

import docx
import openpyxl
import pypdfium2
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPdfWriter
from PySide6.QtWidgets import QPlainTextEdit

from proofreader import Dictionary
from proofreader.gui.panels.rows.record import button_box
from proofreader.rules.registry import RULES
from proofreader.storage import UserData

WRONG = "我的帐号丢了。\n他生于1890年，帐号还在。"


@pytest.fixture
def editor(writer):
    writer.frame.preferences.data.dictionary.replace(Dictionary(), Dictionary(rules={"帐号": "账号"}))
    writer.frame.preferences.reload_dictionary()
    writer.frame.preferences.set_options(disabled_rules=frozenset(rule.id for rule in RULES.values() if rule.language))
    return writer


def pairs(editor):
    return [(each.old, each.new) for each in editor.tab.record.corrections]


def retype(editor, old, new):
    editor.editor.select(editor.text.index(old), editor.text.index(old) + len(old))
    editor.type(new)


def ask(editor, question):
    def answer(dialog):
        field = dialog.findChild(QPlainTextEdit)
        field.insertPlainText(question)
        editor.qtbot.keyClick(field, Qt.Key.Key_Return)

    editor.will_answer(answer)
    editor.press("F4")


def reopen(editor):
    path = editor.tab.document.path
    editor.press("Ctrl+W")
    editor.window.files.open(path)


def test_one_correction_is_taken_back_alone_after_saving_and_closing(editor):
    path = editor.open(WRONG)
    assert editor.underlined == ["帐号", "帐号"]
    editor.press("Ctrl+Shift+A")
    retype(editor, "丢了", "不见了")
    editor.press("Ctrl+S")
    reopen(editor)
    assert pairs(editor) == [("帐号", "账号"), ("丢", "不见"), ("帐号", "账号")] and not editor.tab.modified
    rows = editor.window.record.list
    editor.click(rows.viewport(), button_box(rows.visualRect(rows.model().index(0))).center())
    assert editor.text == "我的帐号不见了。\n他生于1890年，账号还在。" and editor.underlined == ["帐号"]
    editor.press("Ctrl+Z")
    assert len(pairs(editor)) == 3 and editor.text == path.read_text("utf-8") and not editor.tab.modified


def test_a_correction_is_marked_in_the_text(editor):
    editor.open("今天天气很好。")
    retype(editor, "很", "真")
    marked = editor.editor.viewport().grab().toImage()
    box = editor.editor.boxes(4, 5)[0].toRect()
    editor.window.menus.actions["clear-record"].trigger()
    assert editor.text == "今天天气真好。" and not pairs(editor)
    assert editor.editor.viewport().grab().toImage().copy(box) != marked.copy(box)


def test_the_sheet_has_what_was_corrected_queried_and_left(editor):
    editor.open(WRONG + "帐号")
    assert len(editor.findings) == 3
    editor.press("F8", "Ctrl+Return")
    ask(editor, "请定")
    assert editor.text.count("帐号") == 2 and len(editor.findings) == 1
    editor.will_answer(editor.folder / "errata.xlsx")
    editor.press("Ctrl+E")
    _, *rows = openpyxl.load_workbook(editor.folder / "errata.xlsx").active.values
    assert [row[4:8] for row in rows] == [("帐号", "账号", "House rule", s) for s in ("corrected", "queried", "open")]
    assert rows[1][8].endswith("请定")
    editor.press("Ctrl+Z")
    assert len(editor.findings) == 2


def test_a_query_is_one_comment_however_often_the_file_is_saved(editor):
    document, buffer = docx.Document(), io.BytesIO()
    document.add_paragraph("他生于1890年。")
    document.save(buffer)
    editor.frame.preferences.set("editor_name", "王编辑")
    path = editor.open(buffer.getvalue(), "a.docx")
    editor.editor.select(3, 8)
    ask(editor, "请核实")
    assert editor.tab.modified
    editor.press("Ctrl+S")
    reopen(editor)
    retype(editor, "他", "其父")
    editor.will_answer("tracked")
    editor.press("Ctrl+S")
    assert [(each.author, each.text) for each in docx.Document(path).comments] == [("王编辑", "请核实")]
    editor.editor.select(6)
    editor.press("Ctrl+R", "Ctrl+S")
    assert not list(docx.Document(path).comments)


def test_the_record_comes_back_with_unsaved_work(editor):
    editor.open(WRONG)
    retype(editor, "丢", "没")
    editor.editor.select(0, 2)
    ask(editor, "谁的？")
    record = editor.tab.record
    editor.tab.autosave.write()
    editor.tab.autosave._writing.result()
    editor.tab.autosave._draft.release()  # as the system does when the process dies
    editor.window.files.start([], None)
    assert len(editor.window.tabs.all) == 2 and editor.tab.record == record and editor.tab.modified


def test_two_versions_are_compared(editor):
    (editor.folder / "old.txt").write_text(WRONG, "utf-8")
    editor.open(WRONG.replace("丢", "没"))

    def choose(dialog):
        dialog.old.setText(str(editor.folder / "old.txt"))
        dialog.accept()

    editor.will_answer(choose, editor.folder / "errata.xlsx")
    editor.window.menus.actions["compare"].trigger()
    assert [row[4:6] for row in openpyxl.load_workbook(editor.folder / "errata.xlsx").active.values][1:] == [
        ("丢", "没")
    ]


def test_stored_records_are_forgotten_on_request(editor):
    editor.open(WRONG)
    retype(editor, "丢", "没")
    editor.press("Ctrl+S")
    assert UserData().records.count() == 1
    editor.will_answer("forget")
    editor.window.menus.actions["forget-records"].trigger()
    reopen(editor)
    assert editor.tab.record.is_empty and "没" in editor.text


def test_a_proof_is_saved_as_a_copy_with_its_queries_and_findings(editor):
    proof = QPdfWriter(str(editor.folder / "made.pdf"))
    with QPainter(proof) as painter:
        painter.drawText(500, 500, "The colour of the sky in 1890.")
    editor.frame.preferences.data.dictionary.add_rule("colour", "color")
    editor.frame.preferences.reload_dictionary()
    path = editor.open(source := (editor.folder / "made.pdf").read_bytes(), "proof.pdf")
    assert editor.underlined == ["colour"]
    editor.editor.select(editor.text.index("1890"), editor.text.index("1890") + 4)
    ask(editor, "Which year?")
    assert [entry.where(str) for entry in editor.tab.sheet().entries] == ["page 1 · line 1"] * 2
    editor.click_finding(editor.findings[0])
    editor.press("Ctrl+Return")
    assert not editor.underlined and min(editor.tab.record.queries).question.startswith("Change “colour” to “color”?")
    editor.will_answer(editor.folder / "copy.pdf")
    editor.press("Ctrl+S")
    with pypdfium2.PdfDocument(editor.folder / "copy.pdf") as copy:
        assert pypdfium2.raw.FPDFPage_GetAnnotCount(copy[0]) == 2
    reopen(editor)
    assert path.read_bytes() == source and "Which year?" in [query.question for query in editor.tab.record.queries]
