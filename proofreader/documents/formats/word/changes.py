"""The edits of one block."""

from proofreader.documents.formats.word.markup import OBJECT
from proofreader.text.differences import Edit, differences, joined


def find_edits(old: str, new: str) -> list[Edit]:
    """What turns `old` into `new`, in order. Both have the same objects, and no edit touches one."""
    start, edits = 0, list[Edit]()
    for before, after in zip(old.split(OBJECT), new.split(OBJECT), strict=True):
        edits += differences(before, after, start)
        start += len(before) + 1
    return joined(edits)
