"""A finding with its place and context, ready to be printed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from proofreader.documents import Document, Place
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.text.prose import SKIP
from proofreader.text.scripts import MONGOLIAN

Translate = Callable[[Any], str]
State = Literal["corrected", "queried", "open"]
Entry = tuple[Finding, str, State]  # with its kind

CONTEXT = 12  # characters on each side
MONGOLIAN_CONTEXT = 24

PARTS = {
    "table": Message("table"),
    "header": Message("header"),
    "footer": Message("footer"),
    "footnote": Message("footnote"),
    "endnote": Message("endnote"),
    "textbox": Message("text box"),
    "contents": Message("table of contents"),
}

HAS_MONGOLIAN = re.compile(f"[{MONGOLIAN}]")
_LINE_END = re.compile("[\n\r\u2028\u2029]")
_LETTERS = "[\u180b-\u180f\u1820-\u18aa\u202f]*"


@dataclass(frozen=True, slots=True)
class Erratum:
    place: Place
    before: str
    finding: Finding  # its text is the error, even where that has been corrected
    after: str
    kind: str  # the finding's, or one that only the record knows
    state: State
    typeset: bool = False  # whether the place's line is one of a printed page

    @property
    def context(self) -> str:
        return f"{self.before}【{self.finding.text}】{self.after}"

    def where(self, translate: Translate) -> str:
        """As it can be found on paper."""
        place, number = self.place, self.place.paragraph
        names = [] if place.page is None else [translate(Message("page {number}", number=place.page))]
        if self.typeset:
            return " · ".join([*names, translate(Message("line {number}", number=place.line))])
        if place.heading:
            names.append(place.heading)
        if place.part in PARTS:
            names.append(translate(PARTS[place.part]))
        if number == 0:
            names.append(translate(Message("heading")))
        elif place.page is None or place.heading:  # nobody counts paragraphs from the start of a book
            names.append(translate(Message("paragraph {number}", number=number or place.line)))
        return " · ".join(names)

    def suggestion(self, translate: Translate) -> str:
        return " / ".join(text or translate(Message("(delete)")) for text in self.finding.suggestions[:3])


def errata(document: Document, text: str, findings: Sequence[Finding]) -> Iterator[Erratum]:
    """`findings` are those of `text`, in order."""
    return placed(document, text, [(finding, finding.kind, "open") for finding in findings], text)


def placed(document: Document, text: str, entries: Sequence[Entry], surroundings: str) -> Iterator[Erratum]:
    """The context is taken from `surroundings`: the text itself, or its prose."""
    places = document.places(text, (finding.start for finding, _, _ in entries))
    for (finding, kind, state), place in zip(entries, places, strict=True):
        start, end = finding.start, finding.end
        near = surroundings[max(0, start - 1) : end + 1]
        width = MONGOLIAN_CONTEXT if HAS_MONGOLIAN.search(finding.text + near) else CONTEXT
        before = _reach(surroundings[max(0, start - 4 * width) : start][::-1], width)[::-1]
        after = _reach(surroundings[end : end + 4 * width], width)
        yield Erratum(place, before, finding, after, kind, state, typeset=document.format.highlights)


def _reach(text: str, width: int) -> str:
    """The start of `text`, within its line. A Mongolian word is kept whole, since a cut would change its letters."""
    line = _LINE_END.split(text, maxsplit=1)[0].replace(SKIP, "")
    return re.findall(f"^.{{0,{width}}}{_LETTERS}", line)[0].replace("\t", " ").replace("\ufffc", "□")
