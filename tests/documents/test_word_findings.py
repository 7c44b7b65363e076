"""What accepted findings become in a Word file: revisions, comments, fonts and the values of content controls."""

import os
import random
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from proofreader.documents import load_document
from proofreader.finding import apply
from tests.documents.word_files import ACCOUNT, OURS, W, after_rejecting, parts, run, select, with_body, with_parts

AFTER = f"<w:p>{run('正文。')}</w:p>"
TITLE = (
    "<w:dataBinding w:prefixMappings=\"xmlns:d='http://purl.org/dc/elements/1.1/' "
    "xmlns:c='http://schemas.openxmlformats.org/package/2006/metadata/core-properties'\" "
    'w:xpath="/c:coreProperties[1]/d:title[1]" w:storeItemID="{6C3C8BC8-F283-45AE-878A-BAB7291924A1}"/><w:text/>'
)


def control(content, properties="<w:text/>"):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def opened(data):
    return load_document(data, Path("a.docx"))


def bound(body):
    """The title, and the one custom value, are 我的帐号丢了."""
    data = with_body(body.replace("STORE", _custom_store()))
    core = parts(data)["docProps/core.xml"].decode().replace("<dc:title/>", "<dc:title>我的帐号丢了</dc:title>")
    return with_parts(data, {"docProps/core.xml": core, "customXml/item1.xml": "<a><b/><b>我的帐号丢了</b></a>"})


def _custom_store():
    return etree.fromstring(parts(with_body(""))["customXml/itemProps1.xml"]).values()[0].lower()


def custom(path="/a[1]/b[2]"):
    return f'<w:dataBinding w:xpath="{path}" w:storeItemID="STORE"/><w:text/>'


def corrected(data, tracked=True):
    document = opened(data)
    return document.render(document.text.replace("帐号", "账号"), None, tracked=tracked, accepted=[ACCOUNT])


def change(text, old, new, message="why"):
    start = text.index(old)
    return replace(ACCOUNT, start=start, end=start + len(old), text=old, suggestions=(new,), message=message)


@pytest.mark.parametrize("tracked", [False, True])
@pytest.mark.parametrize(("binding", "store"), [(TITLE, "docProps/core.xml"), (custom(), "customXml/item1.xml")])
def test_a_bound_control_stores_its_correction(binding, store, tracked):
    data = corrected(bound(f"<w:p>{control(run('我的帐号丢了'), binding)}</w:p>" * 2), tracked)
    assert "我的账号丢了" in parts(data)[store].decode()
    assert len(select(data, "//w:dataBinding")) == 2


@pytest.mark.parametrize("path", ["/a[1]/b[1]", "/a/c", "/x:a", "//b[2]", "/a:", "/1"])
def test_a_control_whose_value_cannot_be_stored_is_unbound(path):
    source = bound(f"<w:p>{control(run('我的帐号丢了'), custom(path))}</w:p>")
    data = corrected(source)
    assert not select(data, "//w:dataBinding")
    assert parts(data)["customXml/item1.xml"] == parts(source)["customXml/item1.xml"]


def test_two_controls_of_one_value_keep_different_edits():
    document = opened(bound(f"<w:p>{control(run('我的帐号丢了'), TITLE)}</w:p>" * 2))
    data = document.render("我的账号丢了\u2029我的帐篷丢了", None)
    assert "我的账号丢了" in parts(data)["docProps/core.xml"].decode()
    assert select(data, "//w:sdt[not(.//w:dataBinding)]//w:t/text()") == ["我的帐篷丢了"]


def with_controls():
    wrong = run("我的帐号丢了")
    for properties in ("<w:text/>", TITLE, custom()):
        yield bound(f"<w:p>{control(wrong, properties)}</w:p>{AFTER}")
        yield bound(control(f"<w:p>{wrong}</w:p>", properties) + AFTER)
    yield bound(control(f"<w:p>{wrong}</w:p>", "") + AFTER)
    cell = control(f"<w:tc><w:tcPr/><w:p>{wrong}</w:p></w:tc>")
    yield bound(f"<w:tbl><w:tblGrid><w:gridCol w:w='3000'/></w:tblGrid><w:tr>{cell}</w:tr></w:tbl>{AFTER}")


def test_a_comment_stays_outside_a_plain_text_control():
    for source in with_controls():
        data = corrected(source)
        assert not select(data, "//w:sdt//*[starts-with(local-name(), 'comment')]")
        assert select(data, "//w:t/text()", "comments") == ["帐 → 账", ACCOUNT.message]


def test_no_comment_goes_into_the_first_paragraph_of_a_longer_control():
    data = corrected(with_body(control(f"<w:p>{run('帐号')}</w:p>{AFTER}", "")))
    assert [len(p.findall(f".//{W}commentReference")) for p in select(data, "//w:p")] == [0, 1]


def test_a_plain_text_control_keeps_to_one_paragraph():
    document = opened(with_body(control(f"<w:p>{run('甲乙')}</w:p>")))
    assert "cannot be split" in document.refusal("甲乙", 1, 1, "\n")


@pytest.mark.skipif(not shutil.which("soffice") and not os.environ.get("CI"), reason="needs LibreOffice")
def test_libreoffice_shows_the_corrected_text_of_controls(tmp_path):
    results = [corrected(source, tracked) for source in with_controls() for tracked in (False, True)]
    names = [f"{number}.docx" for number in range(len(results))]
    for name, data in zip(names, results, strict=True):
        (tmp_path / name).write_bytes(data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt"]
    subprocess.run([*command, *names], cwd=tmp_path, check=True, capture_output=True)
    for name in names:
        body = etree.parse((tmp_path / name).with_suffix(".fodt")).find("{*}body")
        etree.strip_elements(body, "{*}annotation", "{*}tracked-changes", with_tail=False)
        for start in body.iter("{*}change-start"):
            start.tail = (start.tail or "").removeprefix("帐")  # the deletion
        assert "".join("".join(body.itertext()).split()) == "我的账号丢了正文。", name


@pytest.mark.parametrize("a_run_each", [False, True])
@pytest.mark.parametrize(
    ("text", "old", "new", "deleted", "inserted"),
    [
        ("讲个事故吧", "事故", "故事", "事故", "故事"),
        ("他按步就斑地做", "按步就斑", "按部就班", "步就斑", "部就班"),
        ("我的的书", "的的", "的", "的", ""),
        ("人员(含代表)共", "(含代表)", "（含代表）", "(含代表)", "（含代表）"),
        ("ᠨᠣᠮ ᠤᠨ ᠨᠡᠷ", " ᠤᠨ", "\u202fᠤᠨ", " ᠤᠨ", "\u202fᠤᠨ"),
    ],
)
def test_one_finding_makes_one_revision_and_one_comment(text, old, new, deleted, inserted, a_run_each):
    runs = "".join(run(c, "<w:b/>" * (i % 2)) for i, c in enumerate(text)) if a_run_each else run(text)
    finding = change(text, old, new)
    data = opened(with_body(f"<w:p>{runs}</w:p>")).render(
        apply(text, [finding]), None, tracked=True, accepted=[finding]
    )
    revisions = [(mark.tag, "".join(mark.itertext())) for mark in select(data, f"//*{OURS}")]
    assert revisions == [(W + "del", deleted), (W + "ins", inserted)][: 2 if inserted else 1]
    assert select(data, "//w:t/text()", "comments") == ["why"]


def test_a_finding_beside_the_writers_own_edit_keeps_its_reason():
    document = opened(with_body(f"<w:p>{run('我的帐号丢了')}</w:p>"))
    data = document.render("我那个账号丢了", None, tracked=True, accepted=[ACCOUNT])
    assert select(data, "//w:commentRangeStart/following-sibling::w:del//text()") == ["帐"]


def test_any_findings_are_saved_whole_with_no_more_than_a_comment_each():
    source = with_body(
        f"<w:p>{run('甲乙乙丙，甲', '<w:b/>')}{run('丙丁甲乙。 ab 丁丁')}</w:p><w:p>{run('乙甲丙丙丁')}</w:p>"
    )
    document = opened(source)
    for seed in range(150):
        rng, findings, start = random.Random(seed), [], 0
        while (start := start + rng.randint(0, 5)) < len(document.text) - 3:
            old, new = (
                document.text[start : start + rng.randint(0, 3)],
                "".join(rng.choices("甲乙丙", k=rng.randint(0, 3))),
            )
            findings.append(replace(ACCOUNT, start=start, end=start + len(old), text=old, suggestions=(new,)))
            start += len(old)
        text = apply(document.text, findings)
        data = document.render(text, None, tracked=True, accepted=rng.sample(findings, len(findings) - seed % 2))
        assert opened(data).text == text, seed
        assert after_rejecting(data, "document") == after_rejecting(source, "document"), seed
        assert len(select(data, "//w:commentReference")) <= len(findings), seed


@pytest.mark.parametrize("tracked", [False, True])
def test_converted_menksoft_text_gets_a_unicode_font(tracked):
    legacy = '<w:rStyle w:val="a"/><w:rFonts w:ascii="Menksoft2007" w:eastAsiaTheme="minorEastAsia"/><w:b/>'
    document = opened(with_body("<w:p>" + run("\ue2b1\ue289\ue2f3 \ue2c1\ue26d", legacy) + "</w:p>"))
    data = document.render("ᠨᠣᠮ \ue2c1\ue26d", None, tracked=tracked)
    [(style, fonts, bold)] = select(data, "//w:r[w:t='ᠨᠣᠮ']/w:rPr")
    assert (style.tag, fonts.values(), bold.tag) == (W + "rStyle", ["Mongolian Baiti"] * 4, W + "b")
    assert select(data, "//w:r[.//@w:ascii='Menksoft2007']/w:t/text()") == [" \ue2c1\ue26d"]


@pytest.mark.parametrize(
    ("string", "notes"), [('string="标题"', ("WordArt and watermarks are not checked.",)), ("", ())]
)
def test_wordart_is_named(string, notes):
    shape = f'<v:shape xmlns:v="urn:schemas-microsoft-com:vml"><v:textpath {string}/></v:shape>'
    assert opened(with_body(f"<w:p><w:r><w:pict>{shape}</w:pict></w:r></w:p>")).notes == notes
