"""The network's sizes and the meaning of its tables, for code that must not import torch."""

from enum import IntEnum

WIDTH, HEADS, LAYERS = 768, 12, 12
STAGES = (4, 6, 8, 10, 12)  # after these layers a clean sentence may leave; sooner misses doubled words
TOP_K = 6
CLUES = 33  # numbers known of each candidate, besides the network's states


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
