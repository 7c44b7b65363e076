"""What the network learns from, and the words that are held out to measure it."""

import random
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from proofreader.mongolian.lexicon.entries import Entry, Lexicon
from proofreader.mongolian.script.shapes import LONGEST_SHAPE, shape_key
from proofreader.mongolian.script.spelling import gender, is_suffix

SHORTEST_HEAD, LONGEST_TAIL = 4, 6


class Example(NamedTuple):
    key: str
    spelling: str
    weight: float  # how many times an epoch shows it, on average


def split_examples(lexicon: Lexicon) -> dict[str, list[Example]]:
    """Train, dev and test. Dev and test each take one in sixteen of the words on which two sources agree.

    A held-out word is absent from training in every shape, and so is every other word of its shape.
    """
    splits: dict[str, list[Example]] = {"train": [], "dev": [], "test": []}
    for key in sorted(lexicon):
        best = lexicon[key][0]
        part = {0: "dev", 1: "test"}.get(zlib.crc32(best.spelling.encode()) % 16)
        if part and best.sources >= 2 and not is_suffix(best.spelling):
            splits[part].append(Example(key, best.spelling, 1.0))
    held_out = {text for example in splits["dev"] + splits["test"] for text in (example.key, example.spelling)}
    for key in sorted(lexicon):
        if key not in held_out and len(key) <= LONGEST_SHAPE:
            entries = [entry for entry in lexicon[key] if entry.spelling not in held_out]
            votes = sum(entry.votes for entry in entries)
            splits["train"] += [Example(key, e.spelling, _trust(e) * e.votes / votes) for e in entries]
    return splits


def crossings(examples: Sequence[Example], share: float, held_out: Collection[str], seed: int) -> Iterator[Example]:
    """Made-up words: the head of one word and the tail of another, joined where both have the same two letters.

    They show each stem under more endings than the lexicon has, so that the network knows it under a new one.
    """
    chance = random.Random(seed)
    tails = defaultdict(list)
    for example in examples:
        for cut in range(max(SHORTEST_HEAD, len(example.spelling) - LONGEST_TAIL), len(example.spelling)):
            tails[_joint(example.spelling[:cut])].append(example.spelling[cut:])
    for _, spelling, weight in examples:
        if len(spelling) >= SHORTEST_HEAD and chance.random() < share * min(weight, 1):
            head = spelling[: chance.randint(max(SHORTEST_HEAD, len(spelling) - 4), len(spelling))]
            if fitting := tails.get(_joint(head)):
                word = head + chance.choice(fitting)
                if (key := shape_key(word)) not in held_out and len(key) <= LONGEST_SHAPE:
                    yield Example(key, word, 1.0)


def _joint(head: str) -> tuple[str, str]:
    return gender(head), head[-2:]


def _trust(entry: Entry) -> float:
    if entry.prose or entry.sources >= 2:
        return 1.5
    return 0.4 if entry.votes == 1 else 0.8  # the lyrics were converted by machine, and their rare words show it
