"""Real clients. Each is skipped where it is not installed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SYSTEM_PYTHON = "/usr/bin/python3"
OFFICE_SETTINGS = """<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool">
<prop oor:name="BaseURL"><value>{url}</value></prop><prop oor:name="IsEnabled"><value>true</value></prop>
</item>
</oor:items>"""


def test_a_client_library(listener, monkeypatch):
    library = pytest.importorskip("language_tool_python")
    monkeypatch.setenv("no_proxy", "*")
    text = "😀天亮了,我们出发。请输入帐号。"
    with library.LanguageTool("zh-CN", remote_server=listener.url.removesuffix("/v2")) as tool:
        assert tool.correct(text) == "😀天亮了，我们出发。请输入账号。"
        tool.disabled_rules.add("half-width-comma")
        assert tool.correct(text) == "😀天亮了,我们出发。请输入账号。"


def test_libreoffice(listener, tmp_path):
    if not shutil.which("soffice") or not shutil.which(SYSTEM_PYTHON):
        pytest.skip("LibreOffice is not installed")
    if subprocess.run([SYSTEM_PYTHON, "-c", "import uno"], capture_output=True).returncode:
        pytest.skip("python3-uno is not installed")
    (tmp_path / "user").mkdir()
    (tmp_path / "user" / "registrymodifications.xcu").write_text(OFFICE_SETTINGS.format(url=listener.url))
    pipe = f"proofreader-test-{os.getpid()}"
    options = [f"-env:UserInstallation={tmp_path.as_uri()}", "--headless", f"--accept=pipe,name={pipe};urp;"]
    paragraphs = [
        ("😀天亮了,我们出发。", ["zh", "CN", ""]),
        ("50%25 A&B+C 请输入帐号。", ["zh", "TW", ""]),
        ("GDP 请输入帐号。", ["en", "US", ""]),
        ("他说：“我们出发。", ["zh", "CN", ""]),
        ("ᠮᠣᠩᠭᠣᠯ colour", ["qlt", "CN", "mn-Mong-CN"]),
    ]
    office = subprocess.Popen(["soffice", *options], env=os.environ | {"no_proxy": "*"})
    try:
        command = [SYSTEM_PYTHON, HERE / "libreoffice.py", pipe]
        shown = subprocess.run(command, input=json.dumps(paragraphs).encode(), stdout=subprocess.PIPE, timeout=120)
        office.wait(60)
    finally:
        office.terminate()
    errors = [[[5, 1, "，"]], [[15, 2, "账号"]], [[7, 2, "账号"]], [[3, 1]], [[7, 6, "color"]]]
    assert json.loads(shown.stdout) == {"listed": True, "errors": errors}


@pytest.mark.skipif(not shutil.which("nvim"), reason="Neovim is not installed")
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_neovim(tmp_path, newline):
    path, shown = tmp_path / "稿 1.md", tmp_path / "shown.json"
    text = "# 标题\n\n😀天亮了,我们出发。\n\n请输入**帐号**，不是`帐号`。\n"
    path.write_text(text, encoding="utf-8", newline=newline)
    environment = os.environ | {"PYTHON": sys.executable, "SHOWN": str(shown)}
    command = ["nvim", "--headless", "--clean", "-n", path, "-S", HERE / "neovim.lua"]
    subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, check=True, timeout=180)
    assert json.loads(shown.read_bytes()) == [[",", "帐号"], ["帐号"], [], ["colour", "帐号"], []]
    expected = text.replace(",", "，") + "𠮷 color，另一个账号。\n"
    assert path.read_bytes() == expected.replace("\n", newline).encode()
