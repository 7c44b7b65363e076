"""What the writer can do about findings: the code actions, and the commands behind those that are no plain edit."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from proofreader.finding import Finding
from proofreader.messages import Message, ProofreaderError
from proofreader.mongolian.script import MVS, NNBSP, transliterate
from proofreader.review.fixes import fixes
from proofreader.servers.lsp.diagnostics import diagnostics
from proofreader.servers.lsp.open_document import OpenDocument
from proofreader.servers.lsp.session import Session
from proofreader.text.changes import Span, Splice
from proofreader.text.printable import printable
from proofreader.text.scripts import HAN

QUICK_FIX, FIX_ALL = "quickfix", "source.fixAll.proofreader"
IGNORE, IGNORE_EVERYWHERE = "proofreader.ignore", "proofreader.ignoreEverywhere"
ADD_WORD, FIX_SURE = "proofreader.addWord", "proofreader.fixAll"

MOST_FINDINGS = 10  # of a selection, that get actions of their own
_LONGEST_WORD = 80
_HAN_PAIR = re.compile(f"[{HAN}]{{2}}")


class Actions:
    def __init__(self, server: LanguageServer, session: Session, translate: Callable[[str], str]) -> None:
        self._server, self._session, self._translate = server, session, translate
        self._to_fix: dict[OpenDocument, int] = {}  # the version that was asked about

    def offer(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        document = self._session.documents.get(params.text_document.uri)
        if document is None:
            return []
        start, end = span = document.positions.span(params.range)
        shown = document.results.shown
        # An insertion's underline reaches one character further than the insertion does.
        near = [f for f in shown.touching(start - 1, end + 1) if not f.text or (f.start <= end and start <= f.end)]
        near.sort(key=lambda finding: not finding.start <= start < finding.end)
        actions = [action for finding in near[:MOST_FINDINGS] for action in self._for(finding, document, span)]
        is_checking = not (document.results.finished or document.results.failure)
        if not document.unknown_format and (is_checking or any(finding.sure for finding in shown)):
            actions.append(self._command(Message("Fix all that is sure"), FIX_SURE, document.uri, kind=FIX_ALL))
        only = [f"{getattr(kind, 'value', kind)}." for kind in params.context.only or ()]
        return [action for action in actions if not only or f"{action.kind}.".startswith(tuple(only))]

    def ignore(self, uri: str, version: int, start: int) -> None:
        document, finding = self._finding(uri, version, start)
        self._session.data.ignores.ignore_once(finding, document.text)

    def ignore_everywhere(self, uri: str, version: int, start: int) -> None:
        self._session.data.ignores.ignore_everywhere(self._finding(uri, version, start)[1])

    def add_word(self, word: str) -> None:
        self._session.data.dictionary.add_word(word)

    def fix_sure(self, uri: str) -> None:
        document = self._session.documents.get(uri)
        if document is None or document.unknown_format:
            raise ProofreaderError(Message("Nothing was fixed: the document is not open, or its type is unknown."))
        document.inspect()  # like `fix`, it leaves a damaged file alone
        self._to_fix[document] = document.version

    def fix_those_checked(self) -> None:
        """Only a finished check knows what is sure. If the writer has typed on by then, the request lapses."""
        for document, version in list(self._to_fix.items()):
            is_open = self._session.documents.get(document.uri) is document
            if not is_open or document.version != version or document.results.failure:
                del self._to_fix[document]
            elif document.results.finished:
                del self._to_fix[document]
                change, fixed = fixes(document.file, document.text, (f for f in document.results.shown if f.sure))
                if fixed:
                    edit = self._edit(document, change.splices)
                    self._server.workspace_apply_edit(types.ApplyWorkspaceEditParams(edit))

    def _for(self, finding: Finding, document: OpenDocument, selection: Span) -> Iterator[types.CodeAction]:
        about = diagnostics(document, [finding], self._translate)
        for rank, new in enumerate(finding.suggestions):
            change, allowed = fixes(document.file, document.text, [replace(finding, suggestions=(new,))])
            if allowed:
                yield types.CodeAction(
                    title=printable(self._translate(_title(finding.text, new))),
                    kind=QUICK_FIX,
                    diagnostics=about,
                    is_preferred=finding.sure and rank == 0,  # an editor may apply such a one without showing it
                    edit=self._edit(document, change.splices),
                )
        where, name = (document.uri, document.version, finding.start), finding.text or "".join(finding.suggestions[:1])
        yield self._command(Message("Ignore “{text}” here", text=name), IGNORE, *where)
        yield self._command(Message("Ignore “{text}” everywhere", text=name), IGNORE_EVERYWHERE, *where)
        for word in _words(finding, document.text, selection):
            yield self._command(Message("Add “{text}” to the dictionary", text=word), ADD_WORD, word)

    def _command(self, title: Message, command: str, *arguments: object, kind: str = QUICK_FIX) -> types.CodeAction:
        shown = printable(self._translate(title))
        return types.CodeAction(
            title=shown, kind=kind, command=types.Command(shown, command, arguments=list(arguments))
        )

    def _edit(self, document: OpenDocument, splices: Iterable[Splice]) -> types.WorkspaceEdit:
        """With the version, if the editor takes one, so that it refuses the edit once the text has changed."""
        edits = [types.TextEdit(document.positions.range(start, end), new) for start, end, new in splices]
        workspace = self._server.client_capabilities.workspace
        able = workspace.workspace_edit if workspace else None
        if not (able and (able.document_changes or able.resource_operations)):
            return types.WorkspaceEdit(changes={document.uri: edits})
        versioned = types.OptionalVersionedTextDocumentIdentifier(uri=document.uri, version=document.version)
        return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(versioned, edits)])

    def _finding(self, uri: str, version: int, start: int) -> tuple[OpenDocument, Finding]:
        document = self._session.documents.get(uri)
        finding = document.results.found.at(start) if document and document.version == version else None
        if document is None or finding is None or finding.start != start:
            raise ProofreaderError(Message("The text has changed: choose the action again."))
        return document, finding


def _title(old: str, new: str) -> Message:
    if not new:
        return Message("Delete “{text}”", text=old)
    if (reading := transliterate(new)) != new:  # Mongolian suggestions may all look alike
        new = f"{new} ({reading})"
    return Message("Change to “{text}”", text=new) if old else Message("Insert “{text}”", text=new)


def _words(finding: Finding, text: str, selection: Span) -> list[str]:
    """What may go into the dictionary to settle a finding: the selection around it, or else the word underlined."""
    if finding.kind not in ("spelling", "encoding", "extra", "consistency"):
        return []
    start, end = finding.start, finding.end
    if selection[0] <= start and end <= selection[1] and selection[1] - selection[0] <= _LONGEST_WORD:
        start, end = selection
    word = text[start:end].strip(f" \u3000{NNBSP}{MVS}")
    if len(word) > 1:
        return [word] if len(word.splitlines()) == 1 else []
    # One Han character would silence every word that holds it.
    return [pair[0] for first in (start - 1, start) if first >= 0 and (pair := _HAN_PAIR.match(text, first))]
