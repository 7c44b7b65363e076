"""Only prose is fixed unasked."""

from pathlib import Path

import pytest

from proofreader import Dictionary
from proofreader.cli import main
from proofreader.storage import UserData


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    UserData().dictionary.replace(Dictionary(), Dictionary(rules={"colour": "color"}))


@pytest.mark.parametrize("target", [["--in-place"], ["-o", "out.txt"], ["-o", "-"]])
@pytest.mark.parametrize(
    ("name", "why"),
    [("a.csv", "unknown"), ("Makefile", "unknown")],
)
def test_a_file_of_an_unknown_type_is_not_fixed(capsys, name, why, target):
    Path(name).write_text("colour")
    assert main(["fix", name, *target]) == 2
    out, err = capsys.readouterr()
    assert why in err and "--as text" in err
    assert (out, Path(name).read_text(), Path("out.txt").exists()) == ("", "colour", False)
    assert main(["check", name]) == 1


@pytest.mark.parametrize(("kind", "expected"), [("text", "color `color`"), ("markdown", "color `colour`")])
def test_a_named_format_is_fixed(kind, expected):
    Path("a.notes").write_text("colour `colour`")
    assert main(["fix", "a.notes", "--in-place", "--as", kind]) == 0
    assert Path("a.notes").read_text() == expected


@pytest.mark.parametrize(
    ("name", "source", "written"),
    [("a.tex", "{} \\label{{colour}}", "R\\&D"), ("a.HTML", '<p id="colour">{}</p>', "R&amp;D")],
)
def test_markup_is_kept_and_a_correction_stays_text(name, source, written):
    UserData().dictionary.replace(UserData().dictionary.load(), Dictionary(rules={"colour": "R&D"}))
    Path(name).write_text(source.format("colour"))
    assert main(["fix", name, "--in-place"]) == 0
    assert Path(name).read_text() == source.format(written)


def test_a_word_file_is_not_read_as_text(capsys):
    manuscript = Path(__file__).parents[1] / "documents" / "files" / "manuscript.docx"
    assert main(["fix", str(manuscript), "-o", "b.docx", "--as", "text"]) == 2
    assert "another format" in capsys.readouterr().err


def test_odd_bytes_survive_a_fix():
    Path("a.txt").write_bytes(b"the colour \x80 of it")
    assert main(["fix", "a.txt", "--in-place", "--encoding", "gb18030"]) == 0
    assert Path("a.txt").read_bytes() == b"the color \x80 of it"
