import json

from proofreader.cli import main
from proofreader.review.folder import chapter_files
from proofreader.rules.registry import MODEL_RULES


def test_a_folder_shares_its_consistency_evidence(tmp_path, capsys):
    (tmp_path / "1.txt").write_text("这是惟一的路。", encoding="utf-8")
    (tmp_path / "2.txt").write_text("这是唯一的门，也是唯一的窗。", encoding="utf-8")
    check = ["check", "--format", "jsonl", "--disable", ",".join(MODEL_RULES)]
    assert main([*check, str(tmp_path / "1.txt"), str(tmp_path / "2.txt")]) == 0
    assert main([*check, str(tmp_path)]) == 1
    (found,) = map(json.loads, capsys.readouterr().out.splitlines())
    assert found["path"].endswith("1.txt") and found["text"].startswith("惟")


def test_chapters_are_in_the_order_of_their_numbers(tmp_path):
    names = ["2.txt", "10.txt", "第一章.docx", "第二章.md", "第三章.md", "第十章.md", "第十二章.md", "第一百零一章.md"]
    names = ["前言.txt", "序.txt", *names, "后记.txt", "附录1.txt"]
    for name in (*names, "第一章.doc", "~$一章.docx", "cover.png"):
        (tmp_path / name).touch()
    assert [path.name for path in chapter_files(tmp_path)] == names


def test_copies_that_we_wrote_are_no_chapters(tmp_path):
    for name in ("1.pdf", "1 marked.pdf", "1 批注本.pdf", "2 marked.pdf"):
        (tmp_path / name).touch()
    assert [path.name for path in chapter_files(tmp_path)] == ["1.pdf", "2 marked.pdf"]


def test_the_report_replaces_an_earlier_report_but_never_a_chapter(tmp_path, capsys):
    (chapter := tmp_path / "1.html").write_text("<p>你好。</p>", encoding="utf-8")
    check = ["check", str(tmp_path), "--disable", ",".join(MODEL_RULES), "--report"]
    assert main([*check, str(chapter)]) == 2
    assert "would overwrite" in capsys.readouterr().err and chapter.read_text(encoding="utf-8") == "<p>你好。</p>"
    assert main([*check, str(tmp_path / "errata.html")]) == main([*check, str(tmp_path / "errata.html")]) == 0
