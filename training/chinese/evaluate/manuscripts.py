"""Whole real documents, with every error labelled."""

from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from proofreader import Finding


class Label(NamedTuple):
    start: int  # in the document
    end: int
    correct: str
    kind: str
    certain: bool  # or else only doubtful

    def is_touched_by(self, finding: Finding) -> bool:
        if self.start == self.end or finding.start == finding.end:
            return finding.start <= self.end and self.start <= finding.end
        return finding.start < self.end and self.start < finding.end


class Manuscript(NamedTuple):
    text: str
    labels: list[Label]


def read_manuscripts(data: Path) -> Iterator[Manuscript]:
    for path in sorted((data / "chinese" / "dev" / "manuscripts").glob("*.txt")):
        text, rows = (file.read_text(encoding="utf-8") for file in (path, path.with_suffix(".tsv")))
        yield Manuscript(text, [_label(text, *row.split("\t")) for row in rows.splitlines()])


def _label(text: str, line: str, kind: str, verdict: str, typed: str, correct: str = "") -> Label:
    at = text.index(typed, sum(len(earlier) + 1 for earlier in text.split("\n")[: int(line) - 1]))
    if verdict != "E":
        return Label(at, at + len(typed), correct, kind, False)
    same_start = len(commonprefix([typed, correct]))
    same_end = len(commonprefix([typed[same_start:][::-1], correct[same_start:][::-1]]))
    return Label(at + same_start, at + len(typed) - same_end, correct[same_start : len(correct) - same_end], kind, True)
