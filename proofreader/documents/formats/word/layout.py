"""Where the headings of a Word file start, and where Word last broke its pages."""

import re
from collections.abc import Iterator

from proofreader.documents.formats.word.markup import Element, W
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.paragraphs import style_of
from proofreader.documents.formats.word.reading import Block, Piece

_RENDERED_BREAK = W + "lastRenderedPageBreak"
_BODY_TEXT = 10  # the outline level of what is no heading
_LONGEST_STYLE_CHAIN = 20


def heading_starts(package: Package, blocks: list[Block]) -> list[tuple[int, int]]:
    """The offset and level of each paragraph of the body that has an outline level."""
    levels, found, start = _style_levels(package), [], 0
    for offset, block, piece in _pieces(blocks):
        if piece.kind == "end":
            if block.part == "body" and offset > start:
                level = _own_level(piece.node) or levels.get(style_of(piece.node), _BODY_TEXT)
                if level < _BODY_TEXT:
                    found.append((start, level))
            start = offset + 1 if piece.text or piece is block.pieces[-1] else start
    return found


def page_starts(package: Package, blocks: list[Block]) -> list[tuple[int, int | None]]:
    """Each offset at which the page changes, with its number. Empty unless Word recorded its page breaks."""
    body = package.tree(package.main)
    if next(body.iter(_RENDERED_BREAK), None) is None:
        return []
    pages = _Pages()
    pages.walk(body)
    found: list[tuple[int, int | None]] = [(0, 1)]
    for offset, block, piece in _pieces(blocks):
        if block.part in ("body", "table"):
            page = pages.of.get(piece.node, found[-1][1])
        else:
            page = pages.of_story(piece.paragraph)
        if page != found[-1][1]:
            found.append((offset, page))
    return found


class _Pages:
    def __init__(self) -> None:
        self.of: dict[Element, int] = {}
        self._footnotes: dict[str, int] = {}
        self._page = 1
        self._at_top = True  # Word records most forced breaks too, and those must not count twice

    def of_story(self, paragraph: Element) -> int | None:
        """A footnote is on the page of its mark, and a text box on that of its anchor."""
        for story in paragraph.iterancestors(W + "footnote", W + "txbxContent"):
            return self.of.get(story) or self._footnotes.get(story.get(W + "id"))
        return None

    def walk(self, parent: Element) -> None:
        first = last = self._page
        for node in parent:
            if node.tag == W + "t":
                self.of[node], self._at_top = self._page, False
            elif node.tag == W + "txbxContent":
                self.of[node] = self._page
            elif node.tag == W + "footnoteReference":
                self._footnotes[node.get(W + "id", "")] = self._page
            elif node.tag == _RENDERED_BREAK:
                self._page, self._at_top = self._page + (not self._at_top), False
            elif node.tag == W + "br" and node.get(W + "type") == "page":
                self._page, self._at_top = self._page + 1, True
            elif node.tag == W + "tc":  # each cell of a row that runs over a page records the same break
                self._page = first
                self.walk(node)
                last = self._page = max(last, self._page)
            elif len(node) and not node.tag.endswith("Pr"):
                self.walk(node)


def _pieces(blocks: list[Block]) -> Iterator[tuple[int, Block, Piece]]:
    offset = 0
    for block in blocks:
        for piece in block.pieces:
            yield offset, block, piece
            offset += 1 if piece is block.pieces[-1] else len(piece.text)


def _style_levels(package: Package) -> dict[str, int]:
    files = package.related(package.main, "styles")
    styles = {style.get(W + "styleId"): style for file in files for style in package.tree(file).iter(W + "style")}
    levels = {}
    for name, style in styles.items():
        for _ in range(_LONGEST_STYLE_CHAIN):
            built_in = re.fullmatch("heading ([1-9])", _value(style, "name").lower())
            if level := _own_level(style) or (built_in and int(built_in[1])):
                levels[name] = level
                break
            if (style := styles.get(_value(style, "basedOn"))) is None:
                break
    return levels


def _own_level(node: Element) -> int | None:
    level = _value(node, f"pPr/{W}outlineLvl")
    return int(level) + 1 if level.isdecimal() else None


def _value(node: Element, path: str) -> str:
    found = node.find(W + path)
    return "" if found is None else found.get(W + "val", "")
