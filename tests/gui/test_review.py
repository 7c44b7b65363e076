"""From an underline to a saved file, with the real models."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QPushButton, QTreeWidget

from proofreader import Options
from proofreader.finding import apply
from proofreader.gui.names import percent
from proofreader.mongolian.script import from_reading
from proofreader.review.live import protocol
from proofreader.runtime.bundled import RESOURCES
from proofreader.storage import UserData

WRONG, RIGHT = "我们明天去公圆玩。", "我们明天去公园玩。"
OTHER = "请你回答这个问提。"
MISENCODED, ENCODED = (from_reading(f"bi {word} bičig surun_a᠃") for word in ("muŋgul", "moŋgol"))


@pytest.mark.parametrize(("wrong", "right"), [(WRONG, RIGHT), (MISENCODED, ENCODED)], ids=["chinese", "mongolian"])
def test_open_underline_click_undo_and_save(writer, wrong, right):
    path = writer.open(f"\ufeff😀\r\n{wrong}\r\nend\n")
    assert writer.editor.face.vertical == (wrong == MISENCODED)
    (finding,) = writer.findings
    writer.click_finding(finding)
    card = writer.window.reviewing.card
    assert card.isVisible() and writer.frame.rect().contains(card.geometry())
    writer.click(card.buttons[0])
    assert writer.text == f"😀\r\n{right}\r\nend\n"
    assert not card.isVisible() and not writer.findings
    writer.press("Ctrl+Z")
    assert writer.findings == [finding] and not writer.tab.modified
    writer.press("Ctrl+Shift+Z", "Ctrl+S")
    assert path.read_bytes() == f"\ufeff😀\r\n{right}\r\nend\n".encode()


@pytest.mark.parametrize("language", ["chinese", "mongolian"])
def test_a_first_start_offers_samples_with_errors_in_them(writer, language):
    writer.click(writer.window.welcome.buttons[2 if language == "chinese" else 3])
    assert len(writer.findings) >= 4
    assert writer.tab.document.path is None


def test_a_whole_review_from_the_keyboard(writer):
    writer.open(f"{WRONG}\n{OTHER}\n{MISENCODED}\n")
    assert len(writer.findings) == 3
    writer.press("F8", "F8", "Shift+F8", "Ctrl+Return", "Ctrl+I", "Alt+1")
    assert writer.text == f"{RIGHT}\n{OTHER}\n{ENCODED}\n"
    assert not writer.findings
    writer.press("Ctrl+U")
    assert writer.underlined == ["提"]


def test_review_keys_never_edit_when_there_is_nothing_to_review(writer):
    writer.open(RIGHT)
    assert not writer.findings
    writer.press("Ctrl+Return", "Ctrl+Shift+Return", "Ctrl+I", "Ctrl+D", "Alt+1", "F8", "Escape")
    assert writer.text == RIGHT


def test_the_list_leads_to_a_finding_and_accepts_it(writer):
    writer.open("\n" * 200 + WRONG)
    (finding,), rows = writer.findings, writer.window.findings.list
    writer.wait(rows.isVisible)
    writer.click(rows.viewport(), rows.visualRect(rows.model().index(0)).center())
    assert writer.editor.boxes(finding.start, finding.end) and writer.window.reviewing.card.isVisible()
    writer.press("Return")
    assert writer.text.endswith(RIGHT)


def test_ignoring_once_survives_edits_and_reopening(writer):
    path = writer.open(f"{WRONG}\n孩子们在公圆里放风筝。")
    assert writer.underlined == ["圆", "圆"]
    writer.press("F8", "Ctrl+I", "Ctrl+Home")
    writer.type("天气很好。\n")
    writer.press("Ctrl+S", "Ctrl+W")
    writer.window.files.open(path)
    assert [finding.start for finding in writer.findings] == [writer.text.rindex("圆")]
    writer.press("F8", "Ctrl+Shift+I")
    writer.open("他每天早上都去公圆跑步。", "other.txt")
    assert not writer.findings
    writer.will_answer("forget")
    writer.window.menus.actions["unignore-all"].trigger()
    assert writer.underlined == ["圆"]


def test_accepting_all_alike_waits_for_the_check_and_is_one_undo_step(writer):
    text = f"{WRONG}\n{OTHER}\n" * 300
    writer.open(text)
    writer.wait(lambda: len(writer.tab.review.shown))
    writer.press("F8", "Ctrl+Shift+Return")
    assert writer.text == text.replace("圆", "园")
    writer.press("Ctrl+Z")
    assert writer.text == text


def test_accepting_the_sure_findings_leaves_the_others(writer):
    writer.window.files.open_sample("mongolian")
    writer.type(WRONG + "\n")
    findings, text = writer.findings, writer.text
    writer.press("Ctrl+Shift+A")
    assert any(finding.sure for finding in findings)
    assert writer.text == apply(text, [finding for finding in findings if finding.sure])


def test_a_stale_finding_or_result_is_never_used(writer):
    writer.open(WRONG)
    (finding,), review = writer.findings, writer.tab.review
    late = protocol.Found(review.number, review.revision, (0, len(WRONG)), [finding])
    writer.editor.select(finding.start, finding.end)
    writer.type("园")
    writer.engine.replied.emit(late)
    assert not len(review.shown)
    assert not writer.tab.accept(finding, "元") and writer.text == RIGHT


def test_a_late_result_is_moved_past_an_edit_elsewhere(writer):
    writer.open(f"好。\n{WRONG}")
    (finding,), review = writer.findings, writer.tab.review
    late = protocol.Found(review.number, review.revision, (3, len(writer.text)), [finding])
    writer.type("很")
    writer.engine.replied.emit(late)
    assert list(review.shown) == [finding.shifted(1)]


def test_after_any_edits_the_window_shows_what_check_gives(writer, proofreader):
    samples = [(RESOURCES / "samples" / f"{name}.txt").read_text("utf-8") for name in ("chinese", "mongolian")]
    writer.open("".join(samples) * 4)
    chance = random.Random(7)
    for _ in range(25):
        start = chance.randrange(len(writer.text))
        writer.editor.select(start, start + chance.choice([0, 1, 9]))
        writer.type(chance.choice([WRONG, MISENCODED, "\n", "。", "“", ",", "😀"]))
        writer.qtbot.wait(chance.choice([0, 0, 130]))
    # The two processes batch differently, which may tip a finding that lies at a threshold; sure ones do not.
    shown, wanted = writer.findings, proofreader.check(writer.text)
    assert len(wanted) > 30
    for these, those in ((shown, wanted), (wanted, shown)):
        assert {(f.start, f.text) for f in these if f.sure} <= {(f.start, f.text) for f in those}


def test_a_lattice_candidate_is_applied_and_pinned(writer):
    writer.open(WRONG)
    drawing = writer.window.lattice.drawing
    writer.wait(lambda: drawing.live and drawing.positions)
    position = drawing.positions[6]
    assert len(position.cells) == 7 and len(position.edges) == 7
    assert position.cells[0].text == "圆" and position.cells[position.best][:2] == ("园", "yuán")
    rival = next(index for index in range(1, 7) if index != position.best)
    writer.click(drawing, drawing.boxes[6][rival].center().toPoint())
    assert writer.text == WRONG.replace("圆", position.cells[rival].text)
    assert not drawing.live
    writer.wait(lambda: drawing.live)
    assert drawing.positions[6].best == 0 and drawing.positions[6].cells[0].probability == pytest.approx(1)
    writer.press("Ctrl+Z")
    writer.wait(lambda: drawing.live)
    writer.click(writer.window.lattice.path_button)
    assert writer.text == RIGHT


def test_each_edit_puts_off_asking_for_the_lattice(writer):
    writer.open(WRONG)
    panel = writer.window.lattice
    writer.wait(lambda: panel.drawing.live and panel.drawing.positions)
    writer.window.tabs.front.editor.insert("今")
    panel._timer.stop()  # as when it has run out, and the answer is on its way
    writer.window.tabs.front.editor.insert("天")
    assert panel._timer.isActive() and panel._timer.interval() == 400
    writer.wait(lambda: panel.drawing.live)
    assert [position.cells[0].text for position in panel.drawing.positions[:2]] == ["今", "天"]


def test_the_mongolian_lattice_works_from_the_keyboard(writer):
    writer.open(MISENCODED)
    drawing = writer.window.lattice.drawing
    writer.wait(lambda: drawing.live and drawing.positions)
    readings = [cell.reading for cell in drawing.positions[1].cells]
    assert readings[0] == "muŋgul"
    drawing.setFocus()
    writer.press("Down", *["Right"] * readings.index("moŋgol"), "Return")
    assert writer.text == ENCODED


def test_a_word_added_to_the_dictionary_is_left_alone(writer):
    writer.open(WRONG)
    assert writer.findings
    writer.will_answer(lambda dialog: dialog.accept())
    writer.press("F8", "Ctrl+D")
    assert UserData().dictionary.load().words == {"公圆"}
    assert not writer.findings


def test_the_dictionary_editor_imports_checks_saves_and_exports(writer):
    writer.open("请登录你的帐号。")
    (writer.folder / "in.txt").write_text("乌兰巴托\n", "utf-8")

    def edit(dialog):
        save = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save)
        dialog.entries.setPlainText("-> 账号")
        save.click()
        assert "Line 1" in dialog.problem.text()
        dialog.entries.setPlainText("你的 -> 您的")
        for title in ("Import…", "Export…"):
            next(button for button in dialog.findChildren(QPushButton) if button.text() == title).click()
        save.click()

    writer.will_answer(edit, writer.folder / "in.txt", writer.folder / "out.txt")
    writer.press("Ctrl+Shift+D")
    assert ("term", ("您的",)) in [(finding.kind, finding.suggestions) for finding in writer.findings]
    assert (writer.folder / "out.txt").read_text("utf-8") == "乌兰巴托\n你的 -> 您的\n"


def test_the_filter_hides_a_kind(writer):
    writer.open(f"{WRONG}\n{MISENCODED}")
    assert len(writer.findings) == 2
    menu = writer.window.findings.filter_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "Spelling").trigger()
    assert [finding.kind for finding in writer.findings] == ["encoding"]
    assert "spelling" not in UserData().settings.filter().kinds


def test_a_rule_is_switched_off_at_its_finding_and_on_in_the_settings(writer):
    writer.open(WRONG)
    (finding,) = writer.findings
    writer.press("F8", "Ctrl+Shift+R")
    assert not writer.findings

    def change(dialog):
        items = dialog.findChild(QTreeWidget).findItems("*", Qt.MatchFlag.MatchWildcard | Qt.MatchFlag.MatchRecursive)
        (item,) = (item for item in items if item.data(0, Qt.ItemDataRole.UserRole) == finding.rule)
        item.setCheckState(0, Qt.CheckState.Checked)
        next(box for box in dialog.findChildren(QComboBox) if box.accessibleName() == "Sensitivity").setCurrentIndex(2)
        dialog.findChild(QCheckBox).click()

    writer.will_answer(change)
    writer.press("Ctrl+,")
    assert "圆" in writer.underlined
    assert UserData().settings.options() == Options(
        sensitivity="thorough", accept_both_rounded_vowels=True, enabled_rules=frozenset([finding.rule])
    )


def test_markup_is_not_flagged(writer):
    writer.open(f"```\n{WRONG}\n```\n\n{OTHER}\n", "notes.md")
    assert writer.underlined == ["提"]


def test_accepting_a_bracket_mends_the_pair_and_goes_on(writer):
    writer.open("全校师生(包括旁听的同学)都来了。雨停了,我们继续赶路。")
    assert writer.underlined == ["(包括旁听的同学)", ","]
    writer.press("F8", "Ctrl+Return")
    assert writer.text.startswith("全校师生（包括旁听的同学）都来了。")
    assert writer.underlined == [","] and writer.editor.chosen.text == ","


def test_a_note_about_the_check_stands_above_the_text(writer):
    writer.open("明日は図書館で資料を探します。")
    assert not writer.findings and "Japanese" in writer.tab.notices.texts["unchecked"]


def test_only_a_sure_finding_reads_ninety_percent():
    assert [percent(p) for p in (0.896, 0.9, 0.57, 0.999, 1, 0.007)] == ["89%", "90%", "57%", "99%", "100%", "<1%"]
