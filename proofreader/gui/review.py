"""One document's findings and lattice, kept in step with its text."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from proofreader.gui.change import Change, Span
from proofreader.gui.checking import protocol
from proofreader.gui.finding_track import FindingTrack

if TYPE_CHECKING:
    from collections.abc import Callable

    from proofreader.finding import Finding
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.editor.buffer import Buffer
    from proofreader.gui.preferences import Preferences

_numbers = count()


class Review(QObject):
    findings_changed = Signal()
    state_changed = Signal()  # progress, finished, failure or notes
    lattice_changed = Signal()
    restarted = Signal()

    def __init__(self, buffer: Buffer, engine: EngineClient, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._buffer, self._engine, self._preferences = buffer, engine, preferences
        self._prose_of: Callable[[str], str] = str
        self.number, self.revision = next(_numbers), 0
        self._recent: dict[int, Change] = {}  # by revision: edits that a result on its way may not know of
        self.found = FindingTrack()
        self.shown = FindingTrack()  # those that pass the filter and are not ignored
        self.progress: float | None = None  # None while it is unknown
        self.finished = False  # the findings are final for the text as it stands
        self.settled = False  # or were, and the edits since have given the models little to do
        self.failure: str | None = None
        self.notes: list[str] = []
        self.lattice: protocol.Decoded | None = None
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
        self.revision += 1
        self._recent.clear()
        self.progress = self.failure = self.lattice = None
        self.finished = self.settled = False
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
        self.shown = FindingTrack(self._visible(list(self.found)))
        self.findings_changed.emit()

    def hide(self, finding: Finding) -> None:
        """Quicker than filtering every finding again."""
        self.shown.replace(finding.start, finding.start + 1, [])
        self.findings_changed.emit()

    def _visible(self, findings: list[Finding]) -> list[Finding]:
        return self._preferences.data.visible(findings, self._buffer.text, self._preferences.filter)

    def _follow(self, change: Change) -> None:
        self.revision += 1
        if not self.failure:
            self._recent[self.revision] = change
        self._engine.send(protocol.Edit(self.number, self.revision, change))
        self.found.follow(change)
        self.shown.follow(change)
        self.findings_changed.emit()
        if self.lattice:
            self.lattice = None
            self.lattice_changed.emit()
        if self.finished:
            self.finished = False
            self.state_changed.emit()

    def _receive(self, reply: protocol.Reply) -> None:
        if not isinstance(reply, protocol.DocumentReply) or reply.document != self.number:
            return
        missed = range(reply.revision + 1, self.revision + 1)
        if any(revision not in self._recent for revision in missed):
            return  # from before a restart
        self._recent = {revision: self._recent[revision] for revision in missed}
        if isinstance(reply, protocol.Found):
            self._take(reply.span, reply.findings)
        elif isinstance(reply, protocol.Failed):
            self._fail(reply.reason)
        elif isinstance(reply, protocol.Progressed):
            self.progress, self.settled = reply.fraction, False
            self.state_changed.emit()
        elif isinstance(reply, protocol.Decoded) and not missed:
            self.lattice = reply
            self.lattice_changed.emit()
        elif isinstance(reply, protocol.Finished) and not missed:
            self.progress, self.notes = None, reply.notes
            self.finished = self.settled = True
            self.state_changed.emit()

    def _take(self, span: Span, findings: list[Finding]) -> None:
        """A result still holds if every edit since lay outside its span."""
        start, end = span
        for change in self._recent.values():
            if change.disturbs(start, end):
                return
            shift = change.moved(start) - start
            start, end, findings = start + shift, end + shift, [finding.shifted(shift) for finding in findings]
        if end == len(self._buffer.text) or (findings and findings[-1].start == end):
            end += 1  # takes in an insertion at the very end
        self.found.replace(start, end, findings)
        if self.shown.replace(start, end, self._visible(findings)):
            self.findings_changed.emit()

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self.state_changed.emit()
