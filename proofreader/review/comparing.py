"""The corrections between two versions of a text."""

import re
from collections.abc import Iterator

from proofreader.documents import Document
from proofreader.report.errata import Entry
from proofreader.report.sheet import Sheet, as_finding, sheet_with
from proofreader.text.changes import Change, Splice
from proofreader.text.differences import Edit, differences
from proofreader.text.prose import BREAK, OPAQUE, SKIP
from proofreader.text.record import LETTER, Correction

_MOST_KEPT = 4  # words or Han characters between two halves of one correction
_BLANK, _BREAKS = f" \t\u3000{SKIP}", f"{BREAK}\u2028"
_NOT_READ = re.compile(
    f"(?P<unchecked>{OPAQUE}(?:{SKIP}*+{OPAQUE})?)"
    f"|(?P<gap>\\A[{_BLANK}{_BREAKS}]++|(?<![{_BLANK}])[{_BLANK}]*+(?:[{_BREAKS}][{_BLANK}{_BREAKS}]*+|\\Z))|{SKIP}++"
)


def changed_passages(old: str, new: str) -> list[Edit]:
    """The differences as an editor would count them: 事故 → 故事 is one correction, not a deletion and an insertion."""
    edits: list[Edit] = []
    for edit in differences(old, new):
        while edits and _belong_together(edits[-1], between := old[edits[-1].end : edit.start], edit):
            last = edits.pop()
            edit = Edit(last.start, last.old + between + edit.old, last.new + between + edit.new)
        edits.append(edit)
    return edits


def _belong_together(first: Edit, between: str, second: Edit) -> bool:
    """The halves of a transposition do, and so do those of a rewording that happens to keep a word or two."""
    kept = _words(between)
    if kept > _MOST_KEPT or BREAK in between:
        return False
    sizes = (max(_words(edit.old), _words(edit.new)) for edit in (first, second))
    return kept < min(sizes) or sorted(first.old + second.old) == sorted(first.new + second.new)


def _words(text: str) -> int:
    """Exact only for a few."""
    return len(re.findall(f"{LETTER}+|.", text[:100]))


def compare(old: Document, new: Document, new_text: str | None = None) -> Sheet:
    """What was corrected between two versions, which may be in different formats. Places are those of the old one."""
    new_text = new.text if new_text is None else new_text
    prose, new_prose = old.prose(old.text), new.prose(new_text)
    reading = _reading(old.text, prose)
    before, after = reading.apply(prose), _reading(new_text, new_prose).apply(new_prose)
    back, entries = reading.inverse(prose), list[Entry]()
    for edit in changed_passages(before, after):
        start = back.moved(edit.start)
        end = back.moved(edit.end - 1) + 1 if edit.old else start
        kind = Correction(start, edit.old, edit.new).kind
        entries.append((as_finding(start, end, edit.old, (edit.new,), ""), kind, "corrected"))
    names = (document.path.name if document.path else "-" for document in (old, new))
    return sheet_with(old, old.text, entries, " → ".join(names))


def _reading(text: str, prose: str) -> Change:
    """The change that leaves what a reader sees: a paragraph a line, however it was wrapped, indented or marked up."""

    def splices() -> Iterator[Splice]:
        for match in _NOT_READ.finditer(prose):
            start, end = match.span()
            if match["unchecked"]:  # an address or a formula can be corrected too
                yield Splice(start, end, text[start:end].replace(OPAQUE, ""))
            else:
                yield Splice(start, end, BREAK if match["gap"] and start and end < len(prose) else "")

    return Change(splices())
