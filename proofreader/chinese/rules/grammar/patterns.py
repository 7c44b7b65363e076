"""Rules that are a list of patterns. The patterns are in Simplified, and find Traditional text too."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from proofreader.chinese.rules.words.script import count_scripts
from proofreader.chinese.script import convert
from proofreader.chinese.segmentation import fit
from proofreader.messages import Message
from proofreader.rule import Context, Rule, RuleMatch

IN = r"[^，。！？；：,;:!?\n“”「」]"  # within a clause
QUOTING = r"[^，。！？；：,;:!?\n]"  # the same, with quoted words
STOP = r"(?=[，。！？；,;!?\n]|$)"
SENTENCE, CLAUSE = "。！？\n“「", "。！？\n“「，；："  # what stands before their start

_FIRST_WORDS = re.compile(r"\(\?P<[xy]>([\w|]+)\)")

grammar_rule = partial(Rule, kind="grammar", language="chinese", scope="paragraph", counts=[count_scripts])


class Pattern(NamedTuple):
    """The group `x` is underlined and becomes `right`, and the group `y` is what it clashes with.

    It starts with one of them, which lists plain words. So one search of a text serves all patterns, and each is
    compiled only if a text has one of its words.
    """

    regex: str
    right: str = ""
    after: str = ""  # characters, one of which must stand before it
    not_after: str = ""

    @property
    def first_words(self) -> list[str]:
        match = _FIRST_WORDS.match(self.regex)
        assert match, self.regex
        return match[1].split("|")


class PatternFinder:
    def __init__(self, why: Message, *patterns: Pattern) -> None:
        self._why = why
        self._patterns: dict[str, list[Pattern]] = {}
        for pattern in patterns:
            for word in pattern.first_words:
                self._patterns.setdefault(word, []).append(pattern)

    def __call__(self, text: str, context: Context) -> Iterator[RuleMatch]:
        simple = _simplified(text) if context.usage[count_scripts]["traditional"] else text
        done = set()
        for pattern, match in self._matches(simple):
            if match.start("x") in done or any(fit(text, *match.span(group)).straddles for group in "xy"):
                continue
            done.add(match.start("x"))
            around = slice(max(0, match.start() - 20), match.end() + 20)
            right = pattern.right if simple[around] == text[around] else convert(pattern.right, "s2tw")
            x, y = (text[slice(*match.span(group))] for group in "xy")
            yield RuleMatch(*match.span("x"), (right,), 0.75, Message(self._why.template, word=x, other=y))

    def _matches(self, text: str) -> Iterator[tuple[Pattern, re.Match[str]]]:
        search = _compiled("|".join(sorted(self._patterns, key=len, reverse=True)))
        for word in search.finditer(text):
            at = word.start()
            before = ("\n" + text[max(0, at - 4) : at]).rstrip(" \u3000")[-1]
            for pattern in self._patterns[word[0]]:
                fits = (before in pattern.after or not pattern.after) and before not in pattern.not_after
                if fits and (match := _compiled(pattern.regex).match(text, at)):
                    yield pattern, match


@lru_cache(maxsize=1)  # the rules read the same text in turn
def _simplified(text: str) -> str:
    return convert(text, "t2s")


_compiled = cache(re.compile)
