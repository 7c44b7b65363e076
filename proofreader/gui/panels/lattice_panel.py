"""The side panel that shows the lattice of the sentence at the caret, and applies a candidate on a click."""

from bisect import bisect_right
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QToolButton

from proofreader.gui.i18n import tr
from proofreader.gui.panels.lattice_drawing import LatticeDrawing
from proofreader.gui.panels.panel import Panel
from proofreader.gui.widgets import configured, label
from proofreader.text.changes import Change, Splice

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.review.live.protocol import Position

_AFTER_MOVE, _AFTER_EDIT = 80, 400  # milliseconds; while the writer types, underlines come first


class LatticePanel(Panel):
    def __init__(self) -> None:
        self._scroller = configured(QScrollArea(), widgetResizable=True, focusPolicy=Qt.FocusPolicy.NoFocus)
        super().__init__(tr("Candidates"), self._scroller)
        self.drawing = LatticeDrawing()
        self._scroller.setWidget(self.drawing)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the width is steady
        bar = configured(self._scroller.verticalScrollBar(), enabled=False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        self.path_button = configured(QToolButton(), text=tr("Apply Best Path"), enabled=False, objectName="link")
        self.header.addWidget(self.path_button)
        legend = self._legend = label(
            tr("A dot marks what was typed. The blue path is the best. Click a settled line to expand it."),
            "muted",
            wrap=True,
        )
        legend.setContentsMargins(14, 6, 14, 6)
        self.body.addWidget(legend)
        self._tab: DocumentTab | None = None
        self._pinned: dict[int, str] = {}  # the candidates chosen here, by where they start
        self._pinned_text = ""  # the text that they were chosen in; any other edit lets go of them
        self._marked: tuple[int, int] | None = None  # the sentence and the position last scrolled to
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._ask)
        self.drawing.picked.connect(self._pick)
        self.drawing.focus_moved.connect(self._scroll_to)
        self.path_button.clicked.connect(self._apply_best_path)

    def show_tab(self, tab: DocumentTab | None) -> None:
        self._tab, self._pinned = tab, {}
        self.drawing.show_lattice([], False, set(), None)
        self.refresh()
        self.ask_again()

    def refresh(self) -> None:
        """Show the review's lattice, or ask for one if an edit has outdated it."""
        lattice = self._tab.review.lattice if self._tab else None
        positions = lattice.positions if lattice else []
        if self._tab and lattice:
            font = self._tab.editor.face.mongolian_font
            shown = self._tab.review.shown
            flagged = [
                p.start
                for p in positions
                if any(f.start < p.end and p.start < f.end for f in shown.touching(p.start, p.end))
            ]
            self.drawing.show_lattice(positions, lattice.language == "mongolian", set(self._pinned), font, flagged)
            QTimer.singleShot(0, self, self._mark_caret)  # once the scroll area knows the new size
        else:
            self.drawing.fade()
            self.wait_for_pause()
        self.path_button.setEnabled(any(position.best for position in positions))
        self._legend.setVisible(bool(self.drawing.positions))
        if self.drawing.positions:
            self.show_content()
        else:
            self.show_hint(tr("Put the caret in a sentence to see what the model weighs at each place."))

    def follow_caret(self) -> None:
        positions = self.drawing.positions
        if not self._tab:
            return
        caret = self._caret(self._tab)
        if self.drawing.live and any(position.start <= caret < position.end for position in positions):
            self._mark_caret()
        elif not self._timer.isActive() or self._timer.interval() == _AFTER_MOVE:
            self._timer.start(_AFTER_MOVE)

    def ask_again(self) -> None:
        self._timer.start(_AFTER_MOVE)

    def wait_for_pause(self) -> None:
        """Each edit puts the asking off, so that the drawing does not flicker while the writer types."""
        self._timer.start(_AFTER_EDIT)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(_AFTER_MOVE)

    def _caret(self, tab: DocumentTab) -> int:
        return tab.editor.chosen.start if tab.editor.chosen else tab.editor.caret

    def _ask(self) -> None:
        if self._tab and self.isVisible():
            if self._tab.buffer.text != self._pinned_text:
                self._pinned = {}
            caret = self._caret(self._tab)
            self._tab.review.ask_lattice(caret, self._pinned)

    def _mark_caret(self) -> None:
        if self._tab and self.drawing.live and self.drawing.positions:
            starts = [position.start for position in self.drawing.positions]
            current = max(0, bisect_right(starts, self._caret(self._tab)) - 1)
            moved, self.drawing.current = (starts[0], current) != self._marked, current
            self._marked = starts[0], current
            self.drawing.update()
            if moved:
                doubtful = (row for row in range(len(starts)) if row not in self.drawing.folds)
                nearest = min(doubtful, key=lambda row: abs(row - current), default=current)
                self._scroll_to(self.drawing.boxes[nearest][0])

    def _scroll_to(self, box: QRectF) -> None:
        centre = box.center().toPoint()
        self._scroller.ensureVisible(centre.x(), centre.y(), int(box.width()), self._scroller.height() // 3)

    def _pick(self, row: int, candidate: int) -> None:
        """Apply the candidate, and decode the sentence again around it."""
        tab, position = self._tab, self.drawing.positions[row]
        if tab is None or tab.review.lattice is None:
            return
        splice = _splice(tab.buffer.text, position, candidate)
        if splice is None or not tab.editor.replace(*splice):
            return
        change = Change([splice])
        kept = {change.moved(start): text for start, text in self._pinned.items() if start != position.start}
        self._pinned = kept | {position.start: position.cells[candidate].text}
        self._pinned_text = tab.buffer.text
        self._marked = self.drawing.positions[0].start, row  # the drawing stays put under the pointer
        tab.editor.select(position.start)
        self._timer.stop()
        self._ask()

    def _apply_best_path(self) -> None:
        if self._tab and (lattice := self._tab.review.lattice):
            splices = (_splice(self._tab.buffer.text, p, p.best) for p in lattice.positions if p.best)
            self._tab.editor.apply(Change(splice for splice in splices if splice))


def _splice(text: str, position: Position, candidate: int) -> Splice | None:
    """None if markup or a line end lies inside the word, which replacing it would lose."""
    if text[position.start : position.end] != position.cells[0].text:
        return None
    return Splice(position.start, position.end, position.cells[candidate].text)
