from proofreader import Finding
from training.chinese.evaluate import scoring
from training.chinese.evaluate.manuscripts import Label, read_manuscripts


def finding(start, text, suggestion):
    return Finding(start, start + len(text), text, (suggestion,), "spelling", "same-sound", 0.5, "")


def test_a_wrong_fix_counts_against_precision():
    pairs = [("去公圆", "去公园"), ("去公圆", "去公园"), ("去公园", "去公园")]
    detection, correction = scoring.spelling_scores(pairs, [[finding(2, "圆", "园")], [finding(2, "圆", "元")], []])
    assert (detection.precision, correction.precision, correction.recall) == (100, 50, 50)


def test_a_finding_touches_only_the_error_that_it_lies_on():
    assert scoring.touches("去公圆", "去公园", finding(2, "圆", "元"))
    assert not scoring.touches("去公圆", "去公园", finding(1, "公", "工"))


def test_a_label_is_narrowed_to_what_changes(data):
    (manuscript,) = read_manuscripts(data)
    at = manuscript.text.index("圆")
    assert manuscript.labels == [Label(at, at + 1, "园", "wrong", True)]
