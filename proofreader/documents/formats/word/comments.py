"""Comments: the reason for a tracked change, or a query.

Word allows no comment in a header, a footer or a text box, and LibreOffice refuses a file with one in a footnote. A
comment on text there names that text, and stands at the box, at the note's mark or else at the start of the body.
LibreOffice drops text from some content controls that hold a comment, so that one goes around the control, or into the
next paragraph.
"""

from functools import cached_property
from itertools import chain

from proofreader.documents.formats.word.controls import commentless_control
from proofreader.documents.formats.word.markup import NOT_IN_XML, Element, W, element, text_element
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.revisions import Revisions
from proofreader.text.differences import Edit


def comment_lines(text: str) -> list[str]:
    return [NOT_IN_XML.sub(" ", line) for line in text.splitlines()] or [""]


class Comments:
    def __init__(self, package: Package, revisions: Revisions) -> None:
        self._package, self._revisions = package, revisions
        self._body = package.tree(package.main)
        self._displaced: list[tuple[Element | None, list[str]]] = []  # each with its note, box or control, if any

    def explain(self, edit: Edit, first: Element, last: Element) -> None:
        """Comment on `edit`, which the elements from `first` to `last` hold, if it has a reason."""
        if edit.reasons:
            self.attach(list(edit.reasons), [f"{edit.old} → {edit.new}", *edit.reasons], first, last)

    def attach(self, lines: list[str], named: list[str], first: Element, last: Element) -> None:
        """`named` is what to say instead of `lines` if the comment has to stand elsewhere."""
        controls = [control for node in (first, last) if (control := commentless_control(node)) is not None]
        if self._body not in first.iterancestors():
            self._displaced.append((next(first.iterancestors(W + "footnote", W + "endnote"), None), named))
        elif boxes := list(first.iterancestors(W + "txbxContent")):
            self._displaced.append((next(boxes[-1].iterancestors(W + "r"), None), named))
        elif controls:
            self._displaced.append((controls[0], named))
        else:
            self._package.change(self._package.main)
            self._add(lines, first, last)

    def finish(self) -> None:
        """Call it once all blocks are written, since it adds to the body."""
        references = self._body.iter(W + "footnoteReference", W + "endnoteReference")
        marks = {(reference.tag, reference.get(W + "id")): reference.getparent() for reference in references}
        for source, lines in self._displaced:
            if source is not None and source.tag in (W + "footnote", W + "endnote"):
                source = marks.get((f"{source.tag}Reference", source.get(W + "id")))
            if (anchor := self._anchor(self._body if source is None else source)) is not None:
                self._package.change(self._package.main)
                self._add(lines, anchor, anchor)

    def _anchor(self, near: Element) -> Element | None:
        """The child of a paragraph that holds `near`, or else the nearest one that a comment can go around."""
        # Not a run inside an earlier deletion, which would hide the comment.
        runs = (run for node in (near, *near.itersiblings(), *near.iterancestors()) for run in node.iter(W + "r"))
        for start in chain([near], runs):
            for node in (start, *start.iterancestors()):
                parent = node.getparent()
                if parent is not None and parent.tag == W + "p" and commentless_control(node) is None:
                    return node
        return None

    def _add(self, lines: list[str], first: Element, last: Element) -> None:
        paragraphs = (element("p", element("r", text_element(NOT_IN_XML.sub(" ", line)))) for line in lines)
        comment = self._revisions.mark("comment", *paragraphs)
        self._part.append(comment)
        number = comment.get(W + "id")
        first.addprevious(element("commentRangeStart", id=number))
        last.addnext(element("r", element("commentReference", id=number)))
        last.addnext(element("commentRangeEnd", id=number))

    @cached_property
    def _part(self) -> Element:
        existing = self._package.related(self._package.main, "comments")
        return self._package.change(existing[0] if existing else self._package.add("comments", element("comments")))
