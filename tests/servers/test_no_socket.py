"""The import contract sees only our own imports. This also sees what the libraries do from Python."""

import subprocess
import sys

from proofreader import Options

WATCHED = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print("opened:", event))
from proofreader.cli import main
main(["check", sys.argv[1]])
sys.exit(main(["fix", sys.argv[1], "-o", "-"]))
"""


def test_checking_and_fixing_with_the_models_open_no_socket(data, tmp_path):
    data.settings.set_options(Options())
    path = tmp_path / "a.md"
    path.write_text("请输入帐号。\n\nᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ\n", encoding="utf-8")
    command = [sys.executable, "-c", WATCHED, path]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=120).stdout
    assert "请输入账号。" in printed
    assert "opened:" not in printed
