"""LaTeX, HTML, WebVTT and ASS. pandoc wrote files/story.tex and .html from story.md, and ffmpeg the subtitles."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader import Finding, ProofreaderError
from proofreader.documents import FORMATS, load_document, open_document
from proofreader.text.sentences import split_sentences

FILES = Path(__file__).parent / "files"
DIALOGUE = "[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,正文,小明,0,0,0,,"
CUE = "WEBVTT\n\n00:01.000 --> 00:02.000\n"


def read(kind, source):
    prose = FORMATS[kind].prose(source)
    assert len(prose) == len(source)
    lines = re.sub("\ufffc+", "□", prose.replace("\uffff", "")).split("\n")
    return "|".join(line for line in lines if line.strip("□ "))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("kind", "source", "prose"),
    [
        ("latex", r"见表\ref{表,甲}和\citep[页,三]{甲,乙}。\label{节,一}", "见表□和□。"),
        ("latex", "我们去%注,释\n  公园\n玩。\n\n下一段", "我们去公园玩。|下一段"),
        ("latex", "ᠮᠣᠩᠭᠣᠯ\n  ᠪᠢᠴᠢᠭ", "ᠮᠣᠩᠭᠣᠯ ᠪᠢᠴᠢᠭ"),
        ("latex", r"\section[短,题]{很\emph{长}}正文\footnote{脚注}完", "很长|正文□脚注□完"),
        ("latex", r"甲$a,\text{中$b$}$$c$乙\[中,文\]丙 5\% 丁", "甲□乙□丙 5□ 丁"),
        ("latex", r"\href{a%b,中}{网站}和\verb|中{%|和\textcolor{红,色}{字}", "网站和□和字"),
        ("latex", "\\begin{minted}{c}\n中,{ $\n\\end{minted}\n正文", "正文"),
        ("latex", "\\newcommand{\\a}[1]\n{\\textbf{中,文}}\\def\\b#1{中,文}\\@namedef{中,文}{}\n\n正文", "正文"),
        ("latex", r"\begin{tabular}{列,式}甲 & 乙\\[2pt]\multicolumn{2}{c}{丙}\end{tabular}", "甲|乙|丙"),
        ("latex", "\\item {\\bf 甲}乙\\end{document}\n之后", "甲乙"),
        ("latex", "\\MakeShortVerb{\\|}\n\n输入|中,{%|和\\mint{c}!中,文!", "输入□和□"),
        ("latex", "\\begin{tabular}\n{l@{列,式}}甲\\end{tabular}\\begin{enumerate} [label=项,目]乙", "甲|乙"),
        ("latex", "\\begin{center} {甲}\\end{center}\\begin{proof}\n{\\kaishu 乙}\\end{proof}", "甲|乙"),
        ("latex", r"甲\tikz \draw (点,一) node {中};乙{\tt 中,文}丙\csname 名,字\endcsname 丁", "甲□乙□丙□丁"),
        ("latex", "\\iffalse\n删,去\n\\else 甲\\fi\n\n\\let\\ifa\\iffalse\n\n乙\\fi", "□甲□|乙□"),
        ("latex", "\\newminted[run]{c}{}\\begin{run}中,文\\end{run}\\begin{python}中,文\\end{python}正文", "正文"),
        ("latex", "\\hypertarget{键,名}{%\n\\section{\\texorpdfstring{题$x$目}{题x目}}\\label{键}}正文", "题□目|正文"),
        ("html", '<a <?php if ($a): ?>hidden<?php endif ?> {{ a>1 }} title="中,文">正文</a>', "正文"),
        ("html", "甲{{ f({a: '中,文'}) <b }}乙${中,文}丙{% if a > 中 %}丁", "甲□乙□丙□丁"),
        ("html", "<style>@media print{#a{top:0}}</style>甲<script>{{</script>乙}}", "甲|乙}}"),
        ("html", "甲$a_{中}$乙$$<br>中,文<br>$$丙，从$5涨到$6", "甲□乙□丙，从$5涨到$6"),
        ("html", '甲<span class="math inline">中<span>,</span>文</span>乙<p class=code>中,文<p>丙', "甲□乙|丙"),
        ("html", "<select><option>中,文</select><m:math>中</m:math><code><div>中</div>文</code>正文", "□正文"),
        ("html", '<p title="a>中,文">公<b>园</b>\n  里<br>下<img alt="图,片">行', "公园里|下□行"),
        ("html", "<style>中,文</style><script>a<b,'中'</script><!-- 注,释 --><pre>中,文</pre>正文", "正文"),
        ("html", "&ldquo;好&rdquo; ᠮᠣᠩᠭᠣᠯ&#8239;ᠤᠨ\nᠬᠡᠯᠡ", "“好” ᠮᠣᠩᠭᠣᠯ\u202fᠤᠨ ᠬᠡᠯᠡ"),
        ("html", "<ruby>汉<rt>hàn</rt>字<rt>zì</ruby>和<code>中,<b>文</b></code>", "汉字和□"),
        ("html", '甲<?php $a->b("中,文") ?>乙{{ 中,文 }}丙\\(中,文\\)', "甲□乙□丙□"),
        ("html", "<p>甲<code>忘了关</p><p>乙", "甲□|乙"),
        (
            "webvtt",
            "WEBVTT 题,目\n\nNOTE 注,释\n\n名,字\n00:01.000 --> 00:02.000\n<v 小,明>你好\n再见\n\n名,二",
            "你好|再见",
        ),
        ("webvtt", CUE + "<ruby>汉<rt>注,音</rt></ruby>字&amp;词", "汉字&词"),
        ("webvtt", CUE + r"{\fn宋,体}<ruby>汉<rt><b>注,音</b></ruby>字", "汉字"),
        ("webvtt", CUE + '{\n"题": "中,文"}\n\n00:03.000 --> 00:04.000\n正文', "正文"),
        ("ass", DIALOGUE + r"{\p1}m 0 0{\c&HFF&}l 1,1{\p0}字{注,释{注}", "字"),
        ("ass", DIALOGUE + r"你{\fn宋体,黑体}好,啊\N再见{注,释}", "你好,啊|再见"),
        ("ass", DIALOGUE + "{\\p1}m 0 0{\\p0}字\nComment: 0,0:00:01.00,0:00:02.00,正文,,0,0,0,,注,释", "字"),
        ("ass", "[Events]\nFormat: Start, End, Style, Text\nDialogue: 0:00:01.00,0:00:02.00,正文,你,好", "你,好"),
    ],
)
def test_only_prose_is_read(kind, source, prose, end):
    assert read(kind, source.replace("\n", end)) == prose


@pytest.mark.parametrize(
    ("name", "corrected"), [("story.tex", 4), ("story.html", 4), ("story.vtt", 1), ("story.ass", 1)]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_all_but_the_corrections_comes_back(tmp_path, name, corrected, encoding):
    source = (FILES / name).read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    (path := tmp_path / name).write_bytes(source)
    document = open_document(path)
    text = list(document.text)
    for found in re.finditer("帐号", document.prose(document.text)):
        text[found.start()] = "账"
    document.save("".join(text))
    saved = path.read_bytes().decode(encoding)
    assert (saved.count("账号"), document.notes) == (corrected, ())
    assert saved.replace("账", "帐").encode(encoding) == source
    assert "账号," not in saved  # as in each key, address and piece of code


@pytest.mark.parametrize("name", ["story.tex", "story.html"])
def test_headings_come_from_the_markup(name):
    document = open_document(FILES / name)
    assert [heading[1:] for heading in document.headings(document.text)] == [
        (1, "第一章 出门"),
        (2, "雨"),
        (1, "第二章 回家"),
    ]
    place = document.place(document.text, document.text.index("下雨了"))
    assert (place.heading, place.paragraph) == ("雨", 1)


@pytest.mark.parametrize(
    ("name", "typed", "suggestion", "written"),
    [
        ("a.tex", "％", "%", r"\%"),
        ("a.tex", "研发", "R&D", r"R\&D"),
        ("a.tex", "帐}号", "账}号", "账}号"),
        ("a.html", "研发", "<R&D>", "&lt;R&amp;D&gt;"),
        ("a.ass", "（", "{", "｛"),
        ("a.txt", "％", "%", "%"),
    ],
)
def test_a_suggestion_never_becomes_markup(name, typed, suggestion, written):
    finding = Finding(0, len(typed), typed, (suggestion,), "term", "term", 1, "")
    assert load_document(b"", Path(name), "utf-8").written(finding, suggestion) == written


@pytest.mark.parametrize(
    ("source", "written"),
    [
        (b"<p>&#22909;,", "&#65292;"),
        (b'<meta charset="windows-1252"><p>caf\xe9s &#22909;,', "&#65292;"),
        ('<meta charset="gb2312"><p>好,'.encode("gbk"), "，"),
    ],
)
def test_a_western_page_gets_a_suggestion_as_references(source, written):
    finding = Finding(0, 1, ",", ("，",), "punctuation", "half-width-comma", 1, "")
    assert load_document(source, Path("a.html"), "gb18030").written(finding, "，") == written


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "events",
    [
        "Dialogue: Marked=0,0:00:01.00,0:00:02.00,正文,,0000,,0000,,你好",
        "Format: Start, End, Style, Text\nDialogue: 0:00:01.00,0:00:02.00,正文,你好",
    ],
)
def test_subtitles_with_other_fields_open_without_a_word(events):
    document = load_document(f"[Events]\n{events}".encode(), Path("a.ssa"))
    assert (document.prose(document.text).strip(), document.notes) == ("你好", ())


def test_a_character_reference_is_not_split():
    document = load_document("&ldquo;好".encode(), Path("a.html"))
    (sentence,) = split_sentences(document.prose(document.text))
    assert document.refusal(document.text, *sentence.span(0, 0), "「")
    assert not document.refusal(document.text, *sentence.span(1, 1), "你")


def test_a_page_saved_in_another_encoding_overrules_the_one_that_it_names():
    document = load_document('<meta charset="gb2312"><p>今天天气很好，我们去公园。'.encode("gbk"), Path("a.html"))
    assert document.render(document.text, None, encoding="utf-8") == document.text.encode("utf-8-sig")


@pytest.mark.parametrize(
    ("name", "source", "note"),
    [
        ("a.tex", "甲\n\n\\cite{乙\n\n丙", "line 3 is never closed"),
        ("a.tex", "甲\n价格 $5\n\n丙", "line 2 is never closed"),
        ("a.tex", "\\mine{这是一句话。}", "not checked: \\mine"),
        ("a.html", "甲\n<!-- 乙", "line 2 is never closed"),
        ("a.html", "甲\n<script>\n乙", "line 2 is never closed"),
        ("a.html", "甲\n<![乙", "line 2 is never closed"),
    ],
)
def test_text_that_markup_hides_is_named(name, source, note):
    (said,) = load_document(source.encode(), Path(name)).notes
    assert note in said


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        ("a.vtt", "名字,年龄", "damaged"),
        ("a.ass", "名字,年龄", "damaged"),
        ("a.ass", "[Events]\nDialogue: 0,0:00:01.00,0:0", "damaged"),
        ("a.xhtml", '<!DOCTYPE a [<!ENTITY a "哈"><!ENTITY b "&a;&a;">]><p>&b;</p>', "entities"),
        ("a.tex", " " * (16 << 20) + "长", "limit of 16 MB"),
    ],
    ids=range(5),
)
def test_a_damaged_file_is_refused(name, source, why):
    with pytest.raises(ProofreaderError, match=why):
        load_document(source.encode(), Path(name))


PIECES = [*'\\{}[]$%&<>/!?-;= \n\r"中', "\\begin{a}", "\\end{a}", "\\emph", "\\verb", "\\section", "\\[", "\\def"]
PIECES += ["<p", "<code>", "</p>", "<!--", "<![", "&amp;", "<h1>", "</h1>", "<script>", CUE, DIALOGUE, "http://a"]
PIECES += ["{{", "}}", "<?", "?>", "<p class=code>", "\\tikz", "\\iffalse", "\\fi", "\\tt", "\\p1", "<rt>"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_whatever_is_typed_keeps_its_offsets(source):
    for kind in ("latex", "html", "webvtt", "ass"):
        prose = FORMATS[kind].prose(source)
        assert len(prose) == len(source)
        assert all(source[found.start()] == "中" for found in re.finditer("中", prose))
        assert all(0 <= heading.offset < len(source) for heading in FORMATS[kind].headings(source))
