import random

import docx
import openpyxl
import pytest

from proofreader.cli import main
from proofreader.storage import UserData

OLD = "第一章 春天\n\n我们去公圆玩,讲了个事故。\n\n第二章 夏天\n\n天很热。\n\n我的的书丢了。\n"
NEW = OLD.replace("圆", "园").replace(",", "，").replace("事故", "故事").replace("的的", "的")
ROWS = [
    ("第一章 春天 · paragraph 1", "圆", "园", "Spelling"),
    ("第一章 春天 · paragraph 1", ",", "，", "Punctuation"),
    ("第一章 春天 · paragraph 1", "事故", "故事", "Spelling"),
    ("第二章 夏天 · paragraph 2", "我的的书丢", "我的书丢", "Something extra"),
]


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    UserData().settings.set("language", "en")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.txt").write_text(OLD, "utf-8")


def rows(new):
    assert main(["compare", "old.txt", new, "--report", "errata.xlsx"]) == 0
    _, *entries = openpyxl.load_workbook("errata.xlsx").active.values
    assert all(row[7] == "corrected" for row in entries)
    return [(row[2], *row[4:7]) for row in entries]


def test_encoding_line_ends_indents_and_markup_are_no_corrections(tmp_path):
    (tmp_path / "new.txt").write_bytes(NEW.replace("\n\n", "\r\n\u3000\u3000").encode("gb18030"))
    (tmp_path / "new.md").write_text(NEW.replace("第", "# 第").replace("很热", "**很热**"), "utf-8")
    document = docx.Document()
    for line in NEW.split("\n\n"):
        document.add_paragraph(line.strip())
    document.save("new.docx")
    assert rows("new.txt") == rows("new.md") == rows("new.docx") == ROWS
    assert rows("old.txt") == []


def test_a_corrected_address_is_listed(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("见 https://example.com/a 。", "utf-8")
    (tmp_path / "b.txt").write_text("见 https://example.org/a 。", "utf-8")
    assert main(["compare", "a.txt", "b.txt"]) == 0
    assert "paragraph 1: com → org" in capsys.readouterr().out


def test_neither_version_is_overwritten_and_a_missing_one_is_named(tmp_path, capsys):
    (tmp_path / "new.html").write_text(NEW, "utf-8")
    assert main(["compare", "old.txt", "new.html", "--report", "./new.html"]) == 2
    assert (tmp_path / "new.html").read_text("utf-8") == NEW
    assert main(["compare", "old.txt", "gone.txt"]) == 2
    assert "gone.txt does not exist" in capsys.readouterr().err


def test_a_rewording_is_one_line_and_so_is_another_book(tmp_path):
    (tmp_path / "new.txt").write_text(OLD.replace("我们去公圆玩", "大伙儿去河边散步"), "utf-8")
    assert [row[1:] for row in rows("new.txt")] == [("我们去公圆玩", "大伙儿去河边散步", "Wording")]
    rng = random.Random(0)
    for name in ("old.txt", "new.txt"):
        (tmp_path / name).write_text("".join(rng.choices(OLD, k=30_000)), "utf-8")
    assert len(rows("new.txt")) == 1
