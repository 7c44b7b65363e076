"""The checking of one open document, in steps short enough to stay responsive.

What was just edited comes first, then what is in view, then the lattice. These are judged against the last survey,
and keep what the rules of document scope last found.
Last comes a pass over the whole document, which any edit starts again, and which ends with exactly the findings of
`Proofreader.check`.
"""

import time
from bisect import bisect_left
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from operator import attrgetter
from typing import Any

from proofreader.engine import Proofreader, Survey
from proofreader.finding import Finding, without_overlaps
from proofreader.messages import Message, ProofreaderError
from proofreader.review.live import protocol
from proofreader.review.live.finding_track import FindingTrack
from proofreader.review.live.lattice_view import positions
from proofreader.review.live.sections import SECTION_LENGTH, Section, batches, section_around, sections
from proofreader.rule import Usage
from proofreader.rules.registry import RULES
from proofreader.text.changes import Change, Span, Splice
from proofreader.text.prose import BREAK

TYPING_PAUSE = 0.12  # seconds after an edit before its sentence is checked
PASS_PAUSE = 0.5  # and before the whole document is
REPORT_EVERY = 0.5  # seconds of inference
INFERENCE_SHARE = 0.9  # of the progress bar
SHORT_DOCUMENT = 20_000  # characters whose markup is read again within a blink
MOST_EDITED_SPANS = 16  # of a larger change, what is out of view is left to the whole pass

_START = attrgetter("start")

Analysed = tuple[Section, list[Any]]

# Work over the whole text that cannot be cut into steps runs here, so that an edit need not wait for it.
_aside = ThreadPoolExecutor(max_workers=1)


class DocumentCheck:
    def __init__(self, engine: Proofreader, request: protocol.Open, send: Callable[[protocol.Reply], None]) -> None:
        self._engine, self._send = engine, send
        self._survey: Survey = {}
        self._usage = self._others = Usage()
        self.open(request)

    def open(self, request: protocol.Open) -> None:
        self._request = request
        self._engine = self._engine.using(request.options, request.dictionary)
        self._document_wide = FindingTrack()  # what the rules of document scope found in the last pass
        self._revision, self._text = request.revision, request.text
        self._prose: str | None = None
        self._prose_is_exact = False
        self._seen: set[str] = set()  # sentences whose findings have been sent
        self._progress: float | None = 0  # None while the writer is not waiting for a pass
        self._edited: list[Span] = []
        self._edited_at = -float("inf")
        self._view: Span | None = None
        self._lattice: protocol.AskLattice | None = None
        self._pass: Iterator[None] | None = self._whole_pass()

    def edit(self, request: protocol.TextChanged) -> None:
        change = request.change
        self._document_wide.follow(change)
        if self._prose is not None:
            self._prose = _masked_alike(change, self._text, self._prose).apply(self._prose)
        self._revision, self._text, self._prose_is_exact = request.revision, change.apply(self._text), False
        waiting = [(change.moved(start), change.moved(end)) for start, end in self._edited]
        new = [(start, min(end, start + SECTION_LENGTH)) for start, end in change.new_spans()]
        if len(new) > MOST_EDITED_SPANS:
            new = []
        self._edited = [*waiting, *new][-MOST_EDITED_SPANS:]
        self._edited_at = time.monotonic()
        self._view = self._lattice = None  # the window asks again
        self._pass = self._whole_pass()

    def share(self, others: Usage) -> None:
        """Take the usage of the rest of the document's book."""
        if others != self._others:
            self._others, self._pass = others, self._whole_pass()

    def look(self, span: Span) -> None:
        self._view = span

    def ask_lattice(self, request: protocol.AskLattice) -> None:
        self._lattice = request

    def fail(self, reason: str) -> None:
        self._send(protocol.Failed(*self._address, reason))

    @property
    def due(self) -> float | None:
        """When, by the monotonic clock, there is a step to take."""
        if self._edited or self._view or self._lattice:
            return self._edited_at + TYPING_PAUSE
        return self._edited_at + PASS_PAUSE if self._pass else None

    def step(self) -> None:
        if self._edited:
            section = self._section_around(*self._edited.pop())
            self._edited = [span for span in self._edited if span[0] < section.span[0] or span[1] > section.span[1]]
            self._check_section(section)
        elif self._view:
            self._check_view(self._view)
        elif self._lattice:
            self._decode(self._lattice)
        elif self._pass:
            try:
                next(self._pass)
            except StopIteration:
                self._pass = None

    @property
    def _address(self) -> tuple[int, int]:
        return self._request.document, self._revision

    def _near_prose(self) -> str:
        """The prose, or after an edit of a long document a close guess at it."""
        if self._prose is None or (not self._prose_is_exact and len(self._text) <= SHORT_DOCUMENT):
            self._prose, self._prose_is_exact = self._request.prose_of(self._text), True
        return self._prose

    def _section_around(self, start: int, end: int) -> Section:
        return section_around(self._near_prose(), min(start, len(self._text)), min(end, len(self._text)))

    def _check_view(self, span: Span) -> None:
        self._view = None
        if self._pass:
            self._check_section(self._section_around(*span))

    def _check_section(self, section: Section) -> None:
        matched = self._engine.match(self._text, self._near_prose(), self._usage, section.span)
        matched = sorted([*matched, *self._document_wide.touching(*section.span)], key=_START)
        self._report(section, self._engine.analyse(section.sentences), matched)

    def _report(self, section: Section, analyses: Sequence[Any], matched: list[Finding]) -> None:
        """`matched` is in order, and may reach beyond the section."""
        start, end = section.span
        last = bisect_left(matched, end + (end == len(self._text)), key=_START)  # with an insertion at the very end
        matched = matched[bisect_left(matched, start, key=_START) : last]
        survey = self._survey
        if any(sentence.language not in survey for sentence in section.sentences):
            survey = {**self._engine.survey(section.sentences, analyses), **survey}
        findings = self._engine.judge(self._text, self._near_prose(), section.sentences, analyses, survey, matched)
        self._send(protocol.Found(*self._address, section.span, findings))
        self._seen.update(sentence.text for sentence in section.sentences)

    def _decode(self, request: protocol.AskLattice) -> None:
        self._lattice = None
        start, end = self._section_around(request.offset, request.offset).span
        text, prose, offset = self._text[start:end], self._near_prose()[start:end], request.offset - start
        pinned = {place - start: chosen for place, chosen in request.pinned.items()}
        try:
            lattice = self._engine.lattice(text, offset, pinned, prose=prose, survey=self._survey)
        except ValueError:  # a pinned word is no longer a candidate of its column
            lattice = self._engine.lattice(text, offset, prose=prose, survey=self._survey)
        shown = positions(lattice, offset, start) if lattice else []
        self._send(protocol.LatticeDecoded(*self._address, lattice.language if lattice else "", shown))

    def _whole_pass(self) -> Iterator[None]:
        if self._prose is None or not self._prose_is_exact:
            self._prose = yield from meanwhile(self._request.prose_of, self._text)
            self._prose_is_exact = True
        usage = yield from meanwhile(self._engine.usage, self._prose)
        self._usage = usage + (self._request.others or self._others)
        matched = yield from meanwhile(self._engine.match, self._text, self._prose, self._usage)
        self._document_wide = FindingTrack(without_overlaps(f for f in matched if RULES[f.rule].scope == "document"))
        parts = yield from self._analyse_all(self._prose, matched)
        sentences = [sentence for section, _ in parts for sentence in section.sentences]
        analyses = [analysis for _, section_analyses in parts for analysis in section_analyses]
        self._seen = {sentence.text for sentence in sentences}
        self._survey = yield from meanwhile(self._engine.survey, sentences, analyses)
        judged_from = self._progress
        for part in parts:
            self._report(*part, matched)
            if judged_from is not None:
                self._advance(judged_from + (1 - judged_from) * part[0].span[1] / max(1, len(self._text)))
            yield
        self._progress = None
        self._send(protocol.Finished(*self._address, list(self._engine.notes(self._text, prose=self._prose))))

    def _advance(self, progress: float) -> None:
        self._progress = progress
        self._send(protocol.Progressed(*self._address, progress))

    def _analyse_all(self, prose: str, matched: list[Finding]) -> Generator[None, None, list[Analysed]]:
        """Findings go out on the way only if the models are slow; from their cache, the final ones come as soon."""
        parts: list[Analysed] = []
        unreported: list[Analysed] = []
        waited = 0.0
        for section in sections(prose):
            unseen = [sentence for sentence in section.sentences if sentence.text not in self._seen]
            for batch in batches(unseen):
                began = time.monotonic()
                self._engine.analyse(batch)
                waited += time.monotonic() - began
                yield
            parts.append((section, self._engine.analyse(section.sentences)))
            unreported += parts[-1:] if unseen else []
            if waited > REPORT_EVERY:
                for part in unreported:
                    self._report(*part, matched)
                    yield
                self._advance(INFERENCE_SHARE * section.span[1] / len(prose))
                unreported, waited = [], 0
            yield
        return parts


def reason_for(error: Exception) -> str:
    if isinstance(error, ProofreaderError):
        return error.args[0]
    return Message("The check failed: {reason}.", reason=f"{type(error).__name__}: {error}")


def meanwhile[Result](work: Callable[..., Result], *arguments: Any) -> Generator[None, None, Result]:
    future = _aside.submit(work, *arguments)
    try:
        while wait([future], timeout=0.005).not_done:
            yield
    finally:
        future.cancel()
    return future.result()


def _masked_alike(change: Change, text: str, prose: str) -> Change:
    """`change` for the prose: what is typed in the midst of markup is taken for markup."""

    def masked(offset: int) -> bool:
        return 0 <= offset < len(text) and prose[offset] != text[offset] and text[offset] not in "\r\n"

    return Change(
        Splice(start, end, BREAK * len(new) if masked(start - 1) and masked(end) else new)
        for start, end, new in change.splices
    )
