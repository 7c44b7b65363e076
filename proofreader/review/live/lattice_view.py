"""A lattice in the form that the side panel draws."""

from bisect import bisect_left

import numpy as np

from proofreader.lattice import Column, Lattice
from proofreader.review.live.protocol import Cell, Position

REACH = 100  # positions sent on each side of the caret; an unpunctuated sentence can fill a book


def positions(lattice: Lattice, caret: int, shift: int) -> list[Position]:
    """The columns around `caret`, with their offsets moved by `shift`."""
    middle = bisect_left([column.end for column in lattice.columns], caret)
    near = range(max(0, middle - REACH), min(len(lattice.columns), middle + REACH))
    orders = {index: _order(lattice.columns[index]) for index in near}
    result = []
    for index, order in orders.items():
        column = lattice.columns[index]
        cells = [Cell(c.text, c.reading, c.probability) for c in (column.candidates[i] for i in order)]
        edges = _scaled(lattice.edges[index][np.ix_(order, orders[index + 1])]) if index + 1 in near else []
        result.append(
            Position(column.start + shift, column.end + shift, cells, order.index(lattice.best[index]), edges)
        )
    return result


def _order(column: Column) -> list[int]:
    return sorted(range(len(column.candidates)), key=lambda i: (i != column.typed, -column.candidates[i].score))


def _scaled(scores: np.ndarray) -> list[list[float]]:
    allowed = np.isfinite(scores)
    if not allowed.any() or not np.ptp(scores[allowed]):
        return (allowed / 2).tolist()
    return np.where(allowed, (scores - scores[allowed].min()) / np.ptp(scores[allowed]), 0).tolist()
