"""What the commands share that write for other people: errata sheets and comments."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from proofreader.cli.checking import is_same_file
from proofreader.messages import Message, ProofreaderError
from proofreader.report import require_report_name
from proofreader.storage import UserData


def require_report(report: Path, *documents: Path | str) -> None:
    require_report_name(report)
    if any(is_same_file(path, report) or Path(path).resolve() == report.resolve() for path in documents):
        raise ProofreaderError(Message("The report would overwrite {path}.", path=report))


def interface_language() -> Callable[[str], str]:
    """Translates as the window would."""
    from proofreader.gui.i18n import translator_for

    return translator_for(UserData().settings.get("language", "system"))
