"""Check the bundled samples with an installed Proofreader, on the command line and in the window."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from proofreader.cli import main
from proofreader.runtime.bundled import RESOURCES


def reported(sample: Path, *options: str | Path) -> list[str]:
    command = [Path(sys.executable).with_name("proofreader"), "check", "--format", "jsonl", *options, sample]
    result = subprocess.run(command, stdout=subprocess.PIPE)
    assert result.returncode == 1, f"check exited with {result.returncode} on {sample}"
    return [json.loads(line)["text"] for line in result.stdout.splitlines()]


def underlined(sample: Path, application: QApplication) -> list[str]:
    from proofreader.gui.tabs.tab import DocumentTab

    shown: list[str] = []

    def close_when_checked() -> None:
        for tab in application.allWidgets():
            if isinstance(tab, DocumentTab) and tab.isVisible() and (tab.review.finished or tab.review.failure):
                shown.extend(finding.text for finding in tab.review.shown)
                tab.window().close()

    timer = QTimer(interval=100)
    timer.timeout.connect(close_when_checked)
    timer.start()
    assert main([str(sample)]) == 0
    timer.stop()
    return shown


if __name__ == "__main__":
    assert RESOURCES.is_relative_to(sys.prefix), f"{RESOURCES} is not the installed copy"
    assert Path(sys.prefix, "share", "applications", "proofreader.desktop").is_file()
    assert Path(sys.executable).with_name("proofreader-gui").is_file()
    assert not find_spec("torch")
    both = Path("samples.txt")
    both.write_bytes(
        b"\n".join((RESOURCES / "samples" / name).read_bytes() for name in ("chinese.txt", "mongolian.txt"))
    )
    found = reported(both)
    for first, last in (("\u4e00", "\u9fff"), ("\u1820", "\u1842")):
        assert any(first <= text[:1] <= last for text in found), f"nothing found from {first} to {last}"
    # Between them, these reach the libraries and the network that the samples leave idle.
    legacy, rare = Path("legacy.md"), Path("rare.txt")
    legacy.write_bytes(both.read_text(encoding="utf-8").encode("gb18030"))
    assert reported(legacy, "--report", "errata.xlsx") == found
    rare.write_text("ᠮᠤᠩᠭᠤᠯ ᠽᠠᠹᠷᠧᠩᠺᠣᠸᠢᠴ", encoding="utf-8")
    assert "ᠮᠤᠩᠭᠤᠯ" in reported(rare, "--mongolian-font", RESOURCES / "fonts" / "NotoSansMongolian-Regular.ttf")
    assert underlined(both, QApplication([])) == found
