import pytest

from proofreader.chinese.punctuation import find_punctuation
from proofreader.finding import apply


def find(text):
    return sorted(find_punctuation(text, text, 0, len(text)), key=lambda finding: finding.start)


@pytest.mark.parametrize(
    ("typed", "correct"),
    [
        ("天亮了,我们出发!", "天亮了，我们出发！"),
        ("天亮了, 我们出发.\r\n好", "天亮了，我们出发。\r\n好"),
        ("他说:“走吧?”", "他说：“走吧？”"),
        ("北京(首都)很大", "北京（首都）很大"),
        ("好的，，走吧，。", "好的，走吧。"),
    ],
)
def test_marks_are_corrected(typed, correct):
    assert apply(typed, find(typed)) == correct


@pytest.mark.parametrize(
    "text",
    [
        "共计1,299.50元，时间是12:30。",
        "打开说明文件.txt，调用f(x, y)即可。",
        "约翰内斯.史密斯来了",
        "一.总则",
        "太好了！！真的？！",
        "他想了想。。。没有说话",
        "他说：“天亮了。我们走吧。”",
        "“第一段。\n　　“第二段。”",
        "步骤：1）打开；2）关闭。",
        "他笑了:)",
        "（见《红楼梦》（上）)",
        "Hello, world (again",
    ],
)
def test_numbers_code_and_accepted_usage_are_left_alone(text):
    assert find(text) == []


@pytest.mark.parametrize(
    ("text", "mark"), [("他说：“天亮了。", "“"), ("天亮了。”", "”"), ("读《红楼梦和《水浒传》", "《")]
)
def test_a_mark_without_a_partner_is_shown_but_never_fixed(text, mark):
    assert [(f.start, f.rule, f.sure) for f in find(text)] == [(text.index(mark), "unpaired-mark", False)]


def test_a_span_sees_partners_outside_it():
    text = "他说：“天亮了。我们走吧,好吗？”"
    assert [f.text for f in find_punctuation(text, text, text.index("我"), len(text))] == [","]
