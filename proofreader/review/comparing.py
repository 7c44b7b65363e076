"""The corrections between two versions of a text."""

from __future__ import annotations

from proofreader.text.differences import Edit, differences

_FURTHEST_SWAP = 4  # characters between the two halves of a transposition


def changed_passages(old: str, new: str) -> list[Edit]:
    """The differences as an editor would count them: 事故 → 故事 is one correction, not a deletion and an insertion."""
    edits: list[Edit] = []
    for edit in differences(old, new):
        if edits and edit.start - edits[-1].end <= _FURTHEST_SWAP:
            last, between = edits[-1], old[edits[-1].end : edit.start]
            if not between or sorted(last.old + edit.old) == sorted(last.new + edit.new):
                edits[-1] = Edit(last.start, last.old + between + edit.old, last.new + between + edit.new)
                continue
        edits.append(edit)
    return edits
