import subprocess
import sys

import pytest
import torch

from proofreader import Dictionary, Options, Proofreader, ProofreaderError
from proofreader.finding import apply


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, text=True).stdout.split()


@pytest.mark.parametrize(
    ("rules", "text", "fixed"),
    [
        ({"wifi": "Wi-Fi"}, "wifi, wifis and wifi", "Wi-Fi, wifis and Wi-Fi"),
        ({"北大": "北大荒"}, "北大荒，北大", "北大荒，北大荒"),
        ({"电脑": "计算机", "电脑包": "背包"}, "电脑包和电脑", "背包和计算机"),
    ],
)
def test_own_rules_apply_at_every_whole_occurrence(rules, text, fixed):
    findings = Proofreader(dictionary=Dictionary(rules=rules)).check(text)
    assert apply(text, [f for f in findings if f.kind == "term"]) == fixed


def test_a_rule_can_be_switched_off():
    text = "天亮了,我们出发。"
    assert [f.rule for f in Proofreader().check(text)] == ["half-width-comma"]
    assert Proofreader(options=Options(disabled_rules=frozenset({"half-width-comma"}))).check(text) == []


def test_a_sentence_is_read_only_once(monkeypatch):
    from proofreader.chinese.checker import ChineseChecker

    read, analyse = [], ChineseChecker.analyse
    monkeypatch.setattr(ChineseChecker, "analyse", lambda self, new, o: read.extend(new) or analyse(self, new, o))
    proofreader = Proofreader()
    proofreader.check("天亮了。我们出发。天亮了。")
    proofreader.check("我们出发。下雨了。")
    assert read == ["天亮了。", "我们出发。", "下雨了。"]


def test_text_without_either_script_has_no_findings_and_no_lattice():
    assert Proofreader().check("") == Proofreader().check("Hello, world!\n") == []
    assert Proofreader().lattice("Hello", 2) is None


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without CUDA")
def test_asking_for_absent_cuda_says_so():
    with pytest.raises(ProofreaderError, match="no CUDA device"):
        Proofreader(device="cuda")


def test_chinese_loads_neither_torch_nor_mongolian_and_keeps_telemetry_off():
    code = (
        "import os, sys, proofreader; os.environ.pop('ORT_DISABLE_TELEMETRY', 0);"
        "proofreader.Proofreader(device='cpu').check('\\u4f60\\u597d');"
        "print(os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules)"
    )
    telemetry_off, *modules = run_python(code)
    assert telemetry_off == "1"
    assert not {"torch", "transformers", "proofreader.mongolian.checker"} & set(modules)


def test_mongolian_does_not_load_the_chinese_model():
    modules = run_python(
        "import sys, proofreader; proofreader.Proofreader().check('\\u182d\\u1821\\u1837'); print(*sys.modules)"
    )
    assert "proofreader.mongolian.checker" in modules
    assert "proofreader.chinese.checker" not in modules


def test_manchu_in_letters_that_mongolian_shares_gets_a_note():
    assert Proofreader().notes("满文写作ᠠᠮᠠ。") == ["Todo, Sibe or Manchu text was not checked."]
    assert Proofreader().notes("蒙古文写作ᠠᠮᠠ。") == []
