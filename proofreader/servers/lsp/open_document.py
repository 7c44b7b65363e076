"""A document that the editor has open: its text, format and results."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lsprotocol import types

from proofreader.documents import FORMATS, Format, new_document
from proofreader.documents.files import require_within
from proofreader.documents.registry import PLAIN_TEXT, format_of
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.review.live.results import Results
from proofreader.servers.lsp.positions import Positions, difference
from proofreader.text.changes import Change, Splice


class OpenDocument:
    def __init__(
        self, number: int, item: types.TextDocumentItem, visible: Callable[[list[Finding], str], list[Finding]]
    ) -> None:
        self.number, self.uri, self.version, self.text = number, item.uri, item.version, item.text
        self.positions = Positions(self.text)
        self.results = Results(lambda findings: visible(findings, self.text))
        self._name = Path(unquote(urlsplit(item.uri).path)).name
        known = _format(self._name, item)
        self.unknown_format = known is None  # it may be data or code, so nothing is fixed in bulk
        self.file = new_document()  # masks the markup, and says which edits the format cannot hold
        self.file.read_as((known or PLAIN_TEXT).id)
        self.told: set[str] = set()  # notes and failures that the writer has been shown

    def inspect(self) -> list[Message]:
        """The notes that `check` gives on opening this text. Raises `ProofreaderError` if it would refuse it."""
        known = self.file.format
        require_within(known.limit, len(self.text.encode(errors="replace")), self._name)
        return known.inspect(self.text, self._name) if known.inspect else []

    def edit(self, events: Sequence[types.TextDocumentContentChangeEvent]) -> Iterator[Change]:
        """Make the edits, each of which is stated in the text that the one before it left."""
        # Those of one command come last first. They are made together, so that the text is not read again for each.
        waiting: list[Splice] = []
        reached = types.Position(0, 0)
        for event in events:
            within = event.range if isinstance(event, types.TextDocumentContentChangePartial) else None
            if waiting and not (within and within.end < reached):
                yield self._apply(waiting)
                waiting = []
            if within:
                waiting.append(Splice(*self.positions.span(within), event.text))
                reached = self.positions.range(waiting[-1].start, waiting[-1].start).start
            elif event.text != self.text:
                yield self._apply([difference(self.text, event.text)])
        if waiting:
            yield self._apply(waiting)

    def _apply(self, last_first: list[Splice]) -> Change:
        change = Change(reversed(last_first))
        self.text = change.apply(self.text)
        self.positions = Positions(self.text)
        self.results.follow(change)
        return change


def _format(name: str, item: types.TextDocumentItem) -> Format | None:
    """By the suffix, as `check` has it, and else by the editor's name for the language."""
    known, language = format_of(Path(name)), str(getattr(item.language_id, "value", item.language_id)).lower()
    if known is None and language not in ("plaintext", "text", ""):
        known = FORMATS.get(language) or format_of(Path(f"name.{language}"))
    elif known is None and item.uri.startswith("untitled:"):  # editors also call a file plain if they do not know it
        known = PLAIN_TEXT
    return known if known and known.is_text else None
