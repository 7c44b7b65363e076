import os
import random
import re
import subprocess
import sys
from dataclasses import replace
from threading import Thread

import pytest

from proofreader import Options, Proofreader
from proofreader.documents import FORMATS
from proofreader.documents.files import MEGABYTE
from proofreader.finding import apply
from proofreader.rules.registry import RULES
from proofreader.servers.lsp.actions import FIX_SURE
from proofreader.servers.lsp.server import Server
from proofreader.storage import UserData
from training.benchmarks.lsp_client import LspClient

URI = "file:///%E7%A8%BF.txt"
TEXT = "😀\f\u2028天亮了,我们出发。\r\n请输入帐号。\r他说：“请输入帐号。"
CAPABILITIES = {
    "general": {"positionEncodings": ["utf-8", "utf-16"]},
    "workspace": {"workspaceEdit": {"documentChanges": True}},
}
# A file with its prose at the underscore and a mistake in its markup, and how it holds R&D{1}.
SAMPLES = {
    "text": ("_\n\nhttps://example.org/帐号\n", "R&D{1}"),
    "markdown": ("**_**\n\n`帐号`\n", "R&D{1}"),
    "html": ("<p title='帐号'>_</p>\n", "R&amp;D{1}"),
    "latex": ("\\emph{_}\\label{帐号} % 帐号\n", r"R\&D\{1\}"),
    "subtitles": ("1\r\n00:00:01,000 --> 00:00:02,000\r\n<font face='帐号'>_</font>\r\n", "R&D{1}"),
    "webvtt": ("WEBVTT\n\nNOTE 帐号\n\n00:01.000 --> 00:02.000\n<v 帐号>_\n", "R&amp;D{1}"),
    "ass": ("[Events]\nDialogue: 0,0:00:01.00,0:00:02.00,帐号,,0,0,0,,{\\fn帐号}_\n", "R&D｛1｝"),
}


@pytest.fixture
def editor(data):
    (from_editor, to_server), (from_server, to_editor) = os.pipe(), os.pipe()
    with open(from_editor, "rb") as reader, open(to_editor, "wb") as writer:
        server = Thread(target=Server("cpu", UserData(), str, "1.0").serve, args=[reader, writer])
        server.start()
        with open(to_server, "wb") as requests:
            editor = LspClient(open(from_server, "rb"), requests, 60)  # noqa: SIM115
            able = editor.request("initialize", capabilities=CAPABILITIES)["capabilities"]
            assert able["positionEncoding"] == "utf-16"
            yield editor
        server.join()


def position(text, offset):
    lines = re.split("\r\n|\r|\n", text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def span(text, start, end):
    return {"start": position(text, start), "end": position(text, end)}


def offsets(text, within):
    places = [position(text, offset) for offset in range(len(text) + 1)]
    return tuple(len(text) - places[::-1].index(within[side]) for side in ("start", "end"))


def underlined(text, diagnostics):
    return [text[slice(*offsets(text, diagnostic["range"]))] for diagnostic in diagnostics]


def edited(text, edit):
    for one in reversed(edit["documentChanges"][0]["edits"]):
        start, end = offsets(text, one["range"])
        text = text[:start] + one["newText"] + text[end:]
    return text


def offered(editor, within, uri=URI, **context):
    context = {"diagnostics": [], **context}
    actions = editor.request("textDocument/codeAction", textDocument={"uri": uri}, range=within, context=context)
    return {action["title"]: action for action in actions}


def run(editor, action):
    command = action["command"]
    editor.request("workspace/executeCommand", command=command["command"], arguments=command["arguments"])


def fixed(editor, text, uri=URI):
    editor.send(
        id="fix", method="workspace/executeCommand", params={"command": "proofreader.fixAll", "arguments": [uri]}
    )
    return edited(text, editor.wait(lambda message: message.get("method") == "workspace/applyEdit")["params"]["edit"])


def told(editor):
    return editor.wait(lambda message: message.get("method") == "window/showMessage")["params"]["message"]


def count(number):
    return lambda published: len(published["diagnostics"]) == number


def test_diagnostics_lie_where_the_findings_do(editor):
    editor.open(URI, TEXT)
    shown = editor.diagnostics()
    assert underlined(TEXT, shown) == [",", "帐号", "“", "帐号"]
    assert (shown[1]["code"], shown[1]["severity"], shown[1]["message"]) == ("own-rule", 2, "your rule: 帐号 → 账号")
    assert list(offered(editor, shown[2]["range"], only=["quickfix"])) == ["Ignore ““” here", "Ignore ““” everywhere"]
    editor.send(method="textDocument/didClose", params={"textDocument": {"uri": URI}})
    assert editor.diagnostics(count(0)) == []


def test_the_models_findings_can_be_applied_or_added_to_the_dictionary(editor, data):
    data.settings.set_options(Options())
    text = "😀我们明天去公圆玩。随着经济的快速发，人们的生活水平不断提高。\nᠮᠤᠩᠭᠤᠯ ᠬᠡᠯᠡ"
    findings = Proofreader(device="cpu").check(text)
    editor.open(URI, text)
    shown = editor.diagnostics(lambda p: [d["code"] for d in p["diagnostics"]] == [f.rule for f in findings])
    assert all(underlined(text, shown))
    for finding, diagnostic in zip(findings, shown, strict=True):
        start = diagnostic["range"]["start"]
        first, *_ = offered(editor, {"start": start, "end": start}).values()
        assert edited(text, first["edit"]) == apply(text, [finding])
    assert "Change to “ᠮᠣᠩᠭᠣᠯ (moŋgol)”" in offered(editor, shown[-1]["range"])
    assert "Add “公圆玩” to the dictionary" in offered(editor, span(text, 6, 9))
    run(editor, offered(editor, shown[0]["range"])["Add “公圆” to the dictionary"])
    assert "圆" not in underlined(text, editor.diagnostics(count(len(shown) - 1)))
    assert data.dictionary.load().words == {"公圆"}


@pytest.mark.parametrize("seed", range(3))
def test_no_diagnostic_is_stale_and_the_last_are_those_of_check(editor, data, seed):
    chance, text = random.Random(seed), "请输入帐号。😀\n" * 5
    texts = [text]
    editor.open(URI, text)
    editor.diagnostics()
    for version in range(1, 30):
        changes = []
        for start in sorted(chance.choices(range(len(text) + 1), k=3), reverse=chance.random() < 0.7):
            start = min(start, len(text))
            end = min(len(text), start + chance.randrange(3))
            new = chance.choice(["", "帐号。", "帐", "\n", "𠮷", "\f", " colour "])
            change = {"range": span(text, start, end), "text": new}
            text = text[:start] + new + text[end:]
            changes.append(change if chance.random() < 0.8 else {"text": text})
        texts.append(text)
        editor.change(URI, version, *changes)
        if chance.random() < 0.2:
            editor.diagnostics(lambda published, version=version: published["version"] == version)
    findings = Proofreader(options=data.settings.options(), dictionary=data.dictionary.load()).check(text)
    assert fixed(editor, text) == apply(text, [finding for finding in findings if finding.sure])
    published = [m["params"] for m in editor.received if m.get("method") == "textDocument/publishDiagnostics"]
    for one in published:
        assert set(underlined(texts[one["version"]], one["diagnostics"])) <= {"帐号", "colour"}
    expected = [span(text, finding.start, finding.end) for finding in findings]
    if [diagnostic["range"] for diagnostic in published[-1]["diagnostics"]] != expected:
        editor.diagnostics(lambda last: [diagnostic["range"] for diagnostic in last["diagnostics"]] == expected)


def test_the_rules_that_read_the_whole_document_follow_an_edit_far_away(editor, data):
    data.settings.set_options(Options().switched(off=RULES, on=["impossible-date", "inconsistent-name"]))
    text = "张晓明来了。张晓明坐下，张晓明笑了。\n会议定于2023年2月30日举行。\n张小明走了。"
    editor.open(URI, text)
    date, name = editor.diagnostics(count(2))
    assert (date["code"], name["code"]) == ("impossible-date", "inconsistent-name")
    assert [title.split()[0] for title in offered(editor, date["range"], only=["quickfix"])] == ["Ignore", "Ignore"]
    assert "Add “张小明” to the dictionary" in offered(editor, name["range"])
    editor.change(URI, 1, {"range": span(text, 0, text.index("\n")), "text": ""})
    assert [diagnostic["code"] for diagnostic in editor.diagnostics(count(1))] == ["impossible-date"]


def test_a_suggestion_names_the_version_that_it_fits(editor):
    editor.open(URI, "请输入。")
    editor.change(URI, 7, {"range": span("请输入。", 3, 3), "text": "帐号"})
    action = offered(editor, editor.diagnostics(count(1))[0]["range"])["Change to “账号”"]
    assert edited("请输入帐号。", action["edit"]) == "请输入账号。"
    assert action["edit"]["documentChanges"][0]["textDocument"] == {"uri": URI, "version": 7}


@pytest.mark.parametrize(("where", "left"), [("here", [",", "“", "帐号"]), ("everywhere", [",", "“"])])
def test_ignoring_is_stored_and_spared_by_fix_all(editor, data, where, left):
    editor.open(URI, TEXT)
    run(editor, offered(editor, editor.diagnostics()[1]["range"])[f"Ignore “帐号” {where}"])
    assert underlined(TEXT, editor.diagnostics(count(len(left)))) == left
    assert data.ignores.count() == 1
    assert "\n请输入帐号。\r" in fixed(editor, TEXT)


def test_an_action_from_before_an_edit_does_nothing(editor, data):
    editor.open(URI, TEXT)
    action = offered(editor, editor.diagnostics()[1]["range"])["Ignore “帐号” here"]
    editor.change(URI, 1, {"text": TEXT[1:]})
    editor.send(id="late", method="workspace/executeCommand", params=action["command"])
    assert told(editor) == "The text has changed: choose the action again."
    assert data.ignores.count() == 0


def test_changes_that_the_window_stores_are_taken_up(editor, data):
    editor.open(URI, TEXT)
    editor.diagnostics()
    data.settings.set_options(data.settings.options().switched(off=["own-rule"]))
    assert underlined(TEXT, editor.diagnostics(count(2))) == [",", "“"]


@pytest.mark.parametrize(
    ("uri", "language", "format"),
    [(f"file:///a{known.suffixes[0].upper()}", "plaintext", name) for name, known in FORMATS.items() if known.is_text]
    + [
        ("untitled:1", language, name)
        for language, name in [("plaintext", "text"), ("LaTeX", "latex"), ("vtt", "webvtt")]
    ],
)
def test_only_the_formats_prose_is_checked_and_corrections_are_escaped(editor, data, uri, language, format):
    data.dictionary.add_rule("研发", "R&D{1}")
    template, escaped = SAMPLES[format]
    text = template.replace("_", "我们负责研发。")
    editor.open(uri, text, language)
    (diagnostic,) = editor.diagnostics()
    expected = template.replace("_", f"我们负责{escaped}。")
    assert edited(text, offered(editor, diagnostic["range"], uri)["Change to “R&D{1}”"]["edit"]) == expected
    assert fixed(editor, text, uri) == expected


def test_what_the_markup_hides_is_told_on_opening_and_on_saving(editor):
    editor.open("file:///a.tex", "\\mine{请输入帐号。}\n")
    assert told(editor).startswith("Text in the arguments of these commands is not checked")
    editor.change("file:///a.tex", 1, {"text": "帐号。\n\\begin{verbatim}\n帐号。"})
    editor.send(method="textDocument/didSave", params={"textDocument": {"uri": "file:///a.tex"}})
    assert told(editor).startswith("The markup that opens in line 2 is never closed")


def test_a_damaged_file_is_neither_checked_nor_fixed_until_it_is_repaired(editor):
    uri, text = "file:///a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n请输入帐号。\n"
    editor.open(uri, text)
    editor.diagnostics(count(1))
    editor.change(uri, 1, {"text": text[1:]})
    editor.send(id="fix", method="workspace/executeCommand", params={"command": FIX_SURE, "arguments": [uri]})
    assert told(editor).startswith("a.vtt is damaged")
    editor.send(method="textDocument/didSave", params={"textDocument": {"uri": uri}})
    editor.diagnostics(count(0))
    assert offered(editor, span(text, 0, 0), uri) == {}
    editor.change(uri, 2, {"text": text})
    assert fixed(editor, text, uri) == text.replace("帐", "账")


def test_a_file_past_its_formats_limit_is_refused(editor, monkeypatch):
    monkeypatch.setitem(FORMATS, "text", replace(FORMATS["text"], limit=MEGABYTE))
    editor.open(URI, "帐号" * (MEGABYTE // 5))
    assert told(editor) == "稿.txt is larger than the limit of 1 MB: split it."


@pytest.mark.parametrize("language", ["python", "plaintext"])
def test_a_file_that_may_be_code_is_never_fixed_in_bulk(editor, language):
    editor.open("file:///a.py", "colour = 1", language)
    assert "Fix all that is sure" not in offered(editor, editor.diagnostics()[0]["range"], "file:///a.py")
    command = {"command": "proofreader.fixAll", "arguments": ["file:///a.py"]}
    editor.send(id="fix", method="workspace/executeCommand", params=command)
    assert told(editor).startswith("Nothing was fixed")


def test_a_failure_is_told_and_the_next_edit_tries_again(editor, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Proofreader, "judge", lambda *_: 1 / 0)
        editor.open(URI, "colour")
        assert told(editor).startswith("The check failed: ZeroDivisionError")
    editor.change(URI, 1, {"text": "a colour"})
    assert underlined("a colour", editor.diagnostics(count(1))) == ["colour"]


@pytest.mark.parametrize("polite", [True, False])
def test_the_command_speaks_the_interfaces_language_opens_no_socket_and_ends(data, polite):
    data.settings.set("language", "zh")
    watched = (
        "import sys; from proofreader.cli import main\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event, file=sys.stderr))\n"
        "sys.exit(main(['lsp', '--stdio']))"
    )
    pipe = subprocess.PIPE
    server = subprocess.Popen([sys.executable, "-c", watched], stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        editor = LspClient(server.stdout, server.stdin)
        editor.request("initialize", capabilities={})
        editor.open(URI, "colour")
        (diagnostic,) = editor.diagnostics()
        assert "规则" in diagnostic["message"]
        first, *_ = offered(editor, diagnostic["range"]).values()
        assert first["edit"] == {"changes": {URI: [{"range": diagnostic["range"], "newText": "color"}]}}
        if polite:
            editor.request("shutdown")
            editor.send(method="exit")
        else:
            server.stdin.close()
        assert (server.wait(60), server.stderr.read()) == (0, b"")
    finally:
        server.kill()
