"""The protocol's lines and UTF-16 columns, and the edits that it states in them."""

import re
from bisect import bisect_right
from os.path import commonprefix

from lsprotocol import types

from proofreader.servers.utf16 import Utf16
from proofreader.text.changes import Span, Splice

_LINE_END = re.compile("\r\n?|\n")  # pygls's own documents also end a line at a form feed or U+2028, as no editor does


class Positions:
    def __init__(self, text: str) -> None:
        line_ends = [match.span() for match in _LINE_END.finditer(text)]
        self._starts = [0, *(end for _, end in line_ends)]
        self._ends = [*(start for start, _ in line_ends), len(text)]
        self._utf16 = Utf16(text)

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self._position(start), self._position(end))

    def span(self, within: types.Range) -> Span:
        start, end = sorted((self._offset(within.start), self._offset(within.end)))
        return start, end

    def _position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._utf16.units(offset) - self._utf16.units(self._starts[line]))

    def _offset(self, position: types.Position) -> int:
        """Past the end of a line or of the text, that end."""
        if position.line >= len(self._starts):
            return self._ends[-1]
        units = self._utf16.units(self._starts[position.line]) + position.character
        return min(self._utf16.offset(units), self._ends[position.line])


def difference(old: str, new: str) -> Splice:
    """For an editor that sends the whole text each time."""
    start = len(commonprefix([old, new]))
    kept = len(commonprefix([old[start:][::-1], new[start:][::-1]]))
    return Splice(start, len(old) - kept, new[start : len(new) - kept])
