"""Findings that the writer has dismissed, everywhere or at one place.

A place is remembered by the text around it, not by file or offset, so it survives edits, renaming and reopening. It
stands for the one spot in a text that shares most words with it, provided that those are enough to be no accident.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from os.path import commonprefix
from pathlib import Path

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.scripts import HAN
from proofreader.storage.store import Fields, Store, strings

CONTEXT = 48  # characters remembered on each side
ENOUGH_WORDS = 6

# A Han character, a punctuation mark and a line end each count as a word.
_WORD = rf"[{HAN}]|(?:(?![{HAN}])[\w\u180b-\u180f\u202f])+|[^ \r]"  # compiled on use, to keep it out of the start
_AS_NEWLINE = str.maketrans("\r\u2028\u2029", "\n\n\n")


@dataclass(frozen=True)
class Spot:
    before: str
    text: str
    after: str

    @classmethod
    def at(cls, document: str, start: int, end: int) -> Spot:
        # The edge of the text reads as a line end, since that is what it becomes when a paragraph is added.
        before = ("\n" + document[max(0, start - CONTEXT) : start])[-CONTEXT:]
        after = (document[end : end + CONTEXT] + "\n")[:CONTEXT]
        return cls(before.translate(_AS_NEWLINE), document[start:end], after.translate(_AS_NEWLINE))

    def is_at(self, document: str, start: int) -> bool:
        likeness = self._likeness(document, start)
        own_line = self.before.rpartition("\n")[2] + "\n\n" + self.after.partition("\n")[0]
        if likeness < min(ENOUGH_WORDS, _count_words(own_line)):
            return False
        return all(self._likeness(document, rival) <= likeness for rival in self._rivals(document))

    def _likeness(self, document: str, start: int) -> int:
        other = Spot.at(document, start, start + len(self.text))
        before = commonprefix([self.before[::-1], other.before[::-1]])
        return _count_words(before) + _count_words(commonprefix([self.after, other.after]))

    def _rivals(self, document: str) -> Iterator[int]:
        before, after = self.before.rpartition("\n")[2][-3:], self.after.partition("\n")[0][:3]
        sides = [(before + self.text, len(before))] if before else []
        for needle, lead in sides + ([(self.text + after, 0)] if after or not before else []):
            for match in re.finditer(re.escape(needle), document):
                yield match.start() + lead


@dataclass(frozen=True)
class _Ignored:
    everywhere: frozenset[tuple[str, ...]]
    once: dict[str, list[Spot]]  # by their text


class Ignores:
    def __init__(self, path: Path, notices: list[Message]) -> None:
        self._store = Store(path, _parse, notices)

    def ignore_once(self, finding: Finding, text: str) -> None:
        spot = Spot.at(text, finding.start, finding.end)
        self._store.update(lambda now: {"once": [astuple(s) for s in dict.fromkeys([*_spots(now), spot])]})

    def ignore_everywhere(self, finding: Finding) -> None:
        """Hide every finding with the same text and the same first suggestion."""
        self._store.update(lambda now: {"everywhere": sorted(now.everywhere | {_change(finding)})})

    def restore(self, finding: Finding, text: str) -> None:
        """Take back either way of ignoring `finding`."""

        def without(now: _Ignored) -> Fields:
            spots = [astuple(s) for s in _spots(now) if s.text != finding.text or not s.is_at(text, finding.start)]
            return {"once": spots, "everywhere": sorted(now.everywhere - {_change(finding)})}

        self._store.update(without)

    def clear(self) -> None:
        self._store.update(lambda _: {"once": [], "everywhere": []})

    def count(self) -> int:
        now = self._store.read()
        return len(now.everywhere) + len(_spots(now))

    def without_ignored(self, findings: Iterable[Finding], text: str) -> list[Finding]:
        now = self._store.read()
        return [
            finding
            for finding in findings
            if _change(finding) not in now.everywhere
            and not any(spot.is_at(text, finding.start) for spot in now.once.get(finding.text, ()))
        ]


def _count_words(text: str) -> int:
    return len(re.findall(_WORD, text))


def _change(finding: Finding) -> tuple[str, ...]:
    return finding.text, *finding.suggestions[:1]


def _spots(ignored: _Ignored) -> list[Spot]:
    return [spot for spots in ignored.once.values() for spot in spots]


def _parse(fields: Fields) -> _Ignored:
    once: dict[str, list[Spot]] = {}
    for entry in fields.get("once", []):
        spot = Spot(*strings(entry))
        once.setdefault(spot.text, []).append(spot)
    return _Ignored(frozenset(tuple(strings(entry)) for entry in fields.get("everywhere", [])), once)
