"""A real window over one real engine process, and a `writer` who works it with keys and clicks."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QProgressDialog, QPushButton

from proofreader import Proofreader
from proofreader.gui.checking.client import EngineClient
from proofreader.gui.frame import Frame
from proofreader.gui.i18n import install_language
from proofreader.gui.workspace import Workspace
from proofreader.storage import UserData

PATIENCE = 120_000  # milliseconds; only a failing test waits this long


@pytest.fixture(scope="session")
def engine(qapp):
    qapp.setStyle("Fusion")
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    client = EngineClient("cpu")
    yield client
    client.stop()


@pytest.fixture(scope="session")
def proofreader():
    return Proofreader(device="cpu")


class Writer:
    def __init__(self, qtbot, engine, folder):
        self.qtbot, self.engine, self.folder = qtbot, engine, folder
        self.said = []  # the text of each message box so far
        self._answers, self._surprises = [], []
        self._watcher = QTimer(interval=5)
        self._watcher.timeout.connect(self._watch_dialogs)
        self._watcher.start()
        self._answered = []
        self.start()

    def start(self):
        self.frame = Frame()
        self.window = Workspace(self.frame, self.engine)
        self.frame.resize(1200, 700)
        self.frame.show()
        self.focus()

    def leave(self):
        for tab in self.window.tabs.all:
            self.window.tabs.remove(tab)
        self.frame.close()
        self.frame.deleteLater()

    def finish(self):
        self.leave()
        self._watcher.stop()
        assert not self._surprises, "a dialog opened that the test did not expect"
        assert not self._answers, "a dialog that the test expected did not open"

    @property
    def tab(self):
        return self.window.tabs.front

    @property
    def editor(self):
        return self.tab.editor

    @property
    def text(self):
        return self.tab.buffer.text

    @property
    def findings(self):
        self.wait(lambda: self.tab.review.finished or self.tab.review.failure)
        assert not self.tab.review.failure
        return list(self.tab.review.shown)

    @property
    def underlined(self):
        return [finding.text for finding in self.findings]

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def open(self, content, name="text.txt"):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.window.files.open(path)
        QApplication.processEvents()
        return path

    def focus(self):
        self.frame.activateWindow()
        self.wait(self.frame.isActiveWindow)

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            self.focus()
            self.qtbot.keySequence(QApplication.focusWidget() or self.frame, QKeySequence(shortcut))

    def type(self, text):
        """As an input method delivers it."""
        self.focus()
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def click(self, widget, point=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())

    def click_finding(self, finding):
        self.click(self.editor.viewport(), self.editor.boxes(finding.start, finding.end)[0].center().toPoint())

    def will_answer(self, *answers):
        """For the coming dialogs, in order: a button's name, None to cancel, a path to choose, or a function."""
        self._answers += answers

    def _watch_dialogs(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or isinstance(dialog, QProgressDialog) or any(dialog is seen for seen in self._answered):
            return
        self._answered.append(dialog)
        if isinstance(dialog, QMessageBox):
            self.said.append(dialog.text())
        if not self._answers:
            self._surprises.append(self.said[-1:] or dialog)
        answer = self._answers.pop(0) if self._answers else None
        # Not from this timer, which could not fire again while the answer opens a second dialog.
        QTimer.singleShot(0, lambda: self._answer(dialog, answer))

    def _answer(self, dialog, answer):
        if answer is None:
            dialog.close()
        elif callable(answer):
            try:
                answer(dialog)
            finally:
                dialog.close()
        elif isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.accept()
        else:
            dialog.findChild(QPushButton, answer).click()


@pytest.fixture
def writer(qtbot, engine, tmp_path):
    UserData().settings.set("language", "en")
    user = Writer(qtbot, engine, tmp_path)
    yield user
    user.finish()
    install_language("en")
