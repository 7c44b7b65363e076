"""Turn a finding into a question for the author."""

from __future__ import annotations

from collections.abc import Callable

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.text.record import Query


def query_about(finding: Finding, translate: Callable[[str], str] = str) -> Query:
    reason, new = translate(finding.message), " / ".join(filter(None, finding.suggestions[:3]))
    if not finding.suggestions:
        question = reason
    elif not finding.suggestions[0]:
        question = translate(Message("Delete “{old}”? ({reason})", old=finding.text, reason=reason))
    elif not finding.text:
        question = translate(Message("Insert “{new}”? ({reason})", new=new, reason=reason))
    else:
        question = translate(Message("Change “{old}” to “{new}”? ({reason})", old=finding.text, new=new, reason=reason))
    return Query(finding.start, finding.end, str(question), finding.kind, finding.suggestions[:3])
