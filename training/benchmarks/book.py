"""Time a book's first check, and its reopening after a restart.

    python -m training.benchmarks.book DATA [--characters N]

Each opening is a new process, timed from its launch until every chapter has its final findings. The texts are training
prose, because no other set is this long without repeating a sentence.
"""

import argparse
import lzma
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

CHARACTERS, CHAPTERS = 500_000, 25
TEXTS = {"Chinese": "chinese/text/literary.txt.xz", "Mongolian": "mongolian/text/prose.txt.xz"}

_WINDOW = """
import sys
from PySide6.QtCore import QCoreApplication
from proofreader.cli import main
from proofreader.gui.checking.book import BookReview
def watched(review, folder, open=BookReview.open):
    def follow():
        if review.finished or review.failure:
            print(sum(len(chapter.found) for chapter in review.chapters), flush=True)
            QCoreApplication.exit(bool(review.failure or review.book.unchecked))
    review.state_changed.connect(follow)
    open(review, folder)
BookReview.open = watched
sys.exit(main())
"""


def write_book(source: Path, folder: Path, characters: int) -> None:
    folder.mkdir()
    with lzma.open(source, "rt", encoding="utf-8") as prose:
        for number in range(1, CHAPTERS + 1):
            (folder / f"{number}.txt").write_text(prose.read(characters // CHAPTERS), encoding="utf-8")


def open_book(folder: Path, home: Path) -> tuple[float, int]:
    """Seconds, and the number of findings."""
    environment = os.environ | {"PROOFREADER_HOME": str(home)}
    if sys.platform == "linux" and not environment.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    command, began = [sys.executable, "-c", _WINDOW, "--device", "cpu", str(folder)], time.perf_counter()
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    return time.perf_counter() - began, int(output.split()[-1])


def report(data: Path, split: str, characters: int = CHARACTERS) -> None:
    for language, source in TEXTS.items():
        with TemporaryDirectory() as name:
            book, home = Path(name, "book"), Path(name, "home")
            write_book(data / source, book, characters)
            (first, found), (again, found_again) = open_book(book, home), open_book(book, home)
            if found != found_again:
                raise RuntimeError(f"{found} findings at first, but {found_again} after the restart")
            cache = sum(path.stat().st_size for path in (home / "checks").iterdir()) / 2**20
            work = f"Reopening a checked book of {characters:,} characters: {language}"
            result = f"{again:.2f} s, {again / first:.1%} of the first check ({first:.1f} s); cache {cache:.1f} MB"
            print(f"{work:<72}{result}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a book's first check and its reopening.")
    parser.add_argument("data", type=Path)
    parser.add_argument("--characters", type=int, default=CHARACTERS)
    arguments = parser.parse_args()
    report(arguments.data, "dev", arguments.characters)


if __name__ == "__main__":
    main()
