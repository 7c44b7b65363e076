"""Where a question for the author is written."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from proofreader.gui.fonts import field_font
from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, label
from proofreader.mongolian.script import MVS, NNBSP
from proofreader.report.tables import shown

_LONGEST_QUOTE = 80


class _Field(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            event.ignore()  # the dialog takes it for OK


def ask_for_question(parent: QWidget, about: str, question: str) -> str | None:
    """`question` as the editor leaves it. None if it is cancelled or empty."""
    dialog = configured(QDialog(parent), windowTitle=tr("Query"))
    quote = label(shown(about.lstrip(MVS + NNBSP), _LONGEST_QUOTE), wrap=True)
    field = configured(_Field(question), accessibleName=tr("Question for the author"), tabChangesFocus=True)
    field.setPlaceholderText(tr("Question for the author"))
    field.moveCursor(QTextCursor.MoveOperation.End)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, dialog)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    for widget in (quote, field):
        widget.setFont(field_font())
        layout.addWidget(widget)
    layout.addWidget(label(tr("Shift+Enter starts a new line."), "muted"))
    layout.addWidget(buttons)
    dialog.resize(460, 220)
    accepted = dialog.exec()
    dialog.deleteLater()
    return (field.toPlainText().strip() or None) if accepted else None
