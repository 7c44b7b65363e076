"""Text as an array, for the steps that look at every character."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np

_LAST = 0xFFFF  # stands for all beyond it, which are too rare to matter here


def code_points(text: str) -> np.ndarray:
    import numpy as np  # here, so that listing the rules does not load it

    from proofreader.chinese import vocabulary

    return np.minimum(vocabulary.code_points(text), _LAST).astype(np.int64)


def lookup(values: Mapping[str, int]) -> np.ndarray:
    """To index with `code_points`. Other characters give 0."""
    import numpy as np

    found = np.zeros(_LAST + 1, np.int64)
    for characters, value in values.items():
        found[code_points(characters)] = value
    found[_LAST] = 0
    return found


def stretches(values: np.ndarray, length: int) -> np.ndarray:
    """A number for each stretch of up to three values below 65,536, by its start."""
    count = max(0, len(values) - length + 1)
    return sum((values[at : at + count] << 16 * at for at in range(1, length)), values[:count])
