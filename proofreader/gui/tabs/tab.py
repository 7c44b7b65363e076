"""One open document: its editor, its review, and what must be said about it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from proofreader.gui.checking.review import Review
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.editor.editor import Editor
from proofreader.gui.editor.typeset import Typeface
from proofreader.gui.i18n import in_a_row, tr, translated
from proofreader.gui.names import part_name
from proofreader.gui.panels.notices import Notices
from proofreader.gui.panels.words import is_mongolian, mostly_mongolian
from proofreader.gui.preferences import Preferences
from proofreader.gui.tabs.autosave import Autosave
from proofreader.gui.tabs.counts import Tally
from proofreader.gui.widgets import configured
from proofreader.messages import ProofreaderError
from proofreader.review.fixes import fixes
from proofreader.review.queries import highlights, query_about
from proofreader.text.changes import Change, Splice
from proofreader.text.record import AUTHOR, Query, Record, accepted_findings

if TYPE_CHECKING:
    from proofreader.documents import Document
    from proofreader.finding import Finding
    from proofreader.gui.checking.client import EngineClient
    from proofreader.report import Sheet
    from proofreader.storage.recovery import Recovered


class DocumentTab(QWidget):
    state_changed = Signal()  # its name, direction or script, or whether it is saved

    def __init__(
        self, document: Document, engine: EngineClient, preferences: Preferences, recovered: Recovered | None = None
    ) -> None:
        super().__init__()
        self.document, self._preferences = document, preferences
        self.untitled_name = tr("Untitled")
        self.tracked: bool | None = None  # whether changes are saved as revisions; None until the writer has been asked
        records = preferences.data.records
        record, lost = (recovered.record, 0) if recovered else records.load_with_loss(document.path, document.text)
        self._asked = recovered.asked if recovered else record.queries  # those that the file may hold as comments
        self.buffer = Buffer(recovered.text if recovered else document.text, record)
        self._saved_record, self._queries = self.buffer.recorder.snapshot(), len(record.queries)
        self.buffer.guard = self._refusal
        self.modified = recovered is not None
        self.has_mongolian = is_mongolian(self.buffer.text)
        self._saved_text = None if recovered else document.text
        self.tally = Tally(self.buffer.text)
        self._part_ends = list(self._find_parts())
        self._direction_is_open = not self.buffer.text  # an empty document follows what is first put into it

        self.editor = Editor(self.buffer, self._face(mostly_mongolian(self.buffer.text)))
        self.editor.newline = document.newline
        # Blank lines between paragraphs need no help.
        self.editor.spaces_paragraphs = (
            not document.format.is_text or 2 * document.newline not in self.buffer.text[:5000]
        )
        self.editor.placeholder = tr("Type or paste Chinese or Mongolian text")
        self.editor.headings = self._headings
        self.editor.setAccessibleName(tr("Document text"))
        self.notices = Notices()
        layout = configured(QVBoxLayout(self), spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.notices)
        layout.addWidget(self.editor, 1)
        self.setFocusProxy(self.editor)

        self.review = Review(self.buffer, engine, preferences, self)
        self.editor.show_findings(self.review.shown)
        draft = recovered.draft if recovered else None
        self.autosave = Autosave(preferences.data.recovery, draft, document, self.buffer, self._asked)
        for helper in (self.buffer, self.autosave):
            helper.setParent(self)  # so that they end with the tab, and on its thread
        self._look_timer = QTimer(self, singleShot=True, interval=40)
        self._connect()
        self.apply_look()
        self._show_notes()
        if lost:
            loss = tr(
                "Another program has changed this file. Entries of its record that no longer fit: {count}.", count=lost
            )
            self.notices.tell("record", loss)

    def _connect(self) -> None:
        self._look_timer.timeout.connect(self.look)
        self.editor.scrolled.connect(self._look_timer.start)
        self.editor.zoom_requested.connect(self._preferences.zoom)
        self.review.restarted.connect(self.look)
        self.review.findings_changed.connect(self._show_findings)
        self.review.state_changed.connect(self._show_notes)
        self.buffer.changed.connect(self._follow)
        self.buffer.record_changed.connect(self._follow_record)
        self.buffer.refused.connect(self._explain_refusal)
        self.autosave.failed.connect(self._explain_no_recovery)
        self._preferences.look_changed.connect(self.apply_look)

    @property
    def name(self) -> str:
        return self.document.path.name if self.document.path else self.untitled_name

    @property
    def is_blank(self) -> bool:
        return self.document.path is None and not self.buffer.text and not self.buffer.can_undo

    @property
    def record(self) -> Record:
        return self.buffer.recorder.snapshot().record()

    def sheet(self, name: str | None = None) -> Sheet:
        """Its share of an errata sheet, with the findings known so far."""
        from proofreader.report import sheet_of

        return sheet_of(self.document, self.buffer.text, self.review.shown, self.record, name or self.name)

    def look(self) -> None:
        if self.isVisible():
            self.review.look(self.editor.visible_span())

    def set_vertical(self, vertical: bool) -> None:
        self._direction_is_open = False
        self.editor.set_face(self._face(vertical))
        self.editor.reveal(self.editor.caret, centre=True)
        self.state_changed.emit()

    def apply_look(self) -> None:
        self.editor.shows_controls = self._preferences["show_controls"]
        self.editor.set_face(self._face(self.editor.face.vertical))

    def accept(self, finding: Finding, suggestion: str) -> bool:
        """Apply one suggestion, unless the finding is out of date. A proof cannot change, and gets it as a query."""
        if self.document.format.highlights and self.review.shown.index(finding) is not None:
            self.change_queries(add=[query_about(replace(finding, suggestions=(suggestion,)), translated)])
            self.editor.select(finding.end)
            return True
        suggestion = self.document.written(finding, suggestion)
        change = Change([Splice(finding.start, finding.end, suggestion)])
        if self.review.shown.index(finding) is None or not self._settle(change, [finding]):
            return False
        self.editor.select(finding.start + len(suggestion))
        return True

    def accept_all(self, findings: Iterable[Finding]) -> int:
        """Apply each first suggestion that the document allows, as one undo step. Returns how many that were."""
        change, allowed = fixes(self.document, self.buffer.text, findings)
        return len(allowed) if self._settle(change, allowed) else 0

    def change_queries(self, *, remove: Query | None = None, add: Iterable[Query] = ()) -> None:
        """As one undo step."""
        queries = list(self.buffer.recorder.queries)
        if remove in queries:
            queries.remove(remove)
        self.buffer.amend(self.buffer.recorder.asking([*queries, *add]), self.editor.selection)

    def save(self, path: Path | None = None, *, encoding: str | None = None, overwrite: bool = False) -> None:
        """Raises `ProofreaderError`, and then the file is as it was."""
        text, old_format = self.buffer.text, self.document.format
        if self.modified:
            self.autosave.write()
        record, self.document.author = self.record, self._preferences["editor_name"]
        self.document.save(
            text, path, encoding=encoding, tracked=bool(self.tracked), overwrite=overwrite,
            accepted=accepted_findings(record), queries=record.queries, asked=self._asked,
        )  # fmt: skip
        if self.document.format != old_format:
            self.review.start(self.document.prose)
        self._note_saved(record)

    def save_highlights(self, path: Path) -> None:
        """Write a copy of a proof with its queries and findings. The record stays with the proof itself."""
        record, found = self.record, (query_about(finding, translated) for finding in self.review.shown)
        author = self._preferences["editor_name"] or AUTHOR
        self.document.save_highlights(highlights([*record.queries, *found]), path, author)
        self._note_saved(record)

    def dispose(self) -> None:
        """Let go of the document. Unsaved work goes with it, so the caller asks first."""
        self._preferences.look_changed.disconnect(self.apply_look)
        self.review.close()
        self.autosave.discard()
        self.deleteLater()

    def _face(self, vertical: bool) -> Typeface:
        chosen = self._preferences
        return Typeface(chosen.font_size, vertical, chosen["font_family"], chosen.options.mongolian_font)

    def _settle(self, change: Change, findings: list[Finding]) -> bool:
        accepted = [replace(finding, message=translated(finding.message)) for finding in findings]
        return self.buffer.apply(change, (self.editor.anchor, self.editor.caret), accepted=accepted)

    def _note_saved(self, record: Record) -> None:
        self._store(record)
        self._saved_text, self._saved_record, self.modified = self.buffer.text, self.buffer.recorder.snapshot(), False
        self.buffer.end_typing()
        self.autosave.discard()
        self.notices.remove("file")
        self._show_notes()
        self.state_changed.emit()

    def _store(self, record: Record) -> None:
        """The document is saved by now, so a failure here is no failure to save."""
        self.notices.remove("record")
        try:
            if self.document.path:
                self._preferences.data.records.save(self.document.path, self.buffer.text, record)
        except ProofreaderError as error:
            reason = error.args[0]
            self.notices.tell("record", tr("The file is saved, but its record is not. {reason}", reason=reason))

    def _refusal(self, text: str, change: Change) -> str | None:
        return next(filter(None, (self.document.refusal(text, *splice) for splice in change.splices)), None)

    def _follow(self, change: Change) -> None:
        text, had_mongolian = self.buffer.text, self.has_mongolian
        self.tally.follow(change, text)
        self._part_ends = [(change.moved(offset), part) for offset, part in self._part_ends]
        self.has_mongolian = self.has_mongolian or any(is_mongolian(splice.text) for splice in change.splices)
        if self._direction_is_open and (self.has_mongolian or len(text) > 1):
            self.set_vertical(mostly_mongolian(text))
        self.notices.remove("refusal")
        self._look_timer.start()
        if had_mongolian != self.has_mongolian:
            self.state_changed.emit()

    def _follow_record(self) -> None:
        recorder, was_modified = self.buffer.recorder, self.modified
        self.modified = self.buffer.text != self._saved_text or recorder.snapshot() != self._saved_record
        if self.modified:
            self.autosave.schedule()
        else:
            self.autosave.discard()
        if self._queries != len(recorder.queries):  # a finding that is queried is not shown
            self._queries = len(recorder.queries)
            self.review.refilter()
        self.editor.redraw()
        self.editor.caret_moved.emit()  # what stands at the caret has changed
        if was_modified != self.modified:
            self.state_changed.emit()

    def _find_parts(self) -> Iterator[tuple[int, str]]:
        """Each paragraph end after which another part of the file starts. Edits cannot add or remove those."""
        if not self.document.format.is_text:
            text, part = self.buffer.text, "body"
            starts = [0, *(match.end() for match in re.finditer("\u2029(?!\\Z)", text))]
            for start, place in zip(starts, self.document.positions(text, starts), strict=True):
                if place.part != part:
                    part = place.part
                    yield start - 1, part

    def _headings(self, start: int, end: int) -> Iterator[tuple[int, str]]:
        return ((offset + 1, part_name(part)) for offset, part in self._part_ends if start <= offset + 1 <= end)

    def _show_findings(self) -> None:
        self.editor.show_findings(self.review.shown)

    def _show_notes(self) -> None:
        if notes := [*filter(None, [self.document.saving_note]), *self.document.notes, *self.review.notes]:
            self.notices.tell_once("unchecked", in_a_row(map(translated, notes)))
        else:
            self.notices.remove("unchecked")
        if self.review.failure:
            self.notices.tell("engine", translated(self.review.failure), (tr("Check Again"), self.review.restart))
        else:
            self.notices.remove("engine")

    def _explain_refusal(self, reason: str) -> None:
        self.notices.tell("refusal", translated(reason))

    def _explain_no_recovery(self, reason: str) -> None:
        self.notices.tell_once(
            "recovery", tr("Unsaved work could not be recovered after a crash. {reason}", reason=reason)
        )
