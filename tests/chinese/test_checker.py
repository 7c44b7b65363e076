import random

import numpy as np
import pytest

from proofreader import Dictionary, Options
from proofreader.chinese.spelling.evidence import Analysis
from proofreader.chinese.spelling.suspects import Suspect
from proofreader.finding import apply
from proofreader.messages import Message


@pytest.mark.parametrize(
    ("typed", "correct", "rule"),
    [
        ("我们明天去公圆玩。", "我们明天去公园玩。", "same-sound"),
        ("这个问题己经解决了。", "这个问题已经解决了。", "similar-shape"),
        ("这是他笫一次来北京。", "这是他第一次来北京。", "similar-shape"),
        ("他做事总是按步就班。", "他做事总是按部就班。", "idiom"),
        ("孩子们高兴的跳了起来。", "孩子们高兴地跳了起来。", "de-di-de"),
        ("他跑的非常快。", "他跑得非常快。", "de-di-de"),
        ("中国人民民银行今天发布了通知。", "中国人民银行今天发布了通知。", "repeated"),
        ("会议讨论了明年的工作工作计划。", "会议讨论了明年的工作计划。", "repeated"),
        ("他们已经完成了全部全部任务。", "他们已经完成了全部任务。", "repeated"),
        ("这项政策得到了群众群众的支持。", "这项政策得到了群众的支持。", "repeated"),
        ("有关部门高度重，立即展开调查。", "有关部门高度重视，立即展开调查。", "missing-character"),
        ("我們明天去公圓玩。", "我們明天去公園玩。", "same-sound"),
        ("這個問提很難解決。", "這個問題很難解決。", "same-sound"),
    ],
)
def test_errors_are_corrected_with_a_reason(proofreader, typed, correct, rule):
    (finding,) = proofreader.check(typed)
    assert (apply(typed, [finding]), finding.rule) == (correct, rule)
    assert finding.message


@pytest.mark.parametrize(
    "text",
    [
        "董事李昱、周珩回避表决。",
        "他的到来让大家十分高兴。",
        "经济的发展离不开科技的进步。",
        "我们研究研究再说，大家先休息休息。",
        "他的頭髮很長，後來在家裡剪短了。",
        "他在家裏看着窗外，為明天的會議做準備。",
        "子曰：“学而时习之，不亦说乎？”",
        "古人云：“满招损，谦受益。”",
        "这是惟一的办法。",
        "床笫之间的话不必多说。",
        "他的身分證有一部份看不清楚。",
        "收到订单后，先确定单价，再处理下一个订单。",
        "请在 Python 3.11 中运行 main.py，价格是 1,299.50 元。",
    ],
)
def test_correct_text_is_left_alone(proofreader, text):
    assert proofreader.check(text) == []


@pytest.mark.parametrize(
    ("text", "rare", "usual"),
    [
        ("这是唯一的路。他是唯一的人选。那是惟一的办法。", "惟一", "唯一"),
        ("他在家裏看書。房間裏很安靜。心裡很高興。", "裡", "裏"),
    ],
)
def test_the_rarer_of_two_accepted_forms_is_flagged(proofreader, text, rare, usual):
    assert [(f.text, f.suggestions, f.sure) for f in proofreader.check(text)] == [(rare, (usual,), False)]


def test_a_name_that_the_document_repeats_is_trusted_more(checker):
    sentences = ["他们在云栖岚住了三天。", "云栖岚的早晨很安静。", "我们下午到了云栖岚。", "云栖岚没有旅馆。"]
    suspect = Suspect(4, 5, ("西",), "same-sound", Message("similar shape"), 3.0)

    def odds(document):
        analyses = [Analysis(s, -1, (suspect,) if s == sentences[0] else ()) for s in document]
        (weighed,) = checker.weighed(document[0], analyses[0], checker.survey(document, analyses), 0)
        return weighed.odds

    assert odds(sentences) < 1 < odds(sentences[:1]) == odds(sentences[:1] * 3) == suspect.odds


@pytest.mark.parametrize(
    ("wrong", "sentences"),
    [
        (
            "陆",
            "请先登陆系统再提交申请。|忘记密码就无法登陆系统。|用户登陆系统后可以修改头像。|登陆系统需要验证码。",
        ),
        ("按", "请先按装软件再重启电脑。|按装软件需要管理员权限。|他正在按装软件。|按装软件之前要备份数据。"),
    ],
)
def test_a_habitual_mistake_is_flagged_every_time(proofreader, wrong, sentences):
    assert [finding.text for finding in proofreader.check(sentences.replace("|", ""))] == [wrong] * 4


def test_a_gap_is_shown_with_guesses_when_its_filler_is_uncertain(proofreader):
    (finding,) = proofreader.check("请大家在周五之把材料交上来。")
    assert (finding.kind, finding.start, finding.sure) == ("missing", 7, False)
    assert len(finding.suggestions) > 1


def test_de_before_a_verb_is_never_sure_in_traditional_text(proofreader):
    simplified, traditional = (proofreader.check(t) for t in ("孩子们高兴的跳了起来。", "孩子們高興的跳了起來。"))
    assert [(f.suggestions[0], f.sure) for f in simplified + traditional] == [("地", True), ("地", False)]


def test_dictionary_words_are_spared_at_every_occurrence(proofreader):
    text = "我们明天去公圆玩。公圆里有很多花。"
    assert len(proofreader.check(text)) == 2
    proofreader.dictionary = Dictionary(frozenset({"公圆"}))
    assert proofreader.check(text) == []
    assert set(proofreader.lattice(text, 0).best) == {0}


def test_each_sensitivity_shows_what_the_one_before_does_and_more(checker):
    sentence = "我们明天一起去公园里散步吧。"
    suspects = tuple(
        Suspect(i, i + 1, ("某",), "context", Message("similar shape"), odds)
        for i, odds in enumerate(np.linspace(-3, 6, len(sentence) - 1))
    )
    analysis = Analysis(sentence, -1, suspects)
    evidence = checker.survey([sentence], [analysis])
    careful, default, thorough = (
        {f.start for f in checker.judge(sentence, analysis, evidence, Dictionary(), Options(sensitivity=sensitivity))}
        for sensitivity in ("careful", "default", "thorough")
    )
    assert set() < careful < default < thorough


def test_a_sentence_gives_the_same_findings_alone_and_in_a_paragraph(checker):
    sentences = ["我们明天去公圆玩。", "今天下午开会讨论。", "这个问题己经解决。", "他跑的非常快。", "会议在北京举行。"]
    together = checker.analyse(sentences, Options())
    for sentence, analysis in zip(sentences, together, strict=True):
        alone = checker.analyse([sentence], Options())[0].suspects
        assert [(s.start, s.suggestions) for s in alone] == [(s.start, s.suggestions) for s in analysis.suspects]
        assert [s.odds for s in alone] == pytest.approx([s.odds for s in analysis.suspects], abs=1e-3)


@pytest.mark.parametrize("clauses", [9, 10, 11, 100])
def test_a_sentence_of_any_length_is_checked_to_its_end(proofreader, clauses):
    text = "".join(f"第{n}组同学完成了实验，" for n in range(clauses)) + "这个问题己经解决了。"
    assert [(f.start, f.text) for f in proofreader.check(text)] == [(text.index("己"), "己")]


@pytest.mark.parametrize("seed", range(8))
def test_only_han_characters_are_ever_changed(proofreader, seed):
    rng = random.Random(seed)
    foreign = ["ABC", " ", "12.5", "😀", "𠮷", "龘", "“", "é", "\u200b", "\t", "\r\n", "\ud800", "\0", "１"]
    text = "".join(
        c + rng.choice(foreign) * (rng.random() < 0.2)
        for c in "我们明天去公圆玩，这个问提己经经解决了，大家很高心。" * 2
    )
    proofreader.options = Options(sensitivity="thorough")
    findings = [f for f in proofreader.check(text) if f.kind != "punctuation"]
    assert findings
    assert all(f.text == text[f.start : f.end] for f in findings)
    assert all(a.end <= b.start for a, b in zip(findings, findings[1:], strict=False))

    def not_common_han(string):
        return [c for c in string if not "一" <= c <= "龟"]

    assert not_common_han(apply(text, findings)) == not_common_han(text)


def test_the_lattice_has_seven_candidates_and_its_best_path_is_the_correction(proofreader):
    text = "天亮了。我们 10 点去公圆玩。"
    lattice = proofreader.lattice(text, 6)
    assert (
        "".join(c.candidates[n].text for c, n in zip(lattice.columns, lattice.best, strict=True))
        == "我们10点去公园玩。"
    )
    for column in lattice.columns:
        assert column.candidates[column.typed].text == text[column.start : column.end]
        assert len({c.text for c in column.candidates}) == (1 if text[column.start] in "1。" else 7)
        assert sum(c.probability for c in column.candidates) == pytest.approx(1)
    assert lattice.columns[0].candidates[0].reading == "wǒ"
    assert lattice.edges[0].shape == (7, 7)
    assert lattice.edges[0].std() > 0


def test_a_pinned_candidate_is_on_the_best_path(proofreader):
    text = "天亮了。我们去公圆玩。"
    lattice = proofreader.lattice(text, 5, {text.index("圆"): "圆"})
    assert lattice.best[4] == lattice.columns[4].typed


@pytest.mark.parametrize(
    "text",
    [
        "我们明天去公圆玩。",
        "我想在看一遍，他说的不错。",
        "這個問提很難解決。",
        "这是他笫一次来。",
        "他把“这个问题己经解决了”写在纸上，里面有错别字。",
    ],
)
def test_a_finding_has_the_same_probability_in_the_lattice(proofreader, text):
    proofreader.options = Options(sensitivity="thorough")
    findings, columns = proofreader.check(text), proofreader.lattice(text, 0).columns
    assert findings
    for finding in findings:
        shown = {c.text: c.probability for c in columns[finding.start].candidates}
        assert shown[finding.suggestions[0][0]] == pytest.approx(finding.confidence, abs=1e-3)
