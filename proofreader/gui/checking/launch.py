"""The engine process's entry point. It stands alone so that the window can name it without importing the engine."""

import os
import signal
import sys
from multiprocessing import parent_process
from multiprocessing.connection import Connection
from threading import Thread

from proofreader.options import Device

_PR_SET_PDEATHSIG = 1


def launch(requests: Connection, replies: Connection, device: Device) -> None:
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first, also while both are loading
    from proofreader.gui.checking.worker import serve

    serve(requests, replies, device)


def end_with_parent() -> None:
    """Even in the middle of a long step, when nothing reads the pipe."""
    if sys.platform == "linux":  # works even while a library holds the interpreter's lock
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    Thread(target=_watch_parent, daemon=True).start()


def _watch_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)
