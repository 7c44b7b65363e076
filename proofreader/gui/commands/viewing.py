"""The View menu."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from proofreader.gui.i18n import tr
from proofreader.gui.names import theme_names
from proofreader.gui.preferences import DEFAULTS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from PySide6.QtWidgets import QMenu, QWidget

    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs


class ViewCommands:
    def __init__(self, menus: Menus, tabs: DocumentTabs, frame: Frame, panes: Sequence[QWidget]) -> None:
        self._menus, self._tabs, self._frame, self._panes = menus, tabs, frame, panes
        self._preferences = frame.preferences
        preferences, key = frame.preferences, QKeySequence.StandardKey
        menu = menus.menu(tr("&View"))
        menus.add_for_tab(
            menu, "vertical", tr("&Vertical Text"), lambda tab: tab.set_vertical(not tab.editor.face.vertical),
            ["Ctrl+Shift+L"], icon=True, checked=lambda tab: tab.editor.face.vertical,
        )  # fmt: skip
        menu.addSeparator()
        menus.add(menu, "zoom-in", tr("Zoom &In"), lambda: preferences.zoom(1), [key.ZoomIn, "Ctrl+="])
        menus.add(menu, "zoom-out", tr("Zoom &Out"), lambda: preferences.zoom(-1), [key.ZoomOut])
        normal = tr("&Normal Size")
        menus.add(menu, "zoom-reset", normal, lambda: preferences.set("font_size", DEFAULTS["font_size"]), ["Ctrl+0"])
        menu.addSeparator()
        for name, title, keys in (
            ("findings", tr("&Findings"), ["F9"]),
            ("candidates", tr("&Candidates"), ["Shift+F9"]),
        ):
            self._add_panel_switch(menu, name, title, keys)
        themes = menu.addMenu(tr("&Theme"))
        for name, title in theme_names().items():
            self._add_theme(themes, name, title)
        menu.addSeparator()
        menus.add_for_tab(menu, "next-pane", tr("Next &Pane"), self.focus_next_pane, ["F6"])
        control = "Meta" if sys.platform == "darwin" else "Ctrl"  # Qt's Ctrl is Cmd there, and Cmd+Tab is taken
        onward, back = [f"{control}+Tab", "Ctrl+PgDown"], [f"{control}+Shift+Tab", "Ctrl+PgUp"]
        menus.add_for_tab(menu, "next-tab", tr("Next Document"), lambda _: self._turn(1), onward)
        menus.add_for_tab(menu, "previous-tab", tr("Previous Document"), lambda _: self._turn(-1), back)

    def _add_panel_switch(self, menu: QMenu, name: str, title: str, keys: list[str]) -> None:
        preferences, setting = self._preferences, f"show_{name}"
        self._menus.add(
            menu,
            name,
            title,
            lambda: preferences.toggle(setting),
            keys,
            icon=True,
            checked=lambda: preferences[setting],
        )

    def _add_theme(self, menu: QMenu, name: str, title: str) -> None:
        preferences = self._preferences
        self._menus.add(
            menu, name, title, lambda: preferences.set("theme", name), checked=lambda: preferences["theme"] == name
        )

    def focus_next_pane(self, tab: DocumentTab) -> None:
        panes = [pane for pane in (tab.editor, *self._panes) if pane.isVisible()]
        focused = next((index for index, pane in enumerate(panes) if pane.hasFocus()), -1)
        panes[(focused + 1) % len(panes)].setFocus()

    def _turn(self, steps: int) -> None:
        tabs = self._tabs
        shown = [index for index in range(tabs.count()) if tabs.isTabVisible(index)]
        tabs.setCurrentIndex(shown[(shown.index(tabs.currentIndex()) + steps) % len(shown)])
