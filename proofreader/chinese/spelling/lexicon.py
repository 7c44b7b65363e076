"""What is known of characters and words without the network. It explains findings, and weighs a few."""

import json
import lzma

from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.layout import Sound


class WordLists:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.readings, self._ids = checkpoint.readings, checkpoint.vocabulary.ids
        tables = checkpoint.tensors("tables")
        self._syllables, self._relations = tables["likeness.syllables"], tables["likeness.relations"]
        self._lookalikes = tables["likeness.lookalikes"]
        stored = json.loads(lzma.decompress(checkpoint.read("lexicon.json.xz")))
        self.words, self._idioms = frozenset(stored["words"].split()), frozenset(stored["idioms"].split())
        # Characters too rare for the network, which look like a common one: 笫 for 第.
        self.impostors: dict[str, str] = stored["impostors"]

    def sound(self, one: str, other: str) -> Sound:
        first, second = (self._syllables[self._ids[character]] for character in (one, other))
        return Sound(self._relations[first][:, second].min())

    def look_alike(self, one: str, other: str) -> bool:
        return self._ids[other] in self._lookalikes[self._ids[one]]

    def in_word(self, text: str, start: int, end: int) -> bool:
        """Whether `text[start:end]` lies within a common word."""
        return _within(self.words, text, start, end)

    def in_idiom(self, text: str, start: int, end: int) -> bool:
        return _within(self._idioms, text, start, end)


def _within(words: frozenset[str], text: str, start: int, end: int) -> bool:
    return any(text[i:j] in words for i in range(max(0, end - 4), start + 1) for j in range(end, i + 5))
