"""What the engine makes of a checker's findings. The checker here flags what it is told to, so no score matters."""

import random
import re

import pytest

from proofreader import Dictionary, Finding, Proofreader
from proofreader.chinese.classical import classical_spans
from proofreader.finding import apply
from proofreader.messages import Message
from proofreader.text.phrases import Phrases


class Flagging:
    def __init__(self, characters=""):
        self.characters = characters

    def analyse(self, sentences, options):
        return [None] * len(sentences)

    def survey(self, sentences, analyses):
        return None

    def judge(self, sentence, analysis, evidence, dictionary, options):
        flagged = ((at, c) for at, c in enumerate(sentence) if c in self.characters)
        return [Finding(at, at + 1, c, ("某",), "spelling", "context", 0.99, "") for at, c in flagged]


def engine(flagged="", **dictionary):
    return Proofreader(device="cpu", checkers={"chinese": Flagging(flagged)}, dictionary=Dictionary(**dictionary))


def verdicts(text, flagged="", **dictionary):
    return [(f.text, f.sure) for f in engine(flagged, **dictionary).check(text)]


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("“按步就班”很常见。", "步"),
        ("这家服装店打出了「衣见钟情」的招牌。", "衣"),
        ("学生常把按部就班误写为按步就班。", "步"),
        ("“他做事总是按步就班，从不着急。”这句话里有一个错别字。", "步"),
        ("照片在 D:\\相册\\公圆\\ 里。", "圆"),
        ("店名,城市,类别\n公圆小吃,成都,餐饮", "圆"),
        ("[1] 李圆. 水文学概论[M]. 武汉: 长江出版社, 2003.", "圆"),
        ("江碧鸟逾白，山青花欲燃。", "逾"),
    ],
)
def test_what_may_be_meant_as_typed_is_shown_but_not_sure(text, flagged):
    assert verdicts(text, flagged) == [(flagged, False)]


@pytest.mark.parametrize("text", ["她说：“我们去公圆吧。”", "“春游”那天，我们去了公圆。", "他在公圆里练习写作。"])
def test_an_error_in_speech_or_beside_a_quotation_stays_sure(text):
    assert verdicts(text, "圆") == [("圆", True)]


def test_japanese_is_left_alone_with_a_note():
    text = "図書館利用案内\n資料の貸出は,受付で手続きしてください。\n開館時間"
    assert verdicts(text, "図資貸続開") == []
    assert engine().notes(text) == ["Japanese text was not checked."]


def test_chinese_beside_japanese_is_checked():
    text = "図書館で本を読みます。\n我们去公圆看书。\n他说了一句“図書館はどこですか”，就去了公圆。"
    assert verdicts(text, "図圆") == [("圆", True)] * 2


def test_cantonese_keeps_its_own_words_with_a_note():
    text = "佢哋搵唔倒架車。\n你買倒飛未？\n我哋喺公圓等你。"
    assert verdicts(text, "倒搵圓") == [("圓", False)]
    assert "Cantonese" in engine().notes(text)[0]


def test_standard_chinese_has_no_note():
    assert engine().notes("唔，小羊咩咩地叫。重点解决奈雪の茶的问题。") == []


def test_a_checker_can_add_a_note():
    class Noting(Flagging):
        def notes(self):
            return [Message("It ran slowly.")]

    assert Proofreader(checkers={"chinese": Noting()}).notes("你好") == ["It ran slowly."]


def test_a_pair_of_brackets_is_one_finding_unless_that_would_hide_another():
    text = "全校师生(含旁听者)共九人。"
    assert apply(text, engine().check(text)[:1]) == "全校师生（含旁听者）共九人。"
    assert [f.text for f in engine("旁").check(text)] == ["(", "旁", ")"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("我们昨天看了你好,李焕英这部电影。", "你好,李焕英"),
        ("他在远方(集团)工作。", "远方(集团)"),
        ("她的网名叫小鱼」，很好记。", "小鱼」"),
    ],
)
def test_dictionary_words_keep_their_punctuation(text, word):
    assert verdicts(text) and not verdicts(text, words=frozenset({word}))


@pytest.mark.parametrize(
    ("old", "new", "text", "sure"),
    [
        ("制订", "制定", "请尽快编制订单。", []),
        ("制订", "制定", "請盡快限制订货。", []),
        ("制订", "制定", "请尽快制订计划。", [True]),
        ("和服", "和装", "我们提供产品和服务。", [False]),
        ("北大", "北京大学", "船驶入北大西洋。", [False]),
        ("帐号", "账号", "请填写银行帐号。", [True]),
        ("帐号", "账号", "请点击“帐号”按钮。", [True]),
        ("帐号", "账号", "不要写成“帐号”。", [False]),
        ("按装", "安装", "请按装软件。", [True]),
        ("裏", "裡", "他在家裏看書。", [True]),
    ],
)
def test_own_rules_respect_chinese_words(old, new, text, sure):
    assert verdicts(text, rules={old: new}) == [(old, verdict) for verdict in sure]


@pytest.mark.parametrize(("sentence", "flagged"), [("他用铅笔划了一道线。", []), ("这个字的笔划很多。", ["笔划"])])
def test_variants_respect_words(sentence, flagged):
    assert [text for text, _ in verdicts("先数笔画。再按笔画排序。" + sentence)] == flagged


def test_a_variant_that_is_no_word_does_not_outvote_the_other_form():
    assert verdicts("先数笔画。" + "他用铅笔划了一道线。" * 3) == []


@pytest.mark.parametrize(
    ("sentence", "classical"),
    [
        ("上午去医院，下午回公司。", False),
        ("“周末一起去爬山，晚上回家看电影”", False),
        ("所谓“情况基本属实”只是托词。", False),
        ("马云：“年轻人要多读书。”", False),
        ("记者也对其结果感到出乎意料。", False),
        ("他加入了“志愿者协会”。", False),
        ("欲穷千里目，更上一层楼。", True),
        ("古人云：“满招损，谦受益。”", True),
        ("学而时习之，不亦说乎？", True),
    ],
)
def test_only_classical_diction_is_spared(sentence, classical):
    assert bool(list(classical_spans(sentence))) == classical


def test_phrases_are_found_wherever_they_stand():
    chance = random.Random(0)
    for _ in range(200):
        text, *phrases = ("".join(chance.choices("甲^]-\\", k=k)) for k in (30, 0, 1, 2, 2, 3, 4))
        expected = {m.span(1) for p in phrases if p for m in re.finditer(f"(?=({re.escape(p)}))", text)}
        assert {(start, end) for start, ends in Phrases(phrases).find(text) for end in ends} == expected
