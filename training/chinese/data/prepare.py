"""Write the shards: all the slow work, and all that needs a segmenter or a dictionary."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import batched, islice
from pathlib import Path

import numpy as np
import rjieba
from pypinyin import lazy_pinyin
from rich.progress import track

from proofreader.chinese.script import convert
from proofreader.chinese.vocabulary import MAX_TOKENS, Vocabulary
from training.chinese.data import corpus, shards, sounds
from training.chinese.data.confusions import PRONOUNS
from training.chinese.data.corpus import Pair, Source
from training.chinese.data.examples import Sample
from training.chinese.data.shards import Facts, Symbols

_SENTENCES_A_SHARD = 100_000
_LONGEST = MAX_TOKENS - 10  # leaves room for extra characters
_WORDS_WITH_PINYIN = 120_000
_NAME_TAGS = ("nr", "ns", "nt", "nz")
_RARE = 30  # occurrences


def prepare(data: Path, vocabulary: Vocabulary, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    symbols = Symbols(vocabulary)
    counts, neighbours = _write_text(data, symbols, folder)
    words = {word: count for word, count in counts.most_common() if symbols.han.issuperset(word)}
    pinyin = {word: " ".join(lazy_pinyin(word)) for word in islice(words, _WORDS_WITH_PINYIN) if len(word) <= 4}
    pairs = {name: _learnable(corpus.pairs(data, "train", name), symbols) for name in corpus.PAIRS}
    listed: dict[str, set[str]] = defaultdict(set)
    for character, others in corpus.listed_confusions(data):
        listed[character] |= symbols.han.intersection(others) - {character}
    facts = Facts(
        sources={name: corpus.TEXT.get(name, Source()) for name in corpus.text_sources(data)},
        words=words,
        pinyin=pinyin,
        fuzzy={syllable: sounds.fuzzy(syllable) for syllable in sorted({*" ".join(pinyin.values()).split()})},
        names=[word for word, count in words.items() if count < _RARE and _is_name(word)],
        terms=[term for term in corpus.terms(data) if symbols.han.issuperset(term)],
        idioms=sorted(idiom for idiom in corpus.idioms(data) if len(idiom) == 4),
        impostors=_impostors(symbols),
        observed=_observed((pair for name in corpus.REAL_PAIRS for pair in pairs[name]), words, symbols),
        listed={character: "".join(sorted(others)) for character, others in listed.items()},
        pairs=[(*pair, *source) for name, source in corpus.PAIRS.items() for pair in pairs[name]],
        dev={name: _learnable(corpus.pairs(data, "dev", name), symbols) for name in corpus.DEV_SETS},
    )
    shards.write_facts(folder, facts, neighbours)


def _write_text(data: Path, symbols: Symbols, folder: Path) -> tuple[Counter[str], np.ndarray]:
    """Gives the counts of words, and of neighbouring tokens."""
    size = len(symbols.alphabet)
    words: Counter[str] = Counter()
    neighbours, seen = np.zeros(size * size, np.int64), set[str]()
    for source in track(corpus.text_sources(data), "Writing shards"):
        for number, some in enumerate(batched(list(corpus.sentences(data, source)), _SENTENCES_A_SHARD)):
            cut = (piece for sentence in symbols.of(list(some)) for piece in _pieces(sentence, symbols))
            new = [sentence for sentence in dict.fromkeys(cut) if sentence not in seen]
            seen.update(new)
            lines = [" ".join(rjieba.cut(sentence, False)) for sentence in new]
            words.update(" ".join(lines).split())
            ids = symbols.ids("".join(new))
            neighbours += np.bincount(ids[:-1] * size + ids[1:], minlength=size * size)
            shards.write_shard(folder / f"{source}.{number}.txt.bz2", lines)
    return words, neighbours.reshape(size, size)


def _pieces(sentence: str, symbols: Symbols) -> Iterator[str]:
    """A long sentence is cut at commas. What is mostly not Chinese is left out."""
    comma = symbols.alphabet[symbols.vocabulary.ids["，"]]
    while sentence:
        end = len(sentence) if len(sentence) <= _LONGEST else sentence.rfind(comma, 0, _LONGEST) + 1 or _LONGEST
        piece, sentence = sentence[:end], sentence[end:]
        if sum(map(symbols.han.__contains__, piece)) >= max(3, len(piece) / 2):
            yield piece


def _learnable(pairs: list[Pair], symbols: Symbols) -> list[Pair]:
    """In symbols, those whose every error the network has a label for."""
    typed, correct = (symbols.of([convert(pair[side], "t2s") for pair in pairs]) for side in (0, 1))
    examples = ((pair, Sample.from_pair(*pair)) for pair in zip(typed, correct, strict=True))
    return [
        pair
        for pair, example in examples
        if 0 < max(map(len, pair)) <= MAX_TOKENS - 2 and symbols.han.issuperset(example.changed())
    ]


def _is_name(word: str) -> bool:
    return len(word) > 1 and rjieba.tag(word, False)[0][1].startswith(_NAME_TAGS)


def _impostors(symbols: Symbols) -> dict[str, str]:
    slips = (slip for right, wrong, _ in corpus.common_mistakes() for slip in zip(wrong, right, strict=True))
    return {typed: meant for typed, meant in slips if meant in symbols.han and convert(typed, "t2s") not in symbols.han}


def _observed(pairs: Iterable[Pair], words: Mapping[str, int], symbols: Symbols) -> dict[str, dict[str, float]]:
    """A mistake also counts a little the other way round, if what was typed is a word."""
    typed_for: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def count(right: str, wrong: str, reverse: float) -> None:
        slips = [(a, b) for a, b in zip(wrong, right, strict=True) if a != b]
        if not slips or not symbols.han.issuperset(right + wrong) or any({a, b} <= PRONOUNS for a, b in slips):
            return
        for typed, meant in slips:
            typed_for[meant][typed] += 1
            typed_for[typed][meant] += 0.25
        if len(right) > 1:
            typed_for[right][wrong] += 1
            if reverse and words.get(wrong, 0) > 2 * _RARE:
                typed_for[wrong][right] += reverse

    for typed, correct in pairs:
        if len(typed) == len(correct) and sorted(typed) != sorted(correct):
            for word, start, end in rjieba.tokenize(correct, hmm=False):
                count(word, typed[start:end], 0.4)
    for right, wrong, both_ways in corpus.common_mistakes():
        count(right, wrong, both_ways)
    return typed_for
