import pytest

from proofreader import Proofreader, ProofreaderError, analyser
from proofreader.mongolian import checker as mongolian

TEXT = "ᠮᠤᠩᠭᠤᠯ"


@pytest.fixture
def fail_at(monkeypatch):
    """A machine with CUDA, on which one step of the checker raises."""
    monkeypatch.setattr(analyser, "resolve_device", lambda device: "cuda")
    working = mongolian.MongolianChecker

    def install(step, reason="CUDA out of memory"):
        def fail(*arguments):
            raise RuntimeError(reason)

        def load(device):
            checker = working("cpu")
            if device == "cuda":
                if step == "load":
                    fail()
                setattr(checker, step, fail)
            return checker

        monkeypatch.setattr(mongolian, "MongolianChecker", load)

    return install


@pytest.mark.parametrize("step", ["load", "analyse", "lattice"])
def test_auto_goes_on_with_the_cpu_and_says_so(fail_at, step):
    fail_at(step)
    proofreader = Proofreader()
    assert [finding.suggestions[0] for finding in proofreader.check(TEXT)] == ["ᠮᠣᠩᠭᠣᠯ"]
    assert len(proofreader.lattice(TEXT, 0).columns) == 1
    assert proofreader.device == "cpu"
    assert proofreader.notes(TEXT) == ["The CPU was used instead of the GPU. The GPU has too little free memory."]


@pytest.mark.parametrize("step", ["load", "analyse", "lattice"])
def test_cuda_that_was_asked_for_fails_with_the_reason(fail_at, step):
    fail_at(step)
    with pytest.raises(ProofreaderError, match="too little free memory"):
        Proofreader(device="cuda").lattice(TEXT, 0)


def test_another_error_is_not_blamed_on_the_gpu(fail_at):
    fail_at("analyse", "shapes differ")
    with pytest.raises(RuntimeError, match="shapes differ"):
        Proofreader().check(TEXT)
