"""The Mongolian checker.

`script` gives each word its shape. `candidates` finds the spellings of that shape: from the `lexicon`, from known stems
with known endings, or from the `network`. `judging` weighs them by their neighbours and by the writer's habits, and
says what to report. Each suggestion is respelled to look exactly like what was typed.

For example, muŋgul has the shape MOAGNNOL. So has moŋgol, and the lexicon lists only that.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from proofreader.dictionary import Dictionary
from proofreader.finding import Finding
from proofreader.lattice import Candidate, Column, Lattice
from proofreader.mongolian.candidates.cache import WordCache
from proofreader.mongolian.candidates.generator import CandidateGenerator
from proofreader.mongolian.candidates.typos import TypoFinder
from proofreader.mongolian.judging.decoding import Decoder, WordToken
from proofreader.mongolian.judging.findings import findings
from proofreader.mongolian.judging.habits import Habits
from proofreader.mongolian.judging.own_words import OwnWords
from proofreader.mongolian.script import OTHER_ALPHABET, transliterate, words
from proofreader.mongolian.script.legacy import IS_MENKSOFT
from proofreader.mongolian.script.typed_word import TypedWord
from proofreader.mongolian.tables import FOLDER
from proofreader.options import Options

# Todo, Sibe and Manchu share many letters with Mongolian. Where this share of words has their own, all are theirs.
OTHER_ALPHABET_SHARE = 0.25

_SPACES = re.compile("[ \xa0\u3000]*")


@dataclass(slots=True)
class SentenceAnalysis:
    tokens: Sequence[WordToken]
    judged_with: tuple[Habits, Dictionary, Options] | None = None
    findings: Sequence[Finding] = ()


class MongolianChecker:
    def __init__(self, device: str = "cpu", folder: Path = FOLDER) -> None:
        self.generator = CandidateGenerator(folder, device)
        self.typos = TypoFinder(folder, self.generator)
        self.decoder = Decoder(folder)
        self._word_caches: dict[str | None, WordCache] = {}
        self._own_words = OwnWords(Dictionary())

    def analyse(self, sentences: Sequence[str], options: Options) -> list[SentenceAnalysis]:
        spans = [self._word_spans(sentence) for sentence in sentences]
        texts = (sentence[start:end] for sentence, found in zip(sentences, spans, strict=True) for start, end in found)
        known = self._word_cache(options.mongolian_font).look_up(texts)
        analyses = []
        for sentence, found in zip(sentences, spans, strict=True):
            tokens: list[WordToken] = []
            for start, end in found:
                if word := known[sentence[start:end]]:
                    follows = bool(tokens and _SPACES.fullmatch(sentence, tokens[-1].end, start))
                    tokens.append(WordToken(start, end, word, follows))
            analyses.append(SentenceAnalysis(tokens))
        return analyses

    def survey(self, sentences: Sequence[str], analyses: Sequence[SentenceAnalysis]) -> Habits:
        return Habits.of(Counter([token.word for analysis in analyses for token in analysis.tokens]))

    def judge(
        self, sentence: str, analysis: SentenceAnalysis, evidence: Habits, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        if analysis.judged_with != (evidence, dictionary, options):
            tokens = self._with_own_words(dictionary, sentence, analysis)
            posteriors = self.decoder.decode(tokens, evidence)
            analysis.findings = list(findings(sentence, tokens, posteriors, evidence, options))
            analysis.judged_with = evidence, dictionary, options
        return list(analysis.findings)

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Habits, dictionary: Dictionary, options: Options
    ) -> Lattice:
        tokens = self._with_own_words(dictionary, sentence, self.analyse([sentence], options)[0])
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
        if OTHER_ALPHABET.search(sentence):
            foreign = sum(bool(OTHER_ALPHABET.search(sentence, *span)) for span in spans)
            if foreign >= OTHER_ALPHABET_SHARE * len(spans):
                return []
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

    def _with_own_words(self, dictionary: Dictionary, sentence: str, analysis: SentenceAnalysis) -> Sequence[WordToken]:
        if dictionary is not self._own_words.dictionary:
            self._own_words = OwnWords(dictionary)
        return self._own_words.adjust(sentence, analysis.tokens)

    def _word_cache(self, font: str | None) -> WordCache:
        if font not in self._word_caches:
            index = None
            if font:
                from proofreader.mongolian.fonts.index import prepare

                index = prepare(font)
            self._word_caches[font] = WordCache(self.generator, self.typos, index)
        return self._word_caches[font]
