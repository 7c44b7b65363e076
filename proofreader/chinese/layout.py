"""The network's sizes and the meaning of its tables, for code that must not import torch."""

from dataclasses import dataclass
from enum import IntEnum

TOP_K = 6
CLUES = 33  # numbers known of each candidate, besides the network's states
PARTICLES = "的地得"
SWAPS = ((1, 1), (1, 2), (2, 1), (2, 2))  # so many characters change places with so many after them


@dataclass(frozen=True)
class Config:
    """Stored in the checkpoint. The defaults are BERT-base."""

    width: int = 768
    heads: int = 12
    # After these layers a clean sentence may leave. Sooner misses doubled words.
    stages: tuple[int, ...] = (4, 6, 8, 10, 12)


class Sound(IntEnum):
    """How two syllables are related, closest first."""

    SAME = 0
    FUZZY = 1  # zh/z, n/l, -ng and the like
    ONE_LETTER = 2
    SAME_INITIAL = 3
    SAME_FINAL = 4
    UNRELATED = 5


class Edit(IntEnum):
    NONE = 0
    EXTRA = 1
    MISSING_BEFORE = 2
