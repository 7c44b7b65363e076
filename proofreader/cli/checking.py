"""What `check` and `fix` share: the findings of a document, as the window would show them."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proofreader.cli.terminal import progress_bar, say, say_all
from proofreader.documents import Document, load_document, open_document
from proofreader.documents.document import TEXT_LIMIT
from proofreader.documents.encodings import codec_name
from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.options import Options
from proofreader.storage import UserData

if TYPE_CHECKING:
    from proofreader.rule import Usage

STANDARD_STREAM = "-"
_MOST_HELD = 256 * 1024 * 1024  # bytes of a book's files; any more are read a second time


class FileChecker:
    def __init__(self, arguments: Namespace) -> None:
        from proofreader.engine import Proofreader  # here, so that --help does not wait for it

        self._encoding = arguments.encoding
        if self._encoding:
            codec_name(self._encoding)  # a wrong name is one error, not one for each file
        self._data = data = UserData()
        options = _options(data.settings.options(), arguments)
        self._filter = replace(data.settings.filter(), **_given(arguments, "kinds", "min_confidence"))
        self._proofreader = Proofreader(device=arguments.device, options=options, dictionary=data.dictionary.load())
        self._held: dict[str, Document] = {}
        self._usages: dict[Path, tuple[Usage, Usage]] = {}  # a file's book's, and its own
        say_all(data.take_notices())

    def read_together(self, paths: Sequence[str]) -> None:
        """Take these files for one book: each will be checked for consistency with the others."""
        from proofreader.review.book_usage import total_usage

        if len(paths) < 2:
            return
        usages, held = {}, sum(len(document.source) for document in self._held.values())
        for path in paths:
            with suppress(Exception):  # it is reported when the file's turn comes
                document = self.open(path)
                usages[Path(path)] = self._proofreader.usage(document.prose(document.text))
                if (held := held + len(document.source)) <= _MOST_HELD:
                    self._held[path] = document
        total = total_usage(usages.values())
        self._usages = {path: (total, own) for path, own in usages.items()} | self._usages

    def open(self, path: str) -> Document:
        if path == STANDARD_STREAM:
            return load_document(sys.stdin.buffer.read(TEXT_LIMIT + 1), None, self._encoding)
        return self._held.pop(path, None) or open_document(path, self._encoding)

    def findings(self, document: Document, done: int = 0, files: int = 1) -> list[Finding]:
        name, prose = str(document.path or STANDARD_STREAM), document.prose(document.text)
        for note in document.notes:
            say(f"{name}: {note}")
        with progress_bar(name, done, files) as progress:
            found = self._proofreader.check(
                document.text, prose=prose, progress=progress, others=self._others(document)
            )
        for note in self._proofreader.notes(document.text, prose=prose):
            say(f"{name}: {note}")
        shown = self._data.visible(found, document.text, self._filter)
        say_all(self._data.take_notices())
        return shown

    def _others(self, document: Document) -> Usage | None:
        from proofreader.review.book_usage import usage_of_others

        return usage_of_others(*self._usages[document.path]) if document.path in self._usages else None


def _options(stored: Options, arguments: Namespace) -> Options:
    from proofreader.rules.registry import RULES

    for rule in (*arguments.disable, *arguments.enable):
        if rule not in RULES:
            raise ProofreaderError(Message("There is no rule {rule}: proofreader rules lists them.", rule=rule))
    font = arguments.mongolian_font
    if font and not font.is_file():
        raise ProofreaderError(Message("{path} does not exist.", path=font))
    return replace(
        stored.switched(on=arguments.enable, off=arguments.disable),
        mongolian_font=str(font) if font else stored.mongolian_font,
        **_given(arguments, "sensitivity", "accept_both_rounded_vowels"),
    )


def _given(arguments: Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(arguments, name)) is not None}
