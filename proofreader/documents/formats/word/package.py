"""The zip archive that a Word file is. Parts that are not replaced are copied as they are."""

from __future__ import annotations

import copy
import io
import posixpath
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from proofreader.documents.files import MEGABYTE
from proofreader.documents.formats.word.markup import Element, W
from proofreader.messages import Message, ProofreaderError

UNPACKED_LIMIT = 1024 * MEGABYTE
XML_LIMIT = 256 * MEGABYTE  # parsed, it takes some ten times as much memory

_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATIONSHIP_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
_CONTENT_TYPES = "[Content_Types].xml"


@contextmanager
def explaining_damage(path: Path | str) -> Iterator[None]:
    try:
        yield
    # zipfile raises RuntimeError for a password or an unknown compression, and the rest for a broken directory.
    except (
        zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, KeyError, OSError, RuntimeError, ValueError,
    ) as error:  # fmt: skip
        raise ProofreaderError(
            Message("{path} is damaged or no Word file: let your word processor repair it and save a copy.", path=path)
        ) from error


class Package:
    def __init__(self, data: bytes, path: Path | str) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size for entry in self._archive.infolist()) > UNPACKED_LIMIT:
            raise _too_large(path, UNPACKED_LIMIT)
        self._path, self._xml_size = path, 0
        self._names = {name.lower(): name for name in self._archive.namelist()}  # part names ignore case
        self._trees: dict[str, Element] = {}
        self._changed: dict[str, None] = {}
        self.main = next(iter(self.related("", "officeDocument")), "")
        root = self.tree(self.main)
        if root.tag == "{http://purl.oclc.org/ooxml/wordprocessingml/main}document":
            raise ProofreaderError(
                Message("{path} is in Strict Open XML: save it as an ordinary Word document.", path=path)
            )
        if root.tag != W + "document":
            raise ValueError("the main part is no document")

    def tree(self, name: str) -> Element:
        if name not in self._trees:
            self._xml_size += self._archive.getinfo(name).file_size
            if self._xml_size > XML_LIMIT:
                raise _too_large(self._path, XML_LIMIT)
            parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
            root = etree.fromstring(self._archive.read(name), parser)
            if root.getroottree().docinfo.doctype:
                raise ValueError("the format allows no DTD")
            self._trees[name] = root
        return self._trees[name]

    def trees(self) -> list[Element]:
        return list(self._trees.values())

    def related(self, source: str, kind: str) -> list[str]:
        """The parts of this kind, such as `header`, that the part `source` refers to."""
        listing = self._names.get(_relationships_of(source).lower())
        targets = [
            posixpath.normpath(posixpath.join("/", posixpath.dirname(source), unquote(link.get("Target", ""))))
            for link in (self.tree(listing) if listing else ())
            if link.get("Type", "").endswith(f"/{kind}") and link.get("TargetMode") != "External"
        ]
        names = (self._names.get(target.lstrip("/").lower()) for target in targets)
        return sorted({name for name in names if name}, key=lambda name: (len(name), name))

    def change(self, name: str) -> Element:
        """The tree of a part, which will be written anew."""
        self._changed[name] = None
        return self.tree(name)

    def add(self, kind: str, root: Element) -> str:
        """Add a part of this kind to the main one, and return its name."""
        file_name = f"{kind}.xml"
        while (name := posixpath.join(posixpath.dirname(self.main), file_name)).lower() in self._names:
            file_name = f"_{file_name}"
        self._create(name, root)
        types = self.change(_CONTENT_TYPES)
        content_type = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"
        if all(entry.get("PartName") != f"/{name}" for entry in types):
            override = etree.QName(etree.QName(types).namespace, "Override")
            etree.SubElement(types, override, PartName=f"/{name}", ContentType=content_type)
        listing = _relationships_of(self.main)
        if listing.lower() not in self._names:
            self._create(listing, etree.Element(f"{{{_RELATIONSHIPS}}}Relationships", nsmap={None: _RELATIONSHIPS}))
        links = self.change(self._names[listing.lower()])
        taken = {link.get("Id") for link in links}
        free = next(f"rId{number}" for number in range(1, len(taken) + 2) if f"rId{number}" not in taken)
        etree.SubElement(
            links, f"{{{_RELATIONSHIPS}}}Relationship", Id=free, Type=_RELATIONSHIP_TYPES + kind, Target=file_name
        )
        return name

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in dict.fromkeys([*self._archive.namelist(), *self._changed]):
                if name in self._changed:
                    xml = etree.tostring(self._trees[name], xml_declaration=True, encoding="UTF-8", standalone=True)
                    archive.writestr(name, xml)
                else:
                    with (
                        self._archive.open(name) as old,
                        archive.open(copy.copy(self._archive.getinfo(name)), "w") as new,
                    ):
                        shutil.copyfileobj(old, new)
        return buffer.getvalue()

    def _create(self, name: str, root: Element) -> None:
        self._names[name.lower()], self._trees[name], self._changed[name] = name, root, None


def _relationships_of(name: str) -> str:
    folder, file_name = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file_name}.rels")


def _too_large(path: Path | str, limit: int) -> ProofreaderError:
    return ProofreaderError(
        Message("{path} unpacks to more than the limit of {limit} MB: split it.", path=path, limit=limit // MEGABYTE)
    )
