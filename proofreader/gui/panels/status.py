"""The status bar: the check's progress, the word at the caret, the place, the counts and the encoding."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from proofreader.documents import ENCODINGS
from proofreader.gui.editor.boundaries import word_at
from proofreader.gui.i18n import tr, translated
from proofreader.gui.names import part_name
from proofreader.gui.panels.words import is_legacy
from proofreader.gui.tabs.counts import Counts
from proofreader.gui.widgets import configured, label
from proofreader.mongolian.script import transliterate, words

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab


class Status(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._tab: DocumentTab | None = None
        self.check, self.message, self.reading = label(), label(style="said"), label(style="said")
        self.place, self.counts, self.encoding = label(), label(), label()
        self.progress = configured(
            QProgressBar(), textVisible=False, maximumWidth=140, accessibleName=tr("Progress of the check")
        )
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(1)  # long texts here must not widen the window
        self.addWidget(self.check)
        self.addWidget(self.progress)
        self.addWidget(self.message, 1)
        for widget in (self.reading, self.place, self.counts, self.encoding):
            self.addPermanentWidget(widget)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        self._count_timer = QTimer(self, singleShot=True, interval=5)
        self._count_timer.timeout.connect(self._show_counts)
        self._message_timer = QTimer(self, singleShot=True, interval=8000)
        self._message_timer.timeout.connect(self.message.clear)

    def say(self, text: str) -> None:
        self.message.setText(translated(text))
        self._message_timer.start()

    def show_tab(self, tab: DocumentTab | None) -> None:
        self._tab = tab
        self.message.clear()
        self.show_check()
        self.refresh_soon()

    def show_check(self) -> None:
        review = self._tab.review if self._tab else None
        # The short pass after each edit goes by without a bar.
        running = review is not None and not review.failure and not review.settled
        self.progress.setVisible(running)
        if review is None:
            self.check.clear()
        elif review.failure:
            self.check.setText(tr("Not checked"))
        else:
            self.check.setText(tr("Checking…") if running else tr("Checked"))
            self.progress.setMaximum(0 if review.progress is None else 100)
            self.progress.setValue(int(100 * (review.progress or 0)))

    def refresh_soon(self) -> None:
        # Finding the line reads all the text before it, so in a long document that waits until typing pauses.
        self._count_timer.stop()
        self._timer.start(300 if self._tab and len(self._tab.buffer.text) > 100_000 else 60)

    def refresh(self) -> None:
        if (tab := self._tab) is None:
            for each in (self.reading, self.place, self.counts, self.encoding):
                each.clear()
            return
        text, caret = tab.buffer.text, tab.editor.caret
        self.reading.setText(_reading_at(text, caret))
        place = next(tab.document.positions(text, [caret]))
        where = tr("Line {line}, column {column}", line=f"{place.line:,}", column=f"{place.column:,}")
        where = f"{tr('Page {page}', page=place.page)} · {where}" if place.page else where
        self.place.setText(where if place.part == "body" else f"{part_name(place.part)} · {where}")
        encoding = tab.document.encoding
        self.encoding.setText(ENCODINGS.get(encoding, encoding) if encoding else translated(tab.document.format.title))
        self._show_counts()

    def _show_counts(self) -> None:
        if (tab := self._tab) is None:
            return
        text, (start, end) = tab.buffer.text, tab.editor.selection
        counts = tab.tally.step() if end - start in (0, len(text)) else Counts.of(text, start, end)
        if counts is None:
            self.counts.clear()
            self._count_timer.start()
            return
        size = tr(
            "Words {words} · Characters {characters}", words=f"{counts.words:,}", characters=f"{counts.characters:,}"
        )
        self.counts.setText(size if start == end else tr("Selected: {counts}", counts=size))


def _reading_at(text: str, caret: int) -> str:
    """The transliteration of the Mongolian word at or just before the caret."""
    for offset in (caret, max(0, caret - 1)):
        word = text[slice(*word_at(text, offset))]
        if any(words(word)) and not is_legacy(word):
            return transliterate(word[:48])
    return ""
