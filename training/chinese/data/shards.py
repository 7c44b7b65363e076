"""The prepared data, which a machine can train on with no segmenter, dictionary or network.

SOURCE.N.txt.bz2    a sentence a line, a symbol a token, and a space between words
facts.json.bz2      see `Facts`
neighbours.npz      how often each token follows another
"""

import bz2
import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

import numpy as np

from proofreader.chinese.vocabulary import Vocabulary, code_points

_HELD_OUT = 50  # one line in so many
FOREIGN = 0xE000  # a token that is no Han character is written as a private-use character, from here up


class Facts(TypedDict):
    """All text here is in symbols."""

    sources: dict[str, tuple[float, bool]]  # see `corpus.Source`
    words: dict[str, int]  # by falling count
    pinyin: dict[str, str]  # of the commoner words, without tones
    fuzzy: dict[str, str]  # each syllable, without the differences that many speakers do not make
    names: list[str]  # rare ones
    terms: list[str]
    idioms: list[str]
    impostors: dict[str, str]  # characters outside the vocabulary, and the common ones that they are typed for
    observed: dict[str, dict[str, float]]  # for a word or character, what writers typed instead and how often
    listed: dict[str, str]  # see `corpus.listed_confusions`
    pairs: list[tuple[str, str, float, bool]]  # typed, correct, and the `corpus.Source`
    dev: dict[str, list[tuple[str, str]]]


class Symbols:
    """Token ids as characters, so that making errors is string work."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, han = vocabulary, vocabulary.han_count
        self.alphabet = "".join(vocabulary.tokens[:han]) + "".join(
            chr(FOREIGN + i) for i in range(len(vocabulary.tokens) - han)
        )
        self.han = frozenset(self.alphabet[:han])
        self._points = code_points(self.alphabet)
        self._ids = np.zeros(self._points.max() + 1, np.int64)
        self._ids[self._points] = np.arange(len(self._points))

    def of(self, texts: list[str]) -> list[str]:
        return ["".join([self.alphabet[i] for i in self.vocabulary.encode(text)[0]]) for text in texts]

    def ids(self, symbols: str) -> np.ndarray:
        return self._ids[code_points(symbols)]


class Shard:
    """One string and an array, which forked workers share without copying."""

    def __init__(self, path: Path, held_out: bool) -> None:
        self.source = path.name.partition(".")[0]
        self._text = "\n" + bz2.decompress(path.read_bytes()).decode("utf-16-le")
        breaks = np.flatnonzero(code_points(self._text) == ord("\n"))
        chosen = (np.arange(len(breaks) - 1) % _HELD_OUT == 0) == held_out
        self._starts, self._ends = breaks[:-1][chosen] + 1, breaks[1:][chosen]

    def __len__(self) -> int:
        return len(self._starts)

    def sentences(self) -> list[str]:
        return [self._text[start:end] for start, end in zip(self._starts.tolist(), self._ends.tolist(), strict=True)]

    def draw(self, rng: random.Random) -> list[str]:
        """The words of one sentence."""
        line = rng.randrange(len(self))
        return self._text[self._starts[line] : self._ends[line]].split(" ")


def write_shard(path: Path, lines: list[str]) -> None:
    path.write_bytes(bz2.compress("".join(f"{line}\n" for line in lines).encode("utf-16-le")))


def read_shards(folder: Path, held_out: bool = False) -> list[Shard]:
    with ThreadPoolExecutor() as threads:
        return list(threads.map(lambda path: Shard(path, held_out), sorted(folder.glob("*.txt.bz2"))))


def write_facts(folder: Path, facts: Facts, neighbours: np.ndarray) -> None:
    (folder / "facts.json.bz2").write_bytes(bz2.compress(json.dumps(facts, ensure_ascii=False).encode()))
    np.savez_compressed(folder / "neighbours.npz", bits=np.ceil(np.log2(neighbours + 1)).astype(np.uint8))


def read_facts(folder: Path) -> Facts:
    return json.loads(bz2.decompress((folder / "facts.json.bz2").read_bytes()))


def read_neighbours(folder: Path) -> np.ndarray:
    """[tokens, tokens]: the number of bits in each count."""
    return np.load(folder / "neighbours.npz")["bits"]
