"""The Chinese checker: MCSSpell's suspects, weighed against the document and the writer's dictionary."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from math import exp, log1p

from proofreader.chinese import variants
from proofreader.chinese.checkpoint import Checkpoint, read_vocabulary
from proofreader.chinese.classical import classical_spans
from proofreader.chinese.clues import Clues
from proofreader.chinese.evidence import Evidence
from proofreader.chinese.proposer import Proposer
from proofreader.chinese.reader import Reader, Runtime
from proofreader.chinese.script import convert, simplify
from proofreader.chinese.suspects import Suspect, SuspectFinder
from proofreader.chinese.vocabulary import pieces
from proofreader.dictionary import Dictionary
from proofreader.finding import Finding, Kind
from proofreader.lattice import Candidate, Column, Lattice
from proofreader.options import Options
from proofreader.runtime.chunks import even_shares

KINDS: dict[str, Kind] = {"missing-character": "missing", "extra-character": "extra", "repeated": "extra"}
_CONSISTENCY = 2.0  # log-odds against a change, for each e-fold that the document repeats the typed wording


@dataclass(frozen=True, slots=True)
class Analysis:
    simplified: str
    lean: int  # see `simplify`
    suspects: tuple[Suspect, ...]


class ChineseChecker:
    def __init__(self, device: str, checkpoint: Checkpoint | None = None, runtime: Runtime | None = None) -> None:
        checkpoint = checkpoint or Checkpoint()
        self.calibration = json.loads(checkpoint.read("calibration.json"))
        vocabulary = read_vocabulary(checkpoint.folder)
        clues = Clues(checkpoint)
        reader = Reader(runtime or _runtime(checkpoint, device))
        self.proposer = Proposer(reader, vocabulary, clues, self.calibration["exits"])
        self.finder = SuspectFinder(vocabulary, clues)

    def analyse(self, sentences: Sequence[str], options: Options) -> list[Analysis]:
        # Two halves at once, so that the network has work while Python prepares and reads off the other.
        halves = even_shares({sentence: len(sentence) for sentence in sentences}, 2)
        with ThreadPoolExecutor(2) as threads:
            analyses = dict(zip(chain(*halves), chain(*threads.map(self._analyse, halves)), strict=True))
        return [analyses[sentence] for sentence in sentences]

    def _analyse(self, sentences: Sequence[str]) -> list[Analysis]:
        simplified = [simplify(sentence) for sentence in sentences]
        drafts = self.proposer.propose([text for text, _ in simplified])
        return [Analysis(*read, self.finder.find(draft)) for read, draft in zip(simplified, drafts, strict=True)]

    def survey(self, sentences: Sequence[str], analyses: Sequence[Analysis]) -> Evidence:
        return Evidence(sentences, [a.simplified for a in analyses], [a.lean for a in analyses])

    def judge(
        self, sentence: str, analysis: Analysis, evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> list[Finding]:
        found = []
        for suspect in analysis.suspects:
            group = self.calibration["rules"][calibration_group(suspect.rule)]
            odds = self.weighed_odds(analysis, suspect, evidence)
            if odds < group["thresholds"][options.sensitivity]:
                continue
            start, end = suspect.start, suspect.end
            written = (_in_script(analysis, evidence, start, end, option) for option in suspect.suggestions)
            suggestions = tuple(dict.fromkeys(written))
            if suggestions[0] != sentence[start:end] and not variants.is_change_of_form(
                sentence, evidence.is_traditional(analysis.lean), start, end, suggestions[0]
            ):
                suggestions = tuple(option for option in suggestions if option != sentence[start:end])
                confidence = 1 / (1 + exp(-(group["slope"] * odds + group["offset"])))
                kind = KINDS.get(suspect.rule, "spelling")
                found.append(
                    Finding(
                        start, end, sentence[start:end], suggestions, kind, suspect.rule, confidence, suspect.message
                    )
                )
        if not found:
            return found
        spared = [*dictionary.word_spans(sentence), *classical_spans(analysis.simplified)]
        return [f for f in found if not any(start < f.end and f.start < end for start, end in spared)]

    def weighed_odds(self, analysis: Analysis, suspect: Suspect, evidence: Evidence) -> float:
        """A name or term that the document uses consistently is evidence for it. A habit of misusing 的 is not."""
        if calibration_group(suspect.rule) != "spelling":
            return suspect.odds
        support = evidence.support(analysis.simplified, suspect.start, suspect.end, suspect.suggestions[0])
        return suspect.odds - _CONSISTENCY * log1p(min(support, 4))

    def lattice(
        self, sentence: str, pinned: Mapping[int, str], evidence: Evidence, dictionary: Dictionary, options: Options
    ) -> Lattice:
        analysis = Analysis(*simplify(sentence), ())
        (draft,) = self.proposer.propose([analysis.simplified], everywhere=True)
        tokens, readings = self.proposer.vocabulary.tokens, self.proposer.clues.readings
        own_words = {at for start, end in dictionary.word_spans(sentence) for at in range(start, end)}
        columns, pins = [], {}
        for i, piece in enumerate(pieces(analysis.simplified)):
            place, (start, end) = draft.places[i], piece.span()
            spelt = [tokens[candidate] for candidate in place.candidates]
            texts = [sentence[start:end], *(_in_script(analysis, evidence, start, end, text) for text in spelt[1:])]
            candidates = (
                Candidate(text, "/".join(readings[simple]), float(score))
                for text, simple, score in zip(texts, spelt, place.scores, strict=True)
            )
            columns.append(Column(start, end, tuple(candidates), 0))
            if start in own_words:
                pins[start] = texts[0]
        edges = [draft.places[i].edges for i in range(len(columns) - 1)]
        return Lattice.decode("chinese", columns, [edge for edge in edges if edge is not None], {**pins, **pinned})


def calibration_group(rule: str) -> str:
    return rule if rule == "de-di-de" or rule in KINDS else "spelling"


def _in_script(analysis: Analysis, evidence: Evidence, start: int, end: int, replacement: str) -> str:
    """`replacement` as the writer would write it. Its neighbours decide between forms such as 發 and 髮."""
    if not evidence.is_traditional(analysis.lean):
        return replacement
    before, after = analysis.simplified[max(0, start - 4) : start], analysis.simplified[end : end + 4]
    return convert(before + replacement + after, evidence.to_traditional)[len(before) : len(before) + len(replacement)]


def _runtime(checkpoint: Checkpoint, device: str) -> Runtime:
    if device == "cuda":
        import torch

        from proofreader.chinese.torch_runtime import TorchRuntime

        return TorchRuntime(checkpoint, device, torch.float16)
    from proofreader.chinese.cpu_runtime import CpuRuntime

    return CpuRuntime(checkpoint)
