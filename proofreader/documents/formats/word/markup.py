"""The WordprocessingML vocabulary."""

import re

from lxml import etree

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{NAMESPACE}}}"
COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
ALTERNATIVES = COMPATIBILITY + "AlternateContent"

type Element = etree._Element

# What stands for Word's own marks in the text.
PARAGRAPH_END = "\n"
FIXED_END = "\u2029"  # a paragraph end that cannot be deleted: of a cell, a section, a footnote
LINE_BREAK = "\u2028"
OBJECT = "\ufffc"  # a picture, a footnote mark, a formula, a page break
NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

INSERTIONS = (W + "ins", W + "moveTo")
DELETIONS = (W + "del", W + "moveFrom")


def element(name: str, *children: Element, **attributes: str) -> Element:
    made = etree.Element(W + name, {W + key: value for key, value in attributes.items()}, nsmap={"w": NAMESPACE})
    made.extend(children)
    return made


def text_element(text: str) -> Element:
    made = element("t")
    made.text = text
    made.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    return made


def content(node: Element) -> list[Element]:
    """The children of a paragraph, a run or a wrapper of runs, without its properties."""
    return [child for child in node if not child.tag.endswith("Pr")]


def remove(node: Element) -> None:
    node.getparent().remove(node)
