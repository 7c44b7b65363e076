"""The zip archive that a Word file is. Parts that are not replaced are copied as they are."""

import posixpath
from contextlib import AbstractContextManager
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from proofreader.documents.archives import damage_as, open_archive, parse_xml, require_unpacked_within, rewritten
from proofreader.documents.files import MEGABYTE
from proofreader.documents.formats.word.markup import Element, W
from proofreader.messages import Message, ProofreaderError

XML_LIMIT = 256 * MEGABYTE  # parsed, it takes some ten times as much memory

_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATIONSHIP_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
_CONTENT_TYPES = "[Content_Types].xml"


def explaining_damage(path: Path | str) -> AbstractContextManager[None]:
    return damage_as(
        Message("{path} is damaged or no Word file: let your word processor repair it and save a copy.", path=path)
    )


class Package:
    def __init__(self, data: bytes, path: Path | str) -> None:
        self._archive = open_archive(data, path)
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
            require_unpacked_within(XML_LIMIT, self._xml_size, self._path)
            root = parse_xml(self._archive.read(name))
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
        how = {"xml_declaration": True, "encoding": "UTF-8", "standalone": True}
        return rewritten(self._archive, {name: etree.tostring(self._trees[name], **how) for name in self._changed})

    def _create(self, name: str, root: Element) -> None:
        self._names[name.lower()], self._trees[name], self._changed[name] = name, root, None


def _relationships_of(name: str) -> str:
    folder, file_name = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file_name}.rels")
