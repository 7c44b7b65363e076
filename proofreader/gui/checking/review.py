"""One document's `Results`, wired to its buffer and to the engine's process."""

from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from proofreader.review.live import protocol
from proofreader.review.live.results import Results
from proofreader.text.changes import Change, Span
from proofreader.text.record import unqueried

if TYPE_CHECKING:
    from collections.abc import Callable

    from proofreader.finding import Finding
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.editor.buffer import Buffer
    from proofreader.gui.preferences import Preferences

_numbers = count()


class Review(QObject, Results):
    findings_changed = Signal()
    state_changed = Signal()  # progress, finished, failure or notes
    lattice_changed = Signal()
    restarted = Signal()

    def __init__(self, buffer: Buffer, engine: EngineClient, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent, visible=self._not_hidden)  # type: ignore[call-arg]  # PySide passes it on
        self._buffer, self._engine, self._preferences = buffer, engine, preferences
        self._prose_of: Callable[[str], str] = str
        self.number = next(_numbers)
        buffer.changed.connect(self._follow)
        engine.replied.connect(self._receive)
        engine.died.connect(self._fail)
        preferences.check_changed.connect(self.restart)
        preferences.filter_changed.connect(self.refilter)

    def start(self, prose_of: Callable[[str], str]) -> None:
        self._prose_of = prose_of
        self.restart()

    def restart(self) -> None:
        """Check the whole text, with the settings as they are now. What the models have seen is not run again."""
        self.reset(self._buffer.text)
        self._engine.start()
        settings = self._preferences.options, self._preferences.dictionary
        self._engine.send(protocol.Open(self.number, self.revision, self._buffer.text, self._prose_of, *settings))
        self.state_changed.emit()
        self.lattice_changed.emit()
        self.restarted.emit()

    def close(self) -> None:
        self._engine.replied.disconnect(self._receive)
        self._engine.died.disconnect(self._fail)
        self._preferences.check_changed.disconnect(self.restart)
        self._preferences.filter_changed.disconnect(self.refilter)
        self._engine.send(protocol.Close(self.number))

    def look(self, span: Span) -> None:
        if not self.finished:
            self._engine.send(protocol.Look(self.number, span))

    def ask_lattice(self, offset: int, pinned: dict[int, str]) -> None:
        self._engine.send(protocol.AskLattice(self.number, offset, dict(pinned)))

    def refilter(self) -> None:
        self.filter_again()
        self.findings_changed.emit()

    def hide(self, finding: Finding) -> None:
        """Quicker than filtering every finding again."""
        self.shown.replace(finding.start, finding.start + 1, [])
        self.findings_changed.emit()

    def _not_hidden(self, findings: list[Finding]) -> list[Finding]:
        findings = unqueried(findings, self._buffer.recorder.queries)
        return self._preferences.data.visible(findings, self._buffer.text, self._preferences.filter)

    def _follow(self, change: Change) -> None:
        had_lattice, was_finished = self.lattice, self.finished
        self.follow(change)
        self._engine.send(protocol.TextChanged(self.number, self.revision, change))
        self.findings_changed.emit()
        if had_lattice:
            self.lattice_changed.emit()
        if was_finished:
            self.state_changed.emit()

    def _receive(self, reply: protocol.Reply) -> None:
        if not isinstance(reply, protocol.DocumentReply) or reply.document != self.number:
            return
        if aspect := self.receive(reply):
            signals = {"findings": self.findings_changed, "state": self.state_changed, "lattice": self.lattice_changed}
            signals[aspect].emit()

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self.state_changed.emit()
