"""Qt counts UTF-16 units where everything else here counts code points. This is the only place that converts."""

from bisect import bisect_left
from itertools import accumulate


class Utf16:
    """Positions in a short text, in both counts."""

    def __init__(self, text: str) -> None:
        self._units: list[int] | range = range(len(text) + 1)
        if len(text.encode("utf-16-le", "surrogatepass")) != 2 * len(text):
            self._units = [0, *accumulate(2 if character > "\uffff" else 1 for character in text)]

    def to_qt(self, index: int) -> int:
        return self._units[index]

    def from_qt(self, position: int) -> int:
        return min(bisect_left(self._units, position), len(self._units) - 1)
