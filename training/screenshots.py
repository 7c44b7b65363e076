"""Take the pictures of the README and the guides from the real window, with the models as they are now.

    python -m training.screenshots [FOLDER]

It needs no screen, but a Chinese font such as Noto Sans CJK.
"""

import argparse
import os
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from proofreader.finding import Finding
from proofreader.gui.app import build_workspace
from proofreader.gui.frame import Frame
from proofreader.runtime.bundled import DOCS
from proofreader.storage import UserData

SIZE, SCALE = (1320, 760), "1.2"
PATIENCE = 300  # seconds
BOOK = {
    "第一章 进城.md": "# 第一章 进城\n\n"
    "火车到站的时候,天已经黑了。老周提着行李走出车站,在广场上站了很久。这是他惟一的一次远行。\n\n"
    "## 一 新家\n\n"
    "新家在六楼，楼道里刚按装了电梯。儿媳端上热茶,问他路上累不累。孙女跳了起来，拉着他去看自己的画。\n\n"
    "儿子说，先坐车到人民公圆,再往东走两百米就是市场。他迫不急待地想去看一看。\n\n"
    "## 二 夜里\n\n"
    "他躺在床上，怎么也睡不着。他想起老家院子里的那棵枣树,不知道邻居有没有帮他浇水。\n",
    "第二章 修表.md": "# 第二章 修表\n\n"
    "修表是他唯一的手艺。他在街口摆了一个小摊,又请人按装了一盏灯。第一天,唯一的顾客是个迫不急待的孩子。\n",
    "第三章 冬天.txt": "第三章 冬天\n\n天冷了。社区给他按装了暖气,他每天都来得很早。\n",
    "第四章 还乡.txt": "第四章 还乡\n\n春天，老周回到了村里。枣树又发芽了。\n",
}


class Sitting:
    """A window with new settings, in which a picture is arranged."""

    def __init__(self, folder: Path, **settings: object) -> None:
        os.environ["PROOFREADER_HOME"] = str(folder / "home")
        for key, value in settings.items():
            UserData().settings.set(key, value)
        self.folder, self.frame = folder, Frame()
        self.window = build_workspace(self.frame, "cpu")
        self.frame.resize(*SIZE)
        self.frame.show()

    def chinese(self) -> None:
        """With one correction in the record."""
        self.window.files.open_sample("chinese")
        tab = self.window.tabs.front
        assert tab
        first = self._finding(lambda finding: finding.sure)
        tab.accept(first, first.suggestions[0])
        self._show(lambda finding: finding.kind == "spelling" and finding.sure)

    def mongolian(self) -> None:
        self.window.files.open_sample("mongolian")
        self._show(lambda finding: finding.kind == "encoding" and finding.sure)

    def book(self) -> None:
        (book := self.folder / "进城").mkdir()
        for name, text in BOOK.items():
            (book / name).write_text(text, encoding="utf-8")
        self.window.files.open(book)
        _wait(lambda: self.window.book.finished)
        _pause(2)
        self.window.book_panel.tree.expandRecursively(self.window.book_panel.tree.model().index(0, 0))
        groups = self.window.findings.groups.tree
        if group := groups.topLevelItem(1):
            group.setExpanded(True)
            groups.setCurrentItem(group)
        self._show(lambda finding: "按" in finding.text)

    def save(self, path: Path) -> None:
        self.frame.grab().save(str(path))
        Image.open(path).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
            path, optimize=True
        )

    def close(self) -> None:
        self.window.book.close()
        for tab in self.window.tabs.all:
            self.window.tabs.remove(tab)
        self.frame.close()
        self.window.engine.stop()

    def _finding(self, wanted: Callable[[Finding], bool]) -> Finding:
        tab = self.window.tabs.front
        assert tab
        _wait(lambda: tab.review.finished)
        return next(filter(wanted, tab.review.shown))

    def _show(self, wanted: Callable[[Finding], bool]) -> None:
        tab = self.window.tabs.front
        assert tab
        self.window.reviewing.choose(self._finding(wanted))
        _pause(1)
        _wait(lambda: tab.review.lattice is not None)
        _pause(2)


PICTURES = {
    "chinese": (Sitting.chinese, {"language": "en", "theme": "light"}),
    "dark": (Sitting.chinese, {"language": "zh", "theme": "dark"}),
    "mongolian": (Sitting.mongolian, {"language": "en", "theme": "light"}),
    "mongolian.zh": (Sitting.mongolian, {"language": "zh", "theme": "light"}),
    "book": (Sitting.book, {"language": "en", "theme": "light", "group_findings": "error"}),
    "book.zh": (Sitting.book, {"language": "zh", "theme": "light", "group_findings": "error"}),
}


def _pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def _wait(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the check did not finish")
        _pause(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take the pictures of the README and the guides.")
    parser.add_argument("folder", type=Path, nargs="?", default=DOCS / "images")
    target = parser.parse_args().folder
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": SCALE}
    application = QApplication(["proofreader", "-style", "Fusion"])
    for name, (arrange, settings) in PICTURES.items():
        with TemporaryDirectory() as folder:
            sitting = Sitting(Path(folder), **settings)
            try:
                arrange(sitting)
                sitting.save(target / f"{name}.png")
            finally:
                sitting.close()
        print(target / f"{name}.png", flush=True)
    application.quit()


if __name__ == "__main__":
    main()
