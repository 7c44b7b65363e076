"""Questions for the author: made from findings, and made into highlights."""

import re
from collections.abc import Callable, Iterable

from proofreader.documents.document import Highlight
from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.mongolian.script import MVS, NNBSP, transliterate
from proofreader.text.record import Query
from proofreader.text.scripts import MONGOLIAN


def query_about(finding: Finding, translate: Callable[[str], str] = str) -> Query:
    old, new = _quoted(finding.text), " / ".join(_quoted(text) for text in finding.suggestions[:3] if text)
    reason = translate(finding.message)
    if not finding.suggestions:
        question = reason
    elif not finding.suggestions[0]:
        question = translate(Message("Delete “{old}”? ({reason})", old=old, reason=reason))
    elif not finding.text:
        question = translate(Message("Insert “{new}”? ({reason})", new=new, reason=reason))
    else:
        question = translate(Message("Change “{old}” to “{new}”? ({reason})", old=old, new=new, reason=reason))
    return Query(finding.start, finding.end, str(question), finding.kind, finding.suggestions[:3])


def highlights(queries: Iterable[Query]) -> list[Highlight]:
    return [Highlight(query.start, query.end, query.question) for query in sorted(queries)]


def in_latin(question: str) -> str:
    """Transliterated, without giving twice a word that it quotes in both scripts."""

    def once(pair: re.Match[str]) -> str:
        return pair[2] if pair[2].lstrip("-_") == transliterate(pair[1]) else pair[0]

    return transliterate(re.sub(f"(?<=[“ ])([{MONGOLIAN}]+) ([^ ”]+)", once, question))


def _quoted(text: str) -> str:
    """Mongolian with its letters in Latin, since the wrong word may look the same as the right one."""
    if not re.search("[\u1820-\u1842]", text):
        return text
    return f"{text.lstrip(MVS + NNBSP)} {transliterate(text)}"
