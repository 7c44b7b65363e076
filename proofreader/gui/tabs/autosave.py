"""Keeps a recovery draft of unsaved work, written on another thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from proofreader.messages import ProofreaderError

if TYPE_CHECKING:
    from proofreader.documents import Document
    from proofreader.gui.editor.buffer import Buffer
    from proofreader.review.recorder import Snapshot
    from proofreader.storage.recovery import Draft, Recovery
    from proofreader.text.record import Query

DELAY = 1000  # milliseconds; the most typing that a crash can cost

_writer = ThreadPoolExecutor(max_workers=1)


class Autosave(QObject):
    failed = Signal(object)  # why

    def __init__(
        self, recovery: Recovery, draft: Draft | None, document: Document, buffer: Buffer, asked: tuple[Query, ...]
    ) -> None:
        """Without a `draft` to go on with, one is made at the first edit."""
        super().__init__()
        self._recovery, self._draft, self._document, self._buffer = recovery, draft, document, buffer
        self._asked = asked
        self._writing: Future[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY)
        self._timer.timeout.connect(self.write)

    def schedule(self) -> None:
        if not self._timer.isActive():  # not put off by more typing
            self._timer.start()

    def write(self) -> None:
        if self._writing:
            self._writing.cancel()
        self._writing = _writer.submit(self._write, self._buffer.text, self._buffer.recorder.snapshot())

    def discard(self) -> None:
        self._timer.stop()
        _writer.submit(self._discard).result()

    def _discard(self) -> None:
        if self._draft:
            self._draft.discard()

    def _write(self, text: str, snapshot: Snapshot) -> None:
        self._draft = self._draft or self._recovery.new_draft()
        try:
            self._draft.write(self._document, text, snapshot.record(), self._asked)
        except ProofreaderError as error:
            self.failed.emit(error.args[0])
