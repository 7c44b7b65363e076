"""Cut prose into sentences, each of one language, and map results back to the document.

A mixed sentence is handed to both languages. Each checks its own script and reads the other as foreign matter.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from proofreader.finding import Finding
from proofreader.text.prose import SKIP
from proofreader.text.scripts import HAN, MONGOLIAN, Language

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029\t"
_STOPS = "。！？!?\u1803\u1809\ue237"
LONGEST = 1000  # a longer sentence is cut, at a comma or space if it has one, so that work and memory stay bounded
_INSIDE = f"[^{_LINE_ENDS}{_STOPS}]"
_SENTENCE = re.compile(
    rf"[^\s{SKIP}](?:{_INSIDE}{{0,{LONGEST}}}+(?!{_INSIDE})(?:[{_STOPS}](?:{SKIP}*+[{_STOPS}”’」』）)》]){{0,20}})?"
    rf"|{_INSIDE}{{0,{LONGEST}}}[，,；;、 \u1802]|{_INSIDE}{{{LONGEST}}})"
)
_SENTENCE_END = re.compile(f"[{_LINE_ENDS}{_STOPS}]")
_LANGUAGES: dict[Language, re.Pattern[str]] = {
    "chinese": re.compile(f"[{HAN}]"),
    "mongolian": re.compile(f"[{MONGOLIAN}]"),
}


@dataclass(frozen=True, slots=True)
class Passage:
    start: int
    end: int
    text: str  # what the models read: the prose without its skipped characters
    offsets: tuple[int, ...] | None  # where each character of `text` stands; None when nothing is skipped

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `self.text[start:end]` stands in the document."""
        if self.offsets is None:
            return self.start + start, self.start + end
        after = self.offsets[end - 1] + 1 if end else self.start
        return (self.offsets[start] if start < end else after), after

    def place(self, finding: Finding, document: str) -> Finding | None:
        """`finding` with document offsets. None if applying it would disturb markup or a line end."""
        start, end = self.span(finding.start, finding.end)
        stands = document[start:end]
        if stands == finding.text:
            placed = finding.shifted(start - finding.start)
            return placed.unsure() if self._empties_markup(finding) else placed
        # Markup or a line end lies inside: it stays, and only the characters around it change.
        places = [self.span(i, i + 1)[0] - start for i in range(finding.start, finding.end)]
        fitted = [_fit(stands, places, finding.text, suggestion) for suggestion in finding.suggestions]
        if fitted and fitted[0] is None:
            narrow = _narrowed(finding)
            return self.place(narrow, document) if narrow.text != finding.text else None
        return replace(
            finding, start=start, end=end, text=stands, suggestions=tuple(s for s in fitted if s is not None)
        )

    def _empties_markup(self, finding: Finding) -> bool:
        """Deleting all of **的** would leave four asterisks to be printed."""
        if not self.offsets or finding.suggestions[:1] != ("",) or not 0 < finding.start < finding.end < len(self.text):
            return False
        return all(self.offsets[at] - self.offsets[at - 1] > 1 for at in (finding.start, finding.end))


@dataclass(frozen=True, slots=True)
class Sentence(Passage):
    language: Language

    def script_distance(self, prose: str, offset: int) -> int:
        """How far `offset` lies from the nearest character of this sentence's own script."""
        return min(abs(m.start() - offset) for m in _LANGUAGES[self.language].finditer(prose, self.start, self.end))


def _narrowed(finding: Finding) -> Finding:
    """Only what its first suggestion changes, which may lie on one side of the markup."""
    from proofreader.text.differences import common_ends  # slow to import

    old, new = finding.text, finding.suggestions[0]
    head, tail = common_ends(old, new)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    return replace(finding, start=finding.start + head, end=finding.end - tail, text=old, suggestions=(new,))


def _fit(stands: str, places: list[int], typed: str, suggestion: str) -> str | None:
    if len(suggestion) != len(typed):
        return None
    characters = list(stands)
    for place, old, new in zip(places, typed, suggestion, strict=True):
        if old != new:
            if characters[place] != old:
                return None
            characters[place] = new
    return "".join(characters)


def languages_in(prose: str) -> list[Language]:
    return [language for language, script in _LANGUAGES.items() if script.search(prose)]


def read(prose: str, start: int, end: int) -> tuple[str, tuple[int, ...] | None]:
    """The `text` and `offsets` of a passage."""
    text = prose[start:end]
    if SKIP not in text:
        return text, None
    return text.replace(SKIP, ""), tuple(i for i, character in enumerate(text, start) if character != SKIP)


def surroundings(prose: str, start: int, end: int, reach: int = 200) -> tuple[str, str]:
    """What its sentence has before and after `prose[start:end]`, as far as `reach`, and with its stop."""
    before, after = prose[max(0, start - reach) : start], prose[end : end + reach]
    stop = _SENTENCE_END.search(after)
    before, after = before[max(map(before.rfind, _LINE_ENDS + _STOPS)) + 1 :], after[: stop.end() if stop else None]
    return before.replace(SKIP, ""), after.replace(SKIP, "")


def split_sentences(prose: str, start: int = 0, end: int | None = None) -> Iterator[Sentence]:
    """The sentences of `prose[start:end]`, in order. Those with neither script are left out."""
    for match in _SENTENCE.finditer(prose, start, len(prose) if end is None else end):
        first = match.start()
        last = first + len(match.group().rstrip())
        text, offsets = read(prose, first, last)
        for language, script in _LANGUAGES.items():
            if script.search(text):
                yield Sentence(first, last, text, offsets, language)
