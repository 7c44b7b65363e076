"""Every rule's own examples, through the whole engine."""

from pathlib import Path

import pytest

from proofreader import Dictionary, Options, Proofreader
from proofreader.finding import apply
from proofreader.rules.manual import page
from proofreader.rules.registry import MODEL_RULES, RULES


@pytest.fixture(scope="module")
def engine():
    return Proofreader(device="cpu")


def found_by(rule, engine, text, dictionary):
    # A model that sees the same error may win the overlap.
    models = MODEL_RULES if rule.find else ()
    findings = engine.using(Options().switched(on=[rule.id], off=models), dictionary).check(text)
    return [finding for finding in findings if finding.rule == rule.id]


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.id)
def test_a_rule_finds_and_mends_its_examples(engine, rule):
    assert rule.examples
    for wrong, right, dictionary in rule.examples:
        found = found_by(rule, engine, wrong, dictionary)
        assert {finding.kind for finding in found} == {rule.kind}, wrong
        assert apply(wrong, found) == (wrong if right is None else right)
        assert right is None or not found_by(rule, engine, right, dictionary)
        off = engine.using(Options().switched(off=[rule.id]), dictionary)
        assert rule.id not in {finding.rule for finding in off.check(wrong)}
    for text in rule.leaves_alone:
        assert not found_by(rule, engine, text, Dictionary())


def test_the_manual_lists_the_rules_as_they_are():
    manual = Path(__file__).parents[2] / "docs" / "rules.md"
    assert manual.read_text("utf-8") == page(), "run python -m proofreader.rules.manual > docs/rules.md"
