"""A reader for going over the same text several times."""

from __future__ import annotations

from collections.abc import Container, Sequence

from proofreader.chinese.reader import Encoded, Reader


class RememberingReader(Reader):
    """Reads each pass once, with no exits, and keeps its states: 3 kB a token."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader.runtime)
        self._seen: dict[tuple[int, ...], Encoded] = {}

    def encode(
        self, passes: Sequence[Sequence[int]], exits: Sequence[float] | None = None, kept: Container[int] = ()
    ) -> dict[int, Encoded]:
        new = [ids for ids in map(tuple, passes) if ids not in self._seen]
        self._seen |= {new[i]: encoded for i, encoded in super().encode(new).items()}
        return {i: self._seen[tuple(ids)] for i, ids in enumerate(passes)}
