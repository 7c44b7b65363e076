"""Places in a text, remembered by the words around them, so that they survive edits, renaming and reopening.

A spot stands for the place in a text that shares most words with it, provided that those are enough to be no accident.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from os.path import commonprefix
from typing import NamedTuple

from proofreader.text.scripts import HAN

CONTEXT = 48  # characters remembered on each side
ENOUGH_WORDS = 6
_RIVALS = 4  # places compared with a spot, in each direction of each order

# A Han character, a punctuation mark and a line end each count as a word.
_WORD = rf"[{HAN}]|(?:(?![{HAN}])[\w\u180b-\u180f\u202f])+|[^ \r]"  # compiled on use, to keep it out of the start
_LINE_ENDS = "\n\r\u2028\u2029"


class Spot(NamedTuple):
    before: str
    text: str
    after: str

    @classmethod
    def at(cls, document: str, start: int, end: int) -> Spot:
        # The edge of the text reads as a line end, since that is what it becomes when a paragraph is added.
        before = ("\n" + document[max(0, start - CONTEXT) : start])[-CONTEXT:]
        after = (document[end : end + CONTEXT] + "\n")[:CONTEXT]
        return cls(_with_newlines(before), document[start:end], _with_newlines(after))

    def likeness(self, other: Spot) -> int:
        before = commonprefix([self.before[::-1], other.before[::-1]])
        return _count_words(before) + _count_words(commonprefix([self.after, other.after]))

    def least_likeness(self) -> int:
        own_line = self.before.rpartition("\n")[2] + "\n\n" + self.after.partition("\n")[0]
        return min(ENOUGH_WORDS, _count_words(own_line))

    def sides(self) -> tuple[tuple[str, str, str], tuple[str, str, str]]:
        """Two spots that are alike enough agree in the nearest characters on at least one side."""
        near = ENOUGH_WORDS // 2
        before, after = self.before[-near:].rpartition("\n")[2], self.after[:near].partition("\n")[0]
        return ("before", self.text, before), ("after", self.text, after)


class Spots:
    def __init__(self, spots: Iterable[Spot]) -> None:
        self._spots = dict.fromkeys(spots)
        self._sides = {key for spot in self._spots for key in spot.sides()}
        self._by_text: dict[str, list[Spot]] = defaultdict(list)
        for spot in self._spots:
            self._by_text[spot.text].append(spot)
        # The window asks about one part of a document after another.
        self._document = ""
        self._claims: dict[str, dict[Spot, list[Spot]]] = {}

    def __iter__(self) -> Iterator[Spot]:
        return iter(self._spots)

    def __len__(self) -> int:
        return len(self._spots)

    def has(self, document: str, start: int, end: int) -> bool:
        if document[start:end] not in self._by_text:
            return False
        return Spot.at(document, start, end) in self._spots or bool(self.standing_for(document, start, end))

    def standing_for(self, document: str, start: int, end: int) -> list[Spot]:
        here = Spot.at(document, start, end)
        if self._sides.isdisjoint(here.sides()):
            return []
        if document != self._document:
            self._claims = {}
        self._document = document
        if here.text not in self._claims:
            self._claims[here.text] = _claims(self._by_text[here.text], document)
        return self._claims[here.text].get(here, [])


def _claims(spots: list[Spot], document: str) -> dict[Spot, list[Spot]]:
    """For each place in the document, those of `spots`, all of one text, that stand for it."""
    places = set(_places(spots, document))
    # Sorted by what follows, or by what precedes read backwards, the places most like a spot lie next to it.
    forwards = sorted((place.after, place) for place in places)
    backwards = sorted((place.before[::-1], place) for place in places)
    claims = defaultdict(list)
    for spot in spots:
        if spot in places:
            claims[spot].append(spot)
            continue
        rivals = {*_neighbours(forwards, spot.after), *_neighbours(backwards, spot.before[::-1])}
        likeness = {rival: spot.likeness(rival) for rival in rivals}
        best = max([spot.least_likeness(), *likeness.values()])
        for rival in rivals:
            if likeness[rival] == best:
                claims[rival].append(spot)
    return claims


def _neighbours(order: list[tuple[str, Spot]], side: str) -> list[Spot]:
    middle = bisect_left(order, side, key=lambda entry: entry[0])
    return [place for _, place in order[max(0, middle - _RIVALS) : middle + _RIVALS]]


def _places(spots: list[Spot], document: str) -> Iterator[Spot]:
    """Wherever the spots' text stands next to a character that it had next to it."""
    text, edges = spots[0].text, {"", *_LINE_ENDS}
    before, after = edges | {spot.before[-1:] for spot in spots}, edges | {spot.after[:1] for spot in spots}
    start = document.find(text)
    while start >= 0:
        end = start + len(text)
        if document[start - 1 : start] in before or document[end : end + 1] in after:
            yield Spot.at(document, start, end)
        start = document.find(text, start + 1)


def _with_newlines(text: str) -> str:
    return text.replace("\r", "\n").replace("\u2028", "\n").replace("\u2029", "\n")


def _count_words(text: str) -> int:
    return len(re.findall(_WORD, text))
