import pytest

from proofreader import Dictionary, Options, Proofreader
from proofreader.mongolian.script import from_reading, transliterate


@pytest.fixture(scope="session")
def loaded():
    return Proofreader(device="cpu")


@pytest.fixture
def reader(loaded):
    """One proofreader for all tests, with its settings put back for each."""
    loaded.options, loaded.dictionary = Options(), Dictionary()
    return loaded


@pytest.fixture
def check(reader):
    """Check transliterated text, and give (typed, first suggestion, rule) in transliteration."""

    def check(reading):
        findings = reader.check(from_reading(reading))
        return [(transliterate(f.text), transliterate(f.suggestions[0]), f.rule) for f in findings]

    return check
