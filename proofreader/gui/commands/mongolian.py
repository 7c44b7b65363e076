"""The Mongolian menu: invisible errors, joiners, and typing from a Latin keyboard."""

from functools import partial
from typing import TYPE_CHECKING

from proofreader.gui.dialogs.confirming import may_fix_all
from proofreader.gui.editor.marks import CONTROL_LABELS
from proofreader.gui.i18n import tr, translated
from proofreader.gui.panels.words import is_legacy
from proofreader.mongolian.script import CONTROLS, LETTERS, from_latin, transliterate

if TYPE_CHECKING:
    from collections.abc import Callable

    from proofreader.finding import Finding
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.preferences import Preferences
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs


class MongolianCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        preferences: Preferences,
        accept_every: Callable[[DocumentTab, Callable[[Finding], bool]], None],
    ) -> None:
        self._tabs, self._accept_every = tabs, accept_every
        menu = menus.menu(tr("&Mongolian"))
        fix = tr("&Fix All Invisible Errors")
        menus.add_for_tab(menu, "fix-invisible", fix, self.fix_invisible, ["Shift+F7"], icon=True)
        menu.addSeparator()
        menus.add_for_tab(
            menu, "latin", tr("Type with &Latin Keys"), self.toggle_latin_keys, ["Ctrl+K"], icon=True,
            checked=lambda tab: tab.editor.keyboard is from_latin,
        )  # fmt: skip
        menus.add(
            menu, "controls", tr("Show &Joiners"), lambda: preferences.toggle("show_controls"), ["Ctrl+J"], icon=True,
            checked=lambda: preferences["show_controls"],
        )  # fmt: skip
        tabs.front_changed.connect(self._explain_legacy_text)
        inserts = menu.addMenu(tr("&Insert"))
        for control, (name, purpose) in CONTROLS.items():
            title = f"{name}: {translated(purpose)}"
            action = menus.add_for_tab(inserts, name, title, partial(_insert, control))
            action.setIconText(name)
            badge = tr(" Shown as {badge}.", badge=CONTROL_LABELS[control]) if control in CONTROL_LABELS else ""
            action.setToolTip(f"{translated(purpose)} (U+{ord(control):04X}){badge}")

    def fix_invisible(self, tab: DocumentTab) -> None:
        if not may_fix_all(tab):
            return
        self._accept_every(tab, lambda finding: finding.kind == "encoding" and finding.sure)
        if not is_legacy(tab.buffer.text):
            tab.notices.remove("legacy")

    def _explain_legacy_text(self) -> None:
        if (tab := self._tabs.front) and is_legacy(tab.buffer.text):
            notice = tr("Some of this text is in Menksoft code, which only Menksoft fonts can show.")
            tab.notices.tell_once("legacy", notice, (tr("Convert"), partial(self.fix_invisible, tab)))

    def toggle_latin_keys(self, tab: DocumentTab) -> None:
        if tab.editor.keyboard is from_latin:
            tab.editor.keyboard = str
            tab.notices.remove("keys")
        else:
            tab.editor.keyboard = from_latin
            tab.notices.tell_once("keys", tr("Keys that differ from their letters: {keys}", keys=_key_chart()))


def _insert(control: str, tab: DocumentTab) -> None:
    tab.editor.insert(control)


def _key_chart() -> str:
    names = {letter: transliterate(letter) for letter in LETTERS} | {c: name for c, (name, _) in CONTROLS.items()}
    typed = {key: names.get(from_latin(key)) for key in map(chr, range(33, 127))}
    ordered = sorted(typed, key=lambda key: (not key.islower(), not key.isupper(), key))
    # A line may break after a hyphen even before a no-break space, but not before a word joiner.
    return "\u2003 ".join(f"{key}\u2060\u00a0=\u00a0{typed[key]}" for key in ordered if typed[key] not in (None, key))
