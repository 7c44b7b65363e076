"""The data folder: text, sentence pairs and lists."""

import lzma
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from proofreader.chinese.script import simplify
from proofreader.text.sentences import split_sentences

Pair = tuple[str, str]  # as typed, and correct


class Source(NamedTuple):
    weight: float = 1.0  # of each sentence, when drawing
    edited: bool = False  # judged by how seldom it writes 的 for 地


# Any other source counts as `Source()`. Stories are scarce, and law and bulletins repeat their formulas.
TEXT = {
    "wikipedia": Source(0.6), "law": Source(0.4, True), "law-more": Source(0.3, True),
    "government": Source(1.2, True), "news-broadcast": Source(0.5, True), "news-broadcast-more": Source(0.5, True),
    "news-1998": Source(1.8, True), "news-2023": Source(1.2, True), "news-web": Source(1.4),
    "literary": Source(2.0, True), "textbooks": Source(2.0, True), "stories-dialogue": Source(2.0, True),
    "fiction-visual-novels": Source(2.0, True), "fiction-scp": Source(1.3), "fiction-scp-more": Source(1.3),
    "school-essays": Source(2.0), "everyday": Source(2.0), "medical-textbooks": Source(1.0, True),
    "academic": Source(1.4), "academic-theses": Source(1.5), "essays-blogs": Source(1.3),
    "traditional-talks": Source(0.5),
}  # fmt: skip
PAIRS = {
    "cscd-ns": Source(1.5, True), "textproof": Source(1.5), "book-typos": Source(1.5), "sighan": Source(1.0),
    "homophones": Source(0.3),
}  # fmt: skip
REAL_PAIRS = ("cscd-ns", "textproof", "book-typos", "sighan")  # the homophone set says nothing of what writers do
DEV_SETS = ("cctc-relabelled", "book-typos", "cscd-ns", "lemon", "sighan")
_TERM_FIELDS = {"IT", "animal", "caijing", "car", "chengyu", "food", "law", "medical"}


def text_sources(data: Path) -> list[str]:
    return sorted(path.name.removesuffix(".txt.xz") for path in (data / "chinese" / "text").glob("*.txt.xz"))


def sentences(data: Path, source: str) -> Iterator[str]:
    """Cut as the product cuts them, in Simplified."""
    for line in _lines(data / "chinese" / "text" / f"{source}.txt.xz"):
        paragraph = simplify(line)[0] if source.startswith("traditional") else line
        yield from (sentence.text for sentence in split_sentences(paragraph) if sentence.language == "chinese")


def read_pairs(path: Path) -> list[Pair]:
    return [(typed, correct) for typed, correct in (line.split("\t") for line in _lines(path))]


def pairs(data: Path, split: str, name: str) -> list[Pair]:
    return read_pairs(data / "chinese" / split / f"{name}.tsv")


def idioms(data: Path) -> list[str]:
    return [row[0] for row in _list(data, "idioms.txt")]


def terms(data: Path) -> list[str]:
    """Idioms, terms and standard words. Many are too rare in the text to be learned from it."""
    special = (word for word, _, field in _list(data, "words-thuocl.tsv.xz") if field in _TERM_FIELDS)
    standard = (row[0] for row in _list(data, "words-changyongcibiao.tsv.xz"))
    return [word for word in (*idioms(data), *special, *standard) if 3 <= len(word) <= 8]


def listed_confusions(data: Path) -> Iterator[tuple[str, str]]:
    """A character, and those that look like it or that OCR and speech recognition took it for."""
    yield from ((row[0], row[1]) for row in _list(data, "confusion-wang.tsv"))
    yield from ((character, row[0]) for row in _list(data, "confusion-shape-pycorrector.tsv") for character in row[0])


def common_mistakes() -> Iterator[tuple[str, str, bool]]:
    """The right word, a wrong one, and whether the reverse happens too."""
    lines = _lines(Path(__file__).with_name("common_mistakes.txt"))
    for entry in " ".join(line for line in lines if not line.startswith("#")).split():
        right, *wrongs = re.split("[>=,]", entry)
        yield from ((right, wrong, "=" in entry) for wrong in wrongs)


def _list(data: Path, name: str) -> Iterator[list[str]]:
    return (line.split("\t") for line in _lines(data / "chinese" / "lists" / name))


def _lines(path: Path) -> Iterator[str]:
    with (lzma.open if path.suffix == ".xz" else open)(path, "rt", encoding="utf-8") as lines:
        yield from (line.rstrip("\n") for line in lines if line.strip())
