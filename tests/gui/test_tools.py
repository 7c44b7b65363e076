"""Search, the Mongolian tools, and the look and language of the window."""

import re
import shutil
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAccessible, QColor, QContextMenuEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLabel, QLineEdit, QPushButton

from proofreader.gui.i18n import CATALOGUE, CONTEXT, install_language
from proofreader.gui.theme import DARK
from proofreader.gui.update_translations import MISSING_FROM_QT, templates
from proofreader.mongolian.script import NNBSP, from_reading
from proofreader.review.live.finding_track import FindingTrack
from proofreader.runtime.bundled import RESOURCES

MENKSOFT_TEXT = "\ue2f2\ue289\ue2bc\ue2ec\ue289\ue2f9"


def test_find_steps_round_and_replace_all_is_one_undo_step(writer):
    writer.open("😀a.b A.B axb a.b")
    writer.press("Ctrl+H")
    writer.type("a.b")
    writer.press("Return", "Return")
    assert writer.editor.selection == (5, 8) and writer.window.find_bar.count.text() == "2 of 3"
    writer.press("Tab")
    writer.type("\\1")
    writer.press("Return")
    assert writer.text == "😀a.b \\1 axb a.b"
    writer.window.find_bar.replace_all()
    assert writer.text == "😀\\1 \\1 axb \\1"
    writer.press("Escape", "Ctrl+Z")
    assert writer.text == "😀a.b \\1 axb a.b" and not writer.window.find_bar.isVisible()


def test_mongolian_is_found_by_its_shape(writer):
    writer.open(from_reading("moŋgol bičig muŋgul"))
    writer.press("Ctrl+F")
    writer.type(from_reading("moŋgol"))
    assert writer.window.find_bar.matches == [(0, 6), (13, 19)]
    writer.window.find_bar.by_shape.setChecked(False)
    assert writer.window.find_bar.matches == [(0, 6)]


def test_latin_keys_and_the_toolbar_type_mongolian(writer):
    writer.press("Ctrl+N", "Ctrl+K")
    writer.qtbot.keyClicks(writer.editor, "mqNgql")
    writer.window.menus.actions["NNBSP"].trigger()
    writer.qtbot.keyClicks(writer.editor, "vn")
    assert writer.text == from_reading("moŋgol-un") and writer.editor.face.vertical
    writer.wait(lambda: writer.window.status.reading.text() == "moŋgol-un")
    plain = writer.editor.viewport().grab().toImage()
    writer.press("Ctrl+J")
    assert writer.editor.shows_controls and writer.editor.viewport().grab().toImage() != plain
    writer.press("Ctrl+K", "Backspace", "Backspace", "X")
    assert writer.text.lower().endswith(NNBSP + "x")


def test_fixing_invisible_errors_leaves_the_page_as_it_looked(writer):
    def page():
        writer.editor.show_findings(FindingTrack())
        writer.editor.clearFocus()
        return writer.editor.viewport().grab().toImage()

    writer.window.files.open_sample("mongolian")
    count, text, before = len(writer.findings), writer.text, page()
    writer.press("Shift+F7")
    assert len(writer.findings) < count
    writer.window.recording.clear(writer.tab)  # its marks
    assert page() == before
    writer.press("Ctrl+Z", "Ctrl+Z")
    assert writer.text == text


def test_related_scripts_get_a_note(writer):
    writer.open("Өнөөдөр сайхан өдөр байна.")
    assert not writer.findings
    assert "Cyrillic" in writer.tab.notices.texts["unchecked"]


def test_naming_the_font_of_a_document(writer):
    font = shutil.copy(RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf", writer.folder)
    (bad := writer.folder / "bad.ttf").write_bytes(b"no font")
    writer.open(from_reading("bi muŋgul bičig surun_a᠃"))

    def choose(dialog):
        button = next(button for button in dialog.findChildren(QPushButton) if button.text() == "Choose…")
        button.click()
        assert "bad.ttf" in writer.said[-1] and writer.window.preferences.options.mongolian_font is None
        button.click()

    writer.will_answer(choose, bad, None, font)
    writer.press("Ctrl+,")
    assert writer.editor.face.mongolian_font == font
    assert writer.underlined == [from_reading("muŋgul")]


def test_direction_zoom_theme_and_counts(writer):
    writer.open("你好 world\n")
    writer.wait(lambda: writer.window.status.counts.text() == "Words 3 · Characters 8")
    size = writer.editor.face.pixels
    writer.press("Ctrl+Shift+L", "Ctrl+=")
    assert writer.editor.face.vertical and writer.editor.face.pixels > size
    writer.window.menus.actions["dark"].trigger()
    writer.leave()
    writer.start()
    writer.open("你好")
    assert writer.editor.face.pixels > size
    assert writer.editor.viewport().grab().toImage().pixelColor(3, 3) == QColor(DARK.paper)


def test_every_control_has_an_accessible_name_and_no_key_is_bound_twice(writer):
    writer.window.files.open_sample("mongolian")
    assert writer.findings
    writer.press("F8", "Ctrl+H")
    controls = [
        c for kind in (QAbstractButton, QLineEdit, QAbstractScrollArea) for c in writer.frame.findChildren(kind)
    ]
    shown = [control for control in controls if control.isVisible()]
    assert len(shown) > 30
    assert [c for c in shown if not QAccessible.queryAccessibleInterface(c).text(QAccessible.Text.Name)] == []
    keys = [key.toString() for action in writer.window.menus.actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_help_lists_the_keys(writer):
    listed = []
    writer.will_answer(lambda dialog: listed.extend(label.text() for label in dialog.findChildren(QLabel)))
    writer.press("F1")
    assert listed[listed.index("Next Finding") + 1] == "F8"


def test_a_right_click_offers_suggestions_on_an_underline_and_the_clipboard_elsewhere(writer):
    writer.open("我们明天去公圆玩。")
    (finding,) = writer.findings
    for offset in (finding.start, 0):
        point, viewport = writer.editor.boxes(offset, offset + 1)[0].center().toPoint(), writer.editor.viewport()
        writer.qtbot.mouseClick(viewport, Qt.MouseButton.RightButton, pos=point)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
        QApplication.sendEvent(viewport, event)
        assert writer.window.reviewing.card.isVisible() == bool(offset)
    menu = QApplication.activePopupWidget()
    assert "&Paste" in [action.text() for action in menu.actions()]
    menu.close()


def test_menksoft_text_is_explained_and_converted(writer):
    writer.open(MENKSOFT_TEXT)
    assert "Menksoft" in writer.tab.notices.texts["legacy"]
    writer.click(writer.tab.notices.findChild(QPushButton))
    assert writer.text == from_reading("moŋgol") and not writer.tab.notices.texts


def test_the_chinese_catalogue_is_complete_and_compiled(writer):
    """If this fails, see `proofreader/gui/update_translations.py`."""
    (ours,) = (each for each in ElementTree.parse(CATALOGUE).iter("context") if each.findtext("name") == CONTEXT)
    catalogue = {m.findtext("source"): m.find("translation") for m in ours.iter("message")}
    assert sorted(catalogue) == templates()
    install_language("zh")
    for source, translation in catalogue.items():
        assert translation.text and translation.get("type") is None, source
        assert set(re.findall("{.*?}", translation.text)) == set(re.findall("{.*?}", source)), source
        assert QCoreApplication.translate(CONTEXT, source) == translation.text
    for context, texts in MISSING_FROM_QT.items():
        assert [text for text in texts if QCoreApplication.translate(context, text) == text] == []


def test_the_window_speaks_chinese(writer):
    writer.window.preferences.set("language", "zh")
    writer.leave()
    writer.start()
    writer.open("我们明天去公圆玩。")
    assert writer.findings
    writer.press("F8")
    assert writer.frame.menuBar().actions()[0].text() == "文件(&F)"
    assert writer.window.reviewing.card.accessibleName() == "修改建议"


def test_a_long_document_is_counted_to_its_end(writer):
    writer.open("one two\n" * 10_000)
    writer.wait(lambda: writer.window.status.counts.text() == "Words 20,000 · Characters 70,000")


def test_a_private_use_character_in_a_chinese_name_is_not_menksoft():
    from proofreader.gui.panels.words import is_legacy

    assert not is_legacy("王\ue2b5明来了。")
    assert is_legacy("\ue2c1\ue26d\ue281")
