"""The frame that the side panels share: a heading, and their content or a hint in its place."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from proofreader.gui.widgets import configured, label


class Panel(QWidget):
    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__(accessibleName=title)
        self.remark = label(style="muted")
        top = QWidget(minimumHeight=38, maximumHeight=38)
        top.setMinimumWidth(230)
        self.header = configured(QHBoxLayout(top), spacing=8)
        self.header.setContentsMargins(14, 0, 8, 0)
        self.header.addWidget(label(title, "heading"))
        self.header.addWidget(self.remark, 1)
        self._hint = label(style="muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setMargin(20)
        self._stack = QStackedWidget()
        self._stack.addWidget(content)
        self._stack.addWidget(self._hint)
        self.body = configured(QVBoxLayout(self), spacing=0)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(top)
        self.body.addWidget(self._stack, 1)

    def show_content(self) -> None:
        self._stack.setCurrentIndex(0)

    def show_hint(self, hint: str) -> None:
        self._hint.setText(hint)
        self._stack.setCurrentIndex(1)
