"""Start the window. The frame goes on screen first; all else is imported and built once it has been painted."""

import gc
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
    # `setStyle` would have PySide build its classes for styles, which takes a tenth of an empty window's start.
    application = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "Fusion"])
    QApplication.setApplicationName("proofreader")
    QApplication.setDesktopFileName("proofreader")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would ignore Ctrl+C; unsaved work is recovered
    frame = Frame()
    frame.show_first()
    workspace = build_workspace(frame, device)
    workspace.files.start(paths, encoding)
    try:
        return application.exec() if frame.isVisible() else 0
    finally:
        workspace.engine.stop()


def build_workspace(frame: Frame, device: Device) -> Workspace:
    """Fill the frame, and tune the process for typing."""
    gc.disable()  # the `Collector` takes over
    from proofreader.gui.checking.client import EngineClient

    engine = EngineClient(device)
    engine.start()  # first, so that it loads while the window is built

    from proofreader.gui.dialogs.messages import report_unexpected
    from proofreader.gui.garbage import Collector
    from proofreader.gui.workspace import Workspace

    sys.excepthook = report_unexpected
    sys.setswitchinterval(0.001)  # a draft being written must not hold up a keystroke
    workspace = Workspace(frame, engine)
    workspace.tabs.caret_moved.connect(Collector(frame).collect_at_next_pause)
    return workspace
