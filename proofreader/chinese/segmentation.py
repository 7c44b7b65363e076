"""Word boundaries, which Chinese does not write. The segmenter is slow to load, so ask only about a likely finding."""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from proofreader.chinese.script import convert
from proofreader.text.scripts import HAN

_CONTEXT = 8  # characters on each side
_HAN_PAIR = re.compile(f"[{HAN}]{{2}}")


class Word(NamedTuple):
    start: int
    end: int
    text: str  # in Simplified
    tag: str  # its usual part of speech, in the segmenter's ICTCLAS tags

    @property
    def is_name(self) -> bool:
        return self.tag.startswith(("nr", "ns", "nt", "nz"))


class Fit(NamedTuple):
    """How a stretch of text lies among the words."""

    ends_in_words: int  # how many of its two ends fall inside a word
    has_boundary: bool  # whether a word ends inside it

    @property
    def straddles(self) -> bool:
        """Whether it joins pieces of different words, as 制订 does in 编制订单."""
        return self.has_boundary and self.ends_in_words > 0


def fit(text: str, start: int, end: int) -> Fit:
    joined = [at for at in (start, end) if at and _HAN_PAIR.match(text, at - 1)]
    if not joined or end - start == 1:
        return Fit(0, False)
    boundaries = {at for word in words_around(text, start, end) for at in (word.start, word.end)}
    return Fit(sum(at not in boundaries for at in joined), any(start < at < end for at in boundaries))


def words_around(text: str, start: int, end: int) -> list[Word]:
    """The words that `text[start:end]` touches, with a few on each side."""
    import rjieba

    first = max(0, start - _CONTEXT)
    tagged = rjieba.tag(convert(text[first : end + _CONTEXT], "t2s"), hmm=False)
    ends = accumulate((len(word) for word, _ in tagged), initial=first)
    return [Word(*span, *word) for span, word in zip(pairwise(ends), tagged, strict=True)]


def word_at(text: str, at: int) -> Word:
    return next(word for word in words_around(text, at, at + 1) if at < word.end)
