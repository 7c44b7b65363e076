"""Write a whole file. A write either happens in full or leaves the file as it was."""

import errno
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from proofreader.messages import Message, ProofreaderError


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
