"""Which members of an EPUB archive hold its text."""

import posixpath
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from proofreader.documents.archives import parse_xml, require_unpacked_within
from proofreader.documents.files import MEGABYTE
from proofreader.messages import Message, ProofreaderError

MARKUP_LIMIT = 32 * MEGABYTE  # of all chapters together

_ENCRYPTION = "META-INF/encryption.xml"
_PAGES = ("application/xhtml+xml", "text/html")
_OLD_CONTENTS = "application/x-dtbncx+xml"


def text_members(archive: ZipFile, path: Path) -> dict[str, str]:
    """The part that each is: the body in reading order, and then the tables of contents."""

    def tree(name: str) -> etree._Element:
        require_unpacked_within(MARKUP_LIMIT, archive.getinfo(name).file_size, path)
        return parse_xml(archive.read(name))

    package_name, *_ = (root.attrib["full-path"] for root in tree("META-INF/container.xml").iter("{*}rootfile"))
    package, names = tree(package_name), set(archive.namelist())
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = [items[entry.get("idref")] for entry in package.iter("{*}itemref")]
    parts = {}
    for item in (*spine, *items.values()):
        name = posixpath.normpath(posixpath.join(posixpath.dirname(package_name), unquote(item.get("href", ""))))
        kind = item.get("media-type")
        if name in names or item in spine:  # a chapter that is missing is damage
            if kind == _OLD_CONTENTS or "nav" in item.get("properties", "").split():
                parts[name] = "contents"
            elif kind in _PAGES:
                parts[name] = "body"
    # Fonts are often listed there too, and do no harm.
    locked = tree(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in names else ()
    if any(unquote(reference.get("URI", "")) in parts for reference in locked):
        raise ProofreaderError(Message("{path} is locked with DRM: ask for a copy without it.", path=path))
    require_unpacked_within(MARKUP_LIMIT, sum(archive.getinfo(name).file_size for name in parts), path)
    return dict(sorted(parts.items(), key=lambda member: member[1] != "body"))
