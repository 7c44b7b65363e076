"""The text being edited, with its history.

It is a plain string of exactly the document's code points. Qt's own document would rewrite line ends and no-break
spaces; here a character changes only when an edit names it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from proofreader.text.changes import Change, Span, Splice

Guard = Callable[[str, Change], str | None]  # why this change of this text must be refused, if it must


class _Step(NamedTuple):
    change: Change
    selection: Span  # where the anchor and the caret go once it is made


class Buffer(QObject):
    changed = Signal(object)  # Change
    refused = Signal(object)  # the reason

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.text = text
        self.guard: Guard = lambda text, change: None
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self._typing = False

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def apply(self, change: Change, selection: Span, *, typing: bool = False) -> bool:
        """Make `change` as one undo step, which restores `selection`. Unbroken typing or deleting shares a step."""
        if all(self.text[start:end] == new for start, end, new in change.splices):
            return True
        if reason := self.guard(self.text, change):
            self.refused.emit(reason)
            return False
        inverse = change.inverse(self.text)
        joined = _joined(self._undo[-1].change, inverse) if typing and self._typing else None
        self._undo.append(_Step(joined, self._undo.pop().selection) if joined else _Step(inverse, selection))
        self._redo.clear()
        self._typing = typing
        self._make(change)
        return True

    def end_typing(self) -> None:
        """The next edit starts an undo step of its own."""
        self._typing = False

    def undo(self) -> Span | None:
        """Returns the selection to restore, or None if there was nothing to undo."""
        return self._travel(self._undo, self._redo)

    def redo(self) -> Span | None:
        return self._travel(self._redo, self._undo)

    def _travel(self, source: list[_Step], target: list[_Step]) -> Span | None:
        if not source:
            return None
        change, selection = source.pop()
        caret = change.splices[0].end
        target.append(_Step(change.inverse(self.text), (caret, caret)))
        self._typing = False
        self._make(change)
        return selection

    def _make(self, change: Change) -> None:
        self.text = change.apply(self.text)
        self.changed.emit(change)


def _joined(earlier: Change, later: Change) -> Change | None:
    """One inverse for two, if the later edit goes on typing or deleting where the earlier one stopped."""
    (first,), (second,) = earlier.splices, later.splices
    if not second.text and second.start == first.end and first.start < first.end:
        return Change([Splice(first.start, second.end, first.text)])
    if first.start == first.end and second.start == second.end:
        if second.start + len(second.text) == first.start:
            return Change([second._replace(text=second.text + first.text)])
        if second.start == first.start:
            return Change([second._replace(text=first.text + second.text)])
    return None
