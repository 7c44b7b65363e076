"""A finding with its place and context, ready to be printed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from proofreader.documents import Document, Place
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.text.scripts import MONGOLIAN

Translate = Callable[[Any], str]

CONTEXT = 12  # characters on each side
MONGOLIAN_CONTEXT = 24

TITLE = Message("Errata")
HEADINGS = (Message("Place"), Message("Context"), Message("Original"), Message("Suggestion"), Message("Reason"))
PARTS = {
    "table": Message("table"),
    "header": Message("header"),
    "footer": Message("footer"),
    "footnote": Message("footnote"),
    "endnote": Message("endnote"),
}

HAS_MONGOLIAN = re.compile(f"[{MONGOLIAN}]")
_LINE_END = re.compile("[\n\r\u2028\u2029]")
_LETTERS = "[\u180b-\u180f\u1820-\u18aa\u202f]*"


@dataclass(frozen=True, slots=True)
class Erratum:
    file: str
    place: Place
    before: str
    finding: Finding
    after: str

    @property
    def context(self) -> str:
        return f"{self.before}【{self.finding.text}】{self.after}"

    def where(self, translate: Translate) -> str:
        line = translate(Message("line {line}, column {column}", line=self.place.line, column=self.place.column))
        return f"{translate(PARTS[self.place.part])}: {line}" if self.place.part in PARTS else line

    def suggestion(self, translate: Translate) -> str:
        return " / ".join(text or translate(Message("(delete)")) for text in self.finding.suggestions[:3])


def errata(document: Document, text: str, findings: Sequence[Finding]) -> Iterator[Erratum]:
    """`findings` are those of `text`, in order."""
    file = str(document.path or "-")
    for finding, place in zip(findings, document.places(text, (f.start for f in findings)), strict=True):
        width = MONGOLIAN_CONTEXT if HAS_MONGOLIAN.search(finding.text) else CONTEXT
        before = _reach(text[max(0, finding.start - 2 * width) : finding.start][::-1], width)[::-1]
        yield Erratum(file, place, before, finding, _reach(text[finding.end : finding.end + 2 * width], width))


def _reach(text: str, width: int) -> str:
    """The start of `text`, within its line. A Mongolian word is kept whole, since a cut would change its letters."""
    line = _LINE_END.split(text, maxsplit=1)[0]
    return re.findall(f"^.{{0,{width}}}{_LETTERS}", line)[0].replace("\t", " ").replace("\ufffc", "□")
