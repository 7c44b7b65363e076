"""Read whole files, within a limit."""

import hashlib
import stat
from pathlib import Path

from proofreader.messages import Message, ProofreaderError

MEGABYTE = 1 << 20


class ChangedOnDiskError(ProofreaderError):
    """Saving would overwrite what another program wrote."""


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_file(path: Path, limit: int | None = None) -> bytes:
    """The bytes of `path`. One larger than `limit` is refused unread."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise ProofreaderError(Message("{path} is a folder, not a file.", path=path))
        if limit is None:
            return path.read_bytes()
        require_within(limit, status.st_size, path)
        with path.open("rb") as file:
            return file.read(limit + 1)  # a pipe has no size, and may have no end
    except OSError as error:
        raise unreadable(path, error) from error


def unreadable(path: Path | str, error: OSError) -> ProofreaderError:
    if isinstance(error, FileNotFoundError):
        return ProofreaderError(Message("{path} does not exist.", path=path))
    return ProofreaderError(Message("{path} cannot be read: {reason}.", path=path, reason=error.strerror))


def require_within(limit: int, size: int, path: Path | str) -> None:
    if size > limit:
        raise ProofreaderError(
            Message("{path} is larger than the limit of {limit} MB: split it.", path=path, limit=limit // MEGABYTE)
        )
