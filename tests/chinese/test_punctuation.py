import pytest

from proofreader import Proofreader
from proofreader.finding import apply
from proofreader.rule import Usage


def find(text):
    return Proofreader(device="cpu").match(text, text, Usage())


@pytest.mark.parametrize(
    ("typed", "correct"),
    [
        ("天亮了,我们出发!", "天亮了，我们出发！"),
        ("天亮了, 我们出发.\r\n好", "天亮了，我们出发。\r\n好"),
        ("他说:“走吧?”", "他说：“走吧？”"),
        ("北京(首都)很大", "北京（首都）很大"),
        ("好的，，走吧，。", "好的，走吧。"),
        ("约翰内斯.史密斯来了", "约翰内斯·史密斯来了"),
        ("他想了想。。。没有说话", "他想了想……没有说话"),
    ],
)
def test_marks_are_corrected(typed, correct):
    assert apply(typed, find(typed)) == correct


@pytest.mark.parametrize(
    "text",
    [
        "共计1,299.50元，时间是12:30。",
        "打开说明文件.txt，调用f(x, y)即可。",
        "一.总则",
        "太好了！！真的？！",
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
    assert [f.text for f in Proofreader(device="cpu").match(text, text, Usage(), (text.index("我"), len(text)))] == [
        ","
    ]


@pytest.mark.parametrize(
    "text",
    [
        "书名,作者,类别\r\n围城,钱锺书,小说\r\n",
        "品名;产地\n龙井;杭州\n",
        "编号,品名,说明\n甲,龙井,这是今年春天采的新茶。\n乙,毛峰,这是去年秋天剩的陈茶。",
        "[3] 何平, 林静. 河流泥沙的输移规律[J]. 水利学刊, 2011, 8(2): 11-19.",
        "何平, 林静. 水文学概论. 武汉: 长江出版社, 2003.",
        "请打开 C:\\文档\\年度总结报告,最终修改版本.docx 查看。",
        "cut -d, -f1 华东地区,华南地区",
    ],
)
def test_marks_that_are_syntax_are_left_alone(text):
    assert find(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "分类: 读书笔记",
        "龙井,今年春天采的新茶。\n毛峰,去年秋天剩的陈茶。\n普洱,存了十年的老茶。",
        "龙井，，杭州",
        "每一行都写成“收件人姓名,详细地址”的样子。",
        "先运行 grep 华东地区,华南地区 再看结果。",
        "已有研究指出了这一点（欧阳明德,司马文光）。",
        "他在深水?区住了十年。",
        "天色渐渐暗了、、、、、、我们还在走。",
    ],
)
def test_a_mark_is_not_sure_outside_running_prose(text):
    assert not any(finding.sure for finding in find(text))


@pytest.mark.parametrize(
    "text",
    [
        "雨停了,我们继续赶路。",
        "雨停了,我们继续赶路.",
        "第一章\n雨下了一整夜,路很难走。\n我们走得很慢,中午才到。\n村里没有人,狗也不叫。",
        "她问:“你明天还来吗?”",
        "用 Python 写的程序很多,这只是其中一个。",
        "雨停了，，我们继续赶路。",
    ],
)
def test_a_mark_is_sure_in_running_prose(text):
    assert {finding.sure for finding in find(text)} == {True}


@pytest.mark.parametrize("typed", ["师生（含旁听者)共九人。", "师生(含旁听者）共九人。"])
def test_a_half_mended_pair_of_brackets_is_found(typed):
    assert apply(typed, find(typed)) == "师生（含旁听者）共九人。"


def test_a_quotation_may_be_of_any_length():
    assert find("他说：“" + "雨一直下个不停。\n" * 1500 + "”") == []


def test_two_slips_far_apart_are_not_taken_for_a_pair():
    text = "他说：“走吧。\n" + "她说：“雨还在下。”\n" * 500 + "那就等等。”"
    assert [finding.start for finding in find(text)] == [3, len(text) - 1]
