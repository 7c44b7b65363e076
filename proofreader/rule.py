"""What the engine asks of a rule. `docs/architecture.md` has a whole example."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from proofreader.dictionary import Dictionary
from proofreader.finding import Finding, Kind
from proofreader.messages import Message
from proofreader.options import Options
from proofreader.text.scripts import Language

# What a finder is given to read, without markup:
#   sentence    one sentence of the rule's language
#   paragraph   a run of paragraphs in any script, one a line; a match may depend on its own and on those next to it
#   document    all of the text; while the writer types, its matches move along until the next pause
Scope = Literal["sentence", "paragraph", "document"]
Count = Callable[[str], Counter[Any]]  # reads a whole document


@dataclass(frozen=True)
class Usage:
    """What the rules counted in their survey of a document. That of a book is the sum of its files'."""

    counts: Mapping[Count, Counter[Any]] = field(default_factory=dict)

    def __getitem__(self, count: Count) -> Counter[Any]:
        """Empty until the document has been surveyed."""
        return self.counts.get(count, Counter())

    def __add__(self, other: Usage) -> Usage:
        return Usage({count: self[count] + other[count] for count in {*self.counts, *other.counts}})


class Context(NamedTuple):
    """What a finder may know besides its text."""

    usage: Usage
    dictionary: Dictionary
    options: Options


class RuleMatch(NamedTuple):
    """A finding as its finder gives it, with offsets into the text that the finder read."""

    start: int
    end: int
    suggestions: tuple[str, ...]  # may be empty
    confidence: float
    message: Message


class Example(NamedTuple):
    wrong: str
    right: str | None = None  # after the rule's first suggestions; None if it makes none
    dictionary: Dictionary = Dictionary()


@dataclass(frozen=True, kw_only=True)
class Rule:
    id: str  # users store it, so it never changes
    title: Message
    kind: Kind
    language: Language | None  # the rule runs if the document has that script; with None, always
    examples: Sequence[Example]
    leaves_alone: Sequence[str] = ()  # texts that it must not flag
    on_by_default: bool = True
    scope: Scope = "sentence"
    # None if the language's model reports it. Finders and counts keep no state: two threads may be in one at once.
    find: Callable[[str, Context], Iterable[RuleMatch]] | None = None
    counts: Sequence[Count] = ()  # what `find` looks up in `Context.usage`; each runs once, however many rules name it
    join: Callable[[Sequence[Finding], str], list[Finding]] | None = None  # merges neighbours among the final findings

    def is_on(self, options: Options) -> bool:
        return self.id not in options.disabled_rules and (self.on_by_default or self.id in options.enabled_rules)
