"""Choosing the two versions to compare."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QHBoxLayout, QLineEdit, QWidget

from proofreader.documents import SUFFIXES
from proofreader.gui.dialogs.choosing import choose_existing
from proofreader.gui.i18n import tr
from proofreader.gui.widgets import configured, label, push_button


class VersionsDialog(QDialog):
    def __init__(self, parent: QWidget, new: Path | None) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Compare Versions"), minimumWidth=560)
        self._form = QFormLayout(self, verticalSpacing=12, horizontalSpacing=12)
        self._form.addRow(label(tr("Every difference becomes a line of an errata sheet."), "muted", wrap=True))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel, self)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.old, self.new = self._add_field(tr("Old version")), self._add_field(tr("New version"))
        self._form.addRow(buttons)
        self.new.setText(str(new or ""))
        self._enable()

    @property
    def paths(self) -> tuple[Path, Path]:
        return Path(self.old.text()), Path(self.new.text())

    def _add_field(self, title: str) -> QLineEdit:
        field, row = configured(QLineEdit(), accessibleName=title), configured(QHBoxLayout(), spacing=8)
        field.textChanged.connect(self._enable)
        row.addWidget(field, 1)
        row.addWidget(push_button(tr("Choose…"), lambda: self._choose(field, title)))
        self._form.addRow(title, row)
        return field

    def _choose(self, field: QLineEdit, title: str) -> None:
        near = field.text() or self.old.text() or self.new.text()
        if paths := choose_existing(self, title, Path(near).parent if near else Path.home(), tr("Documents"), SUFFIXES):
            field.setText(str(paths[0]))

    def _enable(self) -> None:
        self._ok.setEnabled(bool(self.old.text() and self.new.text()))
