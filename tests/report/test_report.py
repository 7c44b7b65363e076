from dataclasses import replace

import openpyxl
import pytest
from lxml import html

from proofreader import Finding, ProofreaderError
from proofreader.documents import load_document, new_document
from proofreader.messages import Message
from proofreader.report import sheet_of, write_report
from proofreader.text.record import Correction, Query, Record

TEXT = "=1+1<script>帐号</script>\x1b\nᠪᠢ ᠮᠤᠩᠭᠤᠯ ᠬᠦᠮᠦᠨ᠃"
FINDINGS = [
    Finding(12, 14, "帐号", ("=账号", ""), "term", "own-rule", 1.0, Message("<r>{why}</r>", why="&")),
    Finding(28, 34, "ᠮᠤᠩᠭᠤᠯ", ("ᠮᠣᠩᠭᠣᠯ",), "encoding", "letters", 0.5, Message("u typed for o")),
]


def written(path, findings=FINDINGS, translate=str):
    write_report(path, [sheet_of(new_document(), TEXT, findings)], translate)
    return path


def test_the_page_shows_text_as_text_and_mongolian_vertical(tmp_path):
    page = html.parse(written(tmp_path / "errata.html"))
    cells = [cell.text_content() for cell in page.xpath("//*[@class='entries']//tbody/tr[1]/td")]
    assert cells == [
        "1",
        "paragraph 1",
        "=1+1<script>帐号</script>\\x1b",
        "帐号",
        "=账号 / (delete)",
        "House rule",
        "open",
        "<r>&</r>",
    ]
    assert [cell.text_content() for cell in page.xpath("//*[@lang='mn-Mong']")] == [
        "ᠪᠢ ᠮᠤᠩᠭᠤᠯ ᠬᠦᠮᠦᠨ᠃",
        "ᠮᠤᠩᠭᠤᠯ",
        "ᠮᠣᠩᠭᠣᠯ",
    ]
    assert page.xpath("//tr/td")[-1].text_content() == "muŋgul → moŋgol · u typed for o"
    assert "vertical-lr" in page.findtext(".//style") and "data:font/ttf" in page.findtext(".//style")


def test_the_spreadsheet_holds_no_formula(tmp_path):
    rows = list(openpyxl.load_workbook(written(tmp_path / "errata.xlsx")).active.rows)
    assert [cell.value for cell in rows[1]][4:] == ["帐号", "=账号 / (delete)", "House rule", "open", "<r>&</r>", 1.0]
    assert len(rows) == 3 and {cell.data_type for row in rows for cell in row} == {"s", "n"}


def test_every_word_of_ours_is_translated(tmp_path):
    page = html.parse(
        written(
            tmp_path / "errata.html", [replace(FINDINGS[1], suggestions=())], lambda message: message.template and "译"
        )
    )
    assert not any("a" <= letter <= "z" for letter in page.find("body").text_content())


def test_an_empty_report_says_so_and_another_suffix_is_refused(tmp_path):
    assert b"Nothing was found" in written(tmp_path / "errata.html", []).read_bytes()
    with pytest.raises(ProofreaderError, match=r"\.html or \.xlsx"):
        written(tmp_path / "errata.txt")


def test_the_spreadsheet_never_shows_an_unsure_finding_as_ninety_percent(tmp_path):
    findings = [replace(FINDINGS[0], confidence=0.897)]
    assert openpyxl.load_workbook(written(tmp_path / "errata.xlsx", findings)).active["J2"].value == 0.89


def test_a_book_has_every_state_with_totals_by_kind_and_by_file(tmp_path):
    text = "# 春天\n\n我们去**公园**玩。\n\n他生于一八九〇年，很高心。\n"
    chapter = load_document(text.encode(), tmp_path / "1.md")
    born, happy = (Finding(at, at + 1, text[at], ("兴",), "spelling", "r", 0.5, "why") for at in (22, 30))
    record = Record((Correction(12, "圆", "园"),), (Query(22, 23, "请核实", "number"),))
    sheets = [sheet_of(chapter, text, [born, happy], record), sheet_of(new_document(), "好" * 78, [], name="2.txt")]
    write_report(tmp_path / "errata.xlsx", sheets)
    entries, totals = (list(page.values) for page in openpyxl.load_workbook(tmp_path / "errata.xlsx"))
    assert [row[2:8] for row in entries[1:]] == [
        ("春天 · paragraph 1", "我们去公【圆】玩。", "圆", "园", "Spelling", "corrected"),
        ("春天 · paragraph 2", "他生于【一】八九〇年，很高心。", "一", "", "Number", "queried"),
        ("春天 · paragraph 2", "他生于一八九〇年，很高【心】。", "心", "兴", "Spelling", "open"),
    ]
    assert [row[:5] for row in totals[1:6]] == [
        ("Spelling", 1, 0, 1, 2),
        ("Number", 0, 1, 0, 1),
        ("Total", 1, 1, 1, 3),
        ("Per 10,000 characters", 100, 100, 100, 300),
        ("Characters", None, None, None, 100),
    ]
    assert totals[-1] == ("2.txt", 0, 0, 0, 0, 78, 0)
