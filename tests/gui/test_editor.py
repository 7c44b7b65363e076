import random
from itertools import islice

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QInputMethodEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from proofreader.finding import Finding
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.editor.editor import Editor
from proofreader.gui.editor.flow import SEAM_SPACING, Flow
from proofreader.gui.editor.typeset import Typeface, typeset
from proofreader.gui.theme import colours
from proofreader.mongolian.script import from_reading
from proofreader.review.live.finding_track import FindingTrack

Key, Modifier, LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton
WORDS = from_reading("moŋgol bičig-ün surgaguli-du ")


@pytest.fixture(params=[False, True], ids=["horizontal", "vertical"])
def edit(request, qtbot):
    def opened(text):
        editor = Editor(Buffer(text), Typeface(20, request.param))
        editor.spaces_paragraphs = True
        qtbot.addWidget(editor)
        editor.resize(400, 400)
        editor.show()
        editor.activateWindow()
        qtbot.waitUntil(editor.hasFocus)
        return editor

    return opened


def arrows(editor):
    """Back, forward, previous row, next row."""
    keys = Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down
    return keys[2:] + keys[:2] if editor.face.vertical else keys


def point(editor, offset):
    return editor.boxes(offset, offset)[0].center().toPoint()


def test_arrows_step_over_whole_characters_and_line_ends(edit, qtbot):
    editor = edit("𠮷👨‍👩‍👧\r\n园e\u0301")
    stops = []
    for _ in range(6):
        qtbot.keyClick(editor, arrows(editor)[1])
        stops.append(editor.caret)
    assert stops == [1, 6, 8, 9, 11, 11]
    for _ in range(3):
        qtbot.keyClick(editor, Key.Key_Backspace)
    assert editor.text == "𠮷👨‍👩‍👧"


def test_moving_between_rows_keeps_its_place(edit, qtbot):
    editor = edit("一二三四五\n六\n七八九十百")
    editor.select(4)
    qtbot.keyClick(editor, arrows(editor)[3])
    assert editor.caret == 7
    qtbot.keyClick(editor, arrows(editor)[3], Modifier.ShiftModifier)
    assert editor.selected_text == "\n七八九十"


def test_end_stays_on_a_wrapped_row(edit, qtbot):
    editor = edit("字" * 100)
    qtbot.keyClick(editor, Key.Key_End)
    assert 0 < editor.caret < 100
    qtbot.keyClick(editor, Key.Key_Home)
    assert editor.caret == 0


def test_rows_advance_down_or_to_the_right_and_the_caret_lies_across_them(edit):
    editor = edit("一二\n三四")
    first, along, across = point(editor, 0), point(editor, 1), point(editor, 3)
    caret = editor.caret_box()
    if editor.face.vertical:
        assert along.y() > first.y() and across.x() > first.x() and caret.width() > caret.height()
    else:
        assert along.x() > first.x() and across.y() > first.y() and caret.width() < caret.height()


def test_clicking_dragging_and_double_clicking(edit, qtbot):
    editor = edit("😀𠮷公园 " + WORDS)
    qtbot.mousePress(editor.viewport(), LEFT, pos=point(editor, 1))
    qtbot.mouseMove(editor.viewport(), point(editor, 4))
    qtbot.mouseRelease(editor.viewport(), LEFT, pos=point(editor, 4))
    assert editor.selected_text == "𠮷公园"
    qtbot.mouseDClick(editor.viewport(), LEFT, pos=point(editor, 14))
    assert editor.selected_text == from_reading("bičig-ün")


def test_the_clipboard_keeps_every_space_and_pasted_lines_take_the_documents_form(edit):
    editor = edit("a\u00a0b\u202fc\ufdd0")
    editor.newline = "\r\n"
    editor.select_all()
    editor.cut()
    editor.paste()
    QGuiApplication.clipboard().setText("1\n2\r\n3")
    editor.paste()
    assert editor.text == "a\u00a0b\u202fc\ufdd01\r\n2\r\n3"


def test_a_run_of_typing_is_one_undo_step(edit, qtbot):
    editor = edit("园")
    qtbot.keyClicks(editor, "abc")
    qtbot.keyClick(editor, Key.Key_End)
    qtbot.keyClicks(editor, "de")
    editor.undo()
    assert editor.text == "abc园"
    editor.undo()
    assert (editor.text, editor.caret) == ("园", 0)
    editor.redo()
    assert (editor.text, editor.caret) == ("abc园", 3)


def test_an_input_method_composes_in_place_and_then_commits(edit):
    editor = edit("😀公")
    editor.select(2)
    before = editor.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle)
    QApplication.sendEvent(editor, QInputMethodEvent("yuan", []))
    moved = editor.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle).topLeft() - before.topLeft()
    assert editor.text == "😀公"
    assert editor.turned(QPointF(moved)).x() > 20
    assert editor.inputMethodQuery(Qt.InputMethodQuery.ImCursorPosition) == 3
    for text, start, length, expected in (("园", 0, 0, "😀公园"), ("花", -4, 3, "花园")):
        commit = QInputMethodEvent()
        commit.setCommitString(text, start, length)
        QApplication.sendEvent(editor, commit)
        assert editor.text == expected


def test_the_underline_is_below_or_on_the_right(edit):
    editor = edit("去公圆玩")
    editor.show_findings(FindingTrack([Finding(2, 3, "圆", ("园",), "spelling", "rule", 0.99, "why")]))
    image, box, red = editor.viewport().grab().toImage(), editor.boxes(2, 3)[0], QColor(colours().spelling)
    inked = [
        QPointF(x, y)
        for x in range(150)
        for y in range(150)
        if abs((c := image.pixelColor(x, y)).red() - red.red()) + abs(c.green() - red.green()) < 40
    ]
    assert inked
    assert all(box.contains(p) and editor.turned(p - box.center()).y() > 8 for p in inked)


def test_scrolling_reaches_both_ends(edit, qtbot):
    editor = edit("这是一句话。\n" * 2000)

    def wheel(notches):
        angle, still = QPoint(0, -120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(
            QPointF(), QPointF(), QPoint(), angle, Qt.MouseButton.NoButton, Modifier.NoModifier, still, False
        )
        QApplication.sendEvent(editor.viewport(), event)

    wheel(5)
    assert editor.visible_span()[0] == 10 * 7
    wheel(-6)
    assert editor.visible_span()[0] == 0
    qtbot.waitUntil(lambda: editor.bar.maximum() > 1000)
    editor.bar.triggerAction(editor.bar.SliderAction.SliderToMaximum)
    assert editor.visible_span()[1] == len(editor.text)
    qtbot.keyClick(editor, Key.Key_Home, Modifier.ControlModifier)
    assert editor.visible_span()[0] == 0


def test_a_keystroke_in_a_huge_paragraph_shapes_only_what_is_in_view(edit, qtbot):
    editor = edit("".join(f"这是第{number}句话。" for number in range(100_000)))
    editor.select(500_000)
    editor.viewport().grab()
    shaped = typeset.cache_info().misses
    qtbot.keyClicks(editor, "a")
    editor.viewport().grab()
    assert typeset.cache_info().misses - shaped <= 3


@pytest.mark.parametrize("seed", range(4))
def test_rows_tile_the_text_from_wherever_they_are_asked_for(qapp, seed):
    chance = random.Random(seed)
    pieces = ["公园", "。", WORDS, "😀", "a" * 70, " "]
    ends = ["\n", "\r\n", "\r", "\u2029", "\n\n"]
    lengths = [0, 3, 40, SEAM_SPACING // 12, SEAM_SPACING // 4]
    text = "".join("".join(chance.choices(pieces, k=k)) + chance.choice(ends) for k in chance.sample(lengths, 5))
    flow = Flow(text, Typeface(20), 500)
    rows = list(flow.rows_from(0))
    assert [row.start for row in rows] == [0, *(row.following for row in rows[:-1])]
    assert rows[-1].end == len(text)
    assert all(text[row.end : row.following] in ("", *ends) for row in rows)
    for index in chance.sample(range(len(rows)), 60):
        row = rows[index]
        assert flow.row_at(chance.randrange(row.start, row.following))[:3] == row[:3]
        assert [r[:3] for r in islice(flow.rows_before(row), 3)] == [r[:3] for r in rows[:index][::-1][:3]]


def test_a_suffix_stays_with_its_word_and_no_row_starts_with_closing_punctuation(qapp):
    text = (WORDS.strip() + "᠂ 公园。") * 40
    for measure in range(200, 300, 10):
        for row in islice(Flow(text, Typeface(20, True), measure).rows_from(0), 1, None):
            assert text[row.start] not in "\u202f᠂。" and text[row.start - 1] != "\u202f"


def test_random_keys_can_always_be_undone(edit, qtbot):
    original = "公园😀\r\n" + WORDS * 6 + "\r\u2029a\u00a0\n"
    editor, chance = edit(original), random.Random(1)
    keys = [*arrows(editor), Key.Key_Home, Key.Key_End, Key.Key_PageDown, Key.Key_PageUp, Key.Key_Backspace]
    keys += [Key.Key_Delete, Key.Key_Return, Key.Key_A, Key.Key_Space, Key.Key_Tab]
    for _ in range(400):
        modifier = chance.choice([Modifier.NoModifier] * 3 + [Modifier.ShiftModifier, Modifier.ControlModifier])
        qtbot.keyClick(editor, chance.choice(keys), modifier)
        assert not editor.caret_box().isEmpty()
    assert editor.text != original
    while editor.buffer.can_undo:
        editor.undo()
    assert editor.text == original


def test_lines_are_equal_only_if_they_look_alike(qapp):
    face, word = Typeface(19, vertical=True), "ᠮᠣᠩᠭᠣᠯ"
    assert typeset(f"{word} " * 9, face, 200)[0] == typeset(f"{word} " * 9 + word, face, 200)[0]
    assert typeset(word, face)[0] != typeset(word, face._replace(pixels=20))[0]
    broken = typeset(word * 9, face, 200)[0]  # its last letter keeps its medial form
    assert broken != typeset((word * 9)[: broken.end], face)[0]


def test_repainting_only_changed_rows_leaves_nothing_stale(edit, qtbot):
    text = ("公园里的花开了。" * 5 + WORDS * 2 + "\n\n") * 4
    editor, chance = edit(text), random.Random(2)
    findings = FindingTrack(
        Finding(i, i + 2, text[i : i + 2], ("",), "spelling", "r", 0.95, "") for i in range(0, 300, 23)
    )
    editor.buffer.changed.connect(findings.follow)
    editor.show_findings(findings)
    editor.shows_controls = True
    editor.headings = lambda start, end: [(editor.text.rfind("\n", 0, 90) + 1, "Table")]
    editor._blink.setInterval(0)
    editor._blink.stop()
    editor.redraw()

    def screen_is_current():
        QApplication.processEvents()
        QApplication.sendPostedEvents()
        view = editor.viewport()
        pictures = editor.screen().grabWindow(editor.winId(), *view.geometry().getRect()), view.grab()
        on_screen, afresh = (picture.toImage().convertedTo(QImage.Format.Format_RGB32) for picture in pictures)
        return on_screen == afresh

    keys = [*arrows(editor), Key.Key_End, Key.Key_PageDown, Key.Key_Backspace, Key.Key_Return, Key.Key_A]
    for _ in range(120):
        qtbot.keyClick(editor, chance.choice(keys), chance.choice([Modifier.NoModifier] * 3 + [Modifier.ShiftModifier]))
        qtbot.waitUntil(screen_is_current)
