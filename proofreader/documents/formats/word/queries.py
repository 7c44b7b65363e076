"""Queries to the author, as comments.

They are added to the finished file, whose text is the editor's, so their offsets hold as they are. A file that was
saved, closed and opened again has some of them already: those are known by their words and their paragraph.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from proofreader.documents.document import unsafe_edit
from proofreader.documents.formats.word.comments import Comments, comment_lines
from proofreader.documents.formats.word.markup import Element, W, content, remove
from proofreader.documents.formats.word.package import Package
from proofreader.documents.formats.word.reading import Block, read_blocks
from proofreader.documents.formats.word.revisions import Revisions
from proofreader.documents.formats.word.writing import BlockWriter
from proofreader.text.record import Query

_LONGEST_QUOTE = 60
_MARKS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")


def with_queries(
    data: bytes, queries: Sequence[Query], source: bytes, asked: Sequence[Query], path: Path, author: str
) -> bytes:
    """`data` with a comment for each of `queries`. It was made from `source`, which `asked` had been saved in."""
    earlier, answered = _Queries(Package(source, path), author).write(asked) if asked else (set[str](), Counter[str]())
    package = Package(data, path)
    writer = _Queries(package, author)
    text, (kept, added) = writer.text, writer.write(queries, answered)
    if kept >= earlier and not added:
        return data
    writer.withdraw(earlier - kept)
    data = package.to_bytes()
    # As after an edit, the file is not replaced unless it reads back right.
    if _Queries(Package(data, path), author).text != text:
        raise unsafe_edit(path)
    return data


class _Queries:
    def __init__(self, package: Package, author: str) -> None:
        self._package, self._blocks = package, read_blocks(package)
        self.text = [block.text for block in self._blocks]
        self._revisions = Revisions(package, author)
        self._comments = Comments(package, self._revisions)
        marks = package.tree(package.main).iter(W + "commentReference", W + "commentRangeStart")
        # The first mark of each comment wins.
        paragraphs = {mark.get(W + "id"): next(mark.iterancestors(W + "p"), None) for mark in reversed(list(marks))}
        self._present: dict[tuple[str, ...], list[tuple[str, Element | None]]] = defaultdict(list)
        for file in package.related(package.main, "comments"):
            for comment in package.tree(file):
                lines = tuple("".join(line.itertext(W + "t")) for line in comment.iter(W + "p"))
                self._present[lines].append((comment.get(W + "id"), paragraphs.get(comment.get(W + "id"))))

    def write(self, queries: Sequence[Query], answered: Counter[str] | None = None) -> tuple[set[str], Counter[str]]:
        """Returns the numbers of the comments that were there already, and the questions that were added.

        The `answered` questions are not put again: someone has deleted their comments.
        """
        kept, added, answered = set(), Counter[str](), Counter(answered)
        for block, own in self._by_block(queries):
            text, writer = block.text, BlockWriter(block, self._revisions, {}, None)
            for query, (first, last) in zip(own, writer.isolate([query[:2] for query in own]), strict=True):
                lines, quote = comment_lines(query.question), text[query.start : query.end][:_LONGEST_QUOTE]
                named = [*comment_lines(f"“{quote}”"), *lines]
                if number := self._claim(lines, next(first.iterancestors(W + "p"))) or self._claim(named, None):
                    kept.add(number)
                elif answered[query.question]:
                    answered[query.question] -= 1
                else:
                    self._comments.attach(lines, named, first, last)
                    added[query.question] += 1
        self._comments.finish()
        return kept, added

    def withdraw(self, numbers: set[str]) -> None:
        if not numbers:
            return
        for file in (self._package.main, *self._package.related(self._package.main, "comments")):
            for node in list(self._package.change(file).iter(W + "comment", *_MARKS)):
                if node.get(W + "id") in numbers:
                    parent = node.getparent()
                    remove(parent if parent.tag == W + "r" and len(content(parent)) == 1 else node)

    def _claim(self, lines: list[str], wanted: Element | None) -> str | None:
        """A comment with these lines, in the `wanted` paragraph or else anywhere. Each is claimed only once."""
        present = self._present.get(tuple(lines), [])
        for index, (_, paragraph) in enumerate(present):
            if wanted is None or paragraph is wanted:
                return present.pop(index)[0]
        return None

    def _by_block(self, queries: Sequence[Query]) -> Iterator[tuple[Block, list[Query]]]:
        """With offsets into the block where each starts."""
        pending, start = sorted(queries, reverse=True), 0
        for block in self._blocks:
            length, own = len(block.text), []
            while pending and pending[-1].start <= start + length:
                query = pending.pop()
                own.append(query._replace(start=query.start - start, end=min(query.end - start, length)))
            if own:
                yield block, own
            start += length + 1
