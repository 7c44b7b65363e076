"""Find words by how they look, however they were encoded."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from proofreader.mongolian.script import words
from proofreader.mongolian.script.typed_word import TypedWord


def find_by_shape(text: str, query: str) -> Iterator[tuple[int, int]]:
    """Where whole words of `text` look like those of `query`, with the same things between them.

    Conventions (ai or ayi, si or ši, NNBSP or MVS) do not count as differences. Matches do not overlap.
    """
    wanted = [(key, gap) for key, gap, _, _ in _keyed(query)]
    if not wanted:
        return
    window: deque[tuple[str, str, int, int]] = deque(maxlen=len(wanted))
    for word in _keyed(text):
        window.append(word)
        if window[0][0] == wanted[0][0] and [(key, gap) for key, gap, _, _ in window][1:] == wanted[1:]:
            yield window[0][2], word[3]
            window.clear()


def _keyed(text: str) -> Iterator[tuple[str, str, int, int]]:
    """Each word's key, what stands between it and the word before, and its span."""
    done = 0
    for match in words(text):
        yield _key(match.group()), text[done : match.start()].strip(" "), *match.span()
        done = match.end()


@lru_cache(maxsize=1 << 16)
def _key(word: str) -> str:
    typed = TypedWord.parse(word)
    return typed.key if typed else word
