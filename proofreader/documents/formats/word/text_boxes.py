"""Text boxes. Word writes each twice: as a drawing, and as a fallback for older programs."""

from collections.abc import Iterator

from proofreader.documents.formats.word.markup import ALTERNATIVES, COMPATIBILITY, DELETIONS, Element, W
from proofreader.documents.formats.word.revisions import Revisions

_BOX = W + "txbxContent"
_FALLBACK = COMPATIBILITY + "Fallback"


def text_boxes(root: Element) -> Iterator[Element]:
    return (box for box in root.iter(_BOX) if next(box.iterancestors(_FALLBACK, *DELETIONS), None) is None)


def box_around(node: Element) -> Element | None:
    return next(node.iterancestors(_BOX), None)


def renew_fallback(box: Element, revisions: Revisions) -> None:
    """Give the fallback of an edited box the same content."""
    for drawing in box.iterancestors(ALTERNATIVES):
        boxes, twins = list(text_boxes(drawing)), drawing.findall(f"{_FALLBACK}//{_BOX}")
        if len(boxes) == len(twins):
            twins[boxes.index(box)][:] = [revisions.copy(child) for child in box]
