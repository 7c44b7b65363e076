"""Write the edits of one block into its XML, applied or as tracked changes.

Runs are first cut wherever an edit starts or ends, so that an edit only ever removes whole runs and adds new ones
beside them. Whatever has no text, such as bookmarks, field codes and the anchors of comments, stays where it is.
Paragraphs are split and joined last.
"""

import copy
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from proofreader.documents.formats.word import paragraphs
from proofreader.documents.formats.word.comments import Comments
from proofreader.documents.formats.word.fonts import is_conversion, set_mongolian_font
from proofreader.documents.formats.word.markup import (
    DELETIONS,
    INSERTIONS,
    LINE_BREAK,
    PARAGRAPH_END,
    Element,
    W,
    content,
    element,
    remove,
    text_element,
)
from proofreader.documents.formats.word.reading import Block, Piece
from proofreader.documents.formats.word.revisions import Revisions
from proofreader.text.changes import Span
from proofreader.text.differences import Edit, common_ends

_SPECIAL = {"\t": "tab", LINE_BREAK: "br"}


class BlockWriter:
    """`comments` is given to track the changes, and None to apply them."""

    def __init__(
        self, block: Block, revisions: Revisions, following_styles: Mapping[str, str], comments: Comments | None
    ) -> None:
        self._block, self._revisions, self._following_styles = block, revisions, following_styles
        self._comments, self._tracked = comments, comments is not None
        self._origins: dict[Element, Element] = {}  # for each run that we made, the one whose format it has
        self._removed: list[Element] = []
        self._new_ends: list[Element] = []
        self._lost_ends: list[Element] = []

    def write(self, edits: list[Edit]) -> None:
        self._index((edit.start, edit.end) for edit in edits)
        for edit in edits:
            touched = self._replace(edit) if edit.old else self._insert(edit)
            if self._comments and touched:
                self._comments.explain(edit, touched[0], touched[-1])
        self._finish()

    def isolate(self, spans: list[Span]) -> list[tuple[Element, Element]]:
        """The first and last element that a comment on each span goes around. The text stays as it is."""
        # A gap has no text of its own, so it takes the character before it.
        spans = [(start, end) if start < end else (max(0, start - 1), max(1, end)) for start, end in spans]
        self._index(spans)
        ranges = []
        for start, end in spans:
            first = min(bisect_left(self._starts, start), len(self._pieces) - 1)
            inside = self._pieces[first : bisect_left(self._starts, end)]
            inside = [piece for piece in inside if piece.kind != "end"] or self._pieces[first : first + 1]
            ranges.append((self._holder(inside[0]), self._holder(inside[-1])))
        return ranges

    def _holder(self, piece: Piece) -> Element:
        if piece.kind == "end":
            piece.node.append(empty := element("r"))
            return empty
        node = self._own_run(piece) if piece.node.getparent().tag == W + "r" else piece.node
        while node.getparent().tag in INSERTIONS:  # the comment must outlive a rejection
            node = node.getparent()
        return node

    def _index(self, spans: Iterable[Span]) -> None:
        self._pieces = list(self._cut(sorted({offset for span in spans for offset in span})))
        self._starts = list(accumulate((len(piece.text) for piece in self._pieces), initial=0))[:-1]

    def _cut(self, offsets: list[int]) -> Iterator[Piece]:
        """The pieces, cut at `offsets`, without the paragraph ends that an earlier revision deleted."""
        start = 0
        for piece in self._block.pieces:
            end = start + len(piece.text)
            if piece.kind == "text":
                inside = offsets[bisect_right(offsets, start) : bisect_left(offsets, end)]
                yield from self._cut_piece(piece, [offset - start for offset in inside])
            elif piece.text or piece is self._block.pieces[-1]:
                yield piece
            start = end

    def _cut_piece(self, piece: Piece, offsets: list[int]) -> Iterator[Piece]:
        if not offsets:
            yield piece
            return
        for start, end in pairwise([0, *offsets, len(piece.text)]):
            node = text_element(piece.text[start:end])
            piece.node.addprevious(node)
            yield replace(piece, text=piece.text[start:end], node=node)
        remove(piece.node)

    def _own_run(self, piece: Piece) -> Element:
        """The run that holds `piece` and nothing else."""
        run = piece.node.getparent()
        origin = self._origins.setdefault(run, run)
        if before := paragraphs.content_before(piece.node):
            run.addprevious(self._part_of(run, origin, before))
        if piece.node.getnext() is None:
            return run
        own = self._part_of(run, origin, [piece.node])
        run.addprevious(own)
        return own

    def _part_of(self, run: Element, origin: Element, nodes: list[Element]) -> Element:
        part = run.makeelement(run.tag, run.attrib)
        if run[0].tag == W + "rPr":
            part.append(self._revisions.copy(run[0]))
        part.extend(nodes)
        self._origins[part] = origin
        return part

    def _replace(self, edit: Edit) -> list[Element]:
        """Each piece is replaced by its share of the new text, so that the formats stay where they were."""
        touched: list[Element] = []
        first, last = bisect_left(self._starts, edit.start), bisect_left(self._starts, edit.end)
        pieces = self._pieces[first:last]
        shares, converted = _shares(edit, pieces), is_conversion(edit)
        if self._tracked and PARAGRAPH_END not in edit.new and _side_by_side(pieces):
            return self._replace_as_one(pieces, shares, converted)
        for index, (piece, share) in enumerate(zip(pieces, shares, strict=True), first):
            if share == piece.text:
                continue
            if piece.kind == "end":
                piece.node.append(place := element("place"))
                touched += self._put(share, place, self._nearest_format(index))
                self._lost_ends.append(piece.node)
            else:
                run = self._own_run(piece)
                place = element("place")
                run.addnext(place)
                touched += [self._delete(run), *self._put(share, place, run, converted)]
        return touched

    def _replace_as_one(self, pieces: list[Piece], shares: list[str], converted: bool) -> list[Element]:
        """One deletion and then one insertion, however many runs the text is cut into."""
        runs = [self._own_run(piece) for piece in pieces]
        places = [element("place") for _ in runs]
        for place in reversed(places):
            runs[-1].addnext(place)
        marks = [self._delete(run) for run in runs]
        for share, place, run in zip(shares, places, runs, strict=True):
            marks += self._put(share, place, run, converted)
        kept = marks[:1]
        for mark in marks[1:]:
            if mark.tag == kept[-1].tag and mark.getprevious() is kept[-1]:
                kept[-1].extend(list(mark))
                remove(mark)
            else:
                kept.append(mark)
        return kept

    def _delete(self, run: Element) -> Element:
        if not self._tracked:
            self._removed.append(run)  # later, since it may still lend its format
            return run
        deletion = self._revisions.mark("del")
        run.addprevious(deletion)
        deletion.append(run)
        for node in run.findall(W + "t"):
            node.tag = W + "delText"
        return deletion

    def _insert(self, edit: Edit) -> list[Element]:
        index = bisect_left(self._starts, edit.start)
        if index and self._pieces[index - 1].kind == "end" and edit.new.endswith(PARAGRAPH_END):
            self._add_paragraphs(index - 1, edit.new[:-1])
            return []
        return self._put(edit.new, *self._place_before(index))

    def _add_paragraphs(self, end: int, text: str) -> None:
        """Add whole paragraphs after the one that ends at piece `end`, as pressing Enter there would."""
        previous = self._pieces[end].node
        if style := self._following_styles.get(paragraphs.style_of(previous)):
            added, model = element("p", element("pPr", element("pStyle", val=style))), None
        else:
            added, model = paragraphs.empty_like(previous, self._revisions), self._nearest_format(end)
        previous.addnext(added)
        added.append(place := element("place"))
        self._put(text, place, model)
        if self._tracked:
            paragraphs.track_end(added, self._revisions.mark("ins"))

    def _place_before(self, index: int) -> tuple[Element, Element | None]:
        """A placeholder for new text before piece `index`, and the run whose format the text takes."""
        place, after = element("place"), self._pieces[index]
        before = self._pieces[index - 1] if index and self._pieces[index - 1].kind != "end" else None
        within = before and before.enclosed and after.enclosed
        if before and before.kind == "text" and (within or not before.enclosed):
            run = self._own_run(before)
            run.addnext(place)
            return place, run
        if after.kind == "text" and not after.enclosed:
            run = self._own_run(after)
            run.addprevious(place)
            return place, run
        if after.kind == "end":
            after.node.append(place)
        elif before and before.kind == "object":
            (self._own_run(before) if before.node.getparent().tag == W + "r" else before.node).addnext(place)
        elif before:
            (self._own_run(after) if after.node.getparent().tag == W + "r" else after.node).addprevious(place)
        else:
            content(after.paragraph)[0].addprevious(place)
        return place, self._nearest_format(index)

    def _nearest_format(self, index: int) -> Element | None:
        """The nearest run of ordinary text in the paragraph of piece `index`, or else the paragraph's properties."""
        paragraph = self._pieces[index].paragraph
        for nearby in (range(index, -1, -1), range(index, len(self._pieces))):
            for piece in (self._pieces[i] for i in nearby):
                if piece.paragraph is not paragraph:
                    break
                if piece.kind == "text" and not piece.enclosed:
                    return piece.node.getparent()
        return paragraph.find(W + "pPr")

    def _put(self, text: str, place: Element, model: Element | None, converted: bool = False) -> list[Element]:
        """Put `text`, formatted like `model`, where the placeholder `place` stands."""
        while self._tracked and text and place.getparent().tag in INSERTIONS:  # insertions do not nest
            paragraphs.lift(place, self._revisions)
        added = []
        for number, line in enumerate(text.split(PARAGRAPH_END)):
            if number:
                self._new_ends.append(element("place"))
                place.addprevious(self._new_ends[-1])
            if line:
                run = _new_run(line, model)
                if converted:
                    set_mongolian_font(run)
                elif model is not None and model in self._origins and model.find(f"{W}rPr/{W}rPrChange") is None:
                    self._origins[run] = self._origins[model]
                added.append(self._revisions.mark("ins", run) if self._tracked else run)
                place.addprevious(added[-1])
        remove(place)
        return added

    def _finish(self) -> None:
        for run in self._removed:
            parent = run.getparent()
            remove(run)
            del self._origins[run]
            if parent.find("*") is None and parent.tag in (W + "hyperlink", *INSERTIONS):
                remove(parent)
        for place in self._new_ends:
            first = paragraphs.split_at(place, self._revisions)
            if self._tracked:
                paragraphs.track_end(first, self._revisions.mark("ins"))
        if self._tracked:
            for paragraph in self._lost_ends:
                paragraphs.track_end(paragraph, self._revisions.mark("del"))
        else:
            paragraphs.join_to_next(self._lost_ends)
        _mend_runs(self._origins)


def _side_by_side(pieces: list[Piece]) -> bool:
    """Whether they are all text, with no edge of a link, a field or a paragraph between them."""
    homes = {(piece.node.getparent().getparent(), piece.enclosed) for piece in pieces}
    return len(homes) == 1 and all(piece.kind == "text" for piece in pieces)


def _shares(edit: Edit, pieces: list[Piece]) -> list[str]:
    """Divide the new text among the pieces that it replaces."""
    head, tail = common_ends(edit.old, edit.new)
    growth = len(edit.new) - len(edit.old)
    cuts = [
        cut if cut <= head or not growth else max(cut, len(edit.old) - tail) + growth
        for cut in accumulate(len(piece.text) for piece in pieces[:-1])
    ]
    return [edit.new[start:end] for start, end in pairwise([0, *cuts, len(edit.new)])]


def _new_run(text: str, model: Element | None) -> Element:
    run = element("r")
    if model is not None and (properties := model.find(W + "rPr")) is not None:
        run.append(copy.deepcopy(properties))
        for revision in list(run.iter(W + "rPrChange", *INSERTIONS, *DELETIONS)):
            remove(revision)
    for part in filter(None, re.split(f"([{''.join(_SPECIAL)}])", text)):
        run.append(element(_SPECIAL[part]) if part in _SPECIAL else text_element(part))
    return run


def _mend_runs(origins: Mapping[Element, Element]) -> None:
    """Put together again the neighbouring runs that were cut from the same one."""
    for run in [run for run, origin in origins.items() if origins.get(run.getprevious()) is not origin]:
        while origins.get(following := run.getnext()) is origins[run]:
            run.extend(content(following))
            remove(following)
        for tag, group in groupby(list(run), key=lambda node: node.tag):
            if tag == W + "t" and len(nodes := list(group)) > 1:
                nodes[0].addprevious(text_element("".join(node.text or "" for node in nodes)))
                for node in nodes:
                    remove(node)
