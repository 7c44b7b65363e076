"""What an editor and the `Scheduler` say to each other.

Every edit gives a document a new revision, and every result names the revision that it describes. Nothing here needs
Qt or numpy, since the window has only one of them and its engine only the other.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from proofreader.dictionary import Dictionary
    from proofreader.finding import Finding
    from proofreader.options import Options
    from proofreader.rule import Usage
    from proofreader.text.changes import Change, Span


class Open(NamedTuple):
    """Check this text from the start. Sent again when the settings change."""

    document: int
    revision: int
    text: str
    prose_of: Callable[[str], str]
    options: Options
    dictionary: Dictionary
    others: Usage | None = None  # see `Proofreader.check`


class TextChanged(NamedTuple):
    document: int
    revision: int
    change: Change


class Look(NamedTuple):
    """This part of this document is in view, and comes first."""

    document: int
    span: Span


class AskLattice(NamedTuple):
    document: int
    offset: int
    pinned: dict[int, str]


class Close(NamedTuple):
    document: int


class ChapterText(NamedTuple):
    number: int  # a new one for each new text
    text: str
    prose_of: Callable[[str], str]
    document: int | None  # set if it is open, and so has a check of its own
    checked: bool  # whether the editor has findings for it from a check of this book


class CheckBook(NamedTuple):
    """Check these files together, whenever no open document needs a step. Sent again after any change of them."""

    revision: int
    chapters: list[ChapterText]
    options: Options
    dictionary: Dictionary


class PrepareFont(NamedTuple):
    path: str


class Found(NamedTuple):
    """All the findings that start in a span."""

    document: int
    revision: int
    span: Span
    findings: list[Finding]


class Progressed(NamedTuple):
    document: int
    revision: int
    fraction: float


class Finished(NamedTuple):
    """The findings sent for this revision are now those of `Proofreader.check`."""

    document: int
    revision: int
    notes: list[str]  # see `Proofreader.notes`


class Failed(NamedTuple):
    document: int
    revision: int
    reason: str


class Cell(NamedTuple):
    text: str
    reading: str
    probability: float


class Position(NamedTuple):
    """A lattice column. The typed candidate comes first, and the others by falling score."""

    start: int
    end: int
    cells: list[Cell]
    best: int
    edges: list[list[float]]  # [m][n] leads to the next position; its score, scaled to 0..1 among its neighbours


class LatticeDecoded(NamedTuple):
    document: int
    revision: int
    language: str
    positions: list[Position]  # empty if there is no sentence at the offset


class ChapterProgressed(NamedTuple):
    number: int
    fraction: float


class ChapterChecked(NamedTuple):
    number: int
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]
    failure: str | None


class BookChecked(NamedTuple):
    """Every file of this revision, open or not, now has the findings that `check` gives for the folder."""

    revision: int


class FontProgressed(NamedTuple):
    fraction: float


class FontPrepared(NamedTuple):
    path: str
    failure: str | None


Request = Open | TextChanged | Look | AskLattice | Close | CheckBook | PrepareFont
DocumentReply = Found | Progressed | Finished | Failed | LatticeDecoded
BookReply = ChapterProgressed | ChapterChecked | BookChecked
Reply = DocumentReply | BookReply | FontProgressed | FontPrepared
