import random

import numpy as np
import pytest

from proofreader import Options
from proofreader.chinese.checkpoint import Checkpoint
from proofreader.chinese.spelling.ngrams import Ngrams
from proofreader.finding import apply

SENTENCE = "会议结束以后，大家一起到附近的饭馆吃了一顿晚饭。"


@pytest.mark.parametrize(
    ("typed", "correct"),
    [
        ("厂里要提高产品量质。", "厂里要提高产品质量。"),
        ("们我明天一早就出发。", "我们明天一早就出发。"),
        ("他每天早上都去锻炼体身", "他每天早上都去锻炼身体"),
        ("這個題問已經解決了。", "這個問題已經解決了。"),
    ],
)
def test_swapped_neighbours_are_put_back(proofreader, typed, correct):
    (finding,) = proofreader.check(typed)
    assert (apply(typed, [finding]), finding.rule) == (correct, "swapped")


@pytest.mark.parametrize(
    "text", ["他喜欢喝蜂蜜，却很怕蜜蜂。", "这个办法很适合我们，时间也合适。", "牙刷是用来刷牙的。"]
)
def test_a_word_that_is_another_one_backwards_is_left_alone(proofreader, text):
    assert proofreader.check(text) == []


def test_the_lattice_shows_a_swap_with_the_probability_of_its_finding(proofreader):
    text = "这个题问已经解决了。"
    (finding,) = proofreader.check(text)
    lattice = proofreader.lattice(text, finding.start)
    for at, meant in enumerate("问题", finding.start):
        (candidate,) = (c for c in lattice.columns[at].candidates if c.text == meant)
        assert candidate.probability == pytest.approx(finding.confidence, abs=0.02)


def test_a_swap_only_reorders_the_han_characters_under_it(checker):
    rng, texts = random.Random(0), []
    for _ in range(25):
        characters, at = list(SENTENCE), rng.randrange(len(SENTENCE) - 1)
        characters[at : at + 2] = characters[at + 1], characters[at]
        characters.insert(rng.randrange(len(SENTENCE)), rng.choice(["\u200b", " ", "x", "12", "😀"]))
        texts.append("".join(characters))
    analyses = checker.analyse(texts, Options())
    swaps = [
        (a.simplified[s.start : s.end], s.suggestions) for a in analyses for s in a.suspects if s.rule == "swapped"
    ]
    assert len(swaps) >= 8
    for typed, (swapped,) in swaps:
        assert typed.isalpha()
        assert typed != swapped
        assert sorted(typed) == sorted(swapped)


def test_the_trigram_model_prefers_the_usual_order():
    checkpoint = Checkpoint()
    windows = np.array([checkpoint.vocabulary.encode(text)[0] for text in ("提高产品质量", "提高产品量质")])
    usual, swapped = Ngrams(checkpoint.read("ngrams.safetensors")).scores(windows)
    assert (usual < 0).all()
    assert (usual > swapped + 3).all()
