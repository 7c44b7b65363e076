"""The writer's dictionary, edited as the plain text that it is imported and exported as."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QHBoxLayout, QPlainTextEdit, QVBoxLayout, QWidget

from proofreader.documents import open_document
from proofreader.gui.dialogs.choosing import choose_existing, choose_target
from proofreader.gui.editor.boundaries import word_at
from proofreader.gui.fonts import field_font
from proofreader.gui.i18n import tr, translated
from proofreader.gui.widgets import configured, label, push_button
from proofreader.messages import ProofreaderError
from proofreader.runtime.atomic import write_file
from proofreader.storage import format_dictionary, parse_dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

    from proofreader.gui.preferences import Preferences

_Button = QDialogButtonBox.StandardButton


class DictionaryDialog(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Dictionary"))
        self._preferences = preferences
        self._before = preferences.data.dictionary.load()
        self.entries = configured(
            QPlainTextEdit(), accessibleName=tr("Words and rules"), tabChangesFocus=True, font=field_font(17)
        )
        self.entries.setPlainText(format_dictionary(self._before))
        self.entries.setPlaceholderText("乌兰巴托\n帐号 -> 账号")
        self.problem = label(style="problem", wrap=True)
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel, self)
        buttons.accepted.connect(lambda: self._attempt(self._save))
        buttons.rejected.connect(self.reject)
        row = QHBoxLayout()
        row.addWidget(push_button(tr("Import…"), lambda: self._attempt(self._import)))
        row.addWidget(push_button(tr("Export…"), lambda: self._attempt(self._export)))
        row.addWidget(buttons, 1)
        layout = configured(QVBoxLayout(self), spacing=10)
        advice = tr("One entry a line. A word is never flagged. A rule, written old -> new, is always suggested.")
        layout.addWidget(label(advice, "muted", wrap=True))
        layout.addWidget(self.entries)
        layout.addWidget(self.problem)
        layout.addLayout(row)
        self.resize(520, 520)

    @property
    def _text(self) -> str:
        return self.entries.document().toRawText().replace("\u2029", "\n")  # plain text would lose no-break spaces

    def _attempt(self, work: Callable[[], None]) -> None:
        self.problem.clear()
        try:
            work()
        except ProofreaderError as error:
            self.problem.setText(translated(error.args[0]))

    def _save(self) -> None:
        self._preferences.data.dictionary.replace(self._before, parse_dictionary(self._text))
        self._preferences.reload_dictionary()
        self.accept()

    def _import(self) -> None:
        for path in choose_existing(self, tr("Import Words and Rules"), Path.home(), tr("Text"), (".txt",)):
            self.entries.appendPlainText(format_dictionary(parse_dictionary(open_document(path).text)))

    def _export(self) -> None:
        entries = format_dictionary(parse_dictionary(self._text))
        suggested = Path.home() / "dictionary.txt"
        if path := choose_target(self, tr("Export Words and Rules"), suggested, {".txt": tr("Text")}):
            write_file(path, entries.encode())


def ask_for_word(parent: QWidget, text: str, offset: int) -> str | None:
    """Chinese has no spaces, so the writer says which characters around `offset` make the word."""
    first, last = word_at(text, offset)
    spans = [(start, start + length) for length in (2, 3, 4) for start in range(offset - length + 1, offset + 1)]
    words = configured(QComboBox(), editable=True, accessibleName=tr("Word"), font=field_font(17))
    words.addItems([*(text[start:end] for start, end in spans if first <= start and end <= last), text[offset]])
    dialog = configured(QDialog(parent), windowTitle=tr("Add to Dictionary"))
    buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel, dialog)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    layout = configured(QVBoxLayout(dialog), spacing=10)
    for widget in (label(tr("Which word or name should never be flagged?")), words, buttons):
        layout.addWidget(widget)
    accepted = dialog.exec()
    dialog.deleteLater()
    return words.currentText().strip() if accepted else None
