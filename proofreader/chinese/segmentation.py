"""Word boundaries, which Chinese does not write. The segmenter is slow to load, so ask only about a likely finding."""

from __future__ import annotations

import re
from itertools import accumulate
from typing import NamedTuple

from proofreader.chinese.script import convert
from proofreader.text.scripts import HAN

_CONTEXT = 8  # characters on each side
_HAN_PAIR = re.compile(f"[{HAN}]{{2}}")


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
    import rjieba

    first = max(0, start - _CONTEXT)
    words = rjieba.cut(convert(text[first : end + _CONTEXT], "t2s"), hmm=False)
    boundaries = set(accumulate(map(len, words), initial=first))
    return Fit(sum(at not in boundaries for at in joined), any(start < at < end for at in boundaries))
