"""Text to token ids. A Han character is one token; so is a whole number, Latin word or run of anything foreign."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from proofreader.text.scripts import HAN, MONGOLIAN

MAX_TOKENS = 128  # of one pass, [CLS] and [SEP] included
SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")

_LATIN = "A-Za-zＡ-Ｚａ-ｚ\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u04ff"
_TOKEN = re.compile(
    rf"[{HAN}]|\d+(?:[.,]\d+)*|[{_LATIN}][{_LATIN}\d]*(?:[ ._'-]?[{_LATIN}][{_LATIN}\d]*)*"
    rf"|[{MONGOLIAN}][{MONGOLIAN}\s]*|\.{{3,}}|…+|[—―─-]+"
    rf"|(?<=[{HAN}])\s+(?=[{HAN}])"  # only between two Han characters does a space say something
    r"|[^\s\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]"
)
# BERT knows no curly quotes, long dash or ellipsis. Half-width marks read as full-width, so both give one result.
_MARKS = dict(zip("“”‘’,;:!?()•・—―─－", "「」『』，；：！？（）··----", strict=True)) | {"…": "..."}
_CLAUSE_ENDS = "，；：、"


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def pieces(text: str) -> Iterator[re.Match[str]]:
    return _TOKEN.finditer(text)


@lru_cache(maxsize=4096)
def spelling(piece: str) -> str:
    """How BERT's vocabulary would write a piece."""
    if piece[0] in _MARKS or piece[0] in "，；：！？（）":
        return _MARKS.get(piece[0], piece[0])
    if piece.isspace():
        return "，"
    return "..." if piece.startswith("...") else unicodedata.normalize("NFKC", piece).lower()


class Vocabulary:
    """The Han characters come first, so `id < han_count` says that a token may be replaced."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = list(tokens)
        self.ids = {token: i for i, token in enumerate(tokens)}
        self.pad, self.unknown, self.first, self.last, self.mask = (self.ids[name] for name in SPECIAL)
        self.han_count = self.pad
        self._clause_ends = {self.ids[mark] for mark in _CLAUSE_ENDS}

    def encode(self, text: str) -> tuple[list[int], list[int]]:
        """The ids of the tokens of `text`, and where each starts."""
        ids, starts, known = [], [], self.ids
        for match in pieces(text):
            piece = match.group()
            ids.append(known[piece] if piece in known and piece not in _MARKS else self._foreign(piece))
            starts.append(match.start())
        return ids, starts

    def windows(self, ids: Sequence[int], margin: int = 12) -> Iterator[tuple[range, range]]:
        """Cut a sentence into passes: the tokens that each reads, and those among them that it answers for."""
        room, start = MAX_TOKENS - 2, 0
        while start < len(ids):
            read_from = max(0, start - margin)
            end = len(ids)
            if end - read_from > room:
                limit = read_from + room - margin
                breaks = (i for i in range(limit, start + room // 3, -1) if ids[i - 1] in self._clause_ends)
                end = next(breaks, limit)
            yield range(read_from, min(len(ids), end + margin)), range(start, end)
            start = end

    def _foreign(self, piece: str) -> int:
        written = spelling(piece)
        if written not in self.ids and written[:1].isdigit():
            written = "2015" if len(written) == 4 and written.isdigit() else "120"
        return self.ids.get(written, self.unknown)
