"""What the movement keys mean, in each direction of writing."""

import sys
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence


class Move(Enum):
    CHARACTER = auto()
    WORD = auto()
    ROW = auto()
    PAGE = auto()
    ROW_EDGE = auto()
    TEXT_EDGE = auto()


_Key = QKeySequence.StandardKey
# The platform's keys that move, and that select, backwards and then forwards.
_KEYS = {
    Move.CHARACTER: (_Key.MoveToPreviousChar, _Key.SelectPreviousChar, _Key.MoveToNextChar, _Key.SelectNextChar),
    Move.WORD: (_Key.MoveToPreviousWord, _Key.SelectPreviousWord, _Key.MoveToNextWord, _Key.SelectNextWord),
    Move.ROW: (_Key.MoveToPreviousLine, _Key.SelectPreviousLine, _Key.MoveToNextLine, _Key.SelectNextLine),
    Move.PAGE: (_Key.MoveToPreviousPage, _Key.SelectPreviousPage, _Key.MoveToNextPage, _Key.SelectNextPage),
    Move.ROW_EDGE: (_Key.MoveToStartOfLine, _Key.SelectStartOfLine, _Key.MoveToEndOfLine, _Key.SelectEndOfLine),
    Move.TEXT_EDGE: (
        _Key.MoveToStartOfDocument, _Key.SelectStartOfDocument, _Key.MoveToEndOfDocument, _Key.SelectEndOfDocument,
    ),
}  # fmt: skip
# In vertical text Up and Down go along a column, and Left and Right between columns.
_TURNED_ARROWS = {
    Qt.Key.Key_Up: Qt.Key.Key_Left, Qt.Key.Key_Down: Qt.Key.Key_Right,
    Qt.Key.Key_Left: Qt.Key.Key_Up, Qt.Key.Key_Right: Qt.Key.Key_Down,
}  # fmt: skip


def movement(event: QKeyEvent, *, vertical: bool) -> tuple[Move, int, bool] | None:
    """By what the key moves, in which direction (1 or -1), and whether it selects."""
    if vertical and event.key() in _TURNED_ARROWS:
        event = QKeyEvent(event.type(), _TURNED_ARROWS[Qt.Key(event.key())], event.modifiers())
    for move, keys in _KEYS.items():
        for index, key in enumerate(keys):
            if event.matches(key):
                return move, 1 if index >= 2 else -1, bool(index % 2)
    return None


def typed_text(event: QKeyEvent) -> str:
    """The text that a key types, if any. Joiners count, though Python calls them unprintable."""
    modifiers = event.modifiers()
    command = modifiers & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier)
    alt = modifiers & Qt.KeyboardModifier.AltModifier and sys.platform != "darwin"  # a Mac types with it
    text = event.text()
    is_shortcut = bool(command) != bool(alt) and text.isascii()  # Ctrl with Alt is AltGr on Windows
    if is_shortcut or any((character < " " and character != "\t") or character == "\x7f" for character in text):
        return ""
    return text
