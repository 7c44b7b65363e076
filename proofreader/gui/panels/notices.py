"""Strips above the text that say something without getting in the way."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, icon_button, label, push_button

Remedy = tuple[str, Callable[[], object]]  # a button's title, and what it does


class Notices(QWidget):
    """Holds one notice a topic."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._strips: dict[str, QFrame] = {}
        self._told: set[str] = set()
        self._layout = configured(QVBoxLayout(self), spacing=0)
        self._layout.setContentsMargins(0, 0, 0, 0)

    def tell(self, topic: str, text: str, remedy: Remedy | None = None) -> None:
        if self.texts.get(topic) == text:
            return
        self.remove(topic)
        strip = configured(QFrame(), objectName="notice", accessibleName=text)
        row = QHBoxLayout(strip)
        row.setContentsMargins(14, 4, 6, 4)
        row.addWidget(label(text, wrap=True), 1)
        if remedy:
            row.addWidget(push_button(*remedy))
        row.addWidget(icon_button("close", tr("Dismiss"), lambda: self._dismiss(topic)))
        self._layout.addWidget(strip)
        self.texts[topic], self._strips[topic] = text, strip

    def tell_once(self, topic: str, text: str, remedy: Remedy | None = None) -> None:
        """Once dismissed, these words do not come back."""
        if text not in self._told:
            self.tell(topic, text, remedy)

    def remove(self, topic: str) -> None:
        if strip := self._strips.pop(topic, None):
            del self.texts[topic]
            strip.hide()
            strip.deleteLater()

    def _dismiss(self, topic: str) -> None:
        self._told.add(self.texts[topic])
        self.remove(topic)
