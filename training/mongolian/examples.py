"""What the network learns from, and the words that are held out to measure it."""

from __future__ import annotations

import zlib
from typing import NamedTuple

from proofreader.mongolian.lexicon import Entry, Lexicon
from proofreader.mongolian.shapes import LONGEST_SHAPE
from proofreader.mongolian.spelling import is_suffix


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


def _trust(entry: Entry) -> float:
    if entry.prose or entry.sources >= 2:
        return 1.5
    return 0.4 if entry.votes == 1 else 0.8  # the lyrics were converted by machine, and their rare words show it
