"""One versioned JSON file that several running copies may share."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from proofreader.documents.files import read_file
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.atomic import write_file

LOCK_PATIENCE = 10  # seconds

Fields = dict[str, Any]


class NewerVersionError(ProofreaderError):
    """A later release wrote the file, so this one leaves it alone."""


class Store[Value]:
    """`parse` turns the file's fields, which are empty at first, into a value. It raises if they are damaged."""

    def __init__(self, path: Path, version: int, parse: Callable[[Fields], Value], notices: list[Message]) -> None:
        self.path, self._version, self._parse, self._notices = path, version, parse, notices
        self._cached: tuple[object, Value] | None = None

    def read(self) -> Value:
        """What the file holds now. A file that cannot be used counts as empty, with a notice."""
        stamp = _stamp(self.path)
        if self._cached is None or self._cached[0] != stamp:
            self._cached = stamp, self._parse(self._usable_fields())
        return self._cached[1]

    def update(self, change: Callable[[Value], Fields]) -> None:
        """Set the fields that `change` returns. It sees what other copies have written, and they wait for it."""
        with self._locked():
            fields = self._load() or self._start_over()
            self._write(fields | change(self._parse(fields)))

    def overwrite(self, fields: Fields) -> None:
        """For a file that no other copy writes: what it held is not read."""
        with self._locked():
            self._write({"version": self._version} | fields)

    def _write(self, fields: Fields) -> None:
        self._parse(fields)
        write_file(self.path, json.dumps(fields, ensure_ascii=False, indent=1).encode(errors=_KEEP), private=True)
        self._cached = None

    def _usable_fields(self) -> Fields:
        try:
            if fields := self._load():
                return fields
            with self._locked():  # another copy may be mending it too
                return self._load() or self._start_over()
        except ProofreaderError as error:
            self._notices.append(error.args[0])
            return {}

    def _load(self) -> Fields | None:
        """The file's fields, or None if they are damaged."""
        if not os.path.lexists(self.path):
            return {"version": self._version}
        try:
            fields = json.loads(read_file(self.path))
            if fields["version"] > self._version:
                raise NewerVersionError(
                    Message("{path} is from a newer version of Proofreader and is left alone.", path=self.path)
                )
            self._parse(fields)
        except ValueError, TypeError, LookupError, AttributeError, RecursionError:
            return None
        return dict(fields)

    def _start_over(self) -> Fields:
        aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        self.path.rename(aside)
        self._notices.append(
            Message("{path} was damaged and is set aside as {aside}.", path=self.path, aside=aside.name)
        )
        return {"version": self._version}

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        with private_folder(self.path.parent), FileLock(f"{self.path}.lock", timeout=LOCK_PATIENCE, mode=0o600):
            yield


_KEEP = "surrogatepass"  # a file name or a half-typed text may hold lone surrogates; `json.loads` reads them back


@contextmanager
def private_folder(folder: Path) -> Iterator[None]:
    """Make a folder that only the user may enter, and explain what goes wrong while working in it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise ProofreaderError(
            Message("Nothing can be stored in {path}: {reason}.", path=folder, reason=error.strerror or error)
        ) from error


def typed(value: Any, *kinds: type) -> Any:
    """`value`, if it is of one of these kinds."""
    if not isinstance(value, kinds):
        raise TypeError(f"expected {kinds}, not {value!r}")
    return value


def strings(values: Any) -> list[str]:
    return [typed(value, str) for value in typed(values, list, tuple)]


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
