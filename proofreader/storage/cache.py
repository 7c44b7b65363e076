"""Results of checks, kept on disk so that a text is not read by the models twice.

An entry is found and encrypted by a hash of what it was computed from, its text included. So only someone who has that
text can read it, and other weights or other code never find it. A cache that fails is a cache that misses.
"""

import hashlib
import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from proofreader.messages import ProofreaderError
from proofreader.runtime.bundled import MODELS, PACKAGE, file_stamp
from proofreader.storage.frozen_json import dump_record, load_record
from proofreader.storage.store import private_folder

LIMIT = 256 * 1024 * 1024  # bytes
_NONCE = 12  # bytes
_HOUR = 3600  # how finely an entry's last use is kept, so that most reading writes nothing
_PATIENCE = 1  # seconds to wait for another running copy


class Cache:
    """Several processes may share the file. Each call opens it anew, so it can be deleted at any time."""

    def __init__(self, path: Path, limit: int = LIMIT) -> None:
        self.path, self._limit = path, limit

    def get(self, keys: Sequence[str]) -> dict[str, Any]:
        """The values that are stored, by their keys."""
        found: dict[str, Any] = {}
        if not keys or not os.path.exists(self.path):
            return found
        from cryptography.exceptions import InvalidTag

        now = int(time.time() // _HOUR)
        with self._failures_ignored(), self._database() as database:
            for key in keys:
                name, cipher = self._derive(key)
                if row := database.execute("SELECT sealed, used FROM entry WHERE name = ?", [name]).fetchone():
                    sealed, used = row
                    with suppress(InvalidTag, ValueError, TypeError):
                        data = cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], None)
                        found[key] = load_record(zlib.decompress(data))
                    if used != now:
                        database.execute("UPDATE entry SET used = ? WHERE name = ?", [now, name])
        return found

    def put(self, values: Mapping[str, Any]) -> None:
        """A value that `dump_record` does not take is left out."""
        rows, now = [], int(time.time() // _HOUR)
        for key, value in values.items():
            with suppress(TypeError):
                data = zlib.compress(dump_record(value), 1)
                (name, cipher), nonce = self._derive(key), os.urandom(_NONCE)
                rows.append((name, nonce + cipher.encrypt(nonce, data, None), now))
        if rows:
            with self._failures_ignored(), self._database() as database:
                database.executemany("REPLACE INTO entry VALUES (?, ?, ?)", rows)
                while _bytes_used(database) > self._limit and _drop_oldest(database):
                    pass

    def size(self) -> int:
        return sum(path.stat().st_size for path in self._files() if path.exists())

    def clear(self) -> None:
        with private_folder(self.path.parent):
            for path in self._files():
                path.unlink(missing_ok=True)

    def _files(self) -> tuple[Path, Path]:
        return self.path, Path(f"{self.path}-journal")

    @cached_property
    def _installation(self) -> bytes:
        """Changes with any file of the models or of the code, and with any library's release."""
        files = sorted(path for path in (*MODELS.rglob("*"), *PACKAGE.rglob("*.py")) if path.is_file())
        libraries = sorted(found.name for folder in sys.path for found in Path(folder).glob("*.dist-info"))
        return hashlib.sha256(repr((sys.version, libraries, [*map(file_stamp, files)])).encode()).digest()

    def _derive(self, key: str) -> tuple[bytes, Any]:
        """The entry's name, and its cipher. Neither tells anything of the other."""
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        digest = hashlib.sha512(self._installation + key.encode(errors="surrogatepass")).digest()
        return digest[:16], AESGCM(digest[32:])

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with private_folder(self.path.parent), suppress(FileExistsError):
            self.path.touch(0o600, exist_ok=False)
        with closing(sqlite3.connect(self.path, timeout=_PATIENCE)) as database, database:
            database.execute("PRAGMA synchronous = OFF")  # damage from a power cut shows, and costs only time
            database.execute("PRAGMA auto_vacuum = FULL")
            database.execute("CREATE TABLE IF NOT EXISTS entry (name BLOB PRIMARY KEY, sealed BLOB, used INTEGER)")
            yield database

    @contextmanager
    def _failures_ignored(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError, ProofreaderError:  # busy, full or read-only
            pass
        except sqlite3.DatabaseError:  # damaged
            with suppress(ProofreaderError):
                self.clear()


def _bytes_used(database: sqlite3.Connection) -> int:
    pages, free, size = (
        database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * size)


def _drop_oldest(database: sqlite3.Connection) -> int:
    """A quarter of the entries at once, so that this is seldom needed."""
    oldest = "SELECT rowid FROM entry ORDER BY used, rowid LIMIT (SELECT count(*) / 4 + 1 FROM entry)"
    return database.execute(f"DELETE FROM entry WHERE rowid IN ({oldest})").rowcount
