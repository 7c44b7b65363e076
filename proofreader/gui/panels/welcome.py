"""What the window shows while no document is open."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, label, menu_text, push_button, tooltip_text
from proofreader.runtime.bundled import RESOURCES

if TYPE_CHECKING:
    from proofreader.gui.commands.files import FileCommands

_RECENT_SHOWN = 5


class Welcome(QFrame):
    def __init__(self, files: FileCommands) -> None:
        super().__init__()
        configured(self, objectName="page")
        self._files = files
        logo = QLabel(pixmap=QIcon(str(RESOURCES / "icons" / "proofreader.svg")).pixmap(88, 88))
        self.buttons = [
            push_button(tr("Open a Document…"), files.choose_and_open),
            push_button(tr("Open a Folder as a Book…"), files.choose_and_open_book),
            push_button(tr("Try the Chinese Sample"), lambda: files.open_sample("chinese")),
            push_button(tr("Try the Mongolian Sample"), lambda: files.open_sample("mongolian")),
            push_button(tr("Start a New One"), files.new),
        ]
        self.buttons[0].setObjectName("primary")
        grid = configured(QGridLayout(), spacing=10)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(3, 1)
        for index, button in enumerate(self.buttons):
            button.setMinimumSize(220, 42)
            grid.addWidget(button, index // 2, 1 + index % 2, 1, 2 if button is self.buttons[-1] else 1)
        self._recent = QWidget()
        self._layout = layout = configured(QVBoxLayout(self), spacing=10)
        layout.addStretch(3)
        purpose = label(tr("Checks Chinese and Traditional Mongolian. Your text never leaves this computer."), "muted")
        for widget in (logo, label(tr("Proofreader"), "title"), purpose):
            layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignCenter)
        layout.addSpacing(22)
        layout.addLayout(grid)
        drop = label(tr("Or drop a file or a folder here."), "muted")
        layout.addWidget(drop, alignment=Qt.AlignmentFlag.AlignCenter)
        layout.addSpacing(16)
        layout.addWidget(self._recent, alignment=Qt.AlignmentFlag.AlignCenter)
        layout.addStretch(4)

    def refresh(self) -> None:
        recent = QWidget()
        column = configured(QVBoxLayout(recent), spacing=0)
        if self._files.recent:
            column.addWidget(label(tr("Recent"), "heading"), alignment=Qt.AlignmentFlag.AlignCenter)
        for path in self._files.recent[:_RECENT_SHOWN]:
            button = push_button(menu_text(path.name), partial(self._files.open, path))
            button.setObjectName("link")
            button.setToolTip(tooltip_text(str(path)))
            column.addWidget(button)
        self._layout.replaceWidget(self._recent, recent)
        self._recent.hide()
        self._recent.deleteLater()
        self._recent = recent
