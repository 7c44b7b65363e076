import pytest

from proofreader import Proofreader
from proofreader.chinese.checker import ChineseChecker


@pytest.fixture(scope="session")
def checker():
    return ChineseChecker("cpu")


@pytest.fixture
def proofreader(checker):
    return Proofreader(checkers={"chinese": checker})
