"""What the masks of LaTeX and HTML share. In both, a line end is only a space."""

import re
from collections.abc import Iterable

from proofreader.messages import Message
from proofreader.text.prose import BREAK, SKIP, join_lines, mask_addresses

SOFT_END = "\r"  # stands for a line end of the source until `flowed` has read it
_GAP = re.compile(f"(?<![ \t{SOFT_END}{SKIP}]){SKIP}*+[ \t{SOFT_END}][ \t{SOFT_END}{SKIP}]*+")


def masked(text: str, masks: Iterable[tuple[int, str]]) -> str:
    """`text` with each mask at its offset. They come in order and do not overlap."""
    pieces, done = [], 0
    for start, mask in masks:
        pieces += [text[done:start], mask]
        done = start + len(mask)
    return "".join([*pieces, text[done:]])


def flowed(prose: str) -> str:
    """`prose` as it is typeset: a run of white space is one space, or none where a Chinese line was wrapped."""
    masks, wraps = [], []
    for gap in _GAP.finditer(prose):
        (start, end), found = gap.span(), gap.group()
        if not start or end == len(prose) or BREAK in (prose[start - 1], prose[end]):
            masks.append((start, BREAK * len(found)))
        elif SOFT_END in found:
            wraps.append((start, end))
        elif found != " ":
            masks.append((start, " ".rjust(len(found) - len(found.lstrip(SKIP)) + 1, SKIP).ljust(len(found), SKIP)))
    # Addresses first, or one at the end of a line would run on into the next.
    return join_lines(mask_addresses(masked(prose, masks)), wraps)


def unclosed_notes(text: str, offset: int | None) -> list[Message]:
    if offset is None:
        return []
    line = len(re.findall("\r\n?|\n", text[:offset])) + 1
    return [Message("The markup that opens in line {line} is never closed, so some text may go unchecked.", line=line)]
