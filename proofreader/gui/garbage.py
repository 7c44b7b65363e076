"""Collect Python's garbage at moments that the window chooses.

Left to itself, the collector may visit every finding in the middle of a keystroke, or free a Qt object on a thread
that does not own it.
"""

import gc

from PySide6.QtCore import QObject, QTimer

YOUNG_EVERY = 250  # milliseconds; so often that there is little to visit
FULL_AFTER = 5000  # milliseconds without a move of the caret


class Collector(QObject):
    """For a process whose automatic collection is off."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.freeze()  # modules and widgets stay to the end, and need not be visited
        young = QTimer(self, interval=YOUNG_EVERY)
        young.timeout.connect(lambda: gc.collect(1))
        young.start()
        self._full = QTimer(self, singleShot=True, interval=FULL_AFTER)
        self._full.timeout.connect(lambda: gc.collect())

    def collect_at_next_pause(self) -> None:
        self._full.start()
