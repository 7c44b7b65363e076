"""Find the text of a Word file, as it would read with its earlier revisions accepted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from proofreader.documents.formats.word.controls import text_only_control
from proofreader.documents.formats.word.markup import (
    ALTERNATIVES,
    DELETIONS,
    INSERTIONS,
    LINE_BREAK,
    OBJECT,
    PARAGRAPH_END,
    Element,
    W,
)
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.text_boxes import text_boxes
from proofreader.messages import Message

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_WORD_ART = "{urn:schemas-microsoft-com:vml}textpath"  # the newer kind is a text box
_OBJECTS = {ALTERNATIVES, _MATH + "oMath", _MATH + "oMathPara"} | {
    W + name
    for name in ("drawing", "pict", "object", "sym", "ruby", "ptab", "pgNum", "footnoteReference", "endnoteReference")
}
_CHARACTERS = {W + "tab": "\t", W + "cr": LINE_BREAK, W + "noBreakHyphen": "\u2011"}
_INDIVISIBLE = (W + "sdt", W + "fldSimple", W + "customXml")  # two halves would each be filled in anew
_WRAPPERS = {*_INDIVISIBLE, *(W + name for name in ("sdtContent", "hyperlink", "smartTag", "dir", "bdo"))}
_CONTAINERS = {
    W + name for name in ("body", "tbl", "tr", "tc", "sdt", "sdtContent", "customXml", "footnote", "endnote")
}
_AS_SPACE = str.maketrans("\n\r\u2029", "   ")
_PARTS = {"header": "header", "footer": "footer", "footnotes": "footnote", "endnotes": "endnote"}


@dataclass(slots=True)
class Piece:
    """A stretch of the text and the element that holds it."""

    kind: Literal["text", "object", "end"]
    text: str
    node: Element  # a child of a run; for an end, the paragraph
    paragraph: Element
    enclosed: bool = False  # in a link or a field, which typing at its edge should not extend


@dataclass(slots=True)
class Block:
    """Paragraphs that follow each other directly, so that they can be split and joined."""

    part: str
    file: str
    divisible: bool
    pieces: list[Piece]  # the last one is an end

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces[:-1])


def read_blocks(package: Package) -> list[Block]:
    """The body with its tables, then headers, footers, footnotes, endnotes and text boxes."""
    files = [("body", package.main)]
    files += [(part, file) for kind, part in _PARTS.items() for file in package.related(package.main, kind)]
    stories = [(package.tree(file), part, file) for part, file in files]
    stories += [(box, "textbox", file) for root, _, file in stories for box in text_boxes(root)]
    return [block for story in stories for block in _Reader().blocks(*story)]


def unchecked_content(package: Package) -> Iterator[Message]:
    """What has text that `read_blocks`, called before this, has left out."""
    if any(node.get("string") for tree in package.trees() for node in tree.iter(_WORD_ART)):
        yield Message("WordArt and watermarks are not checked.")
    if any(tree.find(f".//{W}ruby//{W}t") is not None for tree in package.trees()):
        yield Message("Text with a phonetic guide is not checked.")
    if any(len(package.tree(file)) for file in package.related(package.main, "comments")):
        yield Message("Comments are not checked.")
    if any(package.related(package.main, kind) for kind in ("chart", "diagramData", "oleObject", "package", "aFChunk")):
        yield Message("Charts, diagrams and embedded documents are not checked.")


class _Reader:
    def __init__(self) -> None:
        self._open_fields = 0  # a field may run over many paragraphs

    def blocks(self, container: Element, part: str, file: str) -> Iterator[Block]:
        block: Block | None = None
        for child in container:
            is_paragraph = child.tag == W + "p"
            divisible = is_paragraph and next(child.iter(*_INDIVISIBLE), None) is None
            divisible = divisible and text_only_control(child) is None
            if block and not divisible:
                yield block
                block = None
            if is_paragraph:
                block = block or Block(part, file, divisible, [])
                block.pieces += self._pieces(child, child, False)
                block.pieces.append(Piece("end", "" if _end_is_deleted(child) else PARAGRAPH_END, child, child))
                if not divisible or child.find(f"{W}pPr/{W}sectPr") is not None:
                    yield block
                    block = None
            # A footnote with a type is the line above the footnotes.
            elif child.tag in _CONTAINERS and child.get(W + "type", "normal") == "normal":
                yield from self.blocks(child, "table" if child.tag == W + "tbl" and part == "body" else part, file)
        if block:
            yield block

    def _pieces(self, parent: Element, paragraph: Element, enclosed: bool) -> Iterator[Piece]:
        for node in parent:
            tag = node.tag
            if tag == W + "r" or tag in INSERTIONS or tag in _WRAPPERS:
                yield from self._pieces(node, paragraph, enclosed or tag in _WRAPPERS)
            elif tag == W + "fldChar":
                step = {"begin": 1, "end": -1}.get(node.get(W + "fldCharType"), 0)
                self._open_fields = max(0, self._open_fields + step)
            elif tag in _OBJECTS or (tag == W + "br" and node.get(W + "type") in ("page", "column")):
                yield Piece("object", OBJECT, node, paragraph)
            elif parent.tag == W + "r" and (text := _text_of(node)):
                yield Piece("text", text, node, paragraph, enclosed or self._open_fields > 0)


def _text_of(node: Element) -> str:
    if node.tag == W + "t":
        return (node.text or "").translate(_AS_SPACE)
    return LINE_BREAK if node.tag == W + "br" else _CHARACTERS.get(node.tag, "")


def _end_is_deleted(paragraph: Element) -> bool:
    return any(mark.tag in DELETIONS for mark in paragraph.iterfind(f"{W}pPr/{W}rPr/*"))
