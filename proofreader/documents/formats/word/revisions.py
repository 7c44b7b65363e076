"""Make the marks of tracked changes, each with a number that the file does not use yet."""

import copy
from datetime import datetime
from itertools import count

from proofreader.documents.formats.word.markup import NOT_IN_XML, Element, W, element
from proofreader.documents.formats.word.package import Package
from proofreader.text.record import AUTHOR


class Revisions:
    """Create it after the text of `package` was read."""

    def __init__(self, package: Package, author: str = "") -> None:
        self._author = NOT_IN_XML.sub(" ", author).strip() or AUTHOR
        comments = [package.tree(file) for file in package.related(package.main, "comments")]
        numbers = (node.get(W + "id", "") for tree in (*package.trees(), *comments) for node in tree.iter())
        self._taken = {int(number) for number in numbers if number.isdecimal()}
        self._numbers = (str(number) for number in count(1) if number not in self._taken)
        self._date = datetime.now().strftime("%Y-%m-%dT%H:%M:%SZ")  # Word reads it as local time, Z or not

    def mark(self, name: str, *children: Element) -> Element:
        return element(name, *children, id=next(self._numbers), author=self._author, date=self._date)

    def copy(self, node: Element) -> Element:
        """A copy of `node` whose earlier revisions, if any, have numbers of their own."""
        return self.renumber(copy.deepcopy(node))

    def renumber(self, node: Element) -> Element:
        for inner in node.iter():
            if inner.get(W + "author") is not None and inner.get(W + "id") is not None:
                inner.set(W + "id", next(self._numbers))
        return node
