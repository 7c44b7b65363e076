"""The writer's own words and replacement rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Dictionary:
    words: frozenset[str] = frozenset()  # never flagged
    rules: Mapping[str, str] = field(default_factory=dict)  # always replace the key by its value

    def word_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where the writer's words stand in `text`, overlapping ones included."""
        for match in self._words.finditer(text):
            yield match.span(1)

    @cached_property
    def _words(self) -> re.Pattern[str]:
        return re.compile(f"(?=({any_of(self.words)}))")


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of `words` that stands at a place."""
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True) if word) or "(?!)"
