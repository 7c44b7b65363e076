"""Time the window: its start, a keystroke, a fresh underline, reopening, accepting, and ten times the text.

    python -m training.benchmarks.window DATA [--split dev|test]

It uses the display if there is one and Qt's offscreen platform otherwise, with empty user folders.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from proofreader import Finding, Proofreader
from proofreader.gui.app import build_workspace
from proofreader.gui.frame import Frame
from proofreader.gui.tabs.tab import DocumentTab
from proofreader.review.live.finding_track import FindingTrack

LARGE, FINDINGS = 1_000_000, 10_000
DISTINCT = 20_000  # characters that are repeated to fill a document which must be checked to its end
STARTS, KEYSTROKES = 9, 160

_EMPTY_WINDOW = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, lambda: (print(time.time(), flush=True), os._exit(0)))
from PySide6.QtCore import QTimer
application, window = QApplication([]), Window()
window.show()
application.exec()
"""
_OUR_WINDOW = """
import sys, time
from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from proofreader.cli import main
from proofreader.gui.frame import Frame
class Watcher(QObject):
    def eventFilter(self, page, event):
        if event.type() == QEvent.Type.Paint:
            page.removeEventFilter(self)
            QTimer.singleShot(0, lambda: (print(time.time()), QCoreApplication.exit()))
        return False
def watch(frame):
    from proofreader.gui.workspace import Workspace
    page = frame.findChild(Workspace).tabs.front.editor.viewport()
    page.installEventFilter(Watcher(frame))
    page.update()
def timed(frame, show=Frame.show_first):
    show(frame)
    print(time.time())
    QTimer.singleShot(0, lambda: watch(frame))
Frame.show_first = timed
sys.exit(main())
"""


def report(data: Path, split: str) -> None:
    """Prints the rows. They are measured in a process of their own, which Qt and the caller's threads do not share."""
    subprocess.run([sys.executable, "-m", __spec__.name, str(data), "--split", split], check=True)


def _row(work: str, result: str) -> None:
    print(f"{work:<72}{result}", flush=True)


def _paragraphs(path: Path) -> list[str]:
    sentences = [line.split("\t")[0] for line in path.read_text(encoding="utf-8").splitlines()]
    space = " " if "mongolian" in path.parts[-3:] else ""
    stop = "᠃" if space else ""
    return [space.join(s + stop for s in sentences[i : i + 5]) + "\n" for i in range(0, len(sentences), 5)]


def _filled(text: str, length: int) -> str:
    return (text * (length // len(text) + 1))[:length]


def _time_start(file: Path) -> None:
    # Both run from compiled bytecode, as they do once installed.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(file.parent / "bytecode")}

    def launch(script: str, *arguments: str) -> list[float]:
        began = time.time()
        command = [sys.executable, "-c", script, *arguments]
        output = subprocess.run(command, capture_output=True, check=True, env=environment, timeout=60).stdout
        return [float(moment) - began for moment in output.split()]

    # Each start opens a file that is not yet among the recent ones. The first only compiles.
    copies = (shutil.copy(file, file.with_stem(f"start{number}")) for number in range(1 + STARTS))
    runs = [launch(_EMPTY_WINDOW) + launch(_OUR_WINDOW, str(copy)) for copy in copies]
    empty, frame, document = map(median, zip(*runs[1:], strict=True))
    _row(
        "Window on screen: its first paint, before the menus and panels",
        f"{frame:.3f} s, {frame / empty:.2f} times an empty one ({empty:.3f} s)",
    )
    _row("  with its menus, panels and the document's text", f"{document:.3f} s, {document / empty:.2f} times")


def _pause(seconds: float) -> None:
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


class Bench:
    """A real window over a real engine."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.frame = folder, Frame()
        self.window = build_workspace(self.frame, "cpu")
        sys.excepthook = sys.__excepthook__  # nobody is there to close a dialog
        self.frame.resize(1360, 860)
        self.frame.show_first()

    def write(self, text: str, suffix: str = ".txt") -> Path:
        path = self.folder / f"document{suffix}"
        lines = text.splitlines()
        if suffix == ".docx":
            import docx

            document = docx.Document()
            last = document.add_paragraph()
            for line in lines:
                last.insert_paragraph_before(line)
            document.save(str(path))
        elif suffix == ".srt":
            cues = (f"{number}\n00:00:01,000 --> 00:00:02,000\n{line}\n\n" for number, line in enumerate(lines, 1))
            path.write_text("".join(cues), encoding="utf-8")
        else:
            path.write_text("\n\n".join(f"> {line}" for line in lines) if suffix == ".md" else text, encoding="utf-8")
        return path

    def open(self, path: Path) -> DocumentTab:
        for tab in self.window.tabs.all:
            self.window.tabs.remove(tab)
        self.window.files.open(path)
        assert self.window.tabs.front
        return self.window.tabs.front

    def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self.window.tabs.front and self.window.tabs.front.review.failure:
                raise RuntimeError(self.window.tabs.front.review.failure)
            _pause(0.002)

    def seconds_to_check(self, path: Path) -> float:
        began = time.perf_counter()
        tab = self.open(path)
        self.until(lambda: tab.review.finished)
        return time.perf_counter() - began

    def type(self, tab: DocumentTab, text: str) -> None:
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(tab.editor, event)
        QApplication.processEvents()  # finds the rows that changed
        QApplication.sendPostedEvents()  # paints them

    def with_findings(self, text: str) -> DocumentTab:
        """The findings are made up, evenly spaced, so that there are as many as asked for while the real check runs."""
        tab = self.open(self.write(text))
        made_up = [
            Finding(i, i + 1, text[i], ("园",), "spelling", "benchmark", 0.95, "made up")
            for i in range(0, len(text), len(text) // FINDINGS)
        ]
        tab.review.found = FindingTrack(made_up)
        tab.review.refilter()
        return tab

    def keystrokes(self, text: str, *, vertical: bool) -> Iterator[float]:
        """From when each key is due, so that waiting for the event loop counts, until the window is painted."""
        tab = self.with_findings(text)
        tab.set_vertical(vertical)
        tab.editor.select(len(text) // 2, centre=True)
        self.until(lambda: tab.review.lattice)
        rhythm = random.Random(0)
        for count, character in enumerate(text[:KEYSTROKES]):
            # A longer pause lets the whole pass take up again.
            gap = rhythm.randrange(80, 250) / 1000 if count % 10 else 0.8
            due = time.perf_counter() + gap
            _pause(gap)
            self.type(tab, character.replace("\n", " "))
            yield time.perf_counter() - due
        assert not tab.review.finished and not tab.review.failure

    def underline_delays(self, tab: DocumentTab, sentences: list[str]) -> Iterator[float]:
        for number, sentence in enumerate(sentences):
            start = tab.buffer.text.index("\n", len(tab.buffer.text) // 2) + 1
            tab.editor.select(start, centre=True)
            _pause(0.2 + 0.3 * number)  # the edits meet the whole pass at its different stages
            began = time.perf_counter()
            self.type(tab, sentence)
            self.until(partial(tab.review.shown.touching, start, start + len(sentence) - 1))
            yield time.perf_counter() - began


def _time_keystrokes(bench: Bench, chinese: str, mongolian: str) -> None:
    for name, text, vertical in (("Chinese, horizontal", chinese, False), ("Mongolian, vertical", mongolian, True)):
        for shape, shaped in (("paragraphs", text), ("one paragraph", text.replace("\n", " "))):
            delays = [1000 * delay for delay in bench.keystrokes(_filled(shaped, LARGE), vertical=vertical)]
            result = f"{quantiles(delays, n=20)[-1]:.1f} ms at the 95th percentile, median {median(delays):.1f} ms"
            _row(f"Keystroke to repaint, 1M characters: {name}, {shape}", result)


def _time_underlines(bench: Bench, base: str) -> None:
    sentences = [f"{day}月{day}日，我们一起去公圆玩。" for day in range(1, 13)]
    proofreader = Proofreader(device="cpu")
    proofreader.check("先载入模型。")
    inference = []
    for sentence in sentences:
        began = time.perf_counter()
        proofreader.check(sentence)
        inference.append(time.perf_counter() - began)
    _row("One sentence's inference", f"{1000 * median(inference):.0f} ms")
    for length, typed in ((1000, sentences[:6]), (LARGE, sentences[6:])):
        bench.seconds_to_check(bench.write(_filled(base, length)))
        assert bench.window.tabs.front
        delays = list(bench.underline_delays(bench.window.tabs.front, typed))
        result = f"median {1000 * median(delays):.0f} ms, longest {1000 * max(delays):.0f} ms"
        _row(f"Edit to fresh underline, {length:,} characters", result)


def _time_accepting(bench: Bench, text: str) -> None:
    tab = bench.with_findings(text)
    began = time.perf_counter()
    count = tab.accept_all(list(tab.review.shown))
    bench.frame.repaint()
    _row(f"Accepting {count:,} findings", f"{time.perf_counter() - began:.2f} s")


def _time_scaling(bench: Bench, base: str) -> None:
    """With the models' results cached, since inference is linear and would hide the rest."""
    for suffix in (".txt", ".md", ".srt", ".docx"):
        paths = (bench.write(_filled(base, length), suffix) for length in (len(base), LARGE // 10, LARGE))
        _, small, large = map(bench.seconds_to_check, paths)
        _row(f"Ten times the text, opened and checked: {suffix}", f"{large / small:.1f} times ({large:.2f} s for 1M)")


def _measure(data: Path, split: str, folder: Path) -> None:
    chinese = "".join(_paragraphs(data / "chinese" / split / "cctc.tsv"))
    mongolian = "".join(_paragraphs(data / "mongolian" / split / "prose.tsv"))
    base = chinese[: chinese.index("\n", DISTINCT) + 1]
    (folder / "start.txt").write_text(base, encoding="utf-8")
    _time_start(folder / "start.txt")
    application = QApplication([])
    application.setStyle("Fusion")
    _row("Qt platform", application.platformName())
    bench = Bench(folder)
    bench.frame.preferences.data.cache.clear()  # of what those starts got to check
    bench.seconds_to_check(bench.write("先载入模型。"))
    first, again = (bench.seconds_to_check(folder / "start.txt") for _ in range(2))
    _row(f"Reopening {len(base):,} checked characters", f"{again:.2f} s, against {first:.2f} s at first")
    _time_underlines(bench, base)
    _time_scaling(bench, base)
    _time_accepting(bench, _filled(chinese, LARGE))
    _time_keystrokes(bench, chinese, mongolian)
    for tab in bench.window.tabs.all:
        bench.window.tabs.remove(tab)
    bench.window.engine.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the window.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    arguments = parser.parse_args()
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as folder:
        os.environ["PROOFREADER_HOME"] = folder
        _measure(arguments.data, arguments.split, Path(folder))


if __name__ == "__main__":
    main()
