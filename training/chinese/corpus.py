"""The training text and sentence pairs, cut as the product cuts them."""

from __future__ import annotations

import lzma
import zlib
from collections.abc import Iterator
from pathlib import Path

from proofreader.chinese.script import convert, simplify
from proofreader.sentences import split_sentences

# Share of the training text. Varied prose teaches more than formulaic law and bulletins.
TEXT_SHARES = {
    "news-web": 22, "literary": 11, "news-1998": 9, "encyclopedia": 8, "news-broadcast": 7, "academic": 7,
    "everyday": 6, "school-essays": 5, "law": 5, "medical": 4, "government": 4, "technical": 4, "traditional": 3,
}  # fmt: skip
PAIR_SHARES = {"cscd-ns": 32, "sighan": 30, "midu": 22, "homophones": 16}
# These hold typos that nobody marked.
UNPROOFREAD = {"literary", "school-essays", "everyday", "sighan", "midu"}

Pair = tuple[str, str]


def is_held_out(text: str, one_in: int) -> bool:
    """The encoder never sees these, so that the selector can learn how far to trust it on new text."""
    return zlib.crc32(text.encode()) % one_in == 0


def paragraphs(data: Path, source: str) -> Iterator[str]:
    with lzma.open(data / "chinese" / "text" / f"{source}.txt.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            yield simplify(line.strip())[0] if source == "traditional" else line.strip()


def sentences(data: Path, source: str, *, held_out: bool = False) -> list[str]:
    chosen = (paragraph for paragraph in paragraphs(data, source) if is_held_out(paragraph, 25) == held_out)
    cut = (s.text for paragraph in chosen for s in split_sentences(paragraph) if s.language == "chinese")
    return [sentence for sentence in dict.fromkeys(cut) if 5 <= len(sentence) <= 300]


def read_pairs(path: Path) -> list[Pair]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [(typed, correct) for typed, correct in rows]


def training_pairs(data: Path, source: str, *, held_out: bool = False) -> list[Pair]:
    pairs = read_pairs(data / "chinese" / "train" / f"{source}.tsv")
    chosen = (pair for pair in pairs if is_held_out(pair[1], 8) == held_out)
    return [(convert(typed, "t2s"), convert(correct, "t2s")) for typed, correct in chosen]


def idioms(data: Path) -> list[str]:
    return (data / "chinese" / "lists" / "idioms.txt").read_text(encoding="utf-8").split()
