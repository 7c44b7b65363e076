"""A labelled sentence: what was typed, and what to do at each of its tokens."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher

from proofreader.chinese.layout import GAPS, SWAPS, EditTag

_GAP_OF_SIZE = {size: edit for edit, size in GAPS.items()}


@dataclass(slots=True)
class Sample:
    edited: bool = True  # whether what has no label can be trusted
    typed: str = ""
    replace: dict[int, str] = field(default_factory=dict)  # offset -> the right character
    edits: dict[int, EditTag] = field(default_factory=dict)
    missing: dict[int, str] = field(default_factory=dict)
    doubtful: list[int] = field(default_factory=list)  # unlabelled, but in a word that is often a mistake

    @classmethod
    def from_pair(cls, typed: str, correct: str, edited: bool = True) -> Sample:
        example = cls(edited)
        if len(typed) == len(correct):
            example.add(typed, correct)
            return example
        for _, i, j, m, n in SequenceMatcher(None, typed, correct, autojunk=False).get_opcodes():
            example.add(typed[i:j], correct[m:n])
        example.settle()
        return example

    def add(self, typed: str, correct: str) -> None:
        """Append a stretch. Where the lengths differ, the surplus is at its end."""
        at = len(self.typed)
        self.typed += typed
        if typed == correct:
            return
        i = 0
        while i < min(len(typed), len(correct)):
            i += 1 if typed[i] == correct[i] else self._change(at + i, typed[i:], correct[i:])
        self.edits |= dict.fromkeys(range(at + len(correct), at + len(typed)), EditTag.EXTRA)
        if lost := correct[len(typed) :]:
            self.missing[at + len(typed)] = lost
            self.edits[at + len(typed)] = _GAP_OF_SIZE.get(len(lost), EditTag.TWO_MISSING_BEFORE)

    def _change(self, at: int, typed: str, correct: str) -> int:
        """Label the difference that both start with. Gives its length."""
        for edit, (first, second) in SWAPS.items():
            if len(typed) >= first + second and correct.startswith(typed[first : first + second] + typed[:first]):
                self.edits[at] = edit
                return first + second
        self.replace[at] = correct[0]
        return 1

    def settle(self) -> None:
        """Of two equal copies, make the second the extra one, so that the label is never a coin toss."""
        for start in sorted(self.edits):
            while self.edits.get(start) == EditTag.EXTRA and self.edits.get(start - 1) != EditTag.EXTRA:
                end = start
                while self.edits.get(end) == EditTag.EXTRA:
                    end += 1
                if self.typed[start] != self.typed[end : end + 1] or end in self.edits or end in self.replace:
                    break
                self.edits[end] = self.edits.pop(start)
                start += 1

    def changed(self) -> str:
        """Every character that a label takes away or brings."""
        spans = {at: sum(SWAPS.get(edit, (edit == EditTag.EXTRA,))) for at, edit in self.edits.items()}
        taken = (self.typed[at : at + size] for at, size in (spans | dict.fromkeys(self.replace, 1)).items())
        return "".join([*taken, *self.replace.values(), *self.missing.values()])
