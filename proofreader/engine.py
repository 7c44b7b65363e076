"""Text in, findings out.

A check has three steps. `analyse` runs the models, one sentence at a time, and caches their results by its text.
`survey` gathers what the whole document shows. `judge` turns both, and the writer's dictionary, into findings.
`check` does all three; an editor calls them itself, so that an edit costs only the sentences that it touched.
"""

from __future__ import annotations

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any

from proofreader.checker import Checker, HasNotes
from proofreader.chinese.punctuation import find_punctuation, with_brackets_joined
from proofreader.devices import resolve_device
from proofreader.dictionary import Dictionary
from proofreader.finding import Finding, without_overlaps
from proofreader.lattice import Lattice
from proofreader.mentions import may_be_meant
from proofreader.messages import Message
from proofreader.mongolian.script import unchecked_scripts
from proofreader.options import Device, Options
from proofreader.other_languages import language_notes, outside_other_languages
from proofreader.prose import plain_prose
from proofreader.scripts import Language
from proofreader.sentences import Sentence, split_sentences
from proofreader.terms import find_terms

CACHED_SENTENCES = 200_000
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
    ) -> None:
        self.device = resolve_device(device)
        self.options = options or Options()
        self.dictionary = dictionary or Dictionary()
        self._checkers: dict[Language, Checker[Any, Any]] = dict(checkers or {})
        self._analyses: OrderedDict[tuple[Language, str, str | None], Any] = OrderedDict()

    def check(self, text: str, *, prose: str | None = None, progress: Progress | None = None) -> list[Finding]:
        """The findings in `text`, in order. `prose` is `text` with its markup masked, if it has any."""
        prose = plain_prose(text) if prose is None else prose
        sentences = list(split_sentences(prose))
        analyses = self.analyse(sentences, progress)
        return self.judge(text, prose, sentences, analyses, self.survey(sentences, analyses))

    def notes(self, text: str, *, prose: str | None = None) -> list[Message]:
        """What the writer should know about the check of `text`, such as what was left alone. Ask after `check`."""
        prose = plain_prose(text) if prose is None else prose
        of_checkers = [note for c in self._checkers.values() if isinstance(c, HasNotes) for note in c.notes()]
        return list(dict.fromkeys([*language_notes(prose), *unchecked_scripts(prose), *of_checkers]))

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
        evidence = self._evidence(survey or self.survey([sentence], self.analyse([sentence])), sentence.language)
        checker = self._checker(sentence.language)
        lattice = checker.lattice(sentence.text, pins, evidence, self.dictionary, self.options)
        spans = (sentence.span(column.start, column.end) for column in lattice.columns)
        placed = (
            replace(column, start=start, end=end) for column, (start, end) in zip(lattice.columns, spans, strict=True)
        )
        return replace(lattice, columns=tuple(placed))

    def analyse(self, sentences: Sequence[Sentence], progress: Progress | None = None) -> list[Any]:
        """The models' view of each sentence, from the cache where it is there."""
        analyses: list[Any] = []
        read = accumulate(len(sentence.text) for sentence in sentences)
        for _, step in groupby(zip(read, sentences, strict=True), lambda item: item[0] // CHARACTERS_A_STEP):
            analyses += self._analyse_step([sentence for _, sentence in step])
            if progress:
                progress(len(analyses), len(sentences))
        return analyses

    def survey(self, sentences: Sequence[Sentence], analyses: Sequence[Any]) -> Survey:
        """What the document made of these sentences shows as a whole."""
        grouped: dict[Language, tuple[list[str], list[Any]]] = defaultdict(lambda: ([], []))
        for sentence, analysis in zip(sentences, analyses, strict=True):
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
        span: tuple[int, int] | None = None,
    ) -> list[Finding]:
        """The findings in these sentences. Own rules and punctuation are checked in `span`, or in all of the text."""
        start, end = span or (0, len(text))
        found = list(find_terms(self.dictionary, text, prose, start, end))
        found += outside_other_languages(find_punctuation(text, prose, start, end, self.dictionary), prose)
        for sentence, analysis in zip(sentences, analyses, strict=True):
            evidence = self._evidence(survey, sentence.language)
            checker = self._checker(sentence.language)
            judged = checker.judge(sentence.text, analysis, evidence, self.dictionary, self.options)
            placed = filter(None, (sentence.place(finding, text) for finding in judged))
            found += outside_other_languages(placed, prose) if sentence.language == "chinese" else placed
        kept = without_overlaps(finding for finding in found if finding.rule not in self.options.disabled_rules)
        return with_brackets_joined([f.doubted() if f.sure and may_be_meant(f, prose) else f for f in kept], text)

    def _analyse_step(self, sentences: Sequence[Sentence]) -> list[Any]:
        font = self.options.mongolian_font
        keys = [(s.language, s.text, font if s.language == "mongolian" else None) for s in sentences]
        new = [key for key in dict.fromkeys(keys) if key not in self._analyses]
        for language in {key[0] for key in new}:
            wanted = [key for key in new if key[0] == language]
            results = self._checker(language).analyse([key[1] for key in wanted], self.options)
            self._analyses.update(zip(wanted, results, strict=True))
        for key in keys:
            self._analyses.move_to_end(key)
        analyses = [self._analyses[key] for key in keys]
        while len(self._analyses) > CACHED_SENTENCES:
            self._analyses.popitem(last=False)
        return analyses

    def _evidence(self, survey: Survey, language: Language) -> Any:
        return survey[language] if language in survey else self._checker(language).survey([], [])

    def _checker(self, language: Language) -> Checker[Any, Any]:
        if language not in self._checkers:
            self._checkers[language] = self._load(language)
        return self._checkers[language]

    def _load(self, language: Language) -> Checker[Any, Any]:
        # Imported here, so that a language that the text lacks costs nothing.
        if language == "chinese":
            from proofreader.chinese.checker import ChineseChecker

            return ChineseChecker(self.device)
        from proofreader.mongolian.checker import MongolianChecker

        return MongolianChecker(self.device)


def _sentence_at(sentences: Iterable[Sentence], prose: str, offset: int) -> Sentence | None:
    """The sentence that holds `offset` or ends there; of a mixed one, the language whose script is nearest."""
    touching = []
    for sentence in sentences:
        if sentence.start > offset:
            break
        if offset <= sentence.end:
            touching.append(sentence)
    return min(touching, key=lambda s: (offset == s.end, s.script_distance(prose, offset)), default=None)
