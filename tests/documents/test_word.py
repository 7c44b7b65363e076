import os
import pickle
import shutil
import subprocess
from pathlib import Path

import docx
import pytest
from lxml import etree

from proofreader import ProofreaderError
from proofreader.documents import archives, load_document, open_document
from proofreader.documents.formats.word import package
from tests.documents.word_files import ACCOUNT, OURS, parts, run, select, with_body, with_parts


def corrected(path, **how):
    document = open_document(path)
    document.save(document.text.replace("帐号", "账号"), accepted=[ACCOUNT], **how)
    return path.read_bytes()


def test_every_part_is_read_with_earlier_revisions_accepted(manuscript):
    document = open_document(manuscript)
    starts = [i for i in range(len(document.text)) if document.text.startswith("帐号", i)]
    found = [place.part for place in document.places(document.text, starts)]
    assert found == [*["body"] * 5, "table", "header", "footer", "footnote", "endnote"]
    assert "原文补写的帐号在此之后结束。" in document.text
    assert "左边\t右边\u2028下一行有图\ufffc和帐号。" in document.text


def test_offsets_count_into_the_part_a_paragraph_a_line(manuscript):
    document, other = open_document(manuscript), docx.Document(manuscript)
    body = "\n".join(paragraph.text for paragraph in other.paragraphs)
    place = document.place(document.text, document.text.index("和帐号"))
    assert (place.offset, place.line, place.column) == (body.index("和帐号"), 4, 12)
    place = document.place(document.text, document.text.index("表格里"))
    assert (place.part, place.offset, place.line, place.column) == ("table", 3, 2, 1)


def test_what_is_not_checked_is_named(manuscript):
    assert open_document(manuscript).notes == ("Comments are not checked.",)


def test_prose_can_go_to_another_process(manuscript):
    document = open_document(manuscript)
    assert pickle.loads(pickle.dumps(document.prose))(document.text) == document.text.replace("\u2029", "\n")


def test_applied_corrections_change_nothing_but_the_characters(manuscript):
    before = manuscript.read_bytes()
    after = corrected(manuscript)
    assert parts(after).keys() == parts(before).keys()
    for name, content in parts(before).items():
        if "帐".encode() in content:
            expected = content.replace("帐".encode(), "账".encode())
            assert _canonical(parts(after)[name]) == _canonical(expected), name
        else:
            assert parts(after)[name] == content, name


def _canonical(xml):
    return etree.tostring(etree.fromstring(xml), method="c14n").replace(b' xml:space="preserve"', b"")


def test_tracked_corrections_keep_format_and_give_the_reason(manuscript):
    data = corrected(manuscript, tracked=True)
    assert select(data, f"//w:del{OURS}//w:delText/text()") == ["帐"] * 6
    assert select(data, f"//w:ins{OURS}//w:t/text()") == ["账"] * 6
    assert len(select(data, f"//w:ins{OURS}/w:r[w:rPr/w:b]")) == len(select(data, f"//w:hyperlink/w:ins{OURS}")) == 1
    assert not select(data, "//w:ins//w:ins")
    elsewhere = ["帐 → 账", ACCOUNT.message] * 4
    assert select(data, "//w:t/text()", "comments") == ["早先的批注", *[ACCOUNT.message] * 6, *elsewhere]
    assert select(data, "//w:r[w:footnoteReference]/preceding-sibling::*[1][self::w:commentRangeStart]")
    assert len(select(data, "//w:commentReference")) == 11


def test_a_file_with_no_comments_gets_a_comments_part(tmp_path):
    path = tmp_path / "plain.docx"
    path.write_bytes(with_body(f"<w:p>{run('我的帐号')}</w:p>"))
    corrected(path, tracked=True)
    assert [comment.text for comment in docx.Document(path).comments] == [ACCOUNT.message]


def test_undoing_and_saving_again_gives_back_the_original(manuscript):
    original, document = manuscript.read_bytes(), open_document(manuscript)
    for _ in range(2):
        document.save(document.text.replace("帐号", "账号", 1), tracked=True, accepted=[ACCOUNT])
        assert len(select(manuscript.read_bytes(), f"//w:ins{OURS}")) == 1
    document.save(document.text, tracked=True, accepted=[ACCOUNT])
    assert manuscript.read_bytes() == original


@pytest.mark.skipif(not shutil.which("soffice") and not os.environ.get("CI"), reason="needs LibreOffice")
def test_libreoffice_reads_the_results(manuscript, tmp_path):
    document = open_document(manuscript)
    text = document.text.replace("帐号", "账号").replace("然后出门。", "然后\n出门。").replace("\n\n", "\n")
    document.save(text, tmp_path / "applied.docx")
    document.save(text, tmp_path / "tracked.docx", tracked=True, accepted=[ACCOUNT])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "docx:MS Word 2007 XML", "--outdir", "again"]
    subprocess.run([*command, "applied.docx", "tracked.docx"], cwd=tmp_path, check=True, capture_output=True)
    for name in ("applied.docx", "tracked.docx"):
        assert open_document(tmp_path / "again" / name).text == text
    again = (tmp_path / "again" / "tracked.docx").read_bytes()
    assert "".join(select(again, f"//w:ins{OURS}//w:t/text()")) == "账" * 6
    assert select(again, "//w:t/text()", "comments").count(ACCOUNT.message) == 10
    assert select(again, "//w:hyperlink") and select(again, "//w:drawing")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("名称\u2029", "", "Cells"),
        ("\ufffc", "", "Pictures"),
        ("远行", "\ufffc", "Pictures"),
        ("远行", "\x07", "U+0007"),
    ],
)
def test_an_unsafe_edit_is_refused_when_made_and_never_saved(manuscript, old, new, why):
    original, document = manuscript.read_bytes(), open_document(manuscript)
    start = document.text.index(old)
    assert why in document.refusal(document.text, start, start + len(old), new)
    with pytest.raises(ProofreaderError, match="cannot be written back"):
        document.save(document.text.replace(old, new, 1))
    assert manuscript.read_bytes() == original


def test_a_form_control_can_be_corrected_but_not_split():
    control = f"<w:p><w:sdt><w:sdtPr/><w:sdtContent>{run('甲乙')}</w:sdtContent></w:sdt></w:p>"
    document = load_document(with_body(control), Path("form.docx"))
    assert "cannot be split" in document.refusal("甲乙", 1, 1, "\n")
    assert select(document.render("甲丙", None), "//w:sdtContent//w:t/text()") == ["甲丙"]


def test_it_is_saved_only_as_docx(manuscript, tmp_path):
    document = open_document(manuscript)
    with pytest.raises(ProofreaderError, match=r"end the name in \.docx"):
        document.save(document.text, tmp_path / "copy.txt")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: with_parts(data, {"word/document.xml": "<w:document"}),
        lambda data: with_parts(data, {"word/document.xml": "<workbook/>"}),
        lambda data: with_parts(data, {"_rels/.rels": "<Relationships/>"}),
        lambda data: with_parts(data, {"word/header1.xml": '<!DOCTYPE a [<!ENTITY e "text">]><a>&e;</a>'}),
    ],
)
def test_a_damaged_file_says_what_to_do(manuscript, damage):
    with pytest.raises(ProofreaderError, match="repair it"):
        load_document(damage(manuscript.read_bytes()), manuscript)


@pytest.mark.parametrize(
    ("module", "limit", "part"),
    [(archives, "UNPACKED_LIMIT", "word/media/big"), (package, "XML_LIMIT", "word/document.xml")],
)
def test_a_file_that_unpacks_too_large_is_refused(manuscript, monkeypatch, module, limit, part):
    monkeypatch.setattr(module, limit, 1 << 20)
    with pytest.raises(ProofreaderError, match="limit of 1 MB"):
        load_document(with_parts(manuscript.read_bytes(), {part: bytes(2 << 20)}), manuscript)
