"""Free edits: what the saved file looks like after typing, deleting, splitting and joining."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from proofreader.documents import load_document, open_document
from tests.documents.word_files import ACCOUNT, OURS, after_rejecting, run, select, with_body

EARLIER = 'w:author="编辑" w:date="2024-05-01T10:00:00Z"'
HEADING = f'<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{run("标题")}</w:p>'
CENTRED = f'<w:p><w:pPr><w:jc w:val="center"/></w:pPr>{run("居中的一段。", "<w:i/>")}</w:p>'
PLAIN = f"<w:p>{run('普通的一段。')}</w:p>"
FIELD = (
    '<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>PAGE</w:instrText></w:r>'
    f'<w:r><w:fldChar w:fldCharType="separate"/></w:r>{run("3")}<w:r><w:fldChar w:fldCharType="end"/></w:r>'
)
# What Word writes and LibreOffice does not.
AWKWARD = (
    f"{HEADING}<w:p><w:r><w:t>一二</w:t><w:tab/><w:lastRenderedPageBreak/><w:t>三四</w:t><w:br w:type='page'/>"
    f"<w:t>五</w:t></w:r><w:proofErr/>{FIELD}<w:smartTag><w:smartTagPr/>{run('地名')}</w:smartTag></w:p>"
    f"<w:p><w:pPr><w:rPr><w:del w:id='1' {EARLIER}/></w:rPr></w:pPr>{run('接下段')}</w:p>"
    f"<w:p><w:pPr><w:rPr><w:ins w:id='2' {EARLIER}/></w:rPr></w:pPr><w:hyperlink><w:ins w:id='3' {EARLIER}>"
    f"{run('新链接')}</w:ins></w:hyperlink>" + run("改过格式", f"<w:b/><w:rPrChange w:id='4' {EARLIER}/>") + "</w:p>"
    f"<w:p/><w:p><w:pPr><w:sectPr/></w:pPr>{run('节末')}</w:p>{CENTRED}"
    f"<w:p>{run('前')}<w:fldSimple w:instr='DATE'>{run('今日')}</w:fldSimple></w:p><w:p><w:r><w:sym/></w:r></w:p>"
)


def saved(body, text, **how):
    return load_document(with_body(body), Path("a.docx")).render(text, None, **how)


def looks(data):
    """The text of each paragraph, and its style or alignment."""
    return [("".join(p.itertext()), *p.xpath("*/*/@*")) for p in select(data, "//w:p")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("标题\n普通的一段。", [("标题", "Heading1"), ("普通的一段。",)]),
        ("普通地一段。", [("普通地一段。",)]),
        ("标题\n居中的一段。", [("标题", "Heading1"), ("居中的一段。", "center")]),
        ("标题\n居中的一段。普通的一段。", [("标题", "Heading1"), ("居中的一段。普通的一段。", "center")]),
        ("标题\n居中\n的一段。\n普通的一段。", [("标题", "Heading1"), ("居中", "center"), ("的一段。", "center")]),
        (
            "标题\n居中的一段。\n新段\n普通的一段。",
            [("标题", "Heading1"), ("居中的一段。", "center"), ("新段", "center")],
        ),
        (
            "标题\n新段\n居中的一段。\n普通的一段。",
            [("标题", "Heading1"), ("新段", "Normal"), ("居中的一段。", "center")],
        ),
    ],
)
def test_paragraphs_keep_their_look(text, expected):
    found = [tuple(filter("preserve".__ne__, look)) for look in looks(saved(HEADING + CENTRED + PLAIN, text))]
    assert found[:3] == expected


def test_a_correction_across_runs_keeps_both_formats():
    data = saved(f"<w:p>{run('发间', '<w:b/>')}{run('信给我')}</w:p>", "发简讯给我")
    assert select(data, "//w:r[w:rPr/w:b]/w:t/text()") == ["发简"]
    assert select(data, "//w:r[not(w:rPr/w:b)]/w:t/text()") == ["讯给我"]


def test_typing_beside_a_field_or_a_link_stays_outside_it():
    data = saved(f"<w:p>{FIELD}</w:p><w:p><w:hyperlink>{run('链接')}</w:hyperlink></w:p>", "第3页\n此链接。")
    assert [node.text for node in select(data, "//w:p[1]/w:r/w:t|//w:fldChar")] == ["第", None, None, "3", None, "页"]
    assert select(data, "//w:hyperlink//w:t/text()") == ["链接"]


def test_a_mongolian_word_is_tracked_whole():
    data = saved(f"<w:p>{run('ᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ')}</w:p>", "ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ", tracked=True)
    assert select(data, "//w:delText/text() | //w:ins//w:t/text()") == ["ᠮᠤᠩᠭᠤᠯ", "ᠮᠣᠩᠭᠣᠯ"]


def test_neighbouring_corrections_both_give_their_reason_and_a_free_edit_gives_none():
    other = replace(ACCOUNT, text="得", suggestions=("的",), message="de")
    body = f"<w:p>{run('我得帐号丢了，真是着急。')}</w:p>"
    data = saved(body, "我的账号丢了，真是可惜。", tracked=True, accepted=[other, ACCOUNT])
    assert len(select(data, "//w:comment", "comments")) == 2
    assert select(data, "//w:t/text()", "comments") == ["de", ACCOUNT.message]


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.parametrize("text", ["甲，丙丁戊。", "甲，丙\n\n丁，戊。", "丙，丙，丙，\n戊。"])
def test_edits_that_touch_each_other_stay_in_order(text, tracked):
    data = saved(f"<w:p>{run('甲，乙')}</w:p><w:p>{run('戊。')}</w:p>", text, tracked=tracked)
    assert load_document(data, Path("a.docx")).text == text


def edit_at_random(document, rng):
    text = document.text
    for _ in range(rng.choice([1, 2, 5, 30])):
        start = rng.randint(0, len(text))
        end = min(len(text), start + rng.choice([0, 0, 1, 2, 8, 25]))
        typed = "".join(rng.choices("甲的。 a<&ᠠ😀\n\n\t\u2028", k=rng.choice([0, 1, 1, 4])))
        if not document.refusal(text, start, end, typed):
            text = text[:start] + typed + text[end:]
    return text


@pytest.mark.parametrize("awkward", [False, True])
def test_any_allowed_edit_is_saved_and_can_be_rejected(manuscript, awkward):
    document = load_document(with_body(AWKWARD), manuscript) if awkward else open_document(manuscript)
    files = ["document"] if awkward else ["document", "header1", "footer1", "footnotes", "endnotes"]
    textless = "//w:drawing | //w:bookmarkStart | //w:fldChar | //w:sectPr | //w:commentReference | //w:sym"
    for seed in range(60):
        text = edit_at_random(document, random.Random(seed))
        applied, tracked = document.render(text, None), document.render(text, None, tracked=True)
        for data in (applied, tracked):
            assert load_document(data, manuscript).text.splitlines() == text.splitlines(), seed
            assert len(select(data, textless)) == len(select(document.source, textless)), seed
            numbers = select(data, "//*[@w:author]/@w:id")
            assert len(numbers) == len(set(numbers)), seed
            assert not select(data, "//w:place | //w:ins//w:ins | //w:del//w:t | //w:p/w:pPr[preceding-sibling::*]")
        assert not select(applied, f"//*{OURS}")
        for file in files:
            assert after_rejecting(tracked, file) == after_rejecting(document.source, file), seed
