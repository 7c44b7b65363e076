"""The text being edited, with its history and its record of corrections.

It is a plain string of exactly the document's code points. Qt's own document would rewrite line ends and no-break
spaces; here a character changes only when an edit names it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from proofreader.finding import Finding
from proofreader.review.recorder import Amendment, Recorder
from proofreader.text.changes import Change, Span, Splice
from proofreader.text.record import Record

Guard = Callable[[str, Change], str | None]  # why this change of this text must be refused, if it must


class _Step(NamedTuple):
    change: Change  # without splices if only the record changes
    selection: Span  # where the anchor and the caret go once it is made
    amendments: list[Amendment]  # of the record, the last one first


class Buffer(QObject):
    changed = Signal(object)  # Change
    record_changed = Signal()  # sent after `changed`, and also alone
    refused = Signal(object)  # the reason

    def __init__(self, text: str = "", record: Record | None = None) -> None:
        super().__init__()
        self.text = text
        self.recorder = Recorder(record or Record(), drafting=not text)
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

    def apply(self, change: Change, selection: Span, *, typing: bool = False, accepted: Sequence[Finding] = ()) -> bool:
        """Make `change` as one undo step, which restores `selection`. Unbroken typing or deleting shares a step.

        `accepted` has the finding that each splice settles.
        """
        if all(self.text[start:end] == new for start, end, new in change.splices):
            return True
        if not self._allows(change):
            return False
        step = _Step(change.inverse(self.text), selection, [self.recorder.follow(change, self.text, accepted)])
        if typing and self._typing and (joined := _joined(self._undo[-1].change, step.change)):
            earlier = self._undo.pop()
            step = _Step(joined, earlier.selection, earlier.amendments + step.amendments)
        self._take(step, change, typing)
        return True

    def take_back(self, index: int, selection: Span) -> bool:
        """Restore what one correction replaced, as an undo step."""
        change, amendment = self.recorder.taking_back(index)
        if allowed := self._allows(change):
            self._take(_Step(change.inverse(self.text), selection, [self.recorder.amend(amendment)]), change)
        return allowed

    def amend(self, amendment: Amendment, selection: Span) -> None:
        """Change the record and not the text, as an undo step."""
        self._take(_Step(Change([]), selection, [self.recorder.amend(amendment)]), Change([]))

    def end_typing(self) -> None:
        """The next edit starts an undo step of its own."""
        self._typing = False

    def undo(self) -> Span | None:
        """Returns the selection to restore, or None if there was nothing to undo."""
        return self._travel(self._undo, self._redo)

    def redo(self) -> Span | None:
        return self._travel(self._redo, self._undo)

    def _allows(self, change: Change) -> bool:
        if reason := self.guard(self.text, change):
            self.refused.emit(reason)
        return not reason

    def _take(self, step: _Step, change: Change, typing: bool = False) -> None:
        self._undo.append(step)
        self._redo.clear()
        self._typing = typing
        self._make(change)

    def _travel(self, source: list[_Step], target: list[_Step]) -> Span | None:
        if not source:
            return None
        change, selection, amendments = source.pop()
        caret = change.splices[0].end if change.splices else selection[1]
        inverses = [self.recorder.amend(amendment) for amendment in reversed(amendments)]
        target.append(_Step(change.inverse(self.text), (caret, caret), inverses))
        self._typing = False
        self._make(change)
        return selection

    def _make(self, change: Change) -> None:
        if change.splices:
            self.text = change.apply(self.text)
            self.changed.emit(change)
        self.record_changed.emit()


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
