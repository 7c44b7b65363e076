"""The numbers that stand for shape units and letters in the network."""

from collections.abc import Sequence

import numpy as np

from proofreader.mongolian.script.shapes import UNITS
from proofreader.mongolian.script.spelling import ALPHABET

PAD, EDGE = 0, 1  # EDGE starts and ends a word
UNIT_IDS = {unit: number for number, unit in enumerate(UNITS.values(), 2)}
LETTER_IDS = {letter: number for number, letter in enumerate(ALPHABET, 2)}


def to_ids(texts: Sequence[str], ids: dict[str, int]) -> np.ndarray:
    """One row a text: its symbols' numbers, then EDGE, then padding."""
    longest = max(map(len, texts))
    return np.array([[*map(ids.__getitem__, text), EDGE, *[PAD] * (longest - len(text))] for text in texts], np.int64)
