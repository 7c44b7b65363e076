"""The Help menu."""

from typing import TYPE_CHECKING

from proofreader.gui.dialogs.messages import ask
from proofreader.gui.i18n import tr

if TYPE_CHECKING:
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.dialogs.guide import Guide
    from proofreader.gui.frame import Frame


class HelpCommands:
    def __init__(self, menus: Menus, frame: Frame) -> None:
        self._menus, self._frame = menus, frame
        self.guide: Guide | None = None
        menu = menus.menu(tr("&Help"))
        menus.add(menu, "guide", tr("User &Guide"), self.show_guide, ["Shift+F1"])
        menus.add(menu, "keys", tr("&Keyboard Shortcuts"), self.show_keys, ["F1"])
        menu.addSeparator()
        menus.add(menu, "clear-cache", tr("&Clear the Cache…"), self.clear_cache)
        menus.add(menu, "about", tr("&About Proofreader"), self.show_about)

    def show_guide(self) -> None:
        from proofreader.gui.dialogs.guide import Guide

        self.guide = self.guide or Guide(self._frame, self._frame.preferences["language"])
        self.guide.show()
        self.guide.raise_()

    def show_keys(self) -> None:
        from proofreader.gui.dialogs.shortcuts import show_shortcuts

        show_shortcuts(self._frame, self._menus.actions.values())

    def show_about(self) -> None:
        from proofreader.gui.dialogs.guide import show_about

        show_about(self._frame)

    def clear_cache(self) -> None:
        preferences = self._frame.preferences
        question = tr(
            "The cache holds {size} MB of encrypted results, so that a checked text reopens quickly. Clear it?",
            size=f"{preferences.data.cache.size() / 2**20:.1f}",
        )
        if ask(self._frame, question, {"clear": tr("Clear the Cache")}):
            preferences.store(preferences.data.cache.clear)
