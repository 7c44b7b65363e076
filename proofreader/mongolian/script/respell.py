"""Write a plain form so that it has exactly a given shape, changing as little of what was typed as possible.

This is where the guarantee comes from: nothing is suggested as an encoding fix unless the shaper gives it the shape
of the typed word. Everything here is in transliteration.
"""

import os
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from proofreader.mongolian.script.shapes import shape_of_reading
from proofreader.mongolian.script.spelling import LATIN_MARKS, pieces, plain

LATIN_SELECTORS = "¹²³⁴"
_SELECTOR = re.compile(f"[{LATIN_SELECTORS}]")
_MARK = re.compile(f"[{LATIN_MARKS}]")


def respell(typed: str, spelling: str, shape: str, forms: Sequence[str] = ()) -> str | None:
    """`spelling` in `shape`, with the conventions of `typed`. `forms` are the ways in which the sources write it."""
    starts = []
    for attempt in attempts(typed, spelling, forms):
        if plain(attempt) == spelling:
            if shape_of_reading(attempt) == shape:
                return attempt
            starts.append(attempt)
    return next(filter(None, (_adjust(start, spelling, shape) for start in dict.fromkeys(starts))), None)


def attempts(typed: str, spelling: str, forms: Sequence[str]) -> Iterator[str]:
    """The obvious ways to write `spelling` in the place of `typed`, the closest first."""
    was = plain(typed)
    if len(typed) == len(was) == len(spelling) and "š" not in typed and "_" not in typed[:1] and "-" not in typed[1:]:
        yield spelling  # most words show no convention at all
    else:
        carried = _transplant(typed, was, spelling)
        if carried in forms:
            yield carried
        yield _transplant(typed, was, spelling, drop=_SELECTOR)
    joiner = typed[0] if spelling[0] == "-" and typed[0] in "-_" else spelling[0]
    for form in (*forms, spelling):
        yield joiner + form[1:]


def _transplant(typed: str, was: str, spelling: str, drop: re.Pattern[str] | None = None) -> str:
    """Keep what was typed for each letter that stays. A letter that changes keeps its marks, but for `drop`."""
    old = pieces(typed)
    if len(old) != len(was):
        return spelling
    blocks: Sequence[tuple[str, int, int, int, int]] = [("", 0, len(was), 0, len(was))]
    if len(was) != len(spelling):
        blocks = SequenceMatcher(None, was, spelling, autojunk=False).get_opcodes()
    new = list(spelling)
    for _, first, last, start, end in blocks:
        if last - first == end - start:
            for at, i in enumerate(range(first, last), start):
                if was[i] == spelling[at]:
                    new[at] = old[i]
                else:
                    marks = "".join(_MARK.findall(old[i]))
                    new[at] += drop.sub("", marks) if drop else marks
    return "".join(new)


def _adjust(reading: str, spelling: str, shape: str) -> str | None:
    """Change marks one at a time, each time so that more of the shape is right from the top."""

    def progress(attempt: str) -> tuple[int, bool]:
        got = shape_of_reading(attempt)
        return len(os.path.commonprefix([got + "$", shape + "$"])), got[-1:] == shape[-1:]

    reached = progress(reading)
    while reached[0] <= len(shape):
        best = max((move for move in _moves(reading, shape) if plain(move) == spelling), key=progress, default=reading)
        if progress(best) <= reached:
            return None
        reading, reached = best, progress(best)
    return reading


def _moves(reading: str, shape: str) -> Iterator[str]:
    """Every single change of a convention, then of a mark. Earlier ones win a tie."""
    for i, letter in enumerate(reading):
        before, after = reading[:i], reading[i + 1 :]
        if letter in LATIN_MARKS:
            yield before + after
        for variant in {"i": ("yi", "ii"), "s": ("š",), "š": ("s",), "y": ("",)}.get(letter, ()):
            yield before + variant + after
    for i, letter in enumerate(reading):
        if letter not in LATIN_MARKS + "-_":
            yield from (reading[: i + 1] + mark + reading[i + 1 :].lstrip(LATIN_SELECTORS) for mark in LATIN_SELECTORS)
    for mark in "~+|":
        if mark in shape:
            yield from (reading[:i] + mark + reading[i:] for i in range(len(reading), -1, -1))
