"""Every suspect of the network on dev, and whether it was right."""

from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path
from typing import NamedTuple

from proofreader import Finding, Options
from proofreader.chinese.checker import ChineseChecker
from proofreader.chinese.classical import classical_spans
from proofreader.chinese.spelling.suspects import Suspect
from proofreader.text.prose import plain_prose
from proofreader.text.sentences import split_sentences
from training.chinese.data import corpus
from training.chinese.evaluate import scoring
from training.chinese.evaluate.manuscripts import Manuscript, read_manuscripts

MANUSCRIPTS = "manuscripts"
_AROUND = 8  # characters within which a finding and its label must agree
_SENTENCES_AT_ONCE = 400


class Case(NamedTuple):
    sentence: str
    suspect: Suspect
    row: int  # of its set
    is_error: bool
    is_mended: bool  # by the first suggestion
    in_correct_row: bool = False


def dev_cases(checker: ChineseChecker, data: Path) -> dict[str, list[Case]]:
    cases = {name: list(_of_pairs(checker, corpus.pairs(data, "dev", name))) for name in corpus.DEV_SETS}
    return cases | {MANUSCRIPTS: [case for m in read_manuscripts(data) for case in _of_manuscript(checker, m)]}


def _of_pairs(checker: ChineseChecker, pairs: Sequence[corpus.Pair]) -> Iterator[Case]:
    text = "\n".join(typed for typed, _ in pairs)
    for sentence, suspect, finding in _suspects(checker, text, text):
        row, start = text.count("\n", 0, finding.start), text.rfind("\n", 0, finding.start) + 1
        typed, correct = pairs[row]
        finding = finding.shifted(-start)
        mended = bool(scoring.gain(typed, correct, finding))
        yield Case(sentence, suspect, row, mended or scoring.touches(typed, correct, finding), mended, typed == correct)


def _of_manuscript(checker: ChineseChecker, manuscript: Manuscript) -> Iterator[Case]:
    text = manuscript.text
    for sentence, suspect, finding in _suspects(checker, text, plain_prose(text)):
        start, end = max(0, finding.start - _AROUND), finding.end + _AROUND
        near = [label for label in manuscript.labels if label.start <= finding.end and finding.start <= label.end]
        errors = [label for label in near if label.certain]
        mended = any(
            scoring.gain(
                text[start:end], text[start : e.start] + e.correct + text[e.end : end], finding.shifted(-start)
            )
            for e in errors
        )
        is_error = mended or any(label.is_touched_by(finding) for label in errors)
        if is_error or len(errors) == len(near):  # one on a doubtful label counts neither way
            yield Case(sentence, suspect, 0, is_error, mended)


def _suspects(checker: ChineseChecker, text: str, prose: str) -> Iterator[tuple[str, Suspect, Finding]]:
    sentences = [sentence for sentence in split_sentences(prose) if sentence.language == "chinese"]
    texts = [sentence.text for sentence in sentences]
    analyses = [
        analysis for some in batched(texts, _SENTENCES_AT_ONCE) for analysis in checker.analyse(some, Options())
    ]
    evidence = checker.survey(texts, analyses)
    for sentence, analysis in zip(sentences, analyses, strict=True):
        for suspect in checker.weighed(sentence.text, analysis, evidence, 0):
            spared = any(a < suspect.end and suspect.start < b for a, b in classical_spans(analysis.simplified))
            if not spared and (finding := sentence.place(checker.finding(sentence.text, suspect), text)):
                yield sentence.text, suspect, finding
