"""What the commands share that write for other people: errata sheets and comments."""

from collections.abc import Callable

from proofreader.storage import UserData


def interface_language() -> Callable[[str], str]:
    """Translates as the window would."""
    from proofreader.gui.i18n import translator_for

    return translator_for(UserData().settings.get("language", "system"))
