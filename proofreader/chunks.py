"""Work cut into like portions."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def chunks(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """`itertools.batched` needs Python 3.12."""
    return [items[first : first + size] for first in range(0, len(items), size)]


def even_shares(sizes: Mapping[Item, int], count: int) -> list[list[Item]]:
    """At most `count` groups of about equal total. Items of like size go together, the largest first."""
    shares: list[list[Item]] = [[] for _ in range(count)]
    done, total = 0, sum(sizes.values()) + 1
    for item in sorted(sizes, key=sizes.__getitem__, reverse=True):
        shares[(done + sizes[item] // 2) * count // total].append(item)
        done += sizes[item]
    return [share for share in shares if share]
