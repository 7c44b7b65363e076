from dataclasses import replace

import openpyxl
import pytest
from lxml import html

from proofreader import Finding, ProofreaderError
from proofreader.documents import new_document
from proofreader.messages import Message
from proofreader.report import errata, write_report

TEXT = "=1+1<script>帐号</script>\x1b\nᠪᠢ ᠮᠤᠩᠭᠤᠯ ᠬᠦᠮᠦᠨ᠃"
FINDINGS = [
    Finding(12, 14, "帐号", ("=账号", ""), "term", "own-rule", 1.0, Message("<r>{why}</r>", why="&")),
    Finding(28, 34, "ᠮᠤᠩᠭᠤᠯ", ("ᠮᠣᠩᠭᠣᠯ",), "encoding", "letters", 0.5, Message("u typed for o")),
]


def written(path, findings=FINDINGS, translate=str):
    write_report(path, errata(new_document(), TEXT, findings), translate)
    return path


def test_the_page_shows_text_as_text_and_mongolian_vertical(tmp_path):
    page = html.parse(written(tmp_path / "errata.html"))
    cells = [cell.text_content() for cell in page.xpath("//tbody/tr[1]/td")]
    assert cells == ["line 1, column 13", "=1+1<script>帐号</script>\\x1b", "帐号", "=账号 / (delete)", "<r>&</r>"]
    assert [cell.text_content() for cell in page.xpath("//*[@lang='mn-Mong']")] == [
        "ᠪᠢ ᠮᠤᠩᠭᠤᠯ ᠬᠦᠮᠦᠨ᠃",
        "ᠮᠤᠩᠭᠤᠯ",
        "ᠮᠣᠩᠭᠣᠯ",
    ]
    assert "vertical-lr" in page.findtext(".//style") and "data:font/ttf" in page.findtext(".//style")


def test_the_spreadsheet_holds_no_formula(tmp_path):
    rows = list(openpyxl.load_workbook(written(tmp_path / "errata.xlsx")).active.rows)
    assert [cell.value for cell in rows[1]][3:] == ["帐号", "=账号 / (delete)", "<r>&</r>", 1.0]
    assert len(rows) == 3 and {cell.data_type for row in rows for cell in row} == {"s", "n"}


def test_every_word_of_ours_is_translated(tmp_path):
    page = html.parse(written(tmp_path / "errata.html", FINDINGS[1:], lambda message: message.template and "译"))
    assert not any("a" <= letter <= "z" for letter in page.find("body").text_content())


def test_an_empty_report_says_so_and_another_suffix_is_refused(tmp_path):
    assert b"Nothing was found" in written(tmp_path / "errata.html", []).read_bytes()
    with pytest.raises(ProofreaderError, match=r"\.html or \.xlsx"):
        written(tmp_path / "errata.txt")


def test_the_spreadsheet_never_shows_an_unsure_finding_as_ninety_percent(tmp_path):
    findings = [replace(FINDINGS[0], confidence=0.897)]
    assert openpyxl.load_workbook(written(tmp_path / "errata.xlsx", findings)).active["G2"].value == 0.89
