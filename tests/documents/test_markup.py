import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader.documents.formats.markdown.blocks import markdown_prose
from proofreader.documents.formats.subtitles import subtitle_prose
from proofreader.text.prose import BREAK, OPAQUE, SKIP


def read(prose):
    """What the models see: | between passages, and @ for a thing that is not checked."""
    lines = re.sub(f"{OPAQUE}+", "@", prose.replace(SKIP, "")).split(BREAK)
    return "|".join(filter(None, map(str.strip, lines)))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("# 标题 #\n\n正文\n===\n", "标题|正文"),
        ("很**高**兴，*真*的~~不~~_是_`代码`和``a`码``。", "很高兴，真的不是@和@。"),
        ("a_b 与 3 * 4 与 3*4，`未闭合", "a_b 与 3 * 4 与 3*4，`未闭合"),
        ('见[文**字**](路径/(一) "题")和![图](图.png)及<https://a.b/错>。', "见文字和@及@。"),
        ("[![图](a.png)](链接)见[甲][键]、[键]和[乙]\n\n[键]: /路径 '题'", "@见甲、@和[乙]"),
        ("前\n```py\n代码\n\n代码\n```\n后\n\n    缩进代码\n\n~~~\n未闭合", "前|后"),
        ("- 甲\n\n    续段\n\n      ```\n      码\n      ```\n1. [x] 乙\n> > 丙\n> ```\n> 码", "甲|续段|乙|丙"),
        ("| 甲 | `a` |\n|---|:-:|\n| 乙\\|丙 | 丁 |", "甲|@|乙@丙|丁"),
        ("---\ntitle: 题目\n---\n正文", "正文"),
        ("---\n\n正文\n\n---\n", "正文"),
        ('<div title="属性">正文<code>码</code></div>\n\n<!-- 注\n释 -->\n甲<b>乙</b><br>丙&amp;', "正文|甲乙|丙@"),
        ("正文[^注]。\n\n[^注]: 脚注。", "正文。|脚注。"),
        ("式$x_错$和\n\n$$\n\\text{错}\n$$\n\n价$5，或$6", "式@和|@|价$5，或$6"),
        ("> 今天天\n> 气很好。", "今天天气很好。"),
        ("ᠮᠣᠩᠭᠣᠯ\nᠬᠡᠯᠡ᠃", "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ᠃"),
        ("第一行  \n第二行\\\n第三行。", "第一行|第二行|第三行。"),
        ("床前明月光\n疑是地上霜", "床前明月光|疑是地上霜"),
        ("\u3000\n\u3000\u3000缩进的一段。", "缩进的一段。"),
        (r"据\citep[见][页,三]{甲,乙}和\frac{一{二}}{三}所说", "据@和@所说"),
        ("设\\(长,宽\\)和\n\n\\[\n长,宽\n\\]\n\n\\begin{align*}\n长,宽\n\\end{align*}", "设@和|@|@"),
        ("据[@甲,乙]所说{.类 键=值}\n\n状态:: 草稿", "据@所说@"),
        ("::: warning 当心\n正文。\n:::", "正文。"),
        (
            '!!! tip "题"\n    正文。\n\n    ??? note\n\n        内层。\n\n            代码\n\n后文。',
            "正文。|内层。|后文。",
        ),
        ('- 甲\n\n    === "页"\n\n        正文。\n\n```\n!!! note\n    代码\n```', "甲|正文。"),
        ("<div>\n!!! note\n正文\n</div>", "正文"),
        (r"[甲](一(二(三(四)))/错.md)[乙\]](错)[丙[丁[戊]]](错)", "甲乙@丙[丁[戊]]"),
        ('[甲](<错 ) 错>)、[乙](错 "笑 :) 错")、![图[一]](错)、[[丙]](错)', "甲、乙、@、[丙]"),
        ("[见](#一-起点)\n\n## 一、 *起点*\n\n## 终点", "见|终点"),
        ("起点\n---\n\n[键]: a.md#%E8%B5%B7%E7%82%B9-1", ""),
        ('<a href="#起点">见</a>[[#终 点]]\n# 起点\n# 终 点\n# 其他', "见@|其他"),
    ],
)
def test_markdown_shows_only_prose(markdown, expected, newline):
    assert read(markdown_prose(markdown.replace("\n", newline))) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_subtitles_show_only_prose(newline):
    cues = (
        '1\n00:00:01,000 --> 00:00:02,500 X1:40\n{\\an8}你<font face="黑体">好</font>吗\n第二行\n\n'
        "2\n00:00:03.000 --> 00:00:04.000\n<i>1 < 2</i>\\N见www.example.org\n"
    )
    assert read(subtitle_prose(cues.replace("\n", newline))) == "你好吗|第二行|1 < 2|见@"


FRAGMENTS = [
    *"字。\n\n\r\t `*_[]()<>|\\!$#-&;\u3000\u2028\x0b",
    "```",
    "    ",
    "> ",
    "- ",
    "|-|",
    "<b>",
    "[^a]:",
    "www.a",
    "!!! a",
    ":::",
    "\\a{",
    "}",
    "](",
]


@pytest.mark.parametrize("prose_of", [markdown_prose, subtitle_prose])
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
def test_masking_moves_nothing(prose_of, text):
    assert all(new in (old, BREAK, OPAQUE, SKIP, " ") for old, new in zip(text, prose_of(text), strict=True))


RUNS = [
    *'1 \n*_`$#[](){<\\"&字',
    "1:",
    "![",
    "](",
    "[a]",
    "[[",
    "[^",
    "{{",
    "{a",
    "<a ",
    " '",
    "\\a[",
    "\\(",
    "a::",
    "[[#",
]


@pytest.mark.parametrize("prose_of", [markdown_prose, subtitle_prose])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.sampled_from(["", "1:", "字<a", "# [", "字$", "---\n"]), st.lists(st.sampled_from(RUNS), min_size=1, max_size=2)
)
def test_a_long_run_is_masked_to_its_end(prose_of, start, pieces):
    """A pattern that backtracks would not get through these."""
    run = "".join(pieces)
    text = start + run * (100_000 // len(run)) + "尾"
    assert len(prose_of(text)) == len(text)
