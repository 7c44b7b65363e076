"""Work cut into like portions."""

from collections.abc import Mapping
from itertools import pairwise
from math import ceil

import numpy as np


def even_shares[Item](sizes: Mapping[Item, int], count: int) -> list[list[Item]]:
    """At most `count` groups of about equal total. Items of like size go together, the largest first."""
    shares: list[list[Item]] = [[] for _ in range(count)]
    done, total = 0, sum(sizes.values()) + 1
    for item in sorted(sizes, key=sizes.__getitem__, reverse=True):
        shares[(done + sizes[item] // 2) * count // total].append(item)
        done += sizes[item]
    return [share for share in shares if share]


def even_slices(lengths: np.ndarray, size: int, workers: int = 1) -> list[tuple[slice, slice]]:
    """Cut sequences that lie end to end into batches of about `size` at most, the same number for each worker.

    Gives each batch as a slice of the sequences, and as a slice of their items.
    """
    bounds = np.append(0, lengths.cumsum())
    count = workers * ceil(bounds[-1] / (workers * size))
    cuts = np.unique((bounds[1:] - lengths / 2).searchsorted(np.linspace(0, bounds[-1], count + 1))).tolist()
    return [(slice(first, last), slice(bounds[first], bounds[last])) for first, last in pairwise(cuts)]
