"""The record of an editor's work on one text: the corrections made in it, and the queries put to its author."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from os.path import commonprefix
from typing import NamedTuple, cast

from proofreader.finding import Finding, Kind
from proofreader.text.scripts import HAN

AUTHOR = "Proofreader"  # of revisions and comments, until the editor gives a name
LONGEST_SLIP = 4  # characters or words; to change more is to reword
# Of the scripts that put spaces between words. A correction there is given as whole words.
LETTER = "[0-9A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u04ff\u180a-\u18aa\u200c\u200d\u202f\ue264-\ue34f]"

# Mongolian draws u as o and ü as ö, and its controls are never drawn.
_SAME_SHAPE = str.maketrans("\u1824\u1826", "\u1823\u1825", "\u180b\u180c\u180d\u180e\u180f\u200c\u200d\u202f")
_NUMERALS = "0-9０-９〇零一二两三四五六七八九十百千万亿\u1810-\u1819"


class Correction(NamedTuple):
    start: int
    old: str
    new: str
    found_as: str = ""  # the kind of the finding that was accepted; empty if it was typed
    reason: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.new)

    @property
    def kind(self) -> str:
        """A kind of finding, or `wording`."""
        return self.found_as or _kind_of(self.old, self.new)


class Query(NamedTuple):
    start: int
    end: int
    question: str
    kind: str = "query"  # or that of the finding that it was made from
    suggestions: tuple[str, ...] = ()


class Record(NamedTuple):
    """Both lists are in order, with offsets into the corrected text. Corrections never overlap."""

    corrections: tuple[Correction, ...] = ()
    queries: tuple[Query, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not self.corrections and not self.queries


def unqueried(findings: Iterable[Finding], queries: Iterable[Query]) -> list[Finding]:
    """The findings that have not been left to the author."""
    asked = {(query.start, query.end) for query in queries}
    return [finding for finding in findings if (finding.start, finding.end) not in asked]


def accepted_findings(record: Record) -> Iterator[Finding]:
    """The findings that the corrections settled, as far as a tracked change needs them for its comment."""
    for start, old, new, kind, reason in record.corrections:
        if kind:
            yield Finding(start, start + len(old), old, (new,), cast(Kind, kind), "", 1.0, reason)


def _is_punctuation(old: str, new: str) -> bool:
    """Whether two texts differ in nothing but punctuation and spaces."""
    return _without_punctuation(old) == _without_punctuation(new)


def _without_punctuation(text: str) -> str:
    return "".join(c for c in text if not (c.isspace() or unicodedata.category(c)[0] == "P" or c in "~～"))


def _kind_of(old: str, new: str) -> str:
    if old.translate(_SAME_SHAPE) == new.translate(_SAME_SHAPE):
        return "encoding"
    if max(len(old), len(new)) > 100 * LONGEST_SLIP:
        return "wording"
    if _is_punctuation(old, new) and "\u202f" not in old + new:
        return "punctuation"
    if re.search("[0-9０-９]", old + new) and re.sub(f"[{_NUMERALS}]", "", old) == re.sub(f"[{_NUMERALS}]", "", new):
        return "number"
    if max(len(re.findall(f"{LETTER}+|\\w", text)) for text in (old, new)) > LONGEST_SLIP:
        return "wording"
    if re.fullmatch(f"[{HAN}]{{2,}}", old) and new and set(old).isdisjoint(new):
        return "wording"  # another word, rather than a slip in this one
    return "spelling" if old and new else "missing" if new else "extra"


def trimmed(correction: Correction) -> Correction:
    """`correction` without the words that it keeps at either end."""
    start, old, new = correction[:3]
    head = len(commonprefix([old, new]))
    while head and (inside_word(old, head) or inside_word(new, head)):
        head -= 1
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))
    while tail and (inside_word(old, len(old) - tail) or inside_word(new, len(new) - tail)):
        tail -= 1
    return correction._replace(start=start + head, old=old[head : len(old) - tail], new=new[head : len(new) - tail])


def inside_word(text: str, offset: int) -> bool:
    return offset > 0 and re.match(LETTER * 2, text[offset - 1 : offset + 1]) is not None
