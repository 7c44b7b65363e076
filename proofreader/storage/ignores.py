"""Findings that the writer has dismissed, everywhere or at one place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.storage.spots import Spot, Spots
from proofreader.storage.store import Fields, Store, strings

VERSION = 1  # of the file's format


@dataclass(frozen=True)
class _Ignored:
    everywhere: frozenset[tuple[str, ...]]
    once: Spots


class Ignores:
    def __init__(self, path: Path, notices: list[Message]) -> None:
        self._store = Store(path, VERSION, _parse, notices)

    def ignore_once(self, finding: Finding, text: str) -> None:
        spot = Spot.at(text, finding.start, finding.end)
        self._store.update(lambda now: {"once": list(dict.fromkeys([*now.once, spot]))})

    def ignore_everywhere(self, finding: Finding) -> None:
        """Hide every finding with the same text and the same first suggestion."""
        self._store.update(lambda now: {"everywhere": sorted(now.everywhere | {_change(finding)})})

    def ignore_all(self, found: Iterable[tuple[Finding, str]], *, everywhere: bool) -> Callable[[], None]:
        """Ignore many findings, each given with its text, in one write. Returns what takes that back."""
        before = self._store.read()
        changes = {_change(finding) for finding, _ in found} - before.everywhere if everywhere else set()
        spots = set() if everywhere else {Spot.at(text, f.start, f.end) for f, text in found} - set(before.once)
        self._store.update(
            lambda now: {"once": [*dict.fromkeys([*now.once, *spots])], "everywhere": sorted(now.everywhere | changes)}
        )
        return lambda: self._store.update(
            lambda now: {
                "once": [s for s in now.once if s not in spots],
                "everywhere": sorted(now.everywhere - changes),
            }
        )

    def restore(self, finding: Finding, text: str) -> None:
        """Take back either way of ignoring `finding`."""

        def without(now: _Ignored) -> Fields:
            here = set(now.once.standing_for(text, finding.start, finding.end))
            spots = [spot for spot in now.once if spot not in here]
            return {"once": spots, "everywhere": sorted(now.everywhere - {_change(finding)})}

        self._store.update(without)

    def clear(self) -> None:
        self._store.update(lambda _: {"once": [], "everywhere": []})

    def count(self) -> int:
        now = self._store.read()
        return len(now.everywhere) + len(now.once)

    def without_ignored(self, findings: Iterable[Finding], text: str) -> list[Finding]:
        now = self._store.read()
        return [finding for finding in findings if not _is_ignored(finding, text, now)]


def _is_ignored(finding: Finding, text: str, now: _Ignored) -> bool:
    if _change(finding) in now.everywhere or now.once.has(text, finding.start, finding.end):
        return True
    # A pair of brackets is one finding or two, so it may have been ignored by its opener.
    is_pair = finding.kind == "punctuation" and finding.text.startswith("(")
    return is_pair and (("(", "（") in now.everywhere or now.once.has(text, finding.start, finding.start + 1))


def _change(finding: Finding) -> tuple[str, ...]:
    return finding.text, *finding.suggestions[:1]


def _parse(fields: Fields) -> _Ignored:
    once = Spots(Spot(*strings(entry)) for entry in fields.get("once", []))
    return _Ignored(frozenset(tuple(strings(entry)) for entry in fields.get("everywhere", [])), once)
