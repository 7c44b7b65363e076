"""The training text and sentence pairs, cut as the product cuts them."""

import lzma
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from proofreader.chinese.script import convert, simplify
from proofreader.text.sentences import split_sentences

# Share of the sentences drawn. Varied prose teaches more than formulaic law and bulletins.
TEXT_SHARES = {
    "news-web": 34, "literary": 28, "news-1998": 15, "encyclopedia": 16, "news-broadcast": 19, "academic": 14,
    "everyday": 21, "school-essays": 13, "law": 11, "medical": 5, "government": 6, "technical": 14, "traditional": 7,
}  # fmt: skip
PAIR_SHARES = {"cscd-ns": 32, "sighan": 30, "textproof": 8, "book-typos": 14, "homophones": 16}
REAL_PAIRS = (
    "cscd-ns",
    "sighan",
    "textproof",
    "book-typos",
)  # the homophone set is made up, and says nothing of what writers do
# These hold typos that nobody marked.
UNPROOFREAD = {"literary", "school-essays", "everyday", "sighan", "textproof", "book-typos"}
DEV_SETS = ("cctc-relabelled", "book-typos", "cscd-ns", "lemon", "sighan")

Pair = tuple[str, str]


Use = Literal["encoder", "selector"]


def use_of(text: str, one_in: int) -> Use:
    """The encoder never sees one text `one_in` so many, so that the selector can learn how far to trust it."""
    return "encoder" if zlib.crc32(text.encode()) % one_in else "selector"


def paragraphs(data: Path, source: str) -> Iterator[str]:
    with lzma.open(data / "chinese" / "text" / f"{source}.txt.xz", "rt", encoding="utf-8") as lines:
        for line in lines:
            yield simplify(line.strip())[0] if source == "traditional" else line.strip()


def sentences(data: Path, source: str, use: Use = "encoder") -> list[str]:
    chosen = (paragraph for paragraph in paragraphs(data, source) if use_of(paragraph, 25) == use)
    cut = (s.text for paragraph in chosen for s in split_sentences(paragraph) if s.language == "chinese")
    return [sentence for sentence in dict.fromkeys(cut) if 5 <= len(sentence) <= 300]


def read_pairs(path: Path) -> list[Pair]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [(typed, correct) for typed, correct in rows]


def pairs(data: Path, split: str, name: str) -> list[Pair]:
    return read_pairs(data / "chinese" / split / f"{name}.tsv")


def training_pairs(data: Path, source: str, use: Use = "encoder") -> list[Pair]:
    chosen = (pair for pair in pairs(data, "train", source) if use_of(pair[1], 8) == use)
    return [(convert(typed, "t2s"), convert(correct, "t2s")) for typed, correct in chosen]


def idioms(data: Path) -> list[str]:
    return (data / "chinese" / "lists" / "idioms.txt").read_text(encoding="utf-8").split()


def common_mistakes() -> Iterator[tuple[str, str, bool]]:
    """The right word, a wrong one, and whether the reverse happens too."""
    lines = Path(__file__).with_name("common_mistakes.txt").read_text(encoding="utf-8").splitlines()
    for entry in " ".join(line for line in lines if not line.startswith("#")).split():
        right, *wrongs = re.split("[>=,]", entry)
        yield from ((right, wrong, "=" in entry) for wrong in wrongs)
