"""The list of keyboard shortcuts, read from the commands themselves."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.panels.card import MOST_SUGGESTIONS
from proofreader.gui.widgets import configured, label, plain_title

_COLUMNS = 3


def show_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    rows = [
        (plain_title(action.text()), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        for action in actions
        if action.text() and not action.shortcut().isEmpty()
    ]
    rows.append((tr("Accept the suggestion of that number"), f"Alt+1 … Alt+{MOST_SUGGESTIONS}"))
    dialog = configured(QDialog(parent), windowTitle=tr("Keyboard Shortcuts"))
    grid = QGridLayout(dialog)
    grid.setHorizontalSpacing(22)
    height = -(-len(rows) // _COLUMNS)
    for index, (title, keys) in enumerate(rows):
        column, row = divmod(index, height)
        grid.addWidget(label(title), row, 2 * column)
        grid.addWidget(label(keys, "muted"), row, 2 * column + 1)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    grid.addWidget(buttons, height, 0, 1, -1)
    dialog.exec()
    dialog.deleteLater()
