"""What the rules' own examples cannot show: conventions, markup, and properties of any text."""

import random
from datetime import date, timedelta

import pytest

from proofreader import Options, Proofreader
from proofreader.chinese.rules.numbers.common import value, written_like
from proofreader.documents import load_document
from proofreader.finding import apply
from proofreader.mongolian.script import from_reading
from proofreader.rules.registry import MODEL_RULES

ENGINE = Proofreader(device="cpu", options=Options().switched(off=MODEL_RULES))


def mended(text):
    return apply(text, ENGINE.check(text))


def found(text, rule):
    return [finding for finding in ENGINE.check(text) if finding.rule == rule]


@pytest.mark.parametrize("stop", "．.")
def test_a_paper_that_ends_its_sentences_with_dots_keeps_them(stop):
    paper = f"假设函数在区间上连续，那么它一定有最大值{stop}\n" * 6
    assert mended(paper) == paper


def test_a_stray_stop_follows_the_rest_of_the_paper():
    sentence = "假设函数在区间上连续，那么它一定有最大值"
    assert mended(f"{sentence}．\n" * 6 + f"{sentence}。\n{sentence}.") == f"{sentence}．\n" * 7 + f"{sentence}．"
    assert mended(f"{sentence}。\n{sentence}．") == f"{sentence}。\n{sentence}。"


def test_quotation_marks_follow_the_document_before_its_script():
    assert mended('这叫「借景」，也叫"对景"。') == "这叫「借景」，也叫「对景」。"
    assert mended('這個叫“借景”，也叫"對景"。') == "這個叫“借景”，也叫“對景”。"


def test_brackets_around_latin_text_follow_the_document():
    odd = "再看内存(RAM)的用量。"
    assert mended(odd) == odd
    assert mended("先看处理器（CPU）、显卡（GPU）和硬盘（SSD）。" + odd).endswith("内存（RAM）的用量。")


def test_a_writer_who_spaces_every_quotation_is_left_alone():
    once = "我们都知道，这就是 “借景” 的手法。"
    assert mended(once) == "我们都知道，这就是“借景”的手法。"
    assert mended(once * 6) == once * 6


def test_a_finding_cites_the_standard_of_its_script():
    assert "GB/T 15834" in ENGINE.check("这个时候,我们已经出发了。")[0].message
    assert "重訂標點符號手冊" in ENGINE.check("這個時候,我們已經出發了。")[0].message


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("天快黑了，**路上小心。** 我们明天再见。", None),
        ("天快黑了，**请大家注意:** 山路很滑。", "天快黑了，**请大家注意：** 山路很滑。"),
        ("天快黑了，请大家(**务必**)小心。", "天快黑了，请大家（**务必**）小心。"),
    ],
)
def test_mending_leaves_markdown_whole(typed, right, tmp_path):
    document = load_document(typed.encode(), tmp_path / "a.md")
    assert apply(typed, ENGINE.check(typed, prose=document.prose(typed))) == (right or typed)


def test_both_marks_of_a_pair_are_one_finding_unless_another_lies_between():
    assert [f.text for f in ENGINE.check('这叫作"借景"。')] == ['"借景"']
    assert [f.text for f in ENGINE.check("我们走了很远(全程42KM)。")] == ["(", "KM", ")"]


def test_every_real_date_passes_and_every_wrong_weekday_is_mended():
    chance = random.Random(0)
    for _ in range(200):
        day = date(1950, 1, 1) + timedelta(chance.randrange(40_000))
        right, typed = "一二三四五六日"[day.weekday()], chance.choice("一二三四五六日")
        sentence = f"会议在{day.year}年{day.month}月{day.day}日（星期{{}}）举行。"
        assert [f.suggestions for f in ENGINE.check(sentence.format(typed))] == [(right,)] * (typed != right)


def test_numerals_read_back():
    assert written_like(110, "一") == "一百一十" and written_like(105, "一") == "一百零五"
    assert all(value(written_like(n, model)) == n for n in range(1, 1000) for model in "1一①")


@pytest.mark.parametrize(
    ("form", "model"),
    [("（{}）", "1"), ("（{}）", "一"), ("{}、", "一"), ("{}.", "1"), ("{}", "①"), ("{}是", "一"), ("第{}条 ", "一")],
)
def test_one_slip_in_a_list_gives_one_finding(form, model):
    def slips(numbers):
        topics = iter("甲乙丙丁戊己庚辛")
        text = "\n".join(f"{form.format(written_like(n, model))}{next(topics)}组负责巡查。" for n in numbers)
        return [value(finding.text) for finding in found(text, "numbering")]

    assert slips([1, 2, 3, 4, 1, 2]) == slips([5, 6, 7]) == []
    assert slips([1, 2, 4, 5]) == [4]
    assert slips([1, 2, 2, 3]) == slips([1, 2, 2, 4]) == [2]
    assert slips([1, 3, 3, 4]) == [3]


def test_a_figure_may_be_in_another_file_of_the_book():
    chapter = "图1 外观\n图2 剖面\n接线如图3所示。"
    assert [f.text for f in found(chapter, "absent-figure")] == ["图3"]
    assert ENGINE.check(chapter, others=ENGINE.usage("图3 接线")) == []


def test_a_mongolian_word_is_a_repeat_whichever_letters_spell_its_shape():
    assert mended(from_reading("nom bolun bulun bičig᠃")) == from_reading("nom bolun bičig᠃")


def test_on_any_text_findings_are_in_place_and_sure_ones_change_only_marks_and_capitals():
    pieces = [
        *"，。,.:;?!()（）“”\"'《》…-—、 \n％%～3",
        "我们出发",
        "天已经亮了",
        "2023年",
        "2月",
        "30日",
        "KM",
        "图1",
        "一是",
    ]
    chance, every = random.Random(0), ENGINE.using(ENGINE.options.switched(on=["latin-space"]), ENGINE.dictionary)
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 25)))
        for finding in every.check(text):
            assert text[finding.start : finding.end] == finding.text not in finding.suggestions
            if finding.sure:
                typed, new = ([*filter(str.isalnum, t.lower())] for t in (finding.text, finding.suggestions[0]))
                assert typed == new
