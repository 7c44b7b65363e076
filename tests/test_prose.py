import random
import textwrap

import pytest

from proofreader.text.prose import OPAQUE, SKIP, plain_prose
from proofreader.text.sentences import split_sentences

CHINESE = (
    "清晨的雾还没有散，渡口已经站满了等船的人。卖豆腐的老汉把担子放在石阶上，慢慢地卷起一支烟，"
    "望着对岸的灯火出神。船老大说：“今天水急，大家都坐稳些。”孩子们却只顾趴在船舷上，伸手去够水里的月亮。"
)
MONGOLIAN = " ".join(
    ["ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ ᠪᠢᠴᠢᠭ\u202fᠦᠨ ᠰᠤᠷᠭᠠᠭᠤᠯᠢ ᠪᠣᠯ ᠮᠠᠨ\u202fᠤ ᠨᠤᠲᠤᠭ\u202fᠲᠤ ᠪᠠᠢᠨ\u180eᠠ᠃ ᠪᠢ ᠨᠣᠮ ᠤᠩᠰᠢᠪᠠ᠃"] * 4
)


def sentences(text):
    return [sentence.text for sentence in split_sentences(plain_prose(text))]


def read(text):
    prose = plain_prose(text)
    assert len(prose) == len(text)
    return prose.replace(SKIP, "")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("见https://example.org/a?b=1,2了解详情。", "见@了解详情。"),
        ("见 https://zh.example.org/wiki/北京_(城市)，好", "见 @，好"),
        ("(see www.example.org/a).", "(see @)."),
        ("写信给li.ming+1@example.org.cn吧。", "写信给@吧。"),
    ],
)
def test_addresses_are_masked(text, expected):
    assert read(text).replace(OPAQUE * 2, "@") == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("paragraph", "widths"), [(CHINESE, range(10, 44)), (MONGOLIAN, range(30, 90))])
def test_a_wrapped_paragraph_reads_as_unwrapped(paragraph, widths, newline):
    for width in widths:
        assert sentences(newline.join(textwrap.wrap(paragraph, width))) == sentences(paragraph), width


def test_wrapping_by_display_width_with_hanging_punctuation():
    paragraph, lines = CHINESE.replace("老汉", "Tom老汉2号") * 2, [""]
    for character in paragraph:
        if len((lines[-1] + character).encode("gbk")) > 40 and character not in "，。”":
            lines.append("")
        lines[-1] += character
    assert read("\n".join(lines)) == paragraph


def test_headings_items_and_indented_paragraphs_of_a_wrapped_text_stay_apart():
    units = ["第一章 渡口", "\u3000\u3000" + CHINESE[:38], "\u3000\u3000" + CHINESE, CHINESE[:20], "1. 带上雨伞", ""]
    units.append(CHINESE[:26] + "。")  # too short to show a column of its own
    wrapped = "\n".join(unit[i : i + 20] for unit in units for i in range(0, len(unit) or 1, 20))
    assert read(wrapped) == "\n".join(units)


@pytest.mark.parametrize(
    "text",
    [
        "白日依山尽\n黄河入海流\n欲穷千里目\n更上一层楼",
        "两个黄鹂鸣翠柳，一行白鹭上青天\n窗含西岭千秋雪，门泊东吴万里船\n清明时节雨纷纷，路上行人欲断魂。",
        "我把春天留在了山的那边，\n你把秋天带到了海的这边，\n从此再见。",
        "我们明天上午在会议室开会\n这家饭店的饺子特别好吃啊\n他昨天买了一辆新的自行车\n",
        "1. 请大家带好自己的随身物品\n2. 请大家按时到达集合的地点\n3. 谢谢。",
        "关于进一步加强校园安全管理工作的通知\n各单位请注意。",
        "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ ᠪᠢᠴᠢᠭ ᠰᠤᠷᠭᠠᠭᠤᠯᠢ\n" * 3 + "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ᠃",
    ],
)
def test_verse_lists_and_headings_are_not_joined(text):
    assert plain_prose(text) == text


@pytest.mark.parametrize(
    "source", [list(CHINESE.replace("。", "，")), [f"{w.strip('᠃')} " for w in MONGOLIAN.split(" ")]]
)
def test_one_sentence_a_line_is_not_joined(source):
    for seed in range(50):
        rng = random.Random(seed)
        sizes = (12, 40) if len(source[0]) == 1 else (4, 14)
        lines = ["".join(rng.choices(source, k=rng.randint(*sizes))).strip() for _ in range(rng.choice([8, 30, 200]))]
        text = "\n".join(line + rng.choice(["", "", "。"]) for line in lines)
        assert plain_prose(text) == text, seed
