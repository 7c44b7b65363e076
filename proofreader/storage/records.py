"""The record of each saved document, a file each.

A record is named by digests of its document's path and text, so that it is found after either has changed. It holds
no more of the text than a few characters around each entry, which find the entry again after another program's edits.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from proofreader.documents.files import fingerprint
from proofreader.messages import Message
from proofreader.storage.store import Fields, Store, private_folder, strings, typed
from proofreader.text.record import Correction, Query, Record

VERSION = 1  # of the file's format
CONTEXT = 16  # characters remembered on each side
_NEAR = 2  # of one side, these must still agree where all of the other does


class _Anchor(NamedTuple):
    before: str
    text: str
    after: str


class _Stored(NamedTuple):
    path: str
    record: Record
    anchors: list[_Anchor]  # of the corrections, then of the queries


class Records:
    def __init__(self, folder: Path, notices: list[Message]) -> None:
        self._folder, self._notices = folder, notices

    def load(self, path: Path | None, text: str) -> Record:
        """The record of the file at `path`, which reads `text` now. An empty one if it has none."""
        return self.load_with_loss(path, text)[0]

    def load_with_loss(self, path: Path | None, text: str) -> tuple[Record, int]:
        """Also how many entries stood in text that another program has changed since."""
        if path is None:
            return Record(), 0
        exact = self._file(path, text)
        for file in [exact] if exact.is_file() else self._of(path) or self._left_behind(text):
            if stored := self._read(file):
                record = stored.record if file.stem.endswith(_digest(text)) else _found_again(stored, text)
                return record, len(stored.anchors) - len(record.corrections) - len(record.queries)
        return Record(), 0

    def save(self, path: Path, text: str, record: Record) -> None:
        """`text` is what the file at `path` holds."""
        file = self._file(path, text)
        outdated = self._of(path) or self._left_behind(text)
        if not record.is_empty:
            entries: list[Correction | Query] = [*record.corrections, *record.queries]
            spans = ((entry.start, entry.end) for entry in entries)
            fields = {"path": os.path.realpath(path), "anchors": [_anchor(text, *span) for span in spans]}
            self._store(file).update(lambda _: fields | record_fields(record))
        # One that cannot be read is from a later release.
        self._delete(old for old in outdated if (record.is_empty or old != file) and self._read(old))

    def count(self) -> int:
        return sum(1 for _ in self._folder.glob("*.json"))

    def clear(self) -> None:
        """Forget the record of every document."""
        self._delete(list(self._folder.glob("*")))

    def _file(self, path: Path, text: str) -> Path:
        return self._folder / f"{_digest(os.path.realpath(path))}-{_digest(text)}.json"

    def _of(self, path: Path) -> list[Path]:
        return list(self._folder.glob(f"{_digest(os.path.realpath(path))}-*.json"))

    def _left_behind(self, text: str) -> list[Path]:
        """The record of this very text in a file that has been moved or renamed."""
        files = self._folder.glob(f"*-{_digest(text)}.json")
        return [file for file in files if (stored := self._read(file)) and not os.path.exists(stored.path)][:1]

    def _store(self, file: Path) -> Store[_Stored | None]:
        return Store(file, VERSION, _parse, self._notices)

    def _read(self, file: Path) -> _Stored | None:
        return self._store(file).read()

    def _delete(self, files: Iterable[Path]) -> None:
        for file in files:
            with private_folder(self._folder):
                file.unlink(missing_ok=True)
                Path(f"{file}.lock").unlink(missing_ok=True)


def record_fields(record: Record) -> Fields:
    return {"corrections": record.corrections, "queries": record.queries}


def parse_record(fields: Fields) -> Record:
    corrections = (Correction(typed(start, int), *strings(rest)) for start, *rest in fields.get("corrections", ()))
    queries = (
        Query(typed(start, int), typed(end, int), typed(question, str), typed(kind, str), tuple(strings(suggestions)))
        for start, end, question, kind, suggestions in fields.get("queries", ())
    )
    return Record(tuple(corrections), tuple(queries))


def _parse(fields: Fields) -> _Stored | None:
    if "path" not in fields:
        return None
    record, anchors = parse_record(fields), [_Anchor(*strings(anchor)) for anchor in fields["anchors"]]
    texts = [anchor.text for anchor in anchors[: len(anchors) - len(record.queries)]]
    if len(anchors) < len(record.queries) or texts != [correction.new for correction in record.corrections]:
        raise ValueError("each entry has its anchor")
    return _Stored(typed(fields["path"], str), record, anchors)


def _digest(text: str) -> str:
    return fingerprint(text.encode(errors="surrogatepass"))[:24]


def _anchor(text: str, start: int, end: int) -> _Anchor:
    """Beyond its edges, the text reads as line ends."""
    before, after = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
    return _Anchor(before.rjust(CONTEXT, "\n"), text[start:end], after.ljust(CONTEXT, "\n"))


def _found_again(stored: _Stored, text: str) -> Record:
    """The entries whose surroundings still stand in `text`, at their new offsets."""
    padded = "\n" * CONTEXT + text + "\n" * CONTEXT
    sides = {side for anchor in stored.anchors for side in (anchor.before, anchor.after)}
    offsets = defaultdict(list)
    for offset in range(len(text) + CONTEXT + 1):
        if (side := padded[offset : offset + CONTEXT]) in sides:
            offsets[side].append(offset)
    old, count = stored.record, len(stored.record.corrections)
    starts = _starts(old.corrections, stored.anchors[:count], text, offsets)
    corrections: list[Correction] = []
    for correction in sorted((old.corrections[i]._replace(start=start) for i, start in starts), key=lambda c: c.start):
        if not corrections or corrections[-1].end <= correction.start:
            corrections.append(correction)
    queries = [
        old.queries[i]._replace(start=start, end=start + len(stored.anchors[count + i].text))
        for i, start in _starts(old.queries, stored.anchors[count:], text, offsets)
    ]
    return Record(tuple(corrections), tuple(sorted(queries)))


def _starts(
    entries: Iterable[Correction | Query], anchors: list[_Anchor], text: str, offsets: dict[str, list[int]]
) -> Iterator[tuple[int, int]]:
    """The index and new start of each entry that is found. Of like places, it takes the one that is least far off."""
    shift = 0
    for index, (entry, anchor) in enumerate(zip(entries, anchors, strict=True)):
        length, expected = len(anchor.text), entry.start + shift
        if 0 <= expected <= len(text) - length and _anchor(text, expected, expected + length) == anchor:
            yield index, expected
            continue
        ranked = []
        for start in (*offsets[anchor.before], *(offset - CONTEXT - length for offset in offsets[anchor.after])):
            here = _anchor(text, start, start + length)
            if 0 <= start <= len(text) - length and _nearest(here) == _nearest(anchor):
                ranked.append((here != anchor, abs(start - expected), start))
        if ranked:
            shift = min(ranked)[2] - entry.start
            yield index, entry.start + shift


def _nearest(anchor: _Anchor) -> tuple[str, str, str]:
    return anchor.before[-_NEAR:], anchor.text, anchor.after[:_NEAR]
