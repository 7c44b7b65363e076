"""Unsaved work, kept so that it outlives a crash.

Each open document has a draft: its current text and record, and the file as it was opened, which a Word file is
rebuilt from. The running program holds a lock on the draft. The system lifts it when the process dies, so a draft whose
lock can be taken is one that was left behind.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from proofreader.documents import Document, load_document
from proofreader.documents.files import read_file
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.atomic import write_file
from proofreader.storage.records import parse_record, record_fields
from proofreader.storage.store import Fields, Store, private_folder, typed
from proofreader.text.record import Query, Record

VERSION = 1  # of the file's format


class Draft:
    """Use it from one thread at a time."""

    def __init__(self, stem: Path, notices: list[Message]) -> None:
        from filelock import FileLock

        self._store = Store(stem.with_suffix(".json"), VERSION, _parse, notices)
        self._notices = notices
        self._source = stem.with_suffix(".source")
        self._lock = FileLock(stem.with_suffix(".owner"), timeout=0, mode=0o600, thread_local=False)
        self._stored_source: bytes | None = None

    def write(self, document: Document, text: str, record: Record | None = None, asked: tuple[Query, ...] = ()) -> None:
        """Keep `text` and its `record` as the unsaved state of `document`, which was opened with `asked` in it."""
        with private_folder(self._source.parent):
            self._lock.acquire()
        if self._stored_source is not document.source:
            write_file(self._source, document.source, private=True)
            self._stored_source = document.source
        state = {
            "path": str(document.path.absolute()) if document.path else None,
            "source_encoding": document.source_encoding,
            "encoding": document.encoding,
            "fingerprint": document.fingerprint,
            "written": datetime.now().astimezone().isoformat(),
            "text": text,
            "record": record_fields(record or Record()),
            "opened_with": record_fields(Record(queries=asked)),
        }
        self._store.overwrite({"draft": state})

    def discard(self) -> None:
        """The work is saved, or the writer has let it go. The draft may be written again later."""
        self._stored_source = None
        with suppress(OSError):
            for path in (self._store.path, self._source, Path(f"{self._store.path}.lock")):
                path.unlink(missing_ok=True)
            self.release()
            Path(self._lock.lock_file).unlink(missing_ok=True)

    def release(self) -> None:
        """Leave the draft to be offered at the next start."""
        self._lock.release(force=True)

    def claim(self) -> Recovered | None:
        """The work in this draft, unless a running copy owns it."""
        try:
            self._lock.acquire()
        except OSError:
            return None
        state = self._store.read()
        if state is None:
            self.release()
            return None
        document = self._rebuild(state)
        written, asked = datetime.fromisoformat(state["written"]), state["opened_with"].queries
        return Recovered(document, state["text"], written, self, state["record"], asked)

    def _rebuild(self, state: Fields) -> Document:
        path = Path(state["path"]) if state["path"] else None
        try:
            document = load_document(read_file(self._source), path, state["source_encoding"])
        except ProofreaderError:
            self._notices.append(Message("Only the text of {path} could be recovered.", path=path or "-"))
            return load_document(b"", None, "utf-8")
        document.fingerprint, document.encoding = state["fingerprint"], state["encoding"]
        self._stored_source = document.source
        return document


@dataclass(frozen=True)
class Recovered:
    document: Document  # as it was opened; saving it still notices a file that has changed since
    text: str
    written: datetime
    draft: Draft  # now ours: go on writing to it, or discard it
    record: Record
    asked: tuple[Query, ...]  # the queries that the document was opened with


class Recovery:
    def __init__(self, folder: Path, notices: list[Message]) -> None:
        self._folder, self._notices = folder, notices

    def new_draft(self) -> Draft:
        """A draft for one open document. Nothing is stored until it is written."""
        return Draft(self._folder / os.urandom(8).hex(), self._notices)

    def abandoned(self) -> list[Recovered]:
        """The work that copies which are no longer running left unsaved, oldest first."""
        claimed = (Draft(path, self._notices).claim() for path in self._folder.glob("*.json"))
        return sorted((work for work in claimed if work), key=lambda work: work.written)


def _parse(fields: Fields) -> Fields | None:
    if "draft" not in fields:
        return None
    state: Fields = fields["draft"]
    for key in ("path", "source_encoding", "encoding"):
        typed(state[key], str, type(None))
    for key in ("fingerprint", "text"):
        typed(state[key], str)
    datetime.fromisoformat(state["written"]).astimezone()
    return state | {key: parse_record(state.get(key, {})) for key in ("record", "opened_with")}
