"""The light and the dark look."""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from proofreader.runtime.bundled import RESOURCES


class Colours(NamedTuple):
    paper: str
    chrome: str
    line: str
    hover: str
    ink: str
    muted: str
    accent: str
    tint: str  # a pale accent, behind what is chosen
    selection: str
    match: str
    notice: str
    good: str
    # One for each kind of finding.
    spelling: str
    encoding: str
    missing: str
    extra: str
    punctuation: str
    number: str
    consistency: str
    grammar: str
    term: str


LIGHT = Colours(
    "#fffefb", "#f5f3ee", "#dedad1", "#e9e6de", "#23262b", "#686d76", "#2563c9", "#e1ebfb", "#c4dafb", "#fde68a",
    "#fdf3d3", "#187a4a", "#d92d2d", "#8440d6", "#0d8a72", "#c9620a", "#1f74d6",
    "#8a6d00", "#55821a", "#4f52d9", "#c42585",
)  # fmt: skip
DARK = Colours(
    "#1c1e22", "#25282d", "#3a3e46", "#33373e", "#e4e5e8", "#9ba1ab", "#7cb0ff", "#27384f", "#2f4c78", "#63531a",
    "#403920", "#5fd39a", "#ff7070", "#bf98ff", "#45d0b5", "#ffa852", "#66b2ff",
    "#e6cb55", "#a5d963", "#a0a6ff", "#ff85c6",
)  # fmt: skip

_STYLE = Template("""
QSplitter::handle { background: $line; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMenuBar { background: $chrome; padding: 2px 4px; }
QMenuBar::item { padding: 4px 9px; border-radius: 5px; }
QMenuBar::item:selected { background: $hover; }
QToolBar { background: $chrome; border: none; border-bottom: 1px solid $line; padding: 1px 8px; spacing: 2px; }
QToolBar::separator { background: $line; width: 1px; margin: 6px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolButton:hover { background: $hover; }
QToolButton:checked, QToolButton:pressed { background: $tint; }
QToolButton:focus { border-color: $accent; }
QToolButton::menu-indicator { image: none; }
QPushButton { background: $paper; border: 1px solid $line; border-radius: 6px; padding: 5px 14px; }
QPushButton:hover { background: $hover; }
QPushButton:focus, QPushButton:default { border-color: $accent; }
QLineEdit, QPlainTextEdit { background: $paper; border: 1px solid $line; border-radius: 6px; padding: 2px 6px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: $accent; }
QCheckBox::indicator, QTreeView::indicator {
    width: 14px; height: 14px; background: $paper; border: 1px solid $muted; border-radius: 4px;
}
QTreeView::indicator:indeterminate { background: $muted; border-color: $muted; }
QCheckBox::indicator:checked, QTreeView::indicator:checked {
    background: $fill; border-color: $fill; image: url("$tick");
}
QTreeView { border: none; }
QTreeView::item { padding: 3px; }
QTabWidget::pane { border: none; border-top: 1px solid $line; }
QTabBar::tab { color: $muted; padding: 7px 6px 6px 14px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: $ink; background: $paper; border-bottom-color: $accent; }
QStatusBar { border-top: 1px solid $line; }
QStatusBar::item { border: none; }
QStatusBar QLabel { color: $muted; padding: 2px 7px; }
QStatusBar #said { color: $ink; }
QProgressBar { background: $line; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QAbstractScrollArea::corner { background: $chrome; border: none; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 14px; }
QScrollBar:horizontal { height: 14px; }
QScrollBar::handle { background: rgba(128, 128, 128, 90); border-radius: 4px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::handle:disabled { background: none; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
#page { background: $paper; }
#plain { background: $chrome; outline: none; selection-background-color: transparent; }
#tree { background: $chrome; outline: none; selection-background-color: $tint; }
#tree::item:selected { background: $tint; color: $ink; }
#tree::item:selected:focus { background: $selection; }
#small::tab { padding: 4px 6px; background: none; }
#tight { padding: 0; }
#problem { color: $spelling; }
#primary { background: $accent; border-color: $accent; color: $paper; }
QPushButton#link:!focus { border-color: transparent; }
#pages QTabBar::tab { padding: 7px 14px; }
#link:enabled { color: $accent; }
#bar { border-top: 1px solid $line; }
#notice { background: $notice; border-bottom: 1px solid $line; }
#card { background: $paper; border: 1px solid rgba(128, 128, 128, 130); border-radius: 9px; }
#heading { font-weight: 600; }
#title { font-size: 26px; }
#muted { color: $muted; }
""")

_current = LIGHT


def colours() -> Colours:
    return _current


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def kind_colour(kind: str) -> str:
    return getattr(_current, kind)


def apply_palette(name: str) -> None:
    """`name` is light, dark or system. This much is enough for an empty window."""
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if name == "dark" or (name != "light" and system_is_dark) else LIGHT
    QApplication.setPalette(_palette(_current))


def apply_theme(name: str, window: QWidget) -> bool:
    """Tells whether the look has changed."""
    apply_palette(name)
    style = _STYLE.substitute(_current._asdict(), fill=LIGHT.accent, tick=(RESOURCES / "icons" / "tick.svg").as_posix())
    if style == window.styleSheet():
        return False
    window.setStyleSheet(style)
    return True


def _palette(look: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.chrome), QColor(look.chrome))
    for colour, roles in (
        (look.paper, (role.Base, role.ToolTipBase, role.HighlightedText)),
        (look.ink, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)),
        (look.accent, (role.Highlight, role.Accent, role.Link)),
        (look.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(look.muted, 0.6))
    return palette
