"""Asking the author: about the selection, or about a finding that the editor cannot decide."""

from typing import TYPE_CHECKING

from proofreader.gui.i18n import translated
from proofreader.review.queries import query_about
from proofreader.text.record import Query

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab


def query_at_caret(tab: DocumentTab) -> Query | None:
    """The query that the command would ask or reword. A new one about a selection has no question yet."""
    (start, end), finding, asked = tab.editor.selection, tab.editor.current_finding, tab.buffer.recorder.queries
    if start < end:
        return next((query for query in asked if (query.start, query.end) == (start, end)), Query(start, end, ""))
    if finding:
        return query_about(finding, translated)
    return next((query for query in reversed(asked) if query.start <= start <= query.end), None)


def ask(tab: DocumentTab, query: Query) -> bool:
    """Let the editor word `query`, and keep it. Tells whether they did."""
    from proofreader.gui.dialogs.querying import ask_for_question

    question = ask_for_question(tab, tab.buffer.text[query.start : query.end], query.question)
    if question:
        tab.change_queries(remove=query, add=[query._replace(question=question)])
    return bool(question)
