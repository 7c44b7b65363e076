"""Progress dialogs for work in the engine's process."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from proofreader.gui.dialogs.messages import show_error
from proofreader.gui.i18n import tr
from proofreader.review.live import protocol

if TYPE_CHECKING:
    from proofreader.gui.checking.book import BookReview
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.checking.review import Review


def _progress_dialog(parent: QWidget, text: str) -> QProgressDialog:
    dialog = QProgressDialog(text, tr("Cancel"), 0, 100, parent, autoReset=False, autoClose=False)
    dialog.setBar(QProgressBar(maximum=100, textVisible=False))
    dialog.setMinimumWidth(360)
    dialog.setWindowTitle(tr("Proofreader"))
    return dialog


def wait_for_check(parent: QWidget, review: Review | BookReview) -> bool:
    """For commands that need every finding. False if the writer will not wait, or the check fails."""
    if review.failure:
        show_error(parent, review.failure)
    if review.finished or review.failure:
        return review.finished
    dialog = _progress_dialog(parent, tr("Finishing the check…"))

    def follow() -> None:
        if review.finished or review.failure:
            dialog.accept()
        else:
            dialog.setMaximum(0 if review.progress is None else 100)
            dialog.setValue(min(99, int(100 * (review.progress or 0))))

    review.state_changed.connect(follow)
    follow()
    accepted = dialog.exec()
    review.state_changed.disconnect(follow)
    dialog.deleteLater()
    return bool(accepted) and review.finished


def wait_for_book(parent: QWidget, review: BookReview) -> bool:
    """The same for the book as it now is on disk."""
    review.rescan()
    finished = wait_for_check(parent, review)
    review.catch_up()
    return finished


def prepare_font(parent: QWidget, engine: EngineClient, path: str) -> bool:
    """Have the engine index a Mongolian font. If the writer will not wait, it finishes in the background."""
    dialog = _progress_dialog(parent, tr("Learning the shapes of this font. This is needed only once."))
    failures: list[str] = []

    def fail(reason: str) -> None:
        failures.append(reason)
        dialog.reject()

    def follow(reply: protocol.Reply) -> None:
        if isinstance(reply, protocol.FontProgressed):
            dialog.setValue(min(99, int(100 * reply.fraction)))
        elif isinstance(reply, protocol.FontPrepared) and reply.path == path:
            fail(reply.failure) if reply.failure else dialog.accept()

    engine.replied.connect(follow)
    engine.died.connect(fail)
    engine.start()
    engine.send(protocol.PrepareFont(path))
    accepted = not failures and dialog.exec()
    engine.replied.disconnect(follow)
    engine.died.disconnect(fail)
    dialog.deleteLater()
    if failures:
        show_error(parent, failures[0])
    return bool(accepted)
