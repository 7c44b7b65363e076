import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from proofreader import Dictionary, Finding, Options
from proofreader.cli import main
from proofreader.documents import open_document
from proofreader.storage import Filter, UserData

TEXT = "😀 first line\r\nthe colour of it\r\n"  # no model is loaded for it


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_bytes(TEXT.encode("utf-8-sig"))
    UserData().dictionary.replace(Dictionary(), Dictionary(rules={"colour": "color", "帐号": "账号"}))


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def found(run):
    return lambda *words: [json.loads(line) for line in run("check", "--format", "jsonl", *words)[1].splitlines()]


def test_json_lines_have_the_documented_keys(found):
    assert found("a.txt") == [
        {
            "path": "a.txt", "part": "body", "start": 18, "end": 24, "line": 2, "column": 5, "text": "colour",
            "suggestions": ["color"], "kind": "term", "rule": "own-rule", "confidence": 1.0,
            "message": "your rule: colour → color",
        }
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [("今天天气很好，我们都很高心。", "心", "兴"), ("ᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ ᠪᠢᠴᠢᠭ᠃", "ᠮᠤᠩᠭᠤᠯ", "ᠮᠣᠩᠭᠣᠯ")],
)
def test_the_models_check_standard_input(found, monkeypatch, text, wrong, right):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("gb18030"))))
    assert [(f["path"], f["text"], f["suggestions"][0]) for f in found("-")] == [("-", wrong, right)]


def test_exit_codes_and_streams(run):
    Path("clean.txt").write_bytes(b"")
    assert run("check", "clean.txt") == (0, "", "proofreader: 0 findings in 1 file\n")
    status, out, _ = run("--device", "cpu", "check", "clean.txt", "--encoding=utf-8", "a.txt")
    assert status == 1 and out.startswith("a.txt:2:5: colour → color")


@pytest.mark.parametrize(
    "words",
    [
        "check missing.txt",
        "check",
        "check a.txt --encoding nonsense",
        "check a.txt --disable nonsense",
        "check a.txt --kinds nonsense",
        "check a.txt --min-confidence nan",
        "check a.txt --mongolian-font missing.ttf",
        "check a.txt --report a.txt",
        "fix a.txt",
        "fix a.txt -o ./a.txt",
        "fix a.txt -o missing/b.txt",
        "fix a.txt -o b.docx",
        "fix a.txt -o b.txt --track-changes",
        "fix . -o b.txt",
        "dictionary remove nonsense",
    ],
)
def test_an_error_is_one_line_and_touches_nothing(run, words):
    status, out, error = run(*words.split())
    assert (status, out, error.count("\n")) == (2, "", 1) and "failed" not in error
    assert os.listdir() == ["a.txt"] and Path("a.txt").read_bytes() == TEXT.encode("utf-8-sig")


def test_one_bad_file_does_not_stop_a_folder(run):
    Path("book/.hidden").mkdir(parents=True)
    for name in ("book/1.docx", "book/2.MD", "book/~$lock.docx", "book/.hidden/3.txt", "book/4.pdf"):
        Path(name).write_bytes(b"colour `colour`")
    status, out, error = run("check", "book", "--report", "errata.html")
    assert status == 2 and out.count("[own-rule") == Path("errata.html").read_bytes().count(b"<mark>") == 1
    assert "1.docx is damaged" in error and "4.pdf" in error and "lock" not in error


def test_the_windows_settings_apply_unless_overridden(found):
    settings = UserData().settings
    settings.set_options(Options(disabled_rules=frozenset(["own-rule"])))
    assert not found("a.txt") and found("a.txt", "--enable", "own-rule")
    settings.set_options(Options())
    settings.set_filter(Filter(frozenset(["spelling"])))
    assert not found("a.txt") and found("a.txt", "--kinds", "term,extra")
    assert not found("a.txt", "--kinds", "term", "--disable", "own-rule")


def test_an_ignored_finding_is_neither_shown_nor_fixed(run):
    UserData().ignores.ignore_once(Finding(18, 24, "colour", ("color",), "term", "own-rule", 1.0, ""), TEXT)
    assert run("check", "a.txt")[0] == 0
    assert run("fix", "a.txt", "-o", "-")[1] == "\ufeff" + TEXT


def test_fix_changes_only_the_findings_and_only_where_told(run):
    fixed = TEXT.replace("colour", "color").encode("utf-8-sig")
    assert run("fix", "a.txt", "-o", "b.txt")[0] == 0
    assert (Path("a.txt").read_bytes(), Path("b.txt").read_bytes()) == (TEXT.encode("utf-8-sig"), fixed)
    assert run("fix", "a.txt", "--in-place")[0] == 0 and Path("a.txt").read_bytes() == fixed


def test_a_word_file_is_checked_and_fixed_in_every_part(run, found):
    shutil.copy(Path(__file__).parents[1] / "documents" / "files" / "manuscript.docx", "a.docx")
    parts = {finding["part"] for finding in found("a.docx", "--kinds", "term")}
    assert parts == {"body", "table", "header", "footer", "footnote", "endnote"}
    status, _, error = run("fix", "a.docx", "-o", "b.docx", "--track-changes", "--kinds", "term")
    assert status == 0 and "Comments are not checked" in error and "10 findings fixed" in error
    assert open_document("b.docx").text == open_document("a.docx").text.replace("帐号", "账号")


def test_a_script_that_is_not_checked_is_named(run):
    Path("b.txt").write_bytes("Өнөөдөр сайхан өдөр байна.".encode())
    assert "Cyrillic Mongolian text was not checked" in run("check", "b.txt")[2]


@pytest.mark.parametrize("form", ["text", "jsonl"])
def test_text_cannot_steer_the_terminal(run, form):
    UserData().dictionary.add_rule("colour", "\x1b[2J\x9b\u202e")
    status, out, _ = run("check", "a.txt", "--format", form)
    assert status == 1 and not set(out) & set("\x1b\x9b\u202e")


def test_the_dictionary_is_edited_exported_and_imported(run):
    run("dictionary", "add", "张无忌", "甲 -> 乙")
    run("dictionary", "export", "words.txt")
    run("dictionary", "remove", "张无忌", "甲", "colour -> color")
    assert run("dictionary", "list")[1] == "帐号 -> 账号\n"
    run("dictionary", "import", "words.txt")
    assert run("dictionary", "list")[1] == "张无忌\ncolour -> color\n帐号 -> 账号\n甲 -> 乙\n"


def test_rules_are_listed_with_their_state(run):
    UserData().settings.set_options(Options(disabled_rules=frozenset(["own-rule"])))
    state = dict(line.split()[:2] for line in run("rules")[1].splitlines())
    assert [state[rule] == "on" for rule in ("own-rule", "latin-space", "half-width-comma")] == [False, False, True]


def test_a_pipe_gets_utf_8_in_any_locale_and_check_needs_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "proofreader", "check", "a.txt"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.returncode == 1 and "colour → color".encode() in result.stdout
    assert not any(name in result.stderr for name in (b"PySide6", b"torch", b"lxml", b"rich"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_window_says_when_there_is_no_display(run, monkeypatch):
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    status, _, error = run("a.txt")
    assert status == 2 and "no display" in error
