"""Both protocols count UTF-16 units, where findings count code points."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class Utf16:
    """Offsets into a text of any length, in both counts."""

    def __init__(self, text: str) -> None:
        self._offsets = [match.start() for match in _TWO_UNITS.finditer(text)]
        self._units = [offset + earlier for earlier, offset in enumerate(self._offsets)]

    def units(self, offset: int) -> int:
        return offset + bisect_left(self._offsets, offset)

    def offset(self, units: int) -> int:
        """In the middle of a character, its start."""
        return units - bisect_left(self._units, units)
