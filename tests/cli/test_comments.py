import docx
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
