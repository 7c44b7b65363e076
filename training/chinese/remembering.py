"""A reader for going over the same text several times."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from proofreader.chinese.reader import Encoded, Reader


class RememberingReader(Reader):
    """Reads each pass once, with no exits, and keeps its states: 3 kB a token."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader.runtime)
        self._seen: dict[tuple[int, ...], Encoded] = {}

    def encode(self, passes: Sequence[Sequence[int]], exits: Sequence[float] | None = None) -> dict[int, Encoded]:
        new = [ids for ids in map(tuple, passes) if ids not in self._seen]
        self._seen |= {new[i]: encoded for i, encoded in super().encode(new).items()}
        every = enumerate(self._seen[tuple(ids)] for ids in passes)
        return {i: encoded for i, encoded in every if exits is None or all(np.array(encoded.peaks) >= exits)}
