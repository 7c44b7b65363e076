"""The writer's own words and replacement rules."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from proofreader.text.phrases import Phrases


@dataclass(frozen=True)
class Dictionary:
    words: frozenset[str] = frozenset()  # never flagged
    rules: Mapping[str, str] = field(default_factory=dict)  # always replace the key by its value

    def word_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where the writer's words stand in `text`, overlapping ones included."""
        if self.words:
            yield from ((start, ends[-1]) for start, ends in self._word_phrases.find(text))

    @cached_property
    def rule_phrases(self) -> Phrases:
        return Phrases(self.rules)

    @cached_property
    def _word_phrases(self) -> Phrases:
        return Phrases(self.words)


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of `words` that stands at a place. For short lists: it tries them one by one."""
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True) if word) or "(?!)"
