"""Read and write whole files. A write either happens in full or leaves the file as it was."""

from __future__ import annotations

import errno
import hashlib
import os
import shutil
import stat
from contextlib import suppress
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


def write_file(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path`, or the file that it links to, keeping its permissions. `private` is for a new file."""
    try:
        _replace(Path(os.path.realpath(path)), data, 0o600 if private else 0o666)
    except OSError as error:
        raise ProofreaderError(_why_not_saved(path, error)) from error


def _replace(target: Path, data: bytes, new_mode: int) -> None:
    old = target.stat() if target.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise ProofreaderError(Message("{path} is not an ordinary file: choose another name.", path=target))
    # A rename needs no permission on the file itself, so it would go right through a write protection.
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".proofreader-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if old else new_mode)) as file:
            if old:
                _copy_permissions(target, old, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # so that the rename outlives a power cut; Windows cannot open a folder
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_permissions(target: Path, old: os.stat_result, draft: Path) -> None:
    # Only an administrator may give a file away, and some file systems have no permissions to keep.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    with suppress(OSError):
        shutil.copystat(target, draft)  # access lists too
        os.utime(draft)


def _why_not_saved(path: Path, error: OSError) -> Message:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("{path} was not saved and is unchanged: the disk is full.", path=path)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Message(
            "{path} was not saved and is unchanged: it or its folder is read-only, or another program holds it.",
            path=path,
        )
    if error.errno == errno.ENOENT:
        return Message("{path} was not saved: its folder does not exist.", path=path)
    return Message("{path} was not saved and is unchanged: {reason}.", path=path, reason=error.strerror)
