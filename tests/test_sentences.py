import random
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader.finding import Finding, apply, without_overlaps
from proofreader.text.prose import SKIP
from proofreader.text.sentences import LONGEST, split_sentences


def finding(start, end, text, suggestion, confidence=0.5, kind="spelling"):
    return Finding(start, end, text, (suggestion,), kind, "rule", confidence, "")


def test_closing_quotes_stay_with_their_sentence():
    cut = split_sentences(f"  他说：“好。{SKIP}”真的吗？！\r\nEnglish only.\n完")
    assert [s.text for s in cut] == ["他说：“好。”", "真的吗？！", "完"]


def test_a_mixed_sentence_goes_to_both_languages():
    assert [s.language for s in split_sentences("蒙古文写作 ᠮᠣᠩᠭᠣᠯ")] == ["chinese", "mongolian"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"好，。！” \n\ta😀", SKIP, "字" * 700]), max_size=20).map("".join))
def test_every_han_character_lies_in_exactly_one_bounded_sentence(prose):
    sentences = list(split_sentences(prose))
    placed = [s.span(i, i + 1)[0] for s in sentences for i, c in enumerate(s.text) if c in "好字"]
    assert placed == [i for i, c in enumerate(prose) if c in "好字"]
    assert all(len(s.text) <= LONGEST + 25 for s in sentences)


def test_a_change_across_markup_keeps_the_markup():
    document = "发间**信**"
    (sentence,) = split_sentences(document.replace("*", SKIP))
    assert apply(document, [sentence.place(finding(1, 3, "间信", "简讯"), document)]) == "发简**讯**"
    assert sentence.place(finding(1, 3, "间信", ""), document) is None


def test_a_change_of_length_is_made_on_one_side_of_markup_and_is_unsure_if_it_empties_it():
    document = "上互联**网络**看**看**吧"
    (sentence,) = split_sentences(document.replace("*", SKIP))
    placed = sentence.place(finding(1, 5, "互联网络", "互联网", 1), document)
    assert (apply(document, [placed]), placed.sure) == ("上互联**网**看**看**吧", True)
    assert not sentence.place(finding(5, 7, "看看", "看", 1), document).sure


def test_own_rules_win_an_overlap_and_then_confidence():
    own, sure, weak = finding(0, 2, "ab", "x", 0.1, "term"), finding(1, 3, "bc", "y", 0.9), finding(2, 4, "cd", "z")
    assert without_overlaps([sure, own]) == [own]
    assert without_overlaps([weak, sure]) == [sure]


def test_a_finding_that_overlaps_only_a_loser_stays():
    spans = [(0, 2, 0.5), (1, 4, 0.6), (3, 5, 0.7)]
    first, middle, last = (Finding(a, b, "字" * (b - a), (), "spelling", "", p, "") for a, b, p in spans)
    assert without_overlaps([first, middle, last]) == [first, last]


def test_a_finding_is_dropped_only_for_a_better_one_that_stays():
    chance = random.Random(0)
    for _ in range(300):
        spans = [(start := chance.randrange(12), start + chance.randrange(4)) for _ in range(6)]
        found = [Finding(*span, "", (), "spelling", "", chance.random(), "") for span in spans]
        kept = without_overlaps(found)
        assert not any(a.overlaps(b) for a, b in combinations(kept, 2))
        assert all(any(k.overlaps(f) and k.confidence >= f.confidence for k in kept) for f in found)
