"""Script, forms, English, places, measure words and patterns."""

import random

import pytest

from proofreader.finding import apply

MENDED = [
    ("我们对这个問題还没有结论。", "我们对这个问题还没有结论。"),
    ("他們在图书館裡讀了一個下午的書。", "他們在圖書館裡讀了一個下午的書。"),
    ("这是由於设备过热。", "这是由于设备过热。"),
    ("請把這份檔案復制到桌面。", "請把這份檔案複製到桌面。"),
    ("放學后，他們去買面包。", "放學後，他們去買麵包。"),
    ("這裡的氣候很幹燥。", "這裡的氣候很乾燥。"),
    ("這兩件事沒有關系。", "這兩件事沒有關係。"),
    ("每周來一次，連續三週，共三週。", "每週來一次，連續三週，共三週。"),
    ("这场比赛十分精采。", "这场比赛十分精彩。"),
    ("笔划多，笔划少，都要数笔画。", "笔画多，笔画少，都要数笔画。"),
    ("省份的英文是 provinc，不难记。", "省份的英文是 province，不难记。"),
    ("这需要政府（goverment）出面。", "这需要政府（government）出面。"),
    ("代码放在 Github 上。", "代码放在 GitHub 上。"),
    ("工厂设在浙江省苏州市。", "工厂设在江苏省苏州市。"),
    ("工厂设在杭州市长兴县。", "工厂设在湖州市长兴县。"),
    ("他住在湖南省武漢市，那裡很熱。", "他住在湖北省武漢市，那裡很熱。"),
    ("门口种着两颗树。", "门口种着两棵树。"),
    ("墙上挂着一副画。", "墙上挂着一幅画。"),
    ("到场的观众超过300多人。", "到场的观众超过300人。"),
    ("這件事涉及到很多人。", "這件事涉及很多人。"),
    ("只要坚持锻炼，才能保持健康。", "只有坚持锻炼，才能保持健康。"),
]
RIGHT = [
    "萧乾写过乾隆，也写过这座瞭望塔。",
    "这个字的繁体是發，简体是发。",
    "这是简体中文的说明，写给这里的读者。\n這是繁體中文的說明。",
    "范先生和余小姐走了三公里，才見到太后。",
    "他說的干擾來自外面包著的鐵皮。",
    "在这个时刻划下句号。",
    "英式拼法有 colour、analyse 和 travelling。",
    "作者是 Zhang Guangming，见 https://example.org/nueral 和 nueral.py。",
    "The nueral network in this sentence has no Chinese near it.",
    "他来自安徽省马鞍山市当涂县。",
    "北京市天津市河北省都派人来了。",
    "他就这本事。",
    "我们约三点见面，左右都有座位。",
    "通过改革，使企业增强活力。",
]


@pytest.mark.parametrize(("wrong", "right"), MENDED)
def test_an_error_is_mended(check, wrong, right):
    assert apply(wrong, check(wrong)) == right
    assert not check(right)


@pytest.mark.parametrize("text", RIGHT)
def test_right_text_is_left_alone(check, text):
    assert not check(text)


def test_only_a_stray_character_inside_a_word_is_sure(check):
    assert {finding.rule for wrong, _ in MENDED for finding in check(wrong) if finding.sure} == {"mixed-script"}


def test_any_mixture_gives_findings_that_fit_the_text(check):
    pieces = [*(text for pair in MENDED for text in pair), *RIGHT, "\n", "\ud800", "😀", "𠮷", "\0", "张晓明" * 3]
    chance = random.Random(1)
    for _ in range(150):
        cut = ((piece, chance.randrange(len(piece))) for piece in chance.choices(pieces, k=chance.randint(1, 12)))
        text = "".join(chance.choice([piece, piece[:at], piece[at:]]) for piece, at in cut)
        for finding in check(text):
            assert text[finding.start : finding.end] == finding.text not in finding.suggestions
