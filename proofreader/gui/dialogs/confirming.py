"""The question before many findings are applied at once."""

from typing import TYPE_CHECKING

from proofreader.gui.dialogs.messages import ask
from proofreader.gui.i18n import tr

if TYPE_CHECKING:
    from proofreader.gui.tabs.tab import DocumentTab


def may_fix_all(tab: DocumentTab) -> bool:
    """A file of an unknown type is taken for prose only if the writer says so."""
    if not tab.document.unknown_format:
        return True
    question = tr(
        "The type of {name} is unknown. If it holds data, code or markup, correcting everything at once can damage it.",
        name=tab.name,
    )
    return ask(tab, question, {"leave": tr("Leave It Unchanged"), "text": tr("Correct It as Plain Text")}) == "text"
