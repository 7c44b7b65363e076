"""Real processes, really killed."""

import subprocess
import sys

import pytest

from proofreader.gui.checking.client import EngineClient

SESSION = """
import os, sys, threading, time
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from proofreader.gui.app import run
from proofreader.gui.workspace import Workspace

path, moment = Path(sys.argv[1]), sys.argv[2]
replace = os.replace

def replace_and_tell(source, target):
    if moment == "saving" and Path(target) == path:  # the new bytes are written, and not yet in place
        drafted.wait()
        print("now", flush=True)
        time.sleep(600)
    replace(source, target)
    if Path(target).parent.name == "recovery" and Path(target).suffix == ".json":
        drafted.set()
        if moment == "editing":
            print("now", flush=True)

def work():
    frames = (widget.findChild(Workspace) for widget in QApplication.topLevelWidgets())
    if (window := next(filter(None, frames), None)) is None:
        QTimer.singleShot(10, work)
        return
    window.tabs.front.editor.insert("unsaved ")
    if moment == "saving":
        window.files.save(window.tabs.front)

drafted, os.replace = threading.Event(), replace_and_tell
application = QApplication([])
QTimer.singleShot(0, work)
run([path], device="cpu", encoding=None)
"""


@pytest.mark.parametrize("moment", ["editing", "saving"])
def test_work_is_recovered_after_a_kill(writer, moment):
    path = writer.folder / "novel.txt"
    path.write_bytes(b"first\r\nsecond\r\n")
    with subprocess.Popen([sys.executable, "-c", SESSION, path, moment], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline().strip() == b"now"
            writer.window.files.start([], None)
            assert writer.tab is None  # the work of a running copy is not taken from it
        finally:
            process.kill()
        assert process.stdout.read() == b""  # ends only when the engine's process has gone too
    assert path.read_bytes() == b"first\r\nsecond\r\n"
    writer.window.files.start([path], None)
    assert len(writer.window.tabs.all) == 1
    assert writer.tab.modified and "recovered" in writer.tab.notices.texts["file"]
    writer.press("Ctrl+S")
    assert path.read_bytes() == b"unsaved first\r\nsecond\r\n"
    assert not writer.window.preferences.data.recovery.abandoned()


BUSY_CHILD = """
import multiprocessing, time
from proofreader.gui.checking.launch import end_with_parent

def work():
    end_with_parent()
    print("busy", flush=True)
    time.sleep(300)
    print("outlived its parent", flush=True)

if __name__ == "__main__":
    multiprocessing.get_context("spawn").Process(target=work).start()
"""


def test_the_engine_ends_with_the_window_even_in_the_middle_of_a_step(tmp_path):
    script = tmp_path / "parent.py"
    script.write_text(BUSY_CHILD)
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"busy"
        process.kill()
        assert process.stdout.read() == b""


@pytest.fixture
def own_engine(writer):
    def use(device):
        writer.leave()
        writer.engine = EngineClient(device)
        writer.start()

    yield use
    writer.engine.stop()


def test_editing_and_saving_outlive_the_engine(writer, own_engine):
    own_engine("cpu")
    writer.window.preferences.data.dictionary.add_rule("teh", "the")
    writer.window.preferences.reload_dictionary()
    path = writer.open("cat")
    assert not writer.findings
    writer.engine.process.kill()
    writer.wait(lambda: writer.tab.review.failure)
    writer.type("teh ")
    writer.press("Ctrl+S")
    assert path.read_text() == "teh cat" and "engine" in writer.tab.notices.texts and not writer.said
    writer.press("F5")
    assert writer.underlined == ["teh"] and "engine" not in writer.tab.notices.texts


def test_a_failing_check_is_one_sentence_above_the_text(writer):
    font = writer.folder / "gone.ttf"
    writer.window.preferences.set_options(mongolian_font=str(font))
    writer.open("ᠮᠣᠩᠭᠣᠯ")
    writer.wait(lambda: writer.tab.review.failure)
    notice = writer.tab.notices.texts["engine"]
    assert font.name in notice and "Traceback" not in notice and not writer.said
    writer.window.preferences.set_options(mongolian_font=None)
    assert not writer.findings


def test_the_windows_process_stays_light():
    script = (
        "import sys, proofreader.gui.app, proofreader.gui.workspace;"
        "print(*{'numpy', 'torch', 'onnxruntime', 'proofreader.engine'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
