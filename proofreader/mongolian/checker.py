"""The Mongolian checker.

`script` gives each word its shape. `candidates` finds the spellings of that shape: from the `lexicon`, from known stems
with known endings, or from the `network`. `judging` weighs them by their neighbours and by the writer's habits, and
says what to report. Each suggestion is respelled to look exactly like what was typed.

For example, muŋgul has the shape MOAGNNOL. So has moŋgol, and the lexicon lists only that.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from proofreader.dictionary import Dictionary
from proofreader.finding import Finding
from proofreader.lattice import Candidate, Column, Lattice
from proofreader.mongolian.candidates.cache import WordCache
from proofreader.mongolian.candidates.generator import CandidateGenerator
from proofreader.mongolian.candidates.spaced_suffixes import SpacedSuffixes
from proofreader.mongolian.candidates.typos import TypoFinder
from proofreader.mongolian.judging.decoding import Decoder, WordToken
from proofreader.mongolian.judging.findings import findings
from proofreader.mongolian.judging.habits import Habits
from proofreader.mongolian.judging.own_words import OwnWords
from proofreader.mongolian.script import transliterate, words
from proofreader.mongolian.script.legacy import (
    IS_MENKSOFT,
    IS_PRIVATE_USE,
    has_menksoft_word,
    without_private_use,
    without_strays,
)
from proofreader.mongolian.script.typed_word import TypedWord
from proofreader.mongolian.tables import FOLDER
from proofreader.options import Options
from proofreader.text.scripts import could_be_manchu, is_manchu

_SPACES = re.compile("[ \xa0\u3000]*")
# One space after a Latin name, a number, or a closing bracket or quotation mark.
_AFTER_FOREIGN_STEM = re.compile(r"""(?<=[A-Za-z\d)\]）》〉」』】〕”’"'%\ue25a][ \xa0])""")


@dataclass(slots=True)
class SentenceAnalysis:
    tokens: Sequence[WordToken]
    manchu: bool
    menksoft: bool  # whether it has a whole word in that code
    judged_with: tuple[Habits, Dictionary, Options] | None = None
    findings: Sequence[Finding] = ()


class MongolianChecker:
    def __init__(self, device: str = "cpu", folder: Path = FOLDER) -> None:
        self.generator = CandidateGenerator(folder, device)
        self.typos = TypoFinder(folder, self.generator)
        self.decoder = Decoder(folder)
        self._spaced_suffixes = SpacedSuffixes(self.generator)
        self._word_caches: dict[str | None, WordCache] = {}
        self._own_words = OwnWords(Dictionary())

    def analyse(self, sentences: Sequence[str], options: Options) -> list[SentenceAnalysis]:
        sentences, manchu = [*map(without_strays, sentences)], [*map(is_manchu, sentences)]
        spans = [[] if skip else self._word_spans(sentence) for sentence, skip in zip(sentences, manchu, strict=True)]
        texts = (sentence[start:end] for sentence, found in zip(sentences, spans, strict=True) for start, end in found)
        known = self._word_cache(options.mongolian_font).look_up(texts)
        analyses = []
        for sentence, found, skip in zip(sentences, spans, manchu, strict=True):
            tokens: list[WordToken] = []
            for start, end in found:
                if word := known[sentence[start:end]]:
                    follows = bool(tokens and _SPACES.fullmatch(sentence, tokens[-1].end, start))
                    if follows and tokens[-1].end < start:
                        word = self._spaced_suffixes.read(word, tokens[-1].word)
                    elif not follows and _AFTER_FOREIGN_STEM.match(sentence, start):
                        word = self._spaced_suffixes.read(word, None)
                    tokens.append(WordToken(start, end, word, follows))
            analyses.append(SentenceAnalysis(tokens, skip, has_menksoft_word(sentence)))
        return analyses

    def survey(self, sentences: Sequence[str], analyses: Sequence[SentenceAnalysis]) -> Habits:
        return replace(
            Habits.of(Counter([token.word for analysis in analyses for token in analysis.tokens])),
            writes_manchu=any(analysis.manchu for analysis in analyses),
            writes_menksoft=any(analysis.menksoft for analysis in analyses),
        )

    def judge(
        self, sentence: str, analysis: SentenceAnalysis, evidence: Habits, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        if analysis.judged_with != (evidence, dictionary, options):
            sentence, tokens = _mongolian_part(sentence, analysis, evidence)
            tokens = self._with_own_words(dictionary, sentence, tokens)
            posteriors = self.decoder.decode(tokens, evidence)
            analysis.findings = list(findings(sentence, tokens, posteriors, evidence, options))
            analysis.judged_with = evidence, dictionary, options
        return list(analysis.findings)

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Habits, dictionary: Dictionary, options: Options
    ) -> Lattice:
        sentence, tokens = _mongolian_part(sentence, self.analyse([sentence], options)[0], evidence)
        tokens = self._with_own_words(dictionary, sentence, tokens)
        columns, spellings = [], []
        for token in tokens:
            column, spelled = self._column(token, evidence)
            columns.append(column)
            spellings.append(spelled)
        edges = [
            self.decoder.edges(before, after) if token.follows else np.zeros((len(before), len(after)))
            for token, (before, after) in zip(tokens[1:], pairwise(spellings), strict=True)
        ]
        return Lattice.decode("mongolian", columns, edges, pinned)

    def _column(self, token: WordToken, habits: Habits) -> tuple[Column, list[str]]:
        word, scores = token.word, self.decoder.scores(token.word, habits)
        shown = [
            (Candidate(text, transliterate(text), scores[i]), word.candidates[i].spelling)
            for i in sorted(range(len(scores)), key=lambda i: -scores[i])
            if (text := word.text(i))
        ]
        if word.typed.legacy:  # the old code points are shown, but any standard spelling is better
            shown.append((Candidate(word.typed.text, word.typed.reading, min(scores) - 20), word.typed.spelling))
        typed = [candidate.text for candidate, _ in shown].index(word.typed.text)
        return Column(token.start, token.end, tuple(c for c, _ in shown), typed), [spelling for _, spelling in shown]

    def _word_spans(self, sentence: str) -> list[tuple[int, int]]:
        spans = [match.span() for match in words(sentence)]
        if IS_MENKSOFT.search(sentence):
            for i, ((_, before), (start, end)) in enumerate(pairwise(spans[:]), 1):
                if sentence[before:start] == " " and self._is_menksoft_suffix(sentence[start:end]):
                    spans[i] = before, end
        return spans

    def _is_menksoft_suffix(self, text: str) -> bool:
        """Menksoft text often has a plain space before a suffix, which then shows only in its shape."""
        typed = TypedWord.parse(text) if IS_MENKSOFT.match(text) else None
        if typed is None:
            return False
        as_suffix, as_word = (sum(e.votes for e in self.generator.lexicon[key]) for key in ("_" + typed.key, typed.key))
        return as_suffix > 5 * as_word + 50

    def _with_own_words(
        self, dictionary: Dictionary, sentence: str, tokens: Sequence[WordToken]
    ) -> Sequence[WordToken]:
        if dictionary is not self._own_words.dictionary:
            self._own_words = OwnWords(dictionary)
        return self._own_words.adjust(sentence, tokens)

    def _word_cache(self, font: str | None) -> WordCache:
        if font not in self._word_caches:
            index = None
            if font:
                from proofreader.mongolian.fonts.index import prepare

                index = prepare(font)
            self._word_caches[font] = WordCache(self.generator, self.typos, index)
        return self._word_caches[font]


def _mongolian_part(sentence: str, analysis: SentenceAnalysis, habits: Habits) -> tuple[str, Sequence[WordToken]]:
    """What is to be judged. A sentence too short to show its own language or code takes the document's."""
    if habits.writes_manchu and could_be_manchu(sentence):
        return without_private_use(sentence), []
    if IS_PRIVATE_USE.search(sentence) and not (analysis.menksoft or habits.writes_menksoft):
        standard = [token for token in analysis.tokens if token.word.typed.legacy != "menksoft"]
        # Menksoft's keyboard leaves its own punctuation in Unicode text.
        return without_strays(sentence) if standard else without_private_use(sentence), standard
    return without_strays(sentence), analysis.tokens
