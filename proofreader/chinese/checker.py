"""The Chinese checker: MCSSpell's suspects, weighed against the document and the writer's dictionary."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import chain
from math import log1p

import numpy as np

from proofreader.chinese import variants
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.classical import classical_spans
from proofreader.chinese.inference.reader import Reader, Runtime
from proofreader.chinese.rules.model import RULES
from proofreader.chinese.script import convert, simplify
from proofreader.chinese.spelling.calibration import Calibration, group_of
from proofreader.chinese.spelling.clues import Clues
from proofreader.chinese.spelling.evidence import Analysis, Evidence
from proofreader.chinese.spelling.ngrams import Ngrams
from proofreader.chinese.spelling.proposer import Proposer, Search
from proofreader.chinese.spelling.suspects import Suspect, SuspectFinder
from proofreader.chinese.spelling.trials import Trials, Verifier
from proofreader.chinese.vocabulary import pieces
from proofreader.dictionary import Dictionary
from proofreader.finding import UNSURE, Finding, without_overlaps
from proofreader.lattice import Candidate, Column, Lattice, fitted
from proofreader.options import Options
from proofreader.runtime.chunks import even_shares

_KINDS = {rule.id: rule.kind for rule in RULES}
_CONSISTENCY = 2.0  # log-odds against a change, for each e-fold that the document repeats a name or term


class ChineseChecker:
    def __init__(
        self,
        device: str,
        checkpoint: Checkpoint | None = None,
        runtime: Runtime | None = None,
        calibration: Calibration | None = None,
        search: Search | None = None,
    ) -> None:
        checkpoint = checkpoint or Checkpoint()
        self.calibration = calibration or Calibration.parse(checkpoint.read("calibration.json"))
        vocabulary, self.clues = checkpoint.vocabulary, Clues(checkpoint)
        reader = Reader(runtime or _runtime(checkpoint, device), len(checkpoint.config.stages))
        self.proposer = Proposer(reader, vocabulary, self.clues, self.calibration.exits, search or Search())
        self.trials = Trials(reader, vocabulary, Ngrams(checkpoint.read("ngrams.safetensors")))
        self._finder = SuspectFinder(vocabulary, self.clues, Verifier.parse(checkpoint.read("verifier.json")))

    def analyse(self, sentences: Sequence[str], options: Options) -> list[Analysis]:
        # Two halves at once, so that the network has work while Python prepares and reads off the other.
        halves = even_shares({sentence: len(sentence) for sentence in sentences}, 2)
        with ThreadPoolExecutor(2) as threads:
            analyses = dict(zip(chain(*halves), chain(*threads.map(self._analyse, halves)), strict=True))
        return [analyses[sentence] for sentence in sentences]

    def _analyse(self, sentences: Sequence[str]) -> list[Analysis]:
        simplified = [simplify(sentence) for sentence in sentences]
        drafts = self.proposer.propose([text for text, _ in simplified])
        self.trials.add_to(drafts)
        return [Analysis(*read, self._finder.find(draft)) for read, draft in zip(simplified, drafts, strict=True)]

    def survey(self, sentences: Sequence[str], analyses: Sequence[Analysis]) -> Evidence:
        return Evidence(sentences, analyses)

    def judge(
        self, sentence: str, analysis: Analysis, evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        least = self.calibration.thresholds[options.sensitivity]
        found = [self.finding(sentence, suspect) for suspect in self.weighed(sentence, analysis, evidence, least)]
        if not found:
            return found
        spared = [*dictionary.word_spans(sentence), *classical_spans(analysis.simplified)]
        return [f for f in found if not any(start < f.end and f.start < end for start, end in spared)]

    def weighed(self, sentence: str, analysis: Analysis, evidence: Evidence, least: float) -> Iterator[Suspect]:
        """The suspects whose chance reaches `least` in this document, in the writer's script."""
        for suspect in (s for s in analysis.suspects if self.calibration.chance(s) >= least):
            start, end = suspect.start, suspect.end
            odds = suspect.odds - _CONSISTENCY * log1p(min(self._uses_as_name(analysis, suspect, evidence), 4))
            written = [_in_script(analysis, evidence, start, end, option) for option in suspect.suggestions]
            suggestions = tuple(option for option in dict.fromkeys(written) if option != sentence[start:end])
            traditional = evidence.is_traditional(analysis.lean)
            accepted = traditional and (sentence[start:end], written[0]) == ("的", "地")  # by Taiwan's dictionaries
            share = min(suspect.share, UNSURE) if accepted else suspect.share
            weighed = replace(suspect, odds=odds, suggestions=suggestions, share=share)
            if (
                self.calibration.chance(weighed) >= least
                and written[0] != sentence[start:end]
                and not variants.is_change_of_form(sentence, traditional, start, end, written[0])
            ):
                yield weighed

    def finding(self, sentence: str, suspect: Suspect) -> Finding:
        s, kind = suspect, _KINDS[suspect.rule]
        confidence = self.calibration.confidence(suspect)
        return Finding(s.start, s.end, sentence[s.start : s.end], s.suggestions, kind, s.rule, confidence, s.message)

    def _uses_as_name(self, analysis: Analysis, suspect: Suspect, evidence: Evidence) -> int:
        """How many other places in the document show that the typed wording is a name or term.

        A habitual mistake is repeated too. But its correction is a common word, and either it is a common word itself
        (登陆 for 登录), or the network doubts it wherever it stands (按装).
        """
        text, start, end = analysis.simplified, suspect.start, suspect.end
        if group_of(suspect.rule) != "spelling":
            return 0
        elsewhere, suspected = evidence.repeats(text, suspect)
        if not elsewhere or not self.clues.in_word(text[:start] + suspect.suggestions[0] + text[end:], start, end):
            return max(0, elsewhere - suspected)
        return 0 if self.clues.in_word(text, start, end) else max(0, elsewhere - 3 * suspected)

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> Lattice:
        (analysis,) = self.analyse([sentence], options)
        columns, edges = self._columns(sentence, analysis, evidence)
        # Also what is too weak to be reported, or the lattice would show the network's raw odds for it.
        suspects = self.weighed(sentence, analysis, evidence, 0)
        findings = without_overlaps(self.finding(sentence, s) for s in suspects if _KINDS[s.rule] == "spelling")
        wanted, number = {}, {column.start: i for i, column in enumerate(columns)}
        for finding in findings:
            for at, (old, new) in enumerate(zip(finding.text, finding.suggestions[0], strict=True), finding.start):
                if old != new:
                    columns[number[at]], candidate = self._offering(columns[number[at]], new)
                    wanted[number[at], candidate] = finding.confidence
        sizes = [len(column.candidates) for column in columns]  # a column that had no rival may have gained one
        edges = [np.pad(e, ((0, sizes[i] - len(e)), (0, sizes[i + 1] - e.shape[1]))) for i, e in enumerate(edges)]
        own_words = (at for start, end in dictionary.word_spans(sentence) for at in range(start, end))
        pins = {at: columns[number[at]].candidates[0].text for at in own_words if at in number}
        return Lattice.decode("chinese", fitted(columns, edges, wanted), edges, {**pins, **pinned})

    def _columns(self, sentence: str, analysis: Analysis, evidence: Evidence) -> tuple[list[Column], list[np.ndarray]]:
        (draft,) = self.proposer.propose([analysis.simplified], everywhere=True)
        columns = []
        for i, piece in enumerate(pieces(analysis.simplified)):
            place, (start, end) = draft.places[i], piece.span()
            spelt = [self.proposer.vocabulary.tokens[candidate] for candidate in place.candidates]
            texts = [sentence[start:end], *(_in_script(analysis, evidence, start, end, text) for text in spelt[1:])]
            readings = ("/".join(self.clues.readings[simple]) for simple in spelt)
            columns.append(
                Column(start, end, tuple(map(Candidate, texts, readings, place.scores.tolist(), strict=True)), 0)
            )
        edges = (draft.places[i].edges for i in range(len(columns) - 1))
        return columns, [edge for edge in edges if edge is not None]

    def _offering(self, column: Column, text: str) -> tuple[Column, int]:
        """The column with `text` among its candidates, and where."""
        texts = [candidate.text for candidate in column.candidates]
        if text in texts:
            return column, texts.index(text)
        added = Candidate(text, "/".join(self.clues.readings.get(convert(text, "t2s"), ())), 0.0)
        kept = column.candidates[:-1] or column.candidates
        return replace(column, candidates=(*kept, added)), len(kept)


def _in_script(analysis: Analysis, evidence: Evidence, start: int, end: int, replacement: str) -> str:
    """`replacement` as the writer would write it. Its neighbours decide between forms such as 發 and 髮."""
    if not evidence.is_traditional(analysis.lean):
        return replacement
    before, after = analysis.simplified[max(0, start - 4) : start], analysis.simplified[end : end + 4]
    return convert(before + replacement + after, evidence.to_traditional)[len(before) : len(before) + len(replacement)]


def _runtime(checkpoint: Checkpoint, device: str) -> Runtime:
    if device == "cuda":
        import torch

        from proofreader.chinese.inference.torch_runtime import TorchRuntime

        return TorchRuntime(checkpoint, device, torch.float16)
    from proofreader.chinese.inference.cpu_runtime import CpuRuntime

    return CpuRuntime(checkpoint)
