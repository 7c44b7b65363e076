"""Content controls. A bound one shows a value that is stored in another part, and is filled from there on opening."""

import re
from contextlib import suppress

from lxml import etree

from proofreader.documents.formats.word.markup import DELETIONS, Element, W, content, remove
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.revisions import AUTHOR

_TEXT_ONLY = {W + name for name in ("text", "comboBox", "dropDownList", "date")}
_PROPERTIES = {
    "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "core-properties",
    "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "extended-properties",
}
_ITEM_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/customXml}itemID"
_PREFIX = re.compile(r"""xmlns:([\w.-]++)=['"]([^'"]++)""")
_PLAIN_PATH = re.compile(r"(?:/[\w.:-]++(?:\[\d++\])?)++")  # what Word writes; other XPath may take any time


def text_only_control(node: Element) -> Element | None:
    """The control around `node` that holds nothing but text: no second paragraph."""
    controls = node.iterancestors(W + "sdt")
    return next((c for c in controls if any(kind.tag in _TEXT_ONLY for kind in c.iterfind(f"{W}sdtPr/*"))), None)


def commentless_control(node: Element) -> Element | None:
    """The control that LibreOffice reads as a field at `node`, dropping all its text before a comment.

    It does so with plain text, and with the first paragraph of a control that holds paragraphs.
    """
    for paragraph in node.iterancestors(W + "p"):
        for control in paragraph.iterancestors(W + "sdt"):
            if next(control.iter(W + "p")) is paragraph:
                return control
    return text_only_control(node)


def show_revisions(package: Package) -> None:
    """Move each control with a revision of ours into its one paragraph, and make it rich text unless it is bound.

    In a field, LibreOffice would show the deleted and the inserted text side by side, both as ordinary text.
    """
    for control in [control for tree in package.trees() for control in tree.iter(W + "sdt")]:
        if all(mark.get(W + "author") != AUTHOR for mark in control.iter(W + "ins", W + "del")):
            continue
        if (paragraph := _only_paragraph(control)) is not None:
            inside = control.find(W + "sdtContent")
            control.addprevious(inside[0])
            inside.extend(content(paragraph))
            paragraph.append(control)
        if control.find(f"{W}sdtPr/{{*}}dataBinding") is None and control.find(f".//{W}p") is None:
            for kind in control.findall(f"{W}sdtPr/{W}text"):
                remove(kind)


def _only_paragraph(control: Element) -> Element | None:
    # A building block, such as a page number, and a repeating section stand for whole paragraphs.
    if any(
        etree.QName(kind).localname.startswith(("docPart", "repeating")) for kind in control.iterfind(f"{W}sdtPr/*")
    ):
        return None
    blocks = control.findall(f"{W}sdtContent/*")
    if [block.tag for block in blocks] == [W + "tc"]:
        blocks = content(blocks[0])
    return blocks[0] if [block.tag for block in blocks] == [W + "p"] else None


class Bindings:
    """Create it after the text of `package` was read, and before it is edited."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._shown = {
            binding: _text_of(control)
            for tree in package.trees()
            for control in tree.iter(W + "sdt")
            for binding in control.iterfind(f"{W}sdtPr/{{*}}dataBinding")
            if control.find(f"{W}sdtPr/{W}showingPlcHdr") is None
        }

    def update(self) -> None:
        """Store the text of each edited control. If it cannot be stored, unbind the control, so that the edit stays."""
        stored: dict[Element, str] = {}
        for binding, old in self._shown.items():
            control = binding.getparent().getparent()
            if (new := _text_of(control)) == old:
                continue
            part, value = self._value_of(binding) if control.find(f"{W}sdtPr/{W}text") is not None else ("", None)
            if value is not None and value not in stored and (value.text or "") == old:
                self._package.change(part)
                value.text = stored[value] = new
            elif value is None or stored.get(value) != new:
                remove(binding)

    def _value_of(self, binding: Element) -> tuple[str, Element | None]:
        path, prefixes = binding.get(W + "xpath", ""), dict(_PREFIX.findall(binding.get(W + "prefixMappings", "")))
        parts = self._stores(binding.get(W + "storeItemID", "").upper()) if _PLAIN_PATH.fullmatch(path) else []
        with suppress(etree.XPathError):
            for part in parts:
                for value in self._package.tree(part).xpath(path, namespaces=prefixes):
                    return part, value
        return "", None

    def _stores(self, item: str) -> list[str]:
        package = self._package
        if item in _PROPERTIES:
            return package.related("", _PROPERTIES[item])
        return [
            part
            for part in package.related(package.main, "customXml")
            for properties in package.related(part, "customXmlProps")
            if package.tree(properties).get(_ITEM_ID, "").upper() == item
        ]


def _text_of(control: Element) -> str:
    marks = {W + "tab": "\t", W + "br": "\n", W + "cr": "\n"}
    return "".join(
        marks.get(node.tag) or node.text or ""
        for node in control.iter(W + "t", *marks)
        if node.getparent().tag == W + "r" and next(node.iterancestors(*DELETIONS), None) is None
    )
