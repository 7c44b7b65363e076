import json
import shutil
import stat
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from proofreader import Dictionary, Finding, Options, ProofreaderError
from proofreader.storage import Filter, UserData, format_dictionary, parse_dictionary
from proofreader.storage.spots import Spot


def finding(text, marked, suggestion="兴", nth=0):
    start = [i for i in range(len(text)) if text.startswith(marked, i)][nth]
    return Finding(start, start + len(marked), marked, (suggestion,), "spelling", "same-sound", 0.95, "")


def test_version_1_files_open(user_folder):
    shutil.copytree(Path(__file__).parent / "version-1", user_folder, dirs_exist_ok=True)
    data, text = UserData(), "今天我很高心，真的。做"
    assert data.settings.options() == Options("careful", frozenset(["own-rule"]), True)
    assert data.settings.filter() == Filter(Filter().kinds - {"punctuation"}, 0.5)
    assert data.settings.get("theme") == "dark"
    assert data.dictionary.load() == Dictionary(frozenset(["张无忌"]), {"帐号": "账号"})
    assert data.visible([finding(text, "心"), finding(text, "做", "作")], text) == []
    assert [(work.document.text, work.text) for work in data.recovery.abandoned()] == [("原文", "没存的话")]
    assert data.take_notices() == []


def test_every_option_is_stored_and_two_copies_keep_each_others_settings():
    first, second = UserData(), UserData()
    options = Options("thorough", frozenset("ab"), True, "font.ttf", enabled_rules=frozenset(["house-style"]))
    assert all(getattr(options, field.name) != field.default for field in fields(Options))
    assert second.settings.options() == Options()
    first.settings.set_options(options)
    second.settings.set("size", 14)
    assert (second.settings.options(), first.settings.get("size", 12.0)) == (options, 14)
    assert first.settings.get("size", "of another type") == "of another type"


@pytest.mark.skipif(sys.platform != "linux", reason="names the folders of Linux")
def test_files_are_private_and_in_the_platform_folders(monkeypatch, tmp_path):
    monkeypatch.delenv("PROOFREADER_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    UserData().dictionary.add_word("甲")
    paths = tmp_path / "proofreader", tmp_path / "proofreader" / "dictionary.json"
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600]


@pytest.mark.parametrize(
    "damaged", [b"", b'{"version": 1, "wor', b"\xff\x00\xfe", b"[]", b'{"version": 1, "words": 3}']
)
def test_a_damaged_file_is_set_aside(user_folder, damaged):
    (user_folder / "dictionary.json").write_bytes(damaged)
    data = UserData()
    assert data.dictionary.load() == Dictionary()
    data.dictionary.add_word("甲")
    assert [path.read_bytes() for path in user_folder.glob("*.damaged-*")] == [damaged]
    assert ["set aside" in notice for notice in data.take_notices()] == [True]


def test_a_newer_file_is_left_alone(user_folder):
    (path := user_folder / "dictionary.json").write_text('{"version": 2}')
    data = UserData()
    assert data.dictionary.load() == Dictionary() and "newer version" in data.take_notices()[0]
    with pytest.raises(ProofreaderError, match="newer version"):
        data.dictionary.add_word("甲")
    assert path.read_text() == '{"version": 2}'


def test_running_copies_do_not_overwrite_each_others_words():
    script = "import sys; from proofreader.storage import UserData; d = UserData().dictionary\n"
    script += "for i in range(25): d.add_word(sys.argv[1] + str(i))"
    copies = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(UserData().dictionary.load().words) == 50


def test_an_edit_keeps_what_another_copy_added_meanwhile():
    stored = UserData().dictionary
    stored.replace(Dictionary(), before := parse_dictionary("甲\n乙\n子 -> 丑\n寅 -> 卯"))
    UserData().dictionary.replace(Dictionary(), parse_dictionary("丙\n辰 -> 巳"))
    stored.replace(before, parse_dictionary("甲\n子 -> 午"))
    assert stored.load() == parse_dictionary("甲\n丙\n子 -> 午\n辰 -> 巳")


def test_the_text_form_reads_what_people_type():
    parsed = parse_dictionary(
        "# 人名\r\n 张无忌\t\r\n\r\n帐号→账号\n甲\t乙\n丙 \t=>\t丁\n的的 ->\n\u202fᠤᠨ -> \u202fᠦᠨ"
    )
    rules = {"帐号": "账号", "甲": "乙", "丙": "丁", "的的": "", "\u202fᠤᠨ": "\u202fᠦᠨ"}
    assert parsed == Dictionary(frozenset(["张无忌"]), rules) == parse_dictionary(format_dictionary(parsed))


@pytest.mark.parametrize("line", ["-> 乙", "丙 -> 乙 -> 丁", "乙 -> 乙", "甲 -> 丙"])
def test_a_bad_rule_names_its_line(line):
    with pytest.raises(ProofreaderError, match="Line 2"):
        parse_dictionary(f"甲 -> 乙\n{line}")


@pytest.mark.parametrize("word", ["#话题#", "A->B", "甲\t乙", "甲\n乙", "\\n", " 甲", "a\\b"])
def test_any_entry_survives_export_and_import(word):
    dictionary = Dictionary(frozenset([word]), {word: word + word})
    assert parse_dictionary(format_dictionary(dictionary)) == dictionary


TEXT = "早上出门，我很高心，因为天晴了。\n晚上回家，我很高心，因为饭好了。"


@pytest.mark.parametrize(
    "edited",
    [
        TEXT,
        "新的开头。\r\n" + TEXT + "结尾。",
        TEXT.replace("早上出门，我很", "他也"),
        TEXT.replace("，因为天晴了", "极了"),
    ],
)
def test_ignoring_once_hides_one_place_through_edits_and_reopening(edited):
    UserData().ignores.ignore_once(finding(TEXT, "心"), TEXT)
    both = [finding(edited, "心", nth=n) for n in (0, 1)]
    assert UserData().visible(both, edited) == both[1:]


def test_ignoring_once_tells_equal_sentences_apart_and_spares_other_texts():
    data, text, other = UserData(), "他来了。我很高心。他走了。我很高心。完。", "你也很高心吧"
    both = [finding(text, "心", nth=n) for n in (0, 1)]
    data.ignores.ignore_once(both[1], text)
    assert data.visible(both, text) == both[:1]
    assert data.visible([finding(other, "心")], other)


def test_ignoring_everywhere_goes_by_the_change_and_can_be_taken_back():
    data, same, other = UserData(), finding(TEXT, "心", nth=1), finding(TEXT, "心", "新")
    data.ignores.ignore_everywhere(finding(TEXT, "心"))
    assert data.visible([other, same], TEXT) == [other]
    data.ignores.restore(same, TEXT)
    assert (data.visible([same], TEXT), data.ignores.count()) == ([same], 0)


def test_many_ignored_places_in_like_lines_each_hide_their_own(user_folder):
    text = "".join(f"第{n}号来宾说他今天很高心，座位是{n}号。\n" for n in range(3000))
    found = [Finding(at, at + 1, "心", ("兴",), "spelling", "", 1, "") for at, c in enumerate(text) if c == "心"]
    spots = [Spot.at(text, f.start, f.end) for f in found[::2]]
    (user_folder / "ignored.json").write_text(json.dumps({"version": 1, "once": spots}))
    assert UserData().visible(found, text) == found[1::2]
    assert UserData().visible(found, text.replace("座位", "席位")) == found[1::2]


def test_a_pair_of_brackets_stays_ignored_by_its_opener():
    data, text = UserData(), "全校师生(含旁听者)共九人。"
    data.ignores.ignore_once(Finding(4, 5, "(", ("（",), "punctuation", "half-width-mark", 0.8, ""), text)
    pair = Finding(4, 10, "(含旁听者)", ("（含旁听者）",), "punctuation", "half-width-mark", 0.8, "")
    assert data.visible([pair], text) == []
