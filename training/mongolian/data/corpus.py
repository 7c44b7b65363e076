"""Read the Mongolian part of the data folder. Words come out in transliteration."""

import lzma
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from proofreader.mongolian.script import NIRUGU, transliterate, words
from proofreader.mongolian.script.spelling import ALPHABET, plain

Sentences = list[list[str]]

_SCHOLARLY = str.maketrans({"x": "q", "ë": "ē", "'": "¹", "°": "³"})
_SPELLING = re.compile(f"[{re.escape(ALPHABET)}¹²³⁴]+")
_RUN_ON = re.compile("_[^ae]|_..")  # two words that the source joined


def read_lines(data: Path, name: str) -> list[str]:
    path = data / "mongolian" / name
    raw = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return raw.decode().rstrip("\n").split("\n")


def read_pairs(data: Path, name: str) -> list[tuple[str, str]]:
    """The (typed, correct) rows of a pair file."""
    return [(typed, correct) for typed, correct in (line.split("\t") for line in read_lines(data, name))]


def readings(text: str) -> list[str]:
    found = (transliterate(match.group()) for match in words(text.replace(NIRUGU, "")))
    return [reading for reading in found if _SPELLING.fullmatch(reading) and not _RUN_ON.search(reading)]


@dataclass(frozen=True)
class Corpus:
    prose: Sentences
    lyrics: Sentences
    headwords: list[str]
    verbs: list[str]

    @classmethod
    def read(cls, data: Path) -> Corpus:
        def last_column(name: str) -> Sentences:
            # Refrains and repeated recordings would count one sentence many times.
            return [readings(text) for text in dict.fromkeys(line.split("\t")[-1] for line in read_lines(data, name))]

        verbs = (line.split("\t")[0].translate(_SCHOLARLY) for line in read_lines(data, "words/verbs.tsv.xz"))
        return cls(
            prose=last_column("text/prose.txt.xz"),
            lyrics=last_column("text/lyrics.tsv.xz"),
            headwords=[word for entry in last_column("words/headwords.tsv.xz") for word in entry],
            verbs=[verb for verb in verbs if _SPELLING.fullmatch(verb)],
        )

    def sources(self) -> list[Counter[str]]:
        """How often each reading stands in prose, lyrics, headwords and verbs."""
        running = [Counter(word for sentence in text for word in sentence) for text in (self.prose, self.lyrics)]
        return [*running, Counter(self.headwords), Counter(self.verbs)]


def plain_sentences(sentences: Sentences) -> Sentences:
    forms = {word: plain(word) for word in {word for sentence in sentences for word in sentence}}
    return [[forms[word] for word in sentence] for sentence in sentences]
