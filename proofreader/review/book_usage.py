"""What the rules count in all the files of a book, so that each is checked for consistency with the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from proofreader.rule import Count, Usage


def total_usage(usages: Iterable[Usage]) -> Usage:
    """Their sum, in linear time."""
    counts: dict[Count, Counter[Any]] = defaultdict(Counter)
    for usage in usages:
        for count, counted in usage.counts.items():
            counts[count].update(counted)
    return Usage(dict(counts))


def usage_of_others(total: Usage, own: Usage) -> Usage:
    return Usage({count: rest for count, counted in total.counts.items() if (rest := counted - own[count])})
