"""The network's shape and the meaning of its outputs and tables, for code that must not import torch."""

from dataclasses import dataclass
from enum import IntEnum

FILLERS = 8  # guesses at each character of a gap
RADIUS = 4  # tokens on each side of a doubted one that stay with it
PARTICLES = "的地得"


@dataclass(frozen=True)
class Config:
    """Stored in the checkpoint. The defaults are BERT-base."""

    width: int = 768
    heads: int = 12
    stages: tuple[int, ...] = (2, 3, 4, 6, 8, 12)  # after these layers, clean text may leave
    top_k: int = 6  # candidates besides the typed character


class Sound(IntEnum):
    """How two syllables are related, closest first."""

    SAME = 0
    FUZZY = 1  # zh/z, n/l, -ng and the like
    ONE_LETTER = 2
    SAME_INITIAL = 3
    SAME_FINAL = 4
    UNRELATED = 5


class EditTag(IntEnum):
    """What is wrong at a token, besides its spelling."""

    NONE = 0
    EXTRA = 1
    ONE_MISSING_BEFORE = 2
    TWO_MISSING_BEFORE = 3
    SWAP_1_1 = 4
    SWAP_1_2 = 5
    SWAP_2_1 = 6
    SWAP_2_2 = 7


GAPS = {EditTag.ONE_MISSING_BEFORE: 1, EditTag.TWO_MISSING_BEFORE: 2}
# From the labelled token on, so many characters change places with so many after them.
SWAPS = {EditTag.SWAP_1_1: (1, 1), EditTag.SWAP_1_2: (1, 2), EditTag.SWAP_2_1: (2, 1), EditTag.SWAP_2_2: (2, 2)}
