"""Small pieces that the panels and dialogs share."""

import html
import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton

from proofreader.gui.theme import colours
from proofreader.runtime.bundled import RESOURCES

ICON_SIZE = 20


def configured[Configurable: QObject](target: Configurable, **properties: object) -> Configurable:
    """`target` with these Qt properties set. Constructors take them too, but their type stubs omit inherited ones."""
    for name, value in properties.items():
        if not target.setProperty(name, value):
            raise AttributeError(f"{type(target).__name__} has no property {name}")
    return target


def icon(name: str) -> QIcon:
    """A line icon in the theme's ink."""
    return _icon(name, colours().ink, max(screen.devicePixelRatio() for screen in QGuiApplication.screens()))


@cache
def _icon(name: str, ink: str, scale: float) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", ink)
    size = round(ICON_SIZE * scale)
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.replace("<svg ", f'<svg width="{size}" height="{size}" ').encode())
    pixmap.setDevicePixelRatio(scale)
    return QIcon(pixmap)


class IconAction(QAction):
    """An action whose icon follows the theme."""

    icon_name = ""

    def show_icon(self) -> None:
        if self.icon_name:
            self.setIcon(icon(self.icon_name))


def icon_button(icon_name: str, title: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    button = configured(QToolButton(), accessibleName=title)
    action = IconAction(title, button)
    action.icon_name = icon_name
    action.show_icon()
    if clicked:
        action.triggered.connect(lambda: clicked())
    button.setDefaultAction(action)
    return button


def push_button(title: str, clicked: Callable[[], object]) -> QPushButton:
    button = QPushButton(title, autoDefault=False)
    button.clicked.connect(lambda: clicked())
    return button


def label(text: str = "", style: str = "", *, wrap: bool = False) -> QLabel:
    """Shows text as text, never as markup. `style` names a rule of the theme's style sheet."""
    return configured(QLabel(text), textFormat=Qt.TextFormat.PlainText, objectName=style, wordWrap=wrap)


def menu_text(text: str) -> str:
    """For menus and tabs, where & would mark a shortcut letter."""
    return text.replace("&", "&&").replace("\t", " ")


def plain_title(title: str) -> str:
    """A menu entry without its ellipsis and its shortcut letter, which Chinese puts in brackets."""
    return re.sub(r"\(&.\)|&|…", "", title)


def tooltip_text(text: str) -> str:
    """Tooltips guess whether they hold markup; this leaves no doubt."""
    return f'<p style="white-space:pre">{html.escape(text)}</p>'
