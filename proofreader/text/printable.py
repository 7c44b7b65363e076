"""Show a user's text without letting a terminal or a viewer act on it."""

import re

# Controls, changes of direction, and what no encoding or XML can hold.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda match: match.group().encode("unicode_escape").decode(), text)
