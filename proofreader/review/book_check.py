"""The checking of a book in the background: first what all its files write is counted, then each file is checked."""

import hashlib
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from proofreader.engine import Proofreader
from proofreader.review.book_usage import total_usage, usage_of_others
from proofreader.review.live import protocol
from proofreader.review.live.document_check import DocumentCheck, meanwhile, reason_for
from proofreader.review.live.results import Results
from proofreader.rule import Usage
from proofreader.runtime.bundled import file_stamp

if TYPE_CHECKING:
    from proofreader.analyser import ResultCache


class _Counted(NamedTuple):
    prose: str
    usage: Usage


class BookCheck:
    def __init__(
        self,
        engine: Proofreader,
        cache: ResultCache | None,
        send: Callable[[protocol.Reply], None],
        share: Callable[[int, Usage], None],  # gives an open document the usage of the rest of its book
    ) -> None:
        self._engine, self._cache, self._send, self._share = engine, cache, send, share
        self._settings = ""
        self._counted: dict[int, _Counted] = {}  # by the number of a chapter's text
        self._reported: dict[int, str] = {}  # by the same: the evidence that its findings rest on
        self._work: Iterator[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def open(self, request: protocol.CheckBook) -> None:
        self._engine = self._engine.using(request.options, request.dictionary)
        if (settings := self._describe_settings()) != self._settings:
            self._settings, self._counted, self._reported = settings, {}, {}
        wanted = {chapter.number for chapter in request.chapters}
        self._counted = {number: counted for number, counted in self._counted.items() if number in wanted}
        known = {chapter.number for chapter in request.chapters if chapter.checked}
        self._reported = {number: evidence for number, evidence in self._reported.items() if number in known}
        self._work = self._check_all(request)

    def step(self) -> None:
        if self._work and next(self._work, self) is self:
            self._work = None

    def _check_all(self, request: protocol.CheckBook) -> Iterator[None]:
        for chapter in request.chapters:
            if chapter.number not in self._counted:
                try:
                    self._counted[chapter.number] = yield from meanwhile(_count, self._engine, chapter)
                except Exception as error:
                    self._send(protocol.ChapterChecked(chapter.number, (), (), reason_for(error)))
        chapters = [chapter for chapter in request.chapters if chapter.number in self._counted]
        total = yield from meanwhile(total_usage, [counted.usage for counted in self._counted.values()])
        evidence = yield from meanwhile(_digest, total)
        for chapter in chapters:
            if chapter.document is not None:
                self._share(chapter.document, usage_of_others(total, self._counted[chapter.number].usage))
                yield
        # Those with no findings to show come first.
        for chapter in sorted(chapters, key=lambda chapter: chapter.checked):
            if chapter.document is None and self._reported.get(chapter.number) != evidence:
                self._send((yield from self._recall_or_check(chapter, total, evidence)))
                self._reported[chapter.number] = evidence
                yield
        self._send(protocol.BookChecked(request.revision))

    def _recall_or_check(
        self, chapter: protocol.ChapterText, total: Usage, evidence: str
    ) -> Generator[None, None, protocol.ChapterChecked]:
        prose, usage = self._counted[chapter.number]
        # The evidence is in the value, so that an edit elsewhere in the book replaces this entry and adds none.
        key = f"findings {self._engine.device} {self._settings} {len(prose)} {prose}{chapter.text}"
        if self._cache and (stored := self._cache.get([key]).get(key)) and stored[0] == evidence:
            return protocol.ChapterChecked(chapter.number, stored[1], stored[2], None)
        device = self._engine.device
        try:
            results = yield from self._check(chapter, prose, usage_of_others(total, usage))
        except ConnectionError:
            raise
        except Exception as error:
            return protocol.ChapterChecked(chapter.number, (), (), reason_for(error))
        findings, notes = tuple(results.found), tuple(results.notes)
        if self._cache and device == self._engine.device:
            self._cache.put({key: (evidence, findings, notes)})
        return protocol.ChapterChecked(chapter.number, findings, notes, None)

    def _check(self, chapter: protocol.ChapterText, prose: str, others: Usage) -> Generator[None, None, Results]:
        """As an open document is checked, and so in steps as short."""
        results, engine = Results(lambda _: []), self._engine
        results.reset(chapter.text)

        def receive(reply: protocol.Reply) -> None:
            if isinstance(reply, protocol.Progressed):
                self._send(protocol.ChapterProgressed(chapter.number, reply.fraction))
            elif isinstance(reply, protocol.DocumentReply):
                results.receive(reply)

        settings = engine.options, engine.dictionary
        request = protocol.Open(chapter.number, results.revision, chapter.text, lambda _: prose, *settings, others)
        check = DocumentCheck(engine, request, receive)
        while check.due is not None:
            check.step()
            yield
        return results

    def _describe_settings(self) -> str:
        """The same in every process, which the order of a set is not."""
        options, dictionary = self._engine.options, self._engine.dictionary
        rest = replace(options, disabled_rules=frozenset(), enabled_rules=frozenset())
        rules = sorted(options.disabled_rules), sorted(options.enabled_rules)
        font = options.mongolian_font and file_stamp(options.mongolian_font)
        return repr((rest, rules, font, sorted(dictionary.words), sorted(dict(dictionary.rules).items())))


def _count(engine: Proofreader, chapter: protocol.ChapterText) -> _Counted:
    prose = chapter.prose_of(chapter.text)
    return _Counted(prose, engine.usage(prose))


def _digest(usage: Usage) -> str:
    counts = sorted(
        (count.__module__, getattr(count, "__qualname__", repr(count)), sorted(map(repr, counted.items())))
        for count, counted in usage.counts.items()
    )
    return hashlib.sha256(repr(counts).encode()).hexdigest()
