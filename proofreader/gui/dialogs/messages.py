"""Message boxes. They show file names and the writer's words as text, never as markup."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from proofreader.gui.i18n import tr, translated


def _box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, tr("Proofreader"), translated(text), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def show_error(parent: QWidget | None, reason: str) -> None:
    box = _box(parent, QMessageBox.Icon.Warning, reason)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, question: str, answers: Mapping[str, str]) -> str | None:
    """The key of the chosen answer, or None for Cancel. Enter picks the first, which must be the safe one."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    buttons = {key: box.addButton(title, QMessageBox.ButtonRole.ActionRole) for key, title in answers.items()}
    for key, button in buttons.items():
        button.setObjectName(key)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(next(iter(buttons.values())))
    box.exec()
    box.deleteLater()
    return next((key for key, button in buttons.items() if button is box.clickedButton()), None)


def report_unexpected(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """For a fault of our own. The window lives on, so that the writer can save."""
    import traceback

    if isinstance(QApplication.activeModalWidget(), QMessageBox):
        return  # a fault in painting would otherwise open boxes without end
    box = _box(
        QApplication.activeWindow(),
        QMessageBox.Icon.Critical,
        tr("Something went wrong. Please save your work and start again."),
    )
    box.setDetailedText("".join(traceback.format_exception(kind, error, trace)))
    box.exec()


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
