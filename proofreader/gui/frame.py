"""The top-level window: its place on screen, and the events that the system sends to it."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from proofreader.gui.preferences import Preferences
from proofreader.gui.theme import apply_palette

_FIRST_PAINT_PATIENCE = 0.5  # seconds; a window that starts minimised is never painted


class Frame(QMainWindow):
    activated = Signal()
    dropped = Signal(object)  # paths

    def __init__(self) -> None:
        self.painted = False
        super().__init__()
        self.preferences = Preferences()
        self.may_close: Callable[[], bool] = lambda: True
        apply_palette(self.preferences["theme"])
        self.setWindowTitle("Proofreader")
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences["geometry"].encode(errors="replace"))):
            room = self.screen().availableSize() * 0.92
            self.resize(min(1360, room.width()), min(860, room.height()))

    def show_first(self) -> None:
        """Returns once the window is on screen."""
        self.show()
        deadline = time.monotonic() + _FIRST_PAINT_PATIENCE
        while not self.painted and time.monotonic() < deadline:
            QCoreApplication.processEvents()
            time.sleep(0.001)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted = True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.preferences.set("geometry", self.saveGeometry().toBase64().toStdString())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])
