"""The prose of HTML. Python's parser gives the place of each tag, and never expands or fetches anything."""

import re
from html import unescape
from html.parser import HTMLParser
from pathlib import Path

from proofreader.documents.formats.html.embedded import without_embedded
from proofreader.documents.masking import SOFT_END, flowed, masked
from proofreader.documents.outline import Heading, title_of
from proofreader.messages import Message, ProofreaderError
from proofreader.text.prose import BREAK, OPAQUE, SKIP, opaque

ENTITY = re.compile(r"&(?:#[0-9]{1,8}|#[xX][0-9A-Fa-f]{1,8}|[A-Za-z][A-Za-z0-9]{0,31});")

_INLINE = frozenset(
    str.split(
        "a abbr b bdi bdo big c cite data del dfn em font i ins lang mark nobr rb ruby s small span strike strong "
        "time u v wbr"
    )
)
_OBJECTS = frozenset(str.split("img image input embed q sub sup"))  # their tags stand for something in the sentence
# What each element that holds no prose reads as.
_HIDDEN = (
    dict.fromkeys(str.split("script style pre listing xmp textarea select template iframe noembed xml"), BREAK)
    | dict.fromkeys(str.split("code kbd samp var tt math svg"), OPAQUE)
    | dict.fromkeys(["rt", "rtc", "rp"], SKIP)
)
_HIDDEN_CLASSES = frozenset(str.split("math katex mermaid code sourceCode hljs"))
_ENDS_HIDDEN = frozenset(str.split("p li td th div ruby h1 h2 h3 h4 h5 h6"))  # if an inline end tag is missing
_NESTED_ENTITY = re.compile(r"<!ENTITY[^<>]{0,400}?[&%](?!(?:amp|lt|gt|quot|apos);)[A-Za-z_][\w.-]*+;")
_TAG_START = re.compile("<(?:[/!?]|[A-Za-z])")


def require_flat_entities(text: str, path: Path | str) -> None:
    if _NESTED_ENTITY.search(text):
        raise ProofreaderError(
            Message("{path} defines entities within entities, which can grow without end: it is not read.", path=path)
        )


def decoded(entity: str) -> str:
    """The mask of a character reference, which ends in the character, so that text added after it stays outside."""
    character = unescape(entity)
    return character.rjust(len(entity), SKIP) if len(character) == 1 and character >= " " else opaque(len(entity))


class Reading(HTMLParser):
    def __init__(self, text: str, *, hidden: tuple[str, ...] = ()) -> None:
        """`hidden` names more elements to leave out."""
        super().__init__()
        self.unclosed: int | None = None  # the offset of markup that hides text and never ends
        self._source = source = without_embedded(text)
        self._hidden = _HIDDEN | dict.fromkeys(hidden, BREAK)
        self._line_starts = [0, *(end.end() for end in re.finditer("\n", source))]
        self._marks: list[tuple[int, str]] = []  # where each stretch starts, and what it reads as; "" is text
        self._hiding: list[str] = []  # the hidden element that is open, as often as it is nested
        self._blocks_inside = 0  # those that are open within it
        self._titles: list[tuple[int, int, int]] = []
        self._open_title: tuple[int, int] | None = None
        self.feed(source.replace("<![", "<!?"))  # as in a browser; the parser would refuse most such sections
        # The parser holds back what is unfinished. Closing it would read that as text, in quadratic time.
        rest = self._offset()
        if self._hiding or _TAG_START.match(source, rest):
            self.unclosed = self._marks[-1][0] if self._hiding else rest
            self._mark(BREAK)
        elif rest < len(source):
            self._mark("")
        self.prose = flowed(masked(source.replace("\n", SOFT_END), self._masks()))

    def headings(self) -> list[Heading]:
        titles = ((start, level, title_of(self.prose[start:end])) for start, end, level in self._titles)
        return [Heading(*heading) for heading in titles if heading[2]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "p" and self._hiding == ["p"]:  # its end tag is optional
            self._hiding.pop()
        if self._hiding[-1:] == [tag]:
            self._hiding.append(tag)
        elif self._hiding:
            self._blocks_inside += tag in _ENDS_HIDDEN
        elif mark := self._hidden_as(tag, dict(attrs).get("class") or ""):
            self._mark(mark)
            self._hiding, self._blocks_inside = [tag], 0
        else:
            self._tag(tag)
            if re.fullmatch("h[1-6]", tag):
                self._open_title = self._offset(), int(tag[1])

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tag(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._hiding[-1:] == [tag]:
            self._hiding.pop()
            return
        if tag in _ENDS_HIDDEN and self._hiding:
            self._blocks_inside -= 1
            if self._blocks_inside < 0 and (self._marks[-1][1] != BREAK or self._hiding == ["p"]):
                self._hiding = []
        self._tag(tag)
        if self._open_title and re.fullmatch("h[1-6]", tag):
            self._titles.append((self._open_title[0], self._offset(), self._open_title[1]))
            self._open_title = None

    def handle_data(self, data: str) -> None:
        self._mark("")

    def handle_comment(self, data: str) -> None:
        self._mark(SKIP)

    def handle_decl(self, decl: str) -> None:
        self._mark(BREAK)

    handle_pi = unknown_decl = handle_decl  # type: ignore[assignment]

    def _hidden_as(self, tag: str, classes: str) -> str | None:
        if tag in ("span", "div", "p") and not _HIDDEN_CLASSES.isdisjoint(classes.split()):
            return OPAQUE if tag == "span" else BREAK
        return self._hidden.get(tag.rpartition(":")[2])  # XHTML may have m:math

    def _tag(self, tag: str) -> None:
        self._mark(SKIP if tag.partition(".")[0] in _INLINE else OPAQUE if tag in _OBJECTS else BREAK)

    def _mark(self, mark: str) -> None:
        if not self._hiding:
            self._marks.append((self._offset(), mark))

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _masks(self) -> list[tuple[int, str]]:
        masks = []
        for (start, mark), (end, _) in zip(self._marks, [*self._marks[1:], (len(self._source), "")], strict=False):
            if mark:
                masks.append((start, opaque(end - start) if mark == OPAQUE else mark * (end - start)))
            else:
                masks += ((found.start(), decoded(found[0])) for found in ENTITY.finditer(self._source, start, end))
        return masks
