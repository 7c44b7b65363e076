import re
from pathlib import Path

from proofreader.finding import apply

LINES = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()[1:]
PAIRS = [tuple(re.sub(r"\[(.*?)>(.*?)\]", side, line) for side in (r"\1", r"\2")) for line in LINES]


def test_most_errors_are_corrected(proofreader):
    wrong = [(typed, correct) for typed, correct in PAIRS if typed != correct]
    missed = [typed for typed, correct in wrong if apply(typed, proofreader.check(typed)) != correct]
    assert len(missed) <= 0.3 * len(wrong), missed


def test_correct_sentences_are_seldom_flagged(proofreader):
    findings = proofreader.check("\n".join(correct for _, correct in PAIRS))
    assert len(findings) <= 1, findings
    assert not any(finding.sure for finding in findings)
