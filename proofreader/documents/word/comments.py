"""Give the reason for a tracked change as a comment.

Word allows no comment in a header or a footer, and LibreOffice refuses a file with one in a footnote. The comment on a
change there names the change, and stands at the note's mark or else at the start of the body.
"""

from __future__ import annotations

from functools import cached_property

from proofreader.documents.word.changes import Edit, Reasons
from proofreader.documents.word.markup import NOT_IN_XML, Element, W, element, text_element
from proofreader.documents.word.package import Package
from proofreader.documents.word.revisions import Revisions


class Comments:
    def __init__(self, package: Package, revisions: Revisions, reasons: Reasons) -> None:
        self._package, self._revisions, self._reasons = package, revisions, reasons
        self._body = package.tree(package.main)
        self._displaced: list[tuple[Element | None, list[str]]] = []

    def explain(self, edit: Edit, text: str, first: Element, last: Element) -> None:
        """Comment on `edit` to `text`, which the elements from `first` to `last` hold, if it has a reason."""
        lines = self._reasons.of(edit, text)
        if lines and self._body in first.iterancestors():
            self._add(lines, first, last)
        elif lines:
            note = next(first.iterancestors(W + "footnote", W + "endnote"), None)
            self._displaced.append((note, [f"{edit.old} → {edit.new}", *lines]))

    def finish(self) -> None:
        """Call it once all blocks are written, since it adds to the body."""
        references = self._body.iter(W + "footnoteReference", W + "endnoteReference")
        marks = {(reference.tag, reference.get(W + "id")): reference.getparent() for reference in references}
        for note, lines in self._displaced:
            mark = None if note is None else marks.get((f"{note.tag}Reference", note.get(W + "id")))
            anchor = next(self._body.iter(W + "r"), None) if mark is None else mark
            if anchor is not None:
                # Not inside an earlier deletion, which would hide the comment.
                anchor = next(node for node in (anchor, *anchor.iterancestors()) if node.getparent().tag == W + "p")
                self._package.change(self._package.main)
                self._add(lines, anchor, anchor)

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
