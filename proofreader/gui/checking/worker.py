"""The engine's process: read requests, and between them take one step of the most urgent check."""

from __future__ import annotations

import signal
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection

from proofreader.engine import Proofreader
from proofreader.gui.checking import protocol
from proofreader.gui.checking.document_check import DocumentCheck
from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device


def serve(requests: Connection, replies: Connection, device: Device) -> None:
    """Runs until the window closes its end of the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setswitchinterval(0.001)  # a survey on the second thread must not hold up an edit
    with suppress(EOFError, ConnectionError):
        Worker(requests, replies, device).run()


class Worker:
    def __init__(self, requests: Connection, replies: Connection, device: Device) -> None:
        self._requests, self._send, self._device = requests, replies.send, device
        self._engine: Proofreader | None = None
        self._checks: dict[int, DocumentCheck] = {}
        self._in_view: int | None = None

    def run(self) -> None:
        while True:
            document, delay = self._next()
            if self._requests.poll(delay):
                self._take(self._requests.recv())
            elif document is not None:
                try:
                    self._checks[document].step()
                except ConnectionError:
                    raise
                except Exception as error:  # whatever went wrong, the writer should hear of it and go on editing
                    self._checks.pop(document).fail(_reason(error))

    def _next(self) -> tuple[int | None, float | None]:
        """The document to work on, the one in view before others, and how long until it is time."""
        due = {document: check.due for document, check in self._checks.items() if check.due is not None}
        if not due:
            return None, None
        document = self._in_view if self._in_view in due else min(due)
        return document, max(0, due[document] - time.monotonic())

    def _take(self, request: protocol.Request) -> None:
        if isinstance(request, protocol.PrepareFont):
            self._prepare_font(request.path)
        elif (check := self._checks.get(request.document)) is None:
            if isinstance(request, protocol.Open):
                self._open(request)
        elif isinstance(request, protocol.Open):
            check.open(request)
        elif isinstance(request, protocol.Edit):
            check.edit(request)
        elif isinstance(request, protocol.Look):
            self._in_view = request.document
            check.look(request.span)
        elif isinstance(request, protocol.AskLattice):
            check.ask_lattice(request)
        else:
            del self._checks[request.document]

    def _open(self, request: protocol.Open) -> None:
        try:
            self._engine = self._engine or Proofreader(device=self._device)
        except ProofreaderError as error:
            self._send(protocol.Failed(request.document, request.revision, _reason(error)))
        else:
            self._checks[request.document] = DocumentCheck(self._engine, request, self._send)

    def _prepare_font(self, path: str) -> None:
        failure = None
        try:
            from proofreader.mongolian.fonts.index import prepare

            prepare(path, lambda done, total: self._send(protocol.FontProgressed(done / max(total, 1))))
        except Exception as error:
            failure = _reason(error)
        self._send(protocol.FontPrepared(path, failure))


def _reason(error: Exception) -> str:
    if isinstance(error, ProofreaderError):
        return error.args[0]
    return Message("The check failed: {reason}.", reason=f"{type(error).__name__}: {error}")
