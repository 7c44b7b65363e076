"""Zip archives and the XML in them, as Word files, EPUB books and OpenDocument texts use them."""

import copy
import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lxml import etree

from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message, ProofreaderError

UNPACKED_LIMIT = 1024 * MEGABYTE


@contextmanager
def damage_as(message: Message) -> Iterator[None]:
    try:
        yield
    # zipfile raises RuntimeError for a password or an unknown compression, and the rest for a broken directory.
    except (
        zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, KeyError, OSError, RuntimeError, ValueError,
    ) as error:  # fmt: skip
        raise ProofreaderError(message) from error


def open_archive(data: bytes, path: Path | str, names_in: str | None = None) -> zipfile.ZipFile:
    """`names_in` is the encoding of the members' names, where the archive does not say."""
    archive = zipfile.ZipFile(io.BytesIO(data), metadata_encoding=names_in)
    # zipfile never unpacks more than the size that an entry declares.
    require_unpacked_within(UNPACKED_LIMIT, sum(entry.file_size for entry in archive.infolist()), path)
    return archive


def require_unpacked_within(limit: int, size: int, path: Path | str) -> None:
    if size > limit:
        raise ProofreaderError(
            Message(
                "{path} unpacks to more than the limit of {limit} MB: split it.", path=path, limit=limit // MEGABYTE
            )
        )


def parse_xml(data: bytes) -> etree._Element:
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))


def rewritten(archive: zipfile.ZipFile, changed: Mapping[str, bytes]) -> bytes:
    """The archive with these members replaced or added. Each keeps its place, date and compression."""
    buffer, names = io.BytesIO(), dict.fromkeys(archive.namelist())
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as result:
        for name in names | dict.fromkeys(changed):
            if name in changed:
                result.writestr(copy.copy(archive.getinfo(name)) if name in names else name, changed[name])
            else:
                with archive.open(name) as old, result.open(copy.copy(archive.getinfo(name)), "w") as new:
                    shutil.copyfileobj(old, new)
    return buffer.getvalue()
