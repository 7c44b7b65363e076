"""Start the window. The frame goes on screen first; all else is imported and built once it has been painted."""

from __future__ import annotations

import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from proofreader.gui.frame import Frame

if TYPE_CHECKING:
    from proofreader.gui.workspace import Workspace
    from proofreader.options import Device


def run(paths: Sequence[Path], *, device: Device = "auto", encoding: str | None = None) -> int:
    application = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("proofreader")
    QApplication.setDesktopFileName("proofreader")
    QApplication.setStyle("Fusion")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would ignore Ctrl+C; unsaved work is recovered
    frame = Frame()
    frame.show_first()
    workspace = _furnish(frame, device)
    workspace.files.start(paths, encoding)
    try:
        return application.exec() if frame.isVisible() else 0
    finally:
        workspace.engine.stop()


def _furnish(frame: Frame, device: Device) -> Workspace:
    from proofreader.gui.checking.client import EngineClient

    engine = EngineClient(device)
    engine.start()  # first, so that it loads while the window is built

    from proofreader.gui.dialogs.messages import report_unexpected
    from proofreader.gui.workspace import Workspace

    sys.excepthook = report_unexpected
    return Workspace(frame, engine)
