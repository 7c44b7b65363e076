"""What every format offers.

A document holds the file as it was opened and never changes it. The editor keeps the current text and passes it in.
Saving writes the difference between the two, so undo, redo and repeated saves need no bookkeeping.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from proofreader.documents.encodings import codec_name
from proofreader.documents.files import MEGABYTE, ChangedOnDiskError, fingerprint, read_file
from proofreader.documents.outline import Heading, Place, in_outline, plain_headings
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.atomic import write_file
from proofreader.text.record import Query

TEXT_LIMIT = 64 * MEGABYTE
MARKUP_LIMIT = 16 * MEGABYTE  # of a text that takes a parser
MARKUP_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def paragraphs_prose(text: str) -> str:
    """The prose of a text without markup, in which every line is a paragraph."""
    from proofreader.text.prose import unwrapped_prose

    return unwrapped_prose(text)


def unsafe_edit(path: Path) -> ProofreaderError:
    return ProofreaderError(
        Message("{path} was not saved and is unchanged: an edit cannot be written back safely.", path=path)
    )


@dataclass(frozen=True, kw_only=True)
class Format:
    """A kind of file, and what can be done with it. Each module in `formats` has one."""

    id: str
    title: Message
    suffixes: tuple[str, ...]
    prose: Callable[[str], str]  # masks the markup of a text; a module's own function, so that it can be pickled
    headings: Callable[[str], list[Heading]] = plain_headings
    # For text: what the writer should know of it. Raises `ProofreaderError` if it is damaged.
    inspect: Callable[[str, Path | str], list[Message]] | None = None
    escapes: Mapping[int, str] = field(default_factory=dict, compare=False)  # for characters that would be markup
    load: Callable[[bytes, Path], Document] | None = None  # None if the file is plain text, with or without markup
    signatures: tuple[bytes, ...] = ()  # what a file that needs `load` may start with
    limit: int = TEXT_LIMIT  # bytes
    writable: bool = True  # if not, its `Document` keeps the inherited `refusal` and `render`
    has_preamble: bool = False  # pages of markup may come before the first prose
    tracks_changes: bool = False
    holds_comments: bool = False
    highlights: bool = False  # whether its `Document` has `render_highlights`

    @property
    def is_text(self) -> bool:
        return self.load is None


class Highlight(NamedTuple):
    start: int
    end: int
    note: str


class Document(ABC):
    text: str  # as opened
    source_encoding: str | None = None  # as opened; None for Word
    encoding: str | None = None  # of the next save
    author = ""  # of the revisions and comments of the next save
    newline = "\n"  # what the Enter key should insert
    notes: tuple[Message, ...] = ()  # what the file holds that is not checked
    original: Path | None = None  # a file that must never be written: a proof, or one that was converted

    def __init__(self, source: bytes, path: Path | None) -> None:
        self.source = source
        self.path = path
        self.fingerprint = fingerprint(source)  # of the file as we last read or wrote it

    @property
    @abstractmethod
    def format(self) -> Format: ...

    @property
    def prose(self) -> Callable[[str], str]:
        """The function that masks the markup of a text. It holds no state, so any thread or process may call it."""
        return self.format.prose

    def headings(self, text: str) -> list[Heading]:
        """The headings of `text`, in order."""
        return self.format.headings(text)

    @abstractmethod
    def positions(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        """Like `places`, but without heading and paragraph, and quick enough to follow the caret."""

    def places(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        """Where each of `offsets`, which must ascend, lies in `text`. Each call reads the whole text."""
        if offsets := list(offsets):
            yield from in_outline(self.positions(text, offsets), offsets, self.headings(text), self.prose(text))

    def place(self, text: str, offset: int) -> Place:
        return next(self.places(text, [offset]))

    def refusal(self, text: str, start: int, end: int, replacement: str) -> Message | None:
        """Why replacing `text[start:end]` could not be written back, or None if it can."""
        return None if self.format.writable else self._read_only()

    def written(self, finding: Finding, suggestion: str) -> str:
        """`suggestion` as it goes into the text: what it adds stays text, and the markup that it spans stays markup."""
        escapes = self.format.escapes
        if len(suggestion) != len(finding.text):
            return suggestion.translate(escapes)
        return "".join(
            new if new == old else new.translate(escapes) for old, new in zip(finding.text, suggestion, strict=True)
        )

    def read_as(self, kind: str) -> None:
        """Take the file to be of this format, whatever its suffix."""
        if kind != self.format.id:
            raise ProofreaderError(Message("{path} cannot be read in another format.", path=self.path))

    @property
    def unknown_format(self) -> bool:
        """Whether the file may be data or code, so that no finding may be applied without asking."""
        return False

    @property
    def saving_note(self) -> Message | None:
        """What the writer should know before the next save."""
        return None

    def changed_on_disk(self) -> bool:
        """Whether another program wrote the file since we read or wrote it."""
        return self.path is not None and self.path.is_file() and fingerprint(read_file(self.path)) != self.fingerprint

    def save(
        self,
        text: str,
        path: Path | str | None = None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
        queries: Sequence[Query] = (),
        asked: Sequence[Query] = (),
        overwrite: bool = False,
    ) -> None:
        """Write `text` to `path`, which becomes the document's path, or else to where the document came from.

        `encoding` changes a text file's encoding. With `tracked`, a Word file gets every change since it was opened as
        a revision, and one that matches a finding in `accepted` gets that finding's message as a comment. `overwrite`
        saves even if another program has changed the file. For `queries` and `asked`, see `with_queries`.
        """
        target = Path(path) if path is not None else self.path
        if target is None:
            raise ValueError("a new document needs a path")
        self._spare_original(target)
        data = self.render(text, target, encoding=encoding, tracked=tracked, accepted=accepted)
        data = self.with_queries(data, queries, asked)
        same_file = self.path is not None and os.path.realpath(target) == os.path.realpath(self.path)
        if same_file and not overwrite and self.changed_on_disk():
            raise ChangedOnDiskError(Message("{path} was not saved: another program has changed it.", path=target))
        write_file(target, data)
        self.path, self.fingerprint = target, fingerprint(data)
        if self.encoding and encoding:
            self.encoding = codec_name(encoding)

    def render(
        self,
        text: str,
        target: Path | None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
    ) -> bytes:
        """The bytes that `save` would write to `target`."""
        raise ProofreaderError(self._read_only())

    def save_highlights(self, highlights: Iterable[Highlight], path: Path, author: str = "Proofreader") -> None:
        """Write a copy of the file in which each span of `self.text` is highlighted, with its note."""
        self._spare_original(path)
        write_file(path, self.render_highlights(highlights, path, author))

    def render_highlights(
        self, highlights: Iterable[Highlight], target: Path | None, author: str = "Proofreader"
    ) -> bytes:
        """The bytes that `save_highlights` would write to `target`."""
        raise ProofreaderError(Message("Only a PDF can hold highlights."))

    def _spare_original(self, target: Path) -> None:
        if self.original and os.path.realpath(target) == os.path.realpath(self.original):
            raise ProofreaderError(
                Message(
                    "{path} is never overwritten: save a copy under another name that ends in {suffix}.",
                    path=target,
                    suffix=self.format.suffixes[0],
                )
            )

    def with_queries(self, data: bytes, queries: Sequence[Query], asked: Sequence[Query] = ()) -> bytes:
        """What `render` gave, with `queries` as comments if the format holds any.

        `asked` are the queries of the text as it was opened. The comments of those that are withdrawn are removed.
        """
        return data

    def _read_only(self) -> Message:
        return Message("{path} can be checked, but not changed.", path=self.path)
