"""The editor's side of live checking: one document's results, kept in step with its text and never stale."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from proofreader.review.live import protocol
from proofreader.review.live.finding_track import FindingTrack

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.text.changes import Change, Span

Aspect = Literal["findings", "state", "lattice"]


class Results:
    def __init__(self, visible: Callable[[list[Finding]], list[Finding]]) -> None:
        """`visible` picks the findings to show from some of those in the text as it stands."""
        self._visible = visible
        self.revision = self._length = 0
        self._recent: dict[int, Change] = {}  # by revision: edits that a result on its way may not know of
        self.found = FindingTrack()
        self.shown = FindingTrack()  # those that pass the filter and are not ignored
        self.progress: float | None = None  # None while it is unknown
        self.finished = False  # the findings are final for the text as it stands
        self.settled = False  # or were, and the edits since have given the models little to do
        self.failure: str | None = None
        self.notes: list[str] = []
        self.lattice: protocol.LatticeDecoded | None = None

    def reset(self, text: str) -> None:
        """Begin a revision for a `protocol.Open`. The findings stay until new ones replace them."""
        self.revision, self._length = self.revision + 1, len(text)
        self._recent.clear()
        self.progress = self.failure = self.lattice = None
        self.finished = self.settled = False

    def follow(self, change: Change) -> None:
        """Begin a revision for a `protocol.TextChanged`."""
        self.revision, self._length = self.revision + 1, self._length + change.growth
        if not self.failure:
            self._recent[self.revision] = change
        self.found.follow(change)
        self.shown.follow(change)
        self.lattice, self.finished = None, False

    def filter_again(self) -> None:
        self.shown = FindingTrack(self._visible(list(self.found)))

    def receive(self, reply: protocol.DocumentReply) -> Aspect | None:
        """Take what still holds of a reply about this document. Tells what that changed."""
        missed = range(reply.revision + 1, self.revision + 1)
        if any(revision not in self._recent for revision in missed):
            return None  # from before a reset
        self._recent = {revision: self._recent[revision] for revision in missed}
        if isinstance(reply, protocol.Found):
            return "findings" if self._take(reply.span, reply.findings) else None
        if isinstance(reply, protocol.Failed):
            self.failure = reply.reason
        elif isinstance(reply, protocol.Progressed):
            self.progress, self.settled = reply.fraction, False
        elif missed:
            return None
        elif isinstance(reply, protocol.LatticeDecoded):
            self.lattice = reply
            return "lattice"
        else:
            self.progress, self.notes = None, reply.notes
            self.finished = self.settled = True
        return "state"

    def _take(self, span: Span, findings: list[Finding]) -> bool:
        """A result still holds if every edit since lay outside its span."""
        start, end = span
        for change in self._recent.values():
            if change.disturbs(start, end):
                return False
            shift = change.moved(start) - start
            start, end, findings = start + shift, end + shift, [finding.shifted(shift) for finding in findings]
        if end == self._length or (findings and findings[-1].start == end):
            end += 1  # takes in an insertion at the very end
        self.found.replace(start, end, findings)
        return self.shown.replace(start, end, self._visible(findings))
