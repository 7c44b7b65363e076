"""The language server on a pair of streams.

One thread reads messages and one runs the `Scheduler`. Both queue their news for the main thread, which alone holds the
documents and writes to the editor. pygls's own loop is not used, because asyncio opens a pair of sockets.
"""

import time
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, BinaryIO

from lsprotocol import types
from pygls import io_
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from proofreader.messages import ProofreaderError
from proofreader.options import Device
from proofreader.review.live import protocol
from proofreader.review.live.scheduler import Scheduler
from proofreader.servers.lsp import actions
from proofreader.servers.lsp.diagnostics import SOURCE, diagnostics
from proofreader.servers.lsp.session import Session
from proofreader.storage import UserData
from proofreader.text.printable import printable

REFRESH_EVERY = 1  # seconds between looks at the user's files
REST = 2  # times as long as publishing took, so that thousands of findings leave time for the typing


class _Protocol(LanguageServerProtocol):
    _server: Server

    def handle_message(self, message: Any) -> None:
        self._server.news.put(partial(super().handle_message, message))

    @lsp_method(types.INITIALIZE)
    def lsp_initialize(self, params: types.InitializeParams) -> Generator[Any, Any, types.InitializeResult]:
        result = yield from super().lsp_initialize(params)
        result.capabilities.position_encoding = types.PositionEncodingKind.Utf16  # which every editor must take
        return result

    @lsp_method(types.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        self._server.session.open(params.text_document)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        self._server.session.edit(params)

    @lsp_method(types.TEXT_DOCUMENT_DID_CLOSE)
    def lsp_text_document__did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._server.session.close(params.text_document.uri)


class Server(LanguageServer):
    def __init__(self, device: Device, data: UserData, translate: Callable[[str], str], version: str) -> None:
        super().__init__(SOURCE, version, protocol_cls=_Protocol)
        self._device, self._translate = device, translate
        self.news: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._requests: SimpleQueue[protocol.Request | None] = SimpleQueue()
        self.session = Session(data, self._requests.put, self._tell)
        self._actions = actions.Actions(self, self.session, translate)
        self._publish_at = self._refresh_at = 0.0
        offered = types.CodeActionOptions(code_action_kinds=[actions.QUICK_FIX, actions.FIX_ALL])
        self.feature(types.TEXT_DOCUMENT_CODE_ACTION, offered)(lambda params: self._actions.offer(params))
        self.feature(types.TEXT_DOCUMENT_DID_SAVE)(lambda params: self.session.saved(params.text_document.uri))
        self._add_command(actions.IGNORE, self._actions.ignore)
        self._add_command(actions.IGNORE_EVERYWHERE, self._actions.ignore_everywhere)
        self._add_command(actions.ADD_WORD, self._actions.add_word)
        self._add_command(actions.FIX_SURE, self._actions.fix_sure)

    def serve(self, reader: BinaryIO, writer: BinaryIO) -> None:
        """Runs until the editor closes the stream, or ends the process with `exit`."""
        self.protocol.set_writer(io_.StdoutWriter(writer))
        Thread(target=self._read, args=[reader], daemon=True).start()
        with ThreadPoolExecutor(max_workers=1) as thread:
            # Its failure is raised here: an editor notices a server that has ended, but not one that is silent.
            thread.submit(self._check).add_done_callback(lambda ended: self.news.put(ended.result))
            try:
                while work := self._next():
                    work()
            finally:
                self._requests.put(None)

    def _read(self, reader: BinaryIO) -> None:
        try:
            io_.run(Event(), reader, self.protocol)
        finally:
            self.news.put(None)

    def _check(self) -> None:
        scheduler = Scheduler(self._device, lambda reply: self.news.put(partial(self.session.receive, reply)))
        while True:
            try:
                request = self._requests.get(timeout=scheduler.delay())
            except Empty:
                scheduler.step()
                continue
            if request is None:
                return
            scheduler.take(request)
            if isinstance(request, protocol.TextChanged | protocol.Look) and self._requests.empty():
                scheduler.step()  # editors wait for a pause before they send an edit, so it need not wait for another

    def _next(self) -> Callable[[], object] | None:
        """News comes first, so that nothing is published that a waiting edit has outdated."""
        if self.news.empty():
            self._actions.fix_those_checked()
        publish_at = max(self._publish_at, min(self.session.unpublished.values(), default=inf))
        due, work = (publish_at, self._publish) if publish_at <= self._refresh_at else (self._refresh_at, self._refresh)
        try:
            return self.news.get(timeout=max(0, due - time.monotonic()))
        except Empty:
            return work

    def _refresh(self) -> None:
        self._refresh_at = time.monotonic() + REFRESH_EVERY
        if self.session.documents:
            self.session.refresh()

    def _publish(self) -> None:
        began, waiting = time.monotonic(), self.session.unpublished
        uri = min(waiting, key=waiting.__getitem__)
        del waiting[uri]
        if document := self.session.documents.get(uri):
            shown = diagnostics(document, document.results.shown, self._translate)
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, shown, document.version))
        else:
            self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))
        self._publish_at = time.monotonic() + min(REFRESH_EVERY, REST * (time.monotonic() - began))

    def _add_command(self, name: str, run: Callable[..., None]) -> None:
        def command(*arguments: Any) -> None:
            try:
                run(*arguments)
            except ProofreaderError as error:
                self._tell(error.args[0])
            self.session.refresh()

        self.command(name)(command)

    def _tell(self, message: str) -> None:
        text = printable(self._translate(message))
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, text))
