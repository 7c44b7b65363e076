"""Where characters, words and paragraphs start and end. Each search reads only the text near its offset."""

import re

from PySide6.QtCore import QTextBoundaryFinder

from proofreader.gui.editor.utf16 import Utf16
from proofreader.text.changes import Span
from proofreader.text.scripts import HAN, MONGOLIAN

LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
LINE_END = re.compile(f"\r\n|[{LINE_ENDS}]")
JOINERS = "\u202f\u200c\u200d"  # belong to a Mongolian word, though they lie outside its block

_REACH = 128
# A Mongolian word with its suffixes, a run of Han, any other word, a run of spaces, or one other character.
_WORD = f"(?:(?![\u1800-\u1805])[{MONGOLIAN}{JOINERS}])+|[{HAN}]+|[^\\W{HAN}{MONGOLIAN}]+|[ \t\u3000]+|\r\n|(?s:.)"


def character_at(text: str, offset: int) -> Span:
    """The character, as a reader sees it, that holds `offset`: an emoji, a letter with its marks, a CRLF."""
    first = max(0, offset - _REACH)
    near = text[first : offset + _REACH]
    if offset >= len(text):
        return len(text), len(text)
    units, finder = Utf16(near), QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, near)
    finder.setPosition(units.to_qt(offset - first))
    end = units.from_qt(finder.toNextBoundary())
    return first + units.from_qt(finder.toPreviousBoundary()), first + end


def word_at(text: str, offset: int) -> Span:
    if not text:
        return 0, 0
    offset = min(offset, len(text) - 1)
    words = re.compile(_WORD).finditer(text, max(0, offset - _REACH), offset + _REACH)
    start, end = next(word.span() for word in words if word.end() > offset)
    return character_at(text, start)[0], character_at(text, end - 1)[1]


def next_word(text: str, offset: int) -> int:
    end = word_at(text, offset)[1]
    return word_at(text, end)[1] if text[end : end + 1] == " " else end


def previous_word(text: str, offset: int) -> int:
    start = word_at(text, max(0, offset - 1))[0]
    return word_at(text, start - 1)[0] if start and text[start] == " " else start


def paragraph_start(text: str, offset: int, limit: int = 0) -> int:
    """Where the paragraph that holds `offset` starts, or `limit` if that is later."""
    for line_end in LINE_ENDS:
        limit = max(limit, text.rfind(line_end, limit, offset) + 1)
    return limit


def paragraph_at(text: str, offset: int) -> Span:
    line_end = LINE_END.search(text, offset)
    return paragraph_start(text, offset), line_end.start() if line_end else len(text)


def outside_line_end(text: str, offset: int) -> int:
    """`offset`, unless it lies past the end or between a CR and its LF."""
    offset = max(0, min(offset, len(text)))
    return offset - 1 if offset and text[offset - 1 : offset + 1] == "\r\n" else offset
