"""What was open when the window last closed, and where the writer was in each file."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from proofreader.messages import Message
from proofreader.storage.store import Fields, Store, strings, typed

VERSION = 1  # of the file's format
MOST_BOOKMARKS = 500


class Bookmark(NamedTuple):
    caret: int
    top: int  # the first offset in view
    vertical: bool


class Desk(NamedTuple):
    book: str | None = None
    files: tuple[str, ...] = ()
    front: str | None = None


class Session:
    def __init__(self, path: Path, notices: list[Message]) -> None:
        self._store = Store(path, VERSION, _parse, notices)

    def desk(self) -> Desk:
        return self._store.read()[0]

    def bookmark(self, path: Path) -> Bookmark | None:
        return self._store.read()[1].get(str(path))

    def keep(self, desk: Desk, bookmarks: Mapping[str, Bookmark]) -> None:
        def fields(now: tuple[Desk, dict[str, Bookmark]]) -> Fields:
            older = [item for item in now[1].items() if item[0] not in bookmarks]
            kept = [*older, *bookmarks.items()][-MOST_BOOKMARKS:]
            return desk._asdict() | {"bookmarks": {path: bookmark._asdict() for path, bookmark in kept}}

        self._store.update(fields)

    def forget_bookmarks(self) -> None:
        self._store.update(lambda _: {"bookmarks": {}})


def _parse(fields: Fields) -> tuple[Desk, dict[str, Bookmark]]:
    def name(value: object) -> str | None:
        return typed(value, str, type(None))

    desk = Desk(name(fields.get("book")), tuple(strings(fields.get("files", []))), name(fields.get("front")))
    return desk, {
        path: Bookmark(typed(at["caret"], int), typed(at["top"], int), typed(at["vertical"], bool))
        for path, at in fields.get("bookmarks", {}).items()
    }
