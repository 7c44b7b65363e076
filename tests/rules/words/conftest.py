import pytest

from proofreader import Dictionary, Options, Proofreader
from proofreader.rules.registry import RULES


@pytest.fixture(scope="session")
def rules_only():
    off = [rule.id for rule in RULES.values() if not rule.find or rule.kind in ("punctuation", "number")]
    return Proofreader(device="cpu", options=Options().switched(off=off))


@pytest.fixture
def check(rules_only):
    def run(text, *words, **keywords):
        return rules_only.using(rules_only.options, Dictionary(frozenset(words))).check(text, **keywords)

    return run
