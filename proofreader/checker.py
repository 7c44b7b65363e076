"""What the engine asks of a language."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from proofreader.dictionary import Dictionary
from proofreader.finding import Finding
from proofreader.lattice import Lattice
from proofreader.messages import Message
from proofreader.options import Options


class Checker[Analysis, Evidence](Protocol):
    """All offsets here count from the start of the sentence."""

    def analyse(self, sentences: Sequence[str], options: Options) -> list[Analysis]:
        """Run the models. A result is cached by the sentence's text and `options.mongolian_font`."""

    def survey(self, sentences: Sequence[str], analyses: Sequence[Analysis]) -> Evidence:
        """Gather, cheaply, what the document as a whole shows. The lists may be empty."""

    def judge(
        self, sentence: str, analysis: Analysis, evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        """Decide, cheaply, what to report. The engine drops overlaps and rules that are switched off."""

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> Lattice:
        """The full lattice of the sentence, decoded around the pinned candidates."""


@runtime_checkable
class HasNotes(Protocol):
    """A checker may also have something to tell the writer about how it ran."""

    def notes(self) -> Iterable[Message]:
        """Asked after each check."""
