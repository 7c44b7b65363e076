"""Prose: a text with its markup masked, character for character, so that offsets never need a map.

A document format replaces whatever must not be checked with one of the three marks below.
"""

BREAK = "\n"  # no sentence runs across it: a paragraph end, a timestamp, a code block
OPAQUE = "\ufffc"  # part of the sentence, but never checked: inline code, a URL, a picture
SKIP = "\uffff"  # reads as if it were not there: emphasis marks, the line end of a hard-wrapped paragraph


def plain_prose(text: str) -> str:
    """The prose of plain text."""
    return text
