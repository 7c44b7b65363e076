"""The font of text that is converted from Menksoft's code. The font that it had may have no Unicode letters."""

import re

from proofreader.documents.formats.word.changes import Edit
from proofreader.documents.formats.word.markup import Element, W, element, remove

MONGOLIAN_FONT = "Mongolian Baiti"  # comes with Windows

_MENKSOFT = re.compile("[\ue234-\ue34f]")
_UNICODE = re.compile("[\u1800-\u18af\u202f]")


def is_conversion(edit: Edit) -> bool:
    return bool(_MENKSOFT.search(edit.old) and _UNICODE.search(edit.new) and not _MENKSOFT.search(edit.new))


def set_mongolian_font(run: Element) -> None:
    if (properties := run.find(W + "rPr")) is None:
        run.insert(0, properties := element("rPr"))
    for fonts in properties.findall(W + "rFonts"):
        remove(fonts)
    # Word processors differ in which of the four they take for Mongolian.
    slots = dict.fromkeys(("ascii", "hAnsi", "eastAsia", "cs"), MONGOLIAN_FONT)
    properties.insert(len(properties.findall(W + "rStyle")), element("rFonts", **slots))
