"""Split, join and copy paragraphs. As in Word, a paragraph's properties belong to the mark that ends it."""

from itertools import zip_longest

from proofreader.documents.formats.word.markup import DELETIONS, INSERTIONS, Element, W, content, element, remove
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.revisions import Revisions

_OF_THE_END = (W + "rPr", W + "sectPr", W + "pPrChange")  # the last children of pPr, in this order


def following_styles(package: Package) -> dict[str, str]:
    """The style of a new paragraph after one of each style that, like a heading, is not carried on."""
    styles = (style for file in package.related(package.main, "styles") for style in package.tree(file))
    pairs = (
        (style.get(W + "styleId"), after.get(W + "val")) for style in styles for after in style.findall(W + "next")
    )
    return {style: following for style, following in pairs if following and following != style}


def style_of(paragraph: Element) -> str:
    style = paragraph.find(f"{W}pPr/{W}pStyle")
    return "" if style is None else style.get(W + "val", "")


def empty_like(paragraph: Element, revisions: Revisions) -> Element:
    made = element("p", *(revisions.copy(properties) for properties in paragraph.findall(W + "pPr")))
    for node in list(made.iter(W + "sectPr", *INSERTIONS, *DELETIONS)):
        remove(node)
    return made


def track_end(paragraph: Element, mark: Element) -> None:
    """Put the mark of an insertion or a deletion on the paragraph's end."""
    properties = _properties(paragraph)
    of_end = properties.find(W + "rPr")
    if of_end is None:
        of_end = element("rPr")
        properties.insert(sum(child.tag not in _OF_THE_END for child in properties), of_end)
    of_end.insert(len(of_end.findall(W + "ins")), mark)


def lift(node: Element, revisions: Revisions) -> None:
    """Move `node` out of its parent, which is split in two around it."""
    parent = node.getparent()
    if before := content_before(node):
        half = parent.makeelement(parent.tag, parent.attrib)
        half.extend(revisions.copy(child) for child in parent if child.tag.endswith("Pr"))
        parent.addprevious(revisions.renumber(half))
        half.extend(before)
    parent.addprevious(node)
    if parent.find("*") is None:
        remove(parent)


def split_at(place: Element, revisions: Revisions) -> Element:
    """End a new paragraph at the placeholder `place`, and return it. The old one keeps what follows."""
    while place.getparent().tag != W + "p":
        lift(place, revisions)
    paragraph = place.getparent()
    first = empty_like(paragraph, revisions)
    paragraph.addprevious(first)
    first.extend(content_before(place))
    remove(place)
    return first


def join_to_next(paragraphs: list[Element]) -> None:
    """Remove the ends of these paragraphs, which are given in order."""
    chain: list[Element] = []
    for paragraph, upcoming in zip_longest(paragraphs, paragraphs[1:]):
        chain.append(paragraph)
        if paragraph.getnext() is not upcoming:
            _join([*chain, paragraph.getnext()])
            chain = []


def _join(paragraphs: list[Element]) -> None:
    """Make one paragraph of these. It looks like the first of them that has any text."""
    *earlier, last = paragraphs
    model = next((paragraph for paragraph in earlier if paragraph.find(f".//{W}t") is not None), last)
    if model is not last:
        own = [child for child in _properties(last) if child.tag in _OF_THE_END]
        _properties(last)[:] = [child for child in _properties(model) if child.tag not in _OF_THE_END] + own
    first = len(last.findall(W + "pPr"))
    last[first:first] = [node for paragraph in earlier for node in content(paragraph)]
    for paragraph in earlier:
        remove(paragraph)


def _properties(paragraph: Element) -> Element:
    if paragraph.find(W + "pPr") is None:
        paragraph.insert(0, element("pPr"))
    return paragraph.find(W + "pPr")


def content_before(node: Element) -> list[Element]:
    return [sibling for sibling in node.itersiblings(preceding=True) if not sibling.tag.endswith("Pr")][::-1]
