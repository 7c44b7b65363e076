"""The engine process's entry point. It stands alone so that the window can name it without importing the engine."""

from multiprocessing.connection import Connection

from proofreader.options import Device


def launch(requests: Connection, replies: Connection, device: Device) -> None:
    from proofreader.gui.checking.worker import serve

    serve(requests, replies, device)
