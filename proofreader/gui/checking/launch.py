"""The engine process's entry point. It stands alone so that the window can name it without importing the engine."""

import os
from multiprocessing.connection import Connection

from proofreader.options import Device


def launch(requests: Connection, replies: Connection, device: Device) -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first, also while both are loading
    from proofreader.gui.checking.worker import serve

    serve(requests, replies, device)
