import docx
import openpyxl
import pytest

from proofreader import Dictionary
from proofreader.cli import main
from proofreader.storage import UserData


@pytest.mark.parametrize(("language", "english"), [("en", True), ("zh", False)])
def test_tracked_changes_are_explained_in_the_interfaces_language(tmp_path, language, english):
    UserData().dictionary.replace(Dictionary(), Dictionary(rules={"colour": "color"}))
    UserData().settings.set("language", language)
    document, path = docx.Document(), str(tmp_path / "a.docx")
    document.add_paragraph("the colour")
    document.save(path)
    assert main(["fix", path, "--in-place", "--track-changes"]) == 0
    [comment] = docx.Document(path).comments
    assert "colour → color" in comment.text
    assert ("your rule" in comment.text, "规则" in comment.text) == (english, not english)


def test_unsure_findings_become_comments_once_under_the_editors_name(tmp_path, capsys):
    UserData().dictionary.replace(Dictionary(), Dictionary(rules={"北大": "北京大学"}))
    UserData().settings.set("language", "en")
    UserData().settings.set("editor_name", "王编辑")
    document, path = docx.Document(), str(tmp_path / "a.docx")
    document.add_paragraph("北大的船到了北大西洋。")
    document.save(path)
    command = ["fix", path, "--in-place", "--comments", "--kinds", "term"]
    assert main([*command, "--report", str(tmp_path / "errata.xlsx")]) == 0
    assert "1 finding fixed, 1 left as comments" in capsys.readouterr().err
    assert main(command) == 0
    [comment] = docx.Document(path).comments
    assert comment.author == "王编辑" and comment.text.startswith("Change “北大” to “北京大学”?")
    assert docx.Document(path).paragraphs[0].text == "北京大学的船到了北大西洋。"
    states = [row[7] for row in openpyxl.load_workbook(tmp_path / "errata.xlsx").active.values]
    assert states == ["State", "corrected", "queried"]


def test_comments_are_refused_for_a_file_that_holds_none(tmp_path, capsys):
    (tmp_path / "a.txt").write_text("text")
    assert main(["fix", str(tmp_path / "a.txt"), "--in-place", "--comments"]) == 2
    assert "cannot hold comments" in capsys.readouterr().err
