"""An EPUB book as one text: its paragraphs in reading order, with a fixed end between each and the next."""

import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import accumulate, islice
from pathlib import Path

from proofreader.documents.archives import damage_as, open_archive, rewritten
from proofreader.documents.document import Document, Format, unsafe_edit
from proofreader.documents.formats.epub import FORMAT
from proofreader.documents.formats.epub.chapter import Chapter
from proofreader.documents.formats.epub.package import text_members
from proofreader.documents.formats.html.prose import require_flat_entities
from proofreader.documents.outline import Heading, Place, plain_headings, title_of
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.text.prose import OPAQUE

_END = "\u2029"
_ANCHORS = re.compile(f"[{_END}{OPAQUE}]")
_LINE_ENDS = re.compile(f"[\r\n\u2028{_END}]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_UNCOMPARED = re.compile(f"[ \t{_END}{OPAQUE}]")
_CODECS = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}  # EPUB allows only these and UTF-8


class EpubDocument(Document):
    def __init__(self, source: bytes, path: Path) -> None:
        super().__init__(source, path)
        self._opened_as = path
        self._chapters: dict[str, tuple[Chapter, str]] = {}  # each with its codec
        paragraphs: list[str] = []
        self._levels: dict[int, int] = {}
        self._body_length = 0  # in paragraphs
        with _explaining_damage(path):
            archive = open_archive(source, path, "utf-8")
            for name, part in text_members(archive, path).items():
                markup, codec = _decoded(archive.read(name), name, path)
                require_flat_entities(markup, path)
                self._chapters[name] = (chapter := Chapter(markup)), codec
                if not chapter.is_whole:
                    raise ValueError("a chapter is cut short")
                if part == "body":
                    self._levels |= {len(paragraphs) + index: level for index, level in chapter.levels.items()}
                    self._body_length += len(chapter.paragraphs)
                paragraphs += chapter.paragraphs
        self.text = _END.join(paragraphs)

    @property
    def format(self) -> Format:
        return FORMAT

    def headings(self, text: str) -> list[Heading]:
        body = text.split(_END)[: self._body_length]
        if not self._levels:
            return plain_headings(_END.join(body))
        starts = accumulate((len(paragraph) + 1 for paragraph in body), initial=0)
        return [
            Heading(start, self._levels[index], title)
            for index, (start, paragraph) in enumerate(zip(starts, body, strict=False))
            if index in self._levels and (title := title_of(paragraph))
        ]

    def positions(self, text: str, offsets: Iterable[int]) -> Iterator[Place]:
        passed = done = start = 0
        contents_start = None
        for offset in offsets:
            passed += text.count(_END, done, offset)
            start, done = max(start, text.rfind(_END, done, offset) + 1), offset
            if passed < self._body_length or not self._body_length:
                yield Place("body", offset, passed + 1, offset - start + 1)
                continue
            contents_start = contents_start or len(text) - len(text.split(_END, self._body_length)[-1])
            yield Place("contents", offset - contents_start, passed - self._body_length + 1, offset - start + 1)

    def refusal(self, text: str, start: int, end: int, replacement: str) -> Message | None:
        if not self.text or _LINE_ENDS.search(text, start, end) or _LINE_ENDS.search(replacement):
            return Message("Paragraphs of an EPUB book cannot be split, joined or added here: use your EPUB editor.")
        if text.find(OPAQUE, start, end) >= 0 or OPAQUE in replacement:
            return Message("Pictures, code and addresses cannot be deleted or added here: use your EPUB editor.")
        if control := _NOT_IN_XML.search(replacement):
            return Message("An EPUB book cannot hold the character U+{code}.", code=f"{ord(control.group()):04X}")
        return None

    def render(
        self,
        text: str,
        target: Path | None,
        *,
        encoding: str | None = None,
        tracked: bool = False,
        accepted: Iterable[Finding] = (),
    ) -> bytes:
        target = target or self._opened_as
        if target.suffix.lower() != ".epub":
            raise ProofreaderError(
                Message("An EPUB book cannot be saved as {path}: end the name in .epub.", path=target)
            )
        if tracked:
            raise ProofreaderError(Message("Only Word files can hold tracked changes."))
        if text == self.text:
            return self.source
        if _ANCHORS.findall(text) != _ANCHORS.findall(self.text) or _NOT_IN_XML.search(text):
            raise unsafe_edit(target)
        paragraphs, changed = iter(text.split(_END)), {}
        with _explaining_damage(self._opened_as):
            for name, (chapter, codec) in self._chapters.items():
                if (new := list(islice(paragraphs, len(chapter.paragraphs)))) != chapter.paragraphs:
                    markup = chapter.edited(new)
                    # Whatever the markup holds that we did not foresee, it is not replaced unless it reads back right.
                    if _words(Chapter(markup).paragraphs) != _words(new):
                        raise unsafe_edit(target)
                    changed[name] = markup.encode(codec, "xmlcharrefreplace")
            return rewritten(open_archive(self.source, target, "utf-8"), changed)


def _decoded(data: bytes, name: str, path: Path) -> tuple[str, str]:
    """With its codec. A chapter in ASCII stays so, since it may declare any encoding."""
    codec = "ascii" if data.isascii() else _CODECS.get(data[:2], "utf-8")
    try:
        return data.decode(codec), codec
    except UnicodeDecodeError as error:
        raise ProofreaderError(
            Message("{path} has a chapter that is not in UTF-8, {name}: export it again.", path=path, name=name)
        ) from error


def _words(paragraphs: list[str]) -> str:
    return _UNCOMPARED.sub("", _END.join(paragraphs))


def _explaining_damage(path: Path) -> AbstractContextManager[None]:
    return damage_as(Message("{path} is damaged or no EPUB book: export it again from its source.", path=path))
