"""The Mongolian checker.

A word's shape (`shapes`, or `legacy` for older encodings) leads to its readings (`readings`: the lexicon, known stems
with known endings, or the Evolved Transformer). `decoding` weighs them by their neighbours and by the writer's
`habits`, and `verdicts` says what to report. `respell` makes each suggestion look exactly like what was typed.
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
from proofreader.mongolian.decoding import Decoder, Token
from proofreader.mongolian.habits import Habits
from proofreader.mongolian.legacy import IS_MENKSOFT
from proofreader.mongolian.own_words import OwnWords
from proofreader.mongolian.readings import Reader
from proofreader.mongolian.script import OTHER_ALPHABET, transliterate, words
from proofreader.mongolian.tables import FOLDER
from proofreader.mongolian.typos import TypoFinder
from proofreader.mongolian.verdicts import findings
from proofreader.mongolian.vocabulary import Vocabulary
from proofreader.mongolian.word import Typed
from proofreader.options import Options

# Todo, Sibe and Manchu share many letters with Mongolian. Where this share of words has their own, all are theirs.
OTHER_ALPHABET_SHARE = 0.25

_SPACES = re.compile("[ \xa0\u3000]*")


@dataclass(slots=True)
class Analysis:
    tokens: Sequence[Token]
    judged_with: tuple[Habits, Dictionary, Options] | None = None
    findings: Sequence[Finding] = ()


class MongolianChecker:
    def __init__(self, device: str = "cpu", folder: Path = FOLDER) -> None:
        self.reader = Reader(folder, device)
        self.typos = TypoFinder(folder, self.reader)
        self.decoder = Decoder(folder)
        self._vocabularies: dict[str | None, Vocabulary] = {}
        self._own_words = OwnWords(Dictionary())

    def analyse(self, sentences: Sequence[str], options: Options) -> list[Analysis]:
        spans = [self._word_spans(sentence) for sentence in sentences]
        texts = (sentence[start:end] for sentence, found in zip(sentences, spans, strict=True) for start, end in found)
        known = self._vocabulary(options.mongolian_font).look_up(texts)
        analyses = []
        for sentence, found in zip(sentences, spans, strict=True):
            tokens: list[Token] = []
            for start, end in found:
                if word := known[sentence[start:end]]:
                    follows = bool(tokens and _SPACES.fullmatch(sentence, tokens[-1].end, start))
                    tokens.append(Token(start, end, word, follows))
            analyses.append(Analysis(tokens))
        return analyses

    def survey(self, sentences: Sequence[str], analyses: Sequence[Analysis]) -> Habits:
        return Habits.of(Counter([token.word for analysis in analyses for token in analysis.tokens]))

    def judge(
        self, sentence: str, analysis: Analysis, evidence: Habits, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        if analysis.judged_with != (evidence, dictionary, options):
            tokens = self._obey(dictionary, sentence, analysis)
            beliefs = self.decoder.decode(tokens, evidence)
            analysis.findings = list(findings(sentence, tokens, beliefs, evidence, options))
            analysis.judged_with = evidence, dictionary, options
        return list(analysis.findings)

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Habits, dictionary: Dictionary, options: Options
    ) -> Lattice:
        tokens = self._obey(dictionary, sentence, self.analyse([sentence], options)[0])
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

    def _column(self, token: Token, habits: Habits) -> tuple[Column, list[str]]:
        word, scores = token.word, self.decoder.scores(token.word, habits)
        shown = [
            (Candidate(text, transliterate(text), scores[i]), word.readings[i].spelling)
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
        typed = Typed.parse(text) if IS_MENKSOFT.match(text) else None
        if typed is None:
            return False
        as_suffix, as_word = (sum(e.votes for e in self.reader.lexicon[key]) for key in ("_" + typed.key, typed.key))
        return as_suffix > 5 * as_word + 50

    def _obey(self, dictionary: Dictionary, sentence: str, analysis: Analysis) -> Sequence[Token]:
        if dictionary is not self._own_words.dictionary:
            self._own_words = OwnWords(dictionary)
        return self._own_words.obey(sentence, analysis.tokens)

    def _vocabulary(self, font: str | None) -> Vocabulary:
        if font not in self._vocabularies:
            index = None
            if font:
                from proofreader.mongolian.fonts.index import prepare

                index = prepare(font)
            self._vocabularies[font] = Vocabulary(self.reader, self.typos, index)
        return self._vocabularies[font]
