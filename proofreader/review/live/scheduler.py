"""The engine's side of live checking: take requests, and between them one step of the most urgent check.

A front end waits for a request for at most `delay()`. It passes one that comes to `take`, and otherwise calls `step`.
"""

import time
from collections.abc import Callable

from proofreader.analyser import ResultCache
from proofreader.engine import Proofreader
from proofreader.messages import ProofreaderError
from proofreader.options import Device
from proofreader.review.book_check import BookCheck
from proofreader.review.live import protocol
from proofreader.review.live.document_check import DocumentCheck, reason_for
from proofreader.rule import Usage


class Scheduler:
    def __init__(
        self, device: Device, send: Callable[[protocol.Reply], None], cache: ResultCache | None = None
    ) -> None:
        self._device, self._send, self._cache = device, send, cache
        self._book: BookCheck | None = None
        self._chapters: set[int | None] = set()  # the open documents that belong to the book
        self._engine: Proofreader | None = None
        self._checks: dict[int, DocumentCheck] = {}
        self._in_view: int | None = None

    def delay(self) -> float | None:
        """Seconds until a step is due. None if there is nothing to do."""
        delay = self._next()[1]
        return 0 if delay is None and self._book and self._book.busy else delay

    def step(self) -> None:
        document, _ = self._next()
        if document is None:
            if self._book:
                self._book.step()
            return
        try:
            self._checks[document].step()
        except ConnectionError:
            raise
        except Exception as error:  # whatever went wrong, the writer should hear of it and go on editing
            self._checks.pop(document).fail(reason_for(error))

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
        elif isinstance(request, protocol.CheckBook):
            self._check_book(request)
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
            self._checks[request.document] = DocumentCheck(self._started_engine(), request, self._send)
        except ProofreaderError as error:
            self._send(protocol.Failed(request.document, request.revision, reason_for(error)))

    def _check_book(self, request: protocol.CheckBook) -> None:
        before, self._chapters = self._chapters, {chapter.document for chapter in request.chapters}
        for document in before - self._chapters:
            self._share(document, Usage())
        try:
            self._book = self._book or BookCheck(self._started_engine(), self._cache, self._send, self._share)
        except ProofreaderError as error:
            for chapter in request.chapters:
                self._send(protocol.ChapterChecked(chapter.number, (), (), reason_for(error)))
            self._send(protocol.BookChecked(request.revision))
        else:
            self._book.open(request)

    def _share(self, document: int | None, others: Usage) -> None:
        if document in self._checks:
            self._checks[document].share(others)

    def _started_engine(self) -> Proofreader:
        self._engine = self._engine or Proofreader(device=self._device, cache=self._cache)
        return self._engine

    def _prepare_font(self, path: str) -> None:
        failure = None
        try:
            from proofreader.mongolian.fonts.index import prepare

            prepare(path, lambda done, total: self._send(protocol.FontProgressed(done / max(total, 1))))
        except Exception as error:
            failure = reason_for(error)
        self._send(protocol.FontPrepared(path, failure))
