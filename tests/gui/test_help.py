from importlib.metadata import version

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAccessible

from proofreader.gui.editor.accessibility import Mirror
from proofreader.mongolian.script import from_reading


def test_help_has_the_guide_and_the_version(writer):
    writer.press("Shift+F1")
    browser = writer.window.help.guide.browser
    assert browser.toPlainText().startswith("Using the window")
    browser.anchorClicked.emit(QUrl("your-data.md#the-cache"))
    assert browser.toPlainText().startswith("Your data")
    writer.window.help.guide.close()
    writer.will_answer(None)
    writer.window.help.show_about()
    assert version("proofreader") in writer.said[-1]


def test_the_cache_is_cleared_from_the_menu(writer):
    cache = writer.window.preferences.data.cache
    cache.put({"key": 1})
    writer.will_answer("clear")
    writer.window.help.clear_cache()
    assert cache.size() == 0


def test_no_command_has_a_key_that_other_programs_take(writer):
    keys = {key.toString() for action in writer.window.menus.actions.values() for key in action.shortcuts()}
    assert not {key for key in keys if key.startswith("Ctrl+Alt+")}  # QQ's, and AltGr
    assert not keys & {"Ctrl+Shift+M", "Ctrl+Shift+F", "Ctrl+Shift+B", "Ctrl+.", "Ctrl+Space"}


def test_a_screen_reader_gets_the_text_the_caret_and_the_finding(writer):
    writer.open("🙂\r\n" + from_reading("muŋgul qele"))
    (finding,) = writer.findings
    Mirror(writer.editor)
    editor = QAccessible.queryAccessibleInterface(writer.editor)
    text = editor.textInterface()
    writer.press("F8")
    assert editor.role() == QAccessible.Role.EditableText
    assert text.cursorPosition() == 4 and text.text(4, 4 + len(finding.text)) == finding.text
    assert "muŋgul, suggested: moŋgol" in editor.text(QAccessible.Text.Description)
    writer.press("Ctrl+Return")
    assert text.text(4, text.characterCount()) == writer.text[3:] == from_reading("moŋgol qele")
    text.setCursorPosition(2)
    assert writer.editor.caret == 1


def test_the_lattice_folds_what_is_settled_until_it_is_clicked(writer):
    writer.open(from_reading("mano begsi sein muŋgul qele"))
    drawing = writer.window.lattice.drawing
    assert writer.findings
    writer.wait(lambda: drawing.live and drawing.folds)
    assert 3 not in drawing.folds
    before, row = writer.text, min(drawing.folds)
    writer.click(drawing, drawing.boxes[row][0].center().toPoint())
    assert row not in drawing.folds and writer.text == before
