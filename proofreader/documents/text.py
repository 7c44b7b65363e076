"""Plain text, and the formats that are plain text with markup."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from proofreader.documents.document import Document, Format, Place
from proofreader.documents.encodings import codec_name, decode, encode
from proofreader.documents.subtitles import subtitle_prose
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.prose import plain_prose

TEXT_FORMATS: dict[str, Format] = {".txt": "text", ".md": "markdown", ".markdown": "markdown", ".srt": "subtitles"}
_LINE_END = re.compile("\r\n?|\n")


class TextDocument(Document):
    encoding: str

    def __init__(self, source: bytes, path: Path | None, encoding: str | None) -> None:
        super().__init__(source, path)
        self._opened = decode(source, encoding, path or "-")
        self.text = self._opened.text
        self.encoding = self.source_encoding = self._opened.encoding
        if line_end := _LINE_END.search(self.text):
            self.newline = line_end.group()

    @property
    def format(self) -> Format:
        return TEXT_FORMATS.get(self.path.suffix.lower(), "text") if self.path else "text"

    @property
    def prose(self) -> Callable[[str], str]:
        if self.format == "markdown":
            from proofreader.documents.markdown import markdown_prose  # its parser is slow to import

            return markdown_prose
        return subtitle_prose if self.format == "subtitles" else plain_prose

    def places(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        line_starts = (match.end() for match in _LINE_END.finditer(text))
        line, start, following = 1, 0, next(line_starts, None)
        for offset in offsets:
            while following is not None and following <= offset:
                line, start, following = line + 1, following, next(line_starts, None)
            yield Place("body", offset, line, offset - start + 1)

    def refusal(self, text: str, start: int, end: int, replacement: str) -> Message | None:
        # With a null in it, the file would be taken for binary when it is next opened.
        return Message("A text file cannot hold the character U+0000.") if "\0" in replacement else None

    def render(
        self,
        text: str,
        target: Path | None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
    ) -> bytes:
        if target and target.suffix.lower() in (".docx", ".doc", ".pdf"):
            raise ProofreaderError(Message("Text cannot be saved as {path}: end the name in .txt.", path=target))
        if tracked:
            raise ProofreaderError(Message("Only Word files can hold tracked changes."))
        codec = codec_name(encoding or self.encoding)
        if codec != self._opened.encoding:
            return encode(text, codec, bom=codec.startswith("utf-16"))
        # Big5 has two codes for some characters, so only the source itself is sure to be the same bytes.
        return self.source if text == self.text else encode(text, codec, self._opened.bom)
