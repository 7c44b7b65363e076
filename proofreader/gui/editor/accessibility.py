"""The editor's text, caret and findings, for screen readers.

PySide cannot implement Qt's text interface, some of whose methods answer through pointers. So an unseen Qt text field
mirrors the editor, and lends its own. Nothing of this exists until a screen reader is running.
"""

import re
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleTextCursorEvent,
    QAccessibleTextInsertEvent,
    QAccessibleTextRemoveEvent,
    QAccessibleTextSelectionEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QAccessibleWidget, QPlainTextEdit

from proofreader.gui.i18n import tr, translated
from proofreader.gui.names import kind_names
from proofreader.mongolian.script import transliterate

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.gui.editor.editor import Editor
    from proofreader.text.changes import Change

# One for one, so that offsets hold: Qt would join CR LF, and take the others for the edges of frames.
_UNMIRRORED = re.compile("[\r\ufdd0\ufdd1\ud800-\udfff]")


def serve_screen_readers(editor: Editor) -> None:
    if QAccessible.isActive() and not editor.findChild(Mirror):
        Mirror(editor)


def spoken(finding: Finding) -> str:
    """Mongolian is transliterated, since few voices read it."""
    offers = ", ".join(text or tr("(delete)") for text in finding.suggestions[:3])
    change = tr("{text}, suggested: {offers}", text=finding.text or tr("(insert)"), offers=offers)
    return transliterate(
        f"{kind_names()[finding.kind]}: {change if offers else finding.text}. {translated(finding.message)}"
    )


class Mirror(QObject):
    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._editor, self._text = editor, editor.text
        self._announced: Finding | None = None
        self._following = False  # the field is being moved to match the editor, not by the screen reader
        self._field = QPlainTextEdit(editor, readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self._field.hide()
        self._field.setUndoRedoEnabled(False)
        self._field.setPlainText(_mirrored(self._text))
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(QAccessible.queryAccessibleInterface(editor)))
        self._interface = _EditorInterface(editor, self._field)
        QAccessible.registerAccessibleInterface(self._interface)
        editor.buffer.changed.connect(self._follow_edit)
        editor.caret_moved.connect(self._follow_caret)
        self._field.cursorPositionChanged.connect(self._move_caret)
        self._follow_caret()

    def _follow_edit(self, change: Change) -> None:
        old, self._text, self._following = self._text, self._editor.text, True
        start, end = change.splices[0].start, change.splices[-1].end
        new, cursor = self._text[start : end + change.growth], self._cursor(old, start, end)
        at = cursor.selectionStart()
        cursor.insertText(_mirrored(new))
        self._following = False
        if start < end:
            QAccessible.updateAccessibility(QAccessibleTextRemoveEvent(self._editor, at, old[start:end]))
        if new:
            QAccessible.updateAccessibility(QAccessibleTextInsertEvent(self._editor, at, new))

    def _follow_caret(self) -> None:
        editor, self._following = self._editor, True
        if editor.text is self._text:  # otherwise the edit is still on its way here
            cursor = self._cursor(self._text, editor.anchor, editor.caret)
            self._field.setTextCursor(cursor)
            if cursor.hasSelection():
                span = cursor.selectionStart(), cursor.selectionEnd()
                QAccessible.updateAccessibility(QAccessibleTextSelectionEvent(editor, *span))
            QAccessible.updateAccessibility(QAccessibleTextCursorEvent(editor, cursor.position()))
        self._following = False
        if (finding := editor.current_finding) != self._announced:
            self._announced = finding
            if finding:
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(editor, spoken(finding)))

    def _move_caret(self) -> None:
        if not self._following:
            cursor, units = self._field.textCursor(), _units(self._text)
            places = (cursor.anchor(), cursor.position())
            anchor, caret = (len(units[: 2 * at].decode("utf-16-le", "surrogatepass")) for at in places)
            self._editor.select(anchor, caret)

    def _cursor(self, text: str, anchor: int, caret: int) -> QTextCursor:
        cursor = QTextCursor(self._field.document())
        cursor.setPosition(len(_units(text[:anchor])) // 2)
        cursor.setPosition(len(_units(text[:caret])) // 2, QTextCursor.MoveMode.KeepAnchor)
        return cursor


class _EditorInterface(QAccessibleWidget):
    def __init__(self, editor: Editor, field: QPlainTextEdit) -> None:
        super().__init__(editor, QAccessible.Role.EditableText)
        self._editor, self._field = editor, field

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Any:
        if kind == QAccessible.InterfaceType.TextInterface:
            return QAccessible.queryAccessibleInterface(self._field).interface_cast(kind)
        return super().interface_cast(kind)

    def childCount(self) -> int:
        return 0

    def state(self) -> QAccessible.State:
        state: Any = super().state()
        state.editable = state.multiLine = state.selectableText = True
        return state

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description and (finding := self._editor.current_finding):
            return spoken(finding)
        return self._editor.text if kind == QAccessible.Text.Value else super().text(kind)


def _mirrored(text: str) -> str:
    return _UNMIRRORED.sub(" ", text)


def _units(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")
