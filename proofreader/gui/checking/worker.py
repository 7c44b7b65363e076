"""The engine's process: a `Scheduler` between two pipes."""

import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from proofreader.options import Device
from proofreader.review.live.scheduler import Scheduler
from proofreader.storage import UserData


def serve(requests: Connection, replies: Connection, device: Device) -> None:
    """Runs until the window closes its end of the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setswitchinterval(0.001)  # a survey on the second thread must not hold up an edit
    with suppress(EOFError, ConnectionError):
        scheduler = Scheduler(device, replies.send, UserData().cache)
        while True:
            if requests.poll(scheduler.delay()):
                scheduler.take(requests.recv())
            else:
                scheduler.step()
