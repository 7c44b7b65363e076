import random

import pytest


def near_words(checker, text):
    vocabulary = checker.proposer.vocabulary
    draft, tokens = checker.proposer.draft(text, *vocabulary.encode(text)), vocabulary.tokens
    return {draft.starts[i]: tokens[near.meant] for i, near in draft.near.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [("他们走头无路。", {3: "投"}), ("买了3斤弥猴桃", {4: "猕"}), ("万古长清", {3: "青"}), ("己经", {0: "已"})],
)
def test_one_character_from_a_word(checker, text, expected):
    assert near_words(checker, text) == expected


@pytest.mark.parametrize("text", ["他们走投无路。", "今天下午开会讨论。", "走投无", "投无路", "走A无路", ""])
def test_whole_words_and_gaps_ask_for_nothing(checker, text):
    assert near_words(checker, text) == {}


@pytest.mark.parametrize("seed", range(20))
def test_a_near_word_only_ever_replaces_one_han_character_by_another(checker, seed):
    rng = random.Random(seed)
    text = "".join(rng.choices(["走头无路", "走投无", "弥猴桃", "己", "经", " ", "A", "𠮷", "龘", "，", "12"], k=12))
    text += "，走头无路"
    found = near_words(checker, text)
    assert found[len(text) - 3] == "投"
    assert all("一" <= text[at] < "龘" and text[at] != meant for at, meant in found.items())


def test_a_sentence_with_a_near_word_never_leaves_early(checker, monkeypatch):
    monkeypatch.setattr(checker.proposer, "exits", [99.0] * len(checker.calibration.exits))
    near, other = checker.proposer.propose(["他们走头无路。", "他跑的非常快。"])
    assert near.places[3].clues is not None
    assert not other.places


def test_a_fairly_likely_near_word_keeps_its_sentence_too(checker, monkeypatch):
    monkeypatch.setattr(checker.proposer, "exits", [99.0] * len(checker.calibration.exits))
    monkeypatch.setattr("proofreader.chinese.spelling.proposer.NEAR_ODDS", 99.0)
    (draft,) = checker.proposer.propose(["这个问题己经解决了。"])
    assert not draft.near
    assert draft.places[4].clues is not None


def test_a_weak_near_word_is_scored_whatever_the_small_head_says(checker, monkeypatch):
    monkeypatch.setattr(checker.proposer, "exits", None)
    monkeypatch.setattr(checker.proposer, "scored_doubt", 99.0)
    monkeypatch.setattr("proofreader.chinese.spelling.proposer.SERIOUS_DOUBT", 99.0)
    monkeypatch.setattr("proofreader.chinese.spelling.proposer.NEAR_ODDS", 99.0)
    (draft,) = checker.proposer.propose(["这个问题己经解决了，他跑的非常快。"])
    assert [i for i, place in draft.places.items() if place.clues is not None] == [4]
