"""The Edit menu, and the editor's context menu."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from proofreader.gui.i18n import tr

if TYPE_CHECKING:
    from proofreader.gui.checking.client import EngineClient
    from proofreader.gui.commands.menus import Keys, Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.panels.find_bar import FindBar
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs


class EditCommands:
    def __init__(self, menus: Menus, tabs: DocumentTabs, frame: Frame, engine: EngineClient, finder: FindBar) -> None:
        self._menus, self._tabs, self._frame, self._engine = menus, tabs, frame, engine
        add, key = menus.add_for_tab, QKeySequence.StandardKey
        menu = menus.menu(tr("&Edit"))
        add(
            menu,
            "undo",
            tr("&Undo"),
            lambda t: t.editor.undo(),
            [key.Undo],
            icon=True,
            when=lambda t: t.buffer.can_undo,
        )
        redo_keys: Keys = [key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"]
        add(
            menu, "redo", tr("&Redo"), lambda t: t.editor.redo(), redo_keys, icon=True, when=lambda t: t.buffer.can_redo
        )
        menu.addSeparator()
        add(menu, "cut", tr("Cu&t"), lambda tab: tab.editor.cut(), [key.Cut], when=_has_selection)
        add(menu, "copy", tr("&Copy"), lambda tab: tab.editor.copy(), [key.Copy], when=_has_selection)
        add(menu, "paste", tr("&Paste"), lambda tab: tab.editor.paste(), [key.Paste])
        add(menu, "select-all", tr("Select &All"), lambda tab: tab.editor.select_all(), [key.SelectAll])
        menu.addSeparator()
        add(menu, "find", tr("&Find…"), lambda tab: finder.open(replacing=False), [key.Find], icon=True)
        replace_keys = ["Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"]  # Cmd+H hides a Mac window
        add(menu, "replace", tr("R&eplace…"), lambda tab: finder.open(replacing=True), replace_keys)
        add(menu, "find-next", tr("Find &Next"), lambda tab: finder.step(1), ["F3", key.FindNext])
        add(menu, "find-previous", tr("Find Pre&vious"), lambda tab: finder.step(-1), ["Shift+F3", key.FindPrevious])
        menu.addSeparator()
        menus.add(menu, "settings", tr("&Settings…"), self.edit_settings, ["Ctrl+,"], icon=True)
        tabs.front_changed.connect(self._offer_context_menu)

    def edit_settings(self) -> None:
        from proofreader.gui.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._frame, self._frame.preferences, self._engine)
        dialog.exec()
        dialog.deleteLater()

    def _offer_context_menu(self) -> None:
        tab, actions = self._tabs.front, self._menus.actions
        if tab and not tab.editor.actions():
            tab.editor.addActions([actions[name] for name in ("cut", "copy", "paste", "select-all", "add-word")])


def _has_selection(tab: DocumentTab) -> bool:
    return tab.editor.anchor != tab.editor.caret
