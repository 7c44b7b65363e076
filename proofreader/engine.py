"""Text in, findings out.

The rules that need no model take two steps: `usage` counts what the document writes, and `match` runs their finders.
The models take two as well: `analyse` reads one sentence at a time and caches the result by its text, and `survey`
gathers what all of them show. `judge` makes the final findings of both. `check` does it all; an editor takes the steps
itself, so that an edit costs only the sentences that it touched.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any

from proofreader.analyser import Analyser, ResultCache
from proofreader.checker import Checker
from proofreader.dictionary import Dictionary
from proofreader.finding import UNSURE, Finding, without_overlaps
from proofreader.lattice import Lattice
from proofreader.messages import Message
from proofreader.mongolian.script import unchecked_scripts
from proofreader.options import Device, Options
from proofreader.rule import Context, Rule, Usage
from proofreader.rules.matching import count_usage, match_rules
from proofreader.rules.mentions import may_be_meant
from proofreader.rules.other_languages import language_notes, outside_other_languages
from proofreader.rules.registry import RULES
from proofreader.text.changes import Span
from proofreader.text.prose import plain_prose
from proofreader.text.scripts import Language
from proofreader.text.sentences import Sentence, split_sentences

CHARACTERS_A_STEP = 20_000  # enough to sort into even batches, few enough for a lively progress bar

Survey = Mapping[Language, Any]
Progress = Callable[[int, int], None]  # sentences done, sentences in all


class Proofreader:
    """Checks text. Each language's model loads when it is first needed. Use an instance from one thread at a time."""

    def __init__(
        self,
        *,
        device: Device = "auto",
        options: Options | None = None,
        dictionary: Dictionary | None = None,
        checkers: Mapping[Language, Checker[Any, Any]] | None = None,  # to try a checkpoint other than the bundled one
        cache: ResultCache | None = None,  # keeps the models' results beyond this process
    ) -> None:
        self.options = options or Options()
        self.dictionary = dictionary or Dictionary()
        self._analyser = Analyser(device, checkers or {}, cache)

    @property
    def device(self) -> str:
        return self._analyser.device

    def using(self, options: Options, dictionary: Dictionary) -> Proofreader:
        """A proofreader with other settings. It shares this one's models and cache, and so costs nothing to make."""
        other = copy(self)
        other.options, other.dictionary = options, dictionary
        return other

    def check(
        self, text: str, *, prose: str | None = None, progress: Progress | None = None, others: Usage | None = None
    ) -> list[Finding]:
        """The findings in `text`, in order.

        `prose` is `text` with its markup masked, if it has any. `others` is the `usage` of the rest of its book.
        """
        prose = plain_prose(text) if prose is None else prose
        matched = self.match(text, prose, self.usage(prose) + (others or Usage()))
        sentences = list(split_sentences(prose))
        analyses = self.analyse(sentences, progress)
        return self.judge(text, prose, sentences, analyses, self.survey(sentences, analyses), matched)

    def notes(self, text: str, *, prose: str | None = None) -> list[Message]:
        """What the writer should know about the check of `text`, such as what was left alone. Ask after `check`."""
        prose = plain_prose(text) if prose is None else prose
        return list(dict.fromkeys([*language_notes(prose), *unchecked_scripts(prose), *self._analyser.notes()]))

    def lattice(
        self,
        text: str,
        offset: int,
        pinned: Mapping[int, str] | None = None,
        *,
        prose: str | None = None,
        survey: Survey | None = None,
    ) -> Lattice | None:
        """The lattice of the sentence at `offset`, or None if there is none.

        `pinned` maps a column's start to the candidate that the path must take there.
        """
        prose = plain_prose(text) if prose is None else prose
        around = split_sentences(prose, prose.rfind("\n", 0, offset) + 1)
        sentence = _sentence_at(around, prose, offset)
        if sentence is None:
            return None
        inside = {sentence.span(i, i + 1)[0]: i for i in range(len(sentence.text))} if pinned else {}
        pins = {inside[start]: chosen for start, chosen in (pinned or {}).items() if start in inside}
        analyses = self.analyse([sentence])
        survey = survey or self.survey([sentence], analyses)
        evidence = self._evidence(survey, sentence.language)
        lattice = self._analyser.run(
            sentence.language,
            lambda checker: checker.lattice(sentence.text, pins, evidence, self.dictionary, self.options),
        )
        spans = (sentence.span(column.start, column.end) for column in lattice.columns)
        placed = (
            replace(column, start=start, end=end) for column, (start, end) in zip(lattice.columns, spans, strict=True)
        )
        guarded = (f for f in self.judge(text, prose, [sentence], analyses, survey, ()) if f.confidence == UNSURE)
        return replace(lattice, columns=tuple(placed)).agreeing_with(guarded)

    def usage(self, prose: str) -> Usage:
        """What the rules count in a whole document."""
        return count_usage(self._rules_on(), prose)

    def match(self, text: str, prose: str, usage: Usage, span: Span | None = None) -> list[Finding]:
        """What the rules find, for `judge`. In a `span`, those of document scope are left out."""
        return match_rules(self._rules_on(), text, prose, Context(usage, self.dictionary, self.options), span)

    def analyse(self, sentences: Sequence[Sentence], progress: Progress | None = None) -> list[Any]:
        """The models' view of each sentence, cached. It is None where all the rules of the model are off."""
        needed = self._models_on()
        analyses: list[Any] = []
        read = accumulate(len(sentence.text) for sentence in sentences)
        for _, group in groupby(zip(read, sentences, strict=True), lambda item: item[0] // CHARACTERS_A_STEP):
            step = [sentence for _, sentence in group]
            results = iter(self._analyser.analyse([s for s in step if s.language in needed], self.options))
            analyses += (next(results) if sentence.language in needed else None for sentence in step)
            if progress:
                progress(len(analyses), len(sentences))
        return analyses

    def survey(self, sentences: Sequence[Sentence], analyses: Sequence[Any]) -> Survey:
        """What the document made of these sentences shows the models as a whole."""
        grouped: dict[Language, tuple[list[str], list[Any]]] = defaultdict(lambda: ([], []))
        needed = self._models_on()
        for sentence, analysis in zip(sentences, analyses, strict=True):
            if sentence.language in needed:
                grouped[sentence.language][0].append(sentence.text)
                grouped[sentence.language][1].append(analysis)
        return {language: self._checker(language).survey(*group) for language, group in grouped.items()}

    def judge(
        self,
        text: str,
        prose: str,
        sentences: Sequence[Sentence],
        analyses: Sequence[Any],
        survey: Survey,
        matched: Iterable[Finding],
    ) -> list[Finding]:
        """The final findings: the models' in these sentences, together with what the rules `matched` there."""
        found, needed = list(matched), self._models_on()
        for sentence, analysis in zip(sentences, analyses, strict=True):
            if sentence.language not in needed:
                continue
            evidence = self._evidence(survey, sentence.language)
            checker = self._checker(sentence.language)
            if judged := checker.judge(sentence.text, analysis, evidence, self.dictionary, self.options):
                placed = filter(None, (sentence.place(finding, text) for finding in judged))
                found += outside_other_languages(placed, prose) if sentence.language == "chinese" else placed
        on = self._rules_on()
        off = RULES.keys() - {rule.id for rule in on}
        kept = without_overlaps(finding for finding in found if finding.rule not in off)
        kept = [finding.unsure() if finding.sure and may_be_meant(finding, prose) else finding for finding in kept]
        for join in (rule.join for rule in on if rule.join):
            kept = join(kept, text)
        return kept

    def _rules_on(self) -> list[Rule]:
        return [rule for rule in RULES.values() if rule.is_on(self.options)]

    def _models_on(self) -> set[Language | None]:
        return {rule.language for rule in self._rules_on() if rule.find is None}

    def _evidence(self, survey: Survey, language: Language) -> Any:
        return survey[language] if language in survey else self._checker(language).survey([], [])

    def _checker(self, language: Language) -> Checker[Any, Any]:
        return self._analyser.checker(language)


def _sentence_at(sentences: Iterable[Sentence], prose: str, offset: int) -> Sentence | None:
    """The sentence that holds `offset` or ends there; of a mixed one, the language whose script is nearest."""
    touching = []
    for sentence in sentences:
        if sentence.start > offset:
            break
        if offset <= sentence.end:
            touching.append(sentence)
    return min(touching, key=lambda s: (offset == s.end, s.script_distance(prose, offset)), default=None)
