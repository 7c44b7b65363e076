"""Applying many findings at once."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from proofreader.text.changes import Change, Splice

if TYPE_CHECKING:
    from proofreader.documents import Document
    from proofreader.finding import Finding


def fixes(document: Document, text: str, findings: Iterable[Finding]) -> tuple[Change, list[Finding]]:
    """The change that applies each first suggestion that the document can hold, and the findings that it settles."""
    allowed = [f for f in findings if f.suggestions and not document.refusal(text, f.start, f.end, f.suggestions[0])]
    return Change(Splice(f.start, f.end, document.written(f, f.suggestions[0])) for f in allowed), allowed
