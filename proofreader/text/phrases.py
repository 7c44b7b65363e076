"""Find any of many phrases in a text, in a time that does not grow with their number."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

_END = ""  # the key that marks the end of a phrase in the trie


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._trie: dict[str, Any] = {}
        for phrase in filter(None, phrases):
            node = self._trie
            for character in phrase:
                node = node.setdefault(character, {})
            node[_END] = True
        self._first = re.compile(f"[{re.escape(''.join(self._trie))}]" if self._trie else r"\A(?!)")

    def find(self, text: str) -> Iterator[tuple[int, list[int]]]:
        """Each place where phrases start, with their ends, the nearest first."""
        for match in self._first.finditer(text):
            node, ends = self._trie[match.group()], []
            end = match.end()
            while node:
                if _END in node:
                    ends.append(end)
                node = node.get(text[end]) if end < len(text) else None
                end += 1
            if ends:
                yield match.start(), ends
