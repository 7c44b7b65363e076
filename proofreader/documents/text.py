"""Plain text, and the formats that are plain text with markup."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from proofreader.documents.document import MARKUP_ESCAPES, Document, Format
from proofreader.documents.encodings import codec_name, decode, encode
from proofreader.documents.outline import Place
from proofreader.documents.registry import FORMATS, PLAIN_TEXT, format_of
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError

_LINE_END = re.compile("\r\n?|\n")
_WESTERN_PAGE = re.compile(r"""(?:charset|encoding)=["']?(?:iso-8859|windows-125|latin|us-ascii|macintosh)""", re.I)
_REFERENCE = re.compile(r"&#?\w+;\Z")


class TextDocument(Document):
    encoding: str
    _named_format: Format | None = None

    def __init__(self, source: bytes, path: Path | None, encoding: str | None) -> None:
        super().__init__(source, path)
        self._opened = decode(source, encoding, path or "-")
        self.text = self._opened.text
        self.encoding = self.source_encoding = self._opened.encoding
        inspect = self.format.inspect
        self.notes = (*self._opened.notes, *(inspect(self.text, path or "-") if inspect else ()))
        if line_end := _LINE_END.search(self.text):
            self.newline = line_end.group()

    @property
    def format(self) -> Format:
        return self._known_format() or PLAIN_TEXT

    def read_as(self, kind: str) -> None:
        if kind not in FORMATS or not FORMATS[kind].is_text:
            super().read_as(kind)
        self._named_format = FORMATS[kind]

    @property
    def unknown_format(self) -> bool:
        return self._known_format() is None

    def _known_format(self) -> Format | None:
        return self._named_format or format_of(self.path)

    def positions(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        line, start, done = 1, 0, 0
        for offset in offsets:
            end = offset - 1 if offset and text.startswith("\r\n", offset - 1) else offset
            line += text.count("\n", done, end)
            if (last_return := text.rfind("\r", done, end)) >= 0:
                line += text.count("\r", done, end) - text.count("\r\n", done, end)
            start, done = max(start, last_return + 1, text.rfind("\n", done, end) + 1), end
            yield Place("body", offset, line, offset - start + 1)

    def refusal(self, text: str, start: int, end: int, replacement: str) -> Message | None:
        if start == end and self.format.escapes is MARKUP_ESCAPES and _splits_reference(text, start):
            return Message("Text cannot be put inside a character reference.")
        # With a null in it, the file would be taken for binary when it is next opened.
        return Message("A text file cannot hold the character U+0000.") if "\0" in replacement else None

    def written(self, finding: Finding, suggestion: str) -> str:
        written = super().written(finding, suggestion)
        # Such a page spells its Chinese as references, and a browser would misread anything else.
        if self.format.id == "html" and self._is_western:
            return written.encode("ascii", "xmlcharrefreplace").decode()
        return written

    @cached_property
    def _is_western(self) -> bool:
        return self.source.isascii() or bool(_WESTERN_PAGE.search(self.text, 0, 4096))

    def render(
        self,
        text: str,
        target: Path | None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
    ) -> bytes:
        if target and not (format_of(target) or PLAIN_TEXT).is_text:
            raise ProofreaderError(Message("Text cannot be saved as {path}: end the name in .txt.", path=target))
        if tracked:
            raise ProofreaderError(Message("Only Word files can hold tracked changes."))
        codec = codec_name(encoding or self.encoding)
        if codec != self._opened.encoding:
            # A web page may name its old encoding, and a byte order mark overrules that.
            return encode(text, codec, bom=codec.startswith("utf" if self.format.id == "html" else "utf-16"))
        # Big5 has two codes for some characters, so only the source itself is sure to be the same bytes.
        if text == self.text:
            return self.source
        return encode(text, codec, self._opened.bom, self._opened.errors)


def _splits_reference(text: str, offset: int) -> bool:
    """The prose has the character of a reference at its semicolon, where a sentence may then seem to start."""
    return text.startswith(";", offset) and bool(_REFERENCE.search(text, max(0, offset - 40), offset + 1))
