"""The window's end of the pipes to the engine's process. Threads do the waiting, so that the window never does."""

import pickle
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from proofreader.messages import Message

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

    from proofreader.options import Device
    from proofreader.review.live.protocol import Request


class EngineClient(QObject):
    replied = Signal(object)  # a protocol.Reply
    died = Signal(object)  # why; the engine has forgotten every document
    _arrived = Signal(object, object)  # the process, and its pickled reply or None at its end

    def __init__(self, device: Device = "auto") -> None:
        super().__init__()
        self._device = device
        self.process: BaseProcess | None = None
        self._outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._reader: Thread | None = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        """Start the process, unless it is running."""
        if self.process:
            return
        import multiprocessing

        from proofreader.gui.checking.launch import launch

        context = multiprocessing.get_context("spawn")
        # One-way pipes, because a two-way one is a socket.
        (their_requests, requests), (replies, their_replies) = context.Pipe(False), context.Pipe(False)
        process = context.Process(target=launch, args=(their_requests, their_replies, self._device), daemon=True)
        with their_requests, their_replies:
            try:
                process.start()
            except OSError as error:
                self.died.emit(Message("The checker could not be started: {reason}.", reason=error.strerror))
                return
        self.process, self._outbox = process, SimpleQueue()
        Thread(target=_write, args=(self._outbox, requests), daemon=True).start()
        self._reader = Thread(target=self._read, args=(process, replies), daemon=True)
        self._reader.start()

    def send(self, request: Request) -> None:
        if self.process:
            self._outbox.put(request)

    def stop(self) -> None:
        """The engine holds nothing that needs saving, so it is simply ended."""
        if self.process and self._reader:
            process, self.process = self.process, None
            self._outbox.put(None)
            process.kill()
            process.join()
            self._reader.join()

    def _read(self, process: BaseProcess, replies: Connection) -> None:
        with replies, suppress(EOFError, OSError):
            while True:
                self._arrived.emit(process, replies.recv_bytes())
        self._arrived.emit(process, None)

    def _deliver(self, process: BaseProcess, reply: bytes | None) -> None:
        if process is not self.process:
            return
        if reply is None:
            self.stop()
            self.died.emit(Message("The checker has stopped. You can still edit and save."))
        else:
            # Unpickled here: on the reading thread it would set off the garbage collector, which may free Qt objects.
            self.replied.emit(pickle.loads(reply))


def _write(outbox: SimpleQueue[Request | None], requests: Connection) -> None:
    # If a request cannot be written, closing the pipe ends the engine, and the reader reports that.
    with requests, suppress(OSError):
        while (request := outbox.get()) is not None:
            requests.send(request)
