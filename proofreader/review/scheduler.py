"""The engine's side of live checking: take requests, and between them one step of the most urgent check.

A front end waits for a request for at most `delay()`. It passes one that comes to `take`, and otherwise calls `step`.
"""

from __future__ import annotations

import time
from collections.abc import Callable

from proofreader.engine import Proofreader
from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device
from proofreader.review import protocol
from proofreader.review.document_check import DocumentCheck


class Scheduler:
    def __init__(self, device: Device, send: Callable[[protocol.Reply], None]) -> None:
        self._device, self._send = device, send
        self._engine: Proofreader | None = None
        self._checks: dict[int, DocumentCheck] = {}
        self._in_view: int | None = None

    def delay(self) -> float | None:
        """Seconds until a step is due. None if there is nothing to do."""
        return self._next()[1]

    def step(self) -> None:
        document, _ = self._next()
        if document is None:
            return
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

    def take(self, request: protocol.Request) -> None:
        if isinstance(request, protocol.PrepareFont):
            self._prepare_font(request.path)
        elif (check := self._checks.get(request.document)) is None:
            if isinstance(request, protocol.Open):
                self._open(request)
        elif isinstance(request, protocol.Open):
            check.open(request)
        elif isinstance(request, protocol.TextChanged):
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
