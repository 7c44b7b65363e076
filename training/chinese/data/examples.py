"""A labelled sentence: what was typed, and what to do at each of its tokens."""

from dataclasses import dataclass, field
from difflib import SequenceMatcher

from proofreader.chinese.layout import Edit


@dataclass(slots=True)
class Sample:
    edited: bool = True  # whether what has no label can be trusted
    typed: str = ""
    replace: dict[int, str] = field(default_factory=dict)  # offset -> the right character
    edits: dict[int, Edit] = field(default_factory=dict)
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
        self.replace |= {at + i: new for i, (old, new) in enumerate(zip(typed, correct, strict=False)) if old != new}
        self.edits |= dict.fromkeys(range(at + len(correct), at + len(typed)), Edit.EXTRA)
        if lost := correct[len(typed) :]:
            self.missing[at + len(typed)] = lost
            self.edits[at + len(typed)] = Edit.MISSING_BEFORE

    def settle(self) -> None:
        """Of two equal copies, make the second the extra one, so that the label is never a coin toss."""
        for start in sorted(self.edits):
            while self.edits.get(start) == Edit.EXTRA and self.edits.get(start - 1) != Edit.EXTRA:
                end = start
                while self.edits.get(end) == Edit.EXTRA:
                    end += 1
                if self.typed[start] != self.typed[end : end + 1] or end in self.edits or end in self.replace:
                    break
                self.edits[end] = self.edits.pop(start)
                start += 1

    def changed(self) -> str:
        """Every character that a label takes away or brings."""
        taken = (self.typed[at] for at in {*self.replace, *self.edits} - self.missing.keys())
        return "".join([*taken, *self.replace.values(), *self.missing.values()])
