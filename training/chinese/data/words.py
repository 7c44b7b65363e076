"""Count the words of the training text, and its pairs of neighbouring characters."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import rjieba
from rich.progress import track

from proofreader.chinese.checkpoint import read_lines
from proofreader.text.scripts import HAN
from training.chinese.data import corpus

_HAN_WORD = re.compile(f"[{HAN}]+")


def word_counts(data: Path, run: Path) -> dict[str, int]:
    """Han words by falling count, computed once a run folder."""
    path = run / "word-counts.tsv"
    if not path.exists():
        counts: Counter[str] = Counter(corpus.idioms(data))
        for source in track(corpus.TEXT_SHARES, "Counting words"):
            for sentence in corpus.sentences(data, source):
                counts.update(rjieba.cut(sentence, False))
        rows = (f"{word}\t{count}\n" for word, count in counts.most_common() if _HAN_WORD.fullmatch(word))
        run.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(rows), encoding="utf-8")
    return {word: int(count) for word, count in read_lines(path)}


class Neighbours:
    """How often one character follows another."""

    def __init__(self, sentences: Iterable[str]) -> None:
        text = "\n".join(sentences)
        points = np.frombuffer(text.encode("utf-16-le"), np.uint16).astype(np.uint32)
        self._pairs, self._counts = np.unique(points[:-1] << 16 | points[1:], return_counts=True)

    def count(self, first: str, second: str) -> int:
        pair = np.uint32((ord(first) << 16 | ord(second)) & 0xFFFFFFFF)
        at = min(int(self._pairs.searchsorted(pair)), len(self._pairs) - 1)
        return int(self._counts[at]) if self._pairs[at] == pair else 0
