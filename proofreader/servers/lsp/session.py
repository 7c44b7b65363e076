"""The open documents, kept checked with the user's settings as they are now."""

import time
from collections.abc import Callable, Iterable
from itertools import count

from lsprotocol import types

from proofreader.messages import ProofreaderError
from proofreader.review.live import protocol
from proofreader.servers.lsp.open_document import OpenDocument
from proofreader.storage import UserData

GRACE = 0.1  # seconds that an edit's new findings have to join the publication of those that it moved


class Session:
    def __init__(self, data: UserData, ask: Callable[[protocol.Request], None], tell: Callable[[str], None]) -> None:
        """`ask` reaches the scheduler, and `tell` the writer."""
        self._ask, self._tell = ask, tell
        self.data = data
        self.documents: dict[str, OpenDocument] = {}
        self.unpublished: dict[str, float] = {}  # by when the editor should hear of a change in a document's findings
        self._numbers = count()
        self._in_view: OpenDocument | None = None
        self._settings = self.data.settings.options(), self.data.dictionary.load()
        self._hidden = self.data.settings.filter(), self.data.ignores.count()

    def open(self, item: types.TextDocumentItem) -> None:
        self.close(item.uri)
        self.refresh()
        document = self.documents[item.uri] = OpenDocument(next(self._numbers), item, self.data.visible)
        self._restart(document)
        self._look(document, 0)

    def edit(self, params: types.DidChangeTextDocumentParams) -> None:
        document = self.documents.get(params.text_document.uri)
        if document is None:
            return
        document.version = params.text_document.version
        if document.results.shown:
            self.unpublished.setdefault(document.uri, time.monotonic() + GRACE)
        for change in document.edit(params.content_changes):
            self._ask(protocol.TextChanged(document.number, document.results.revision, change))
            self._look(document, change.splices[0].start)
        if document.results.failure:
            self._restart(document)

    def saved(self, uri: str) -> None:
        """The markup is inspected now rather than after each edit, when it is often half typed."""
        if document := self.documents.get(uri):
            self._restart(document)

    def close(self, uri: str) -> None:
        if document := self.documents.pop(uri, None):
            self._ask(protocol.Close(document.number))
            self.unpublished[uri] = 0

    def receive(self, reply: protocol.Reply) -> None:
        if not isinstance(reply, protocol.DocumentReply):
            return
        document = next((d for d in self.documents.values() if d.number == reply.document), None)
        if document is None:
            return
        results, was_settled = document.results, document.results.settled
        # A clean document is published too, so that the editor knows that it has been checked.
        if results.receive(reply) == "findings" or (results.settled and not was_settled):
            self.unpublished[document.uri] = 0
        self._tell_once(document, filter(None, (results.failure, *results.notes)))

    def refresh(self) -> None:
        """Take up what this or another program has changed in the user's files."""
        settings = self.data.settings.options(), self.data.dictionary.load()
        hidden = self.data.settings.filter(), self.data.ignores.count()
        check_again, filter_again = settings != self._settings, hidden != self._hidden
        self._settings, self._hidden = settings, hidden
        for document in self.documents.values():
            if check_again:
                self._restart(document)
            if filter_again:
                document.results.filter_again()
                self.unpublished[document.uri] = 0
        for notice in self.data.take_notices():
            self._tell(notice)

    def _restart(self, document: OpenDocument) -> None:
        document.results.reset(document.text)
        revision, prose_of = document.results.revision, document.file.prose
        try:
            self._tell_once(document, document.inspect())
        except ProofreaderError as refusal:
            self._ask(protocol.Close(document.number))
            self.receive(protocol.Found(document.number, revision, (0, len(document.text)), []))
            self.receive(protocol.Failed(document.number, revision, refusal.args[0]))
        else:
            self._ask(protocol.Open(document.number, revision, document.text, prose_of, *self._settings))

    def _tell_once(self, document: OpenDocument, notes: Iterable[str]) -> None:
        for note in notes:
            if (kind := getattr(note, "template", note)) not in document.told:  # a count in it changes as one types
                document.told.add(kind)
                self._tell(note)

    def _look(self, document: OpenDocument, offset: int) -> None:
        """The protocol does not say what is in view, so the document last opened or edited comes first."""
        if document is not self._in_view and len(self.documents) > 1:
            self._in_view = document
            self._ask(protocol.Look(document.number, (offset, offset)))
