import random

import pytest

from proofreader import Finding
from proofreader.review.recorder import Recorder
from proofreader.text.changes import Change, Splice
from proofreader.text.record import Correction, Query, Record


class Desk:
    def __init__(self, text, **how):
        self.text, self.recorder = text, Recorder(Record(), **how)

    def make(self, splices, accepted=False):
        change = Change(Splice(*splice) for splice in splices)
        findings = [Finding(s, e, self.text[s:e], (new,), "grammar", "r", 1, "why") for s, e, new in splices]
        inverse = self.recorder.follow(change, self.text, findings if accepted else ())
        self.text = change.apply(self.text)
        return inverse

    def take_back(self, index):
        change, amendment = self.recorder.taking_back(index)
        self.text = change.apply(self.text)
        return self.recorder.amend(amendment)

    @property
    def record(self):
        return self.recorder.snapshot().record()

    @property
    def pairs(self):
        return [(each.old, each.new) for each in self.record.corrections]


@pytest.mark.parametrize(
    ("text", "keys", "pairs"),
    [
        ("去公圆玩", [(3, 4, ""), (2, 3, ""), (2, 2, "园"), (3, 3, "玩")], [("圆", "园")]),
        ("讲事故吧", [(2, 3, ""), (1, 2, ""), (1, 1, "故"), (2, 2, "事")], [("事故", "故事")]),
        ("很好", [(1, 1, "不"), (1, 2, "")], []),
        ("ᠪᠢ ᠮᠤᠩᠭᠤᠯ ᠬᠦᠮᠦᠨ", [(4, 5, "ᠣ"), (7, 8, "ᠣ")], [("ᠮᠤᠩᠭᠤᠯ", "ᠮᠣᠩᠭᠣᠯ")]),
        ("a cat sat", [(5, 5, ",")], [("", ",")]),
        (
            "他去公圆玩，看见了很多人，心里非常高心。",
            [(0, 20, "他去公园玩，看见了很多人，心里非常高兴。")],
            [("圆", "园"), ("心", "兴")],
        ),
    ],
)
def test_typing_is_recorded_as_an_editor_would_write_it_down(text, keys, pairs):
    desk = Desk(text)
    for key in keys:
        desk.make([key])
    assert desk.pairs == pairs


def test_neighbouring_findings_stay_apart_and_keep_their_reasons():
    desk = Desk("高心,好")
    desk.make([(1, 2, "兴"), (2, 3, "，")], accepted=True)
    desk.make([(3, 3, "很")])
    assert [each[1:] for each in desk.record.corrections] == [
        ("心", "兴", "grammar", "why"),
        (",", "，", "grammar", "why"),
        ("", "很", "", ""),
    ]
    desk.take_back(1)
    assert desk.text == "高兴,很好"


def test_a_new_document_is_no_correction_of_nothing():
    desk = Desk("", drafting=True)
    for key in [(0, 0, "去公圆完"), (3, 4, ""), (3, 3, "玩。"), (2, 3, "园")]:
        desk.make([key])
    assert desk.pairs == [("圆", "园")]


def test_a_query_keeps_to_its_words():
    desk = Desk("生于1890年。")
    desk.recorder.amend(desk.recorder.asking([Query(2, 7, "?")]))
    for key in [(7, 7, "春"), (2, 2, "公元"), (8, 9, "年代")]:
        desk.make([key])
    assert desk.text[slice(*desk.record.queries[0][:2])] == "1890年代"


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (",", "，", "punctuation"),
        ("", "的", "missing"),
        ("的", "", "extra"),
        ("圆", "园", "spelling"),
        ("1890", "1980", "number"),
        ("ᠨᠣᠮ", "ᠨ\u180bᠣᠮ", "encoding"),
        ("ᠮᠤᠩᠭᠤᠯ", "ᠮᠣᠩᠭᠣᠯ", "encoding"),
        ("特别", "格外", "wording"),
        ("这件事情很难办", "此事棘手", "wording"),
    ],
)
def test_a_typed_correction_has_the_kind_of_what_it_changes(old, new, kind):
    assert Correction(0, old, new).kind == kind


def random_splices(rng, text):
    cuts = sorted(rng.sample(range(len(text) + 1), min(len(text) + 1, rng.choice([1, 1, 1, 4]))))
    for start, limit in zip(cuts, [*cuts[1:], len(text)], strict=True):
        new = "".join(rng.choices("甲乙ab ，\n", k=rng.choice([0, 1, 1, 2, 14])))
        yield start, min(limit, start + rng.randint(0, 3)), new


@pytest.mark.parametrize("seed", range(150))
def test_any_edits_can_be_taken_back_in_any_order_or_undone(seed):
    rng = random.Random(seed)
    desk = Desk(first := "".join(rng.choices("甲乙丙ab ，\n", k=20)))
    history = []
    for _ in range(25):
        before = desk.record
        if len(desk.recorder) and rng.random() < 0.15:
            history.append((before, desk.take_back(rng.randrange(len(desk.recorder)))))
        else:
            history.append((before, desk.make(list(random_splices(rng, desk.text)), accepted=rng.random() < 0.4)))
        assert all(desk.text[each.start : each.end] == each.new != each.old for each in desk.record.corrections)
    reopened = Desk(desk.text)
    reopened.recorder = Recorder(desk.record)
    while len(reopened.recorder):
        reopened.take_back(rng.randrange(len(reopened.recorder)))
    assert reopened.text == first
    for before, inverse in reversed(history):
        desk.recorder.amend(inverse)
        assert desk.record == before
