"""The register of commands, and the toolbars that show them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from proofreader.gui.i18n import tr
from proofreader.gui.widgets import ICON_SIZE, IconAction, configured, plain_title
from proofreader.mongolian.script import CONTROLS

if TYPE_CHECKING:
    from proofreader.gui.frame import Frame
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs

Keys = Sequence[str | QKeySequence.StandardKey]

_GAP, _STRETCH = "|", "<>"
_MAIN_TOOLS = (
    "new", "open", "save", _GAP, "undo", "redo", "find", _GAP, "previous", "next", "accept", "ignore", _GAP,
    "accept-sure", "dictionary", _STRETCH, "vertical", "findings", "candidates", "settings",
)  # fmt: skip
_MONGOLIAN_TOOLS = ("fix-invisible", _GAP, "latin", "controls", _GAP, *(name for name, _ in CONTROLS.values()))
_LABELLED = {"accept", "ignore", "accept-sure", "fix-invisible", "latin", "controls"}


class Menus:
    def __init__(self, frame: Frame, tabs: DocumentTabs) -> None:
        self._frame, self._tabs = frame, tabs
        self.actions: dict[str, IconAction] = {}
        self._conditions: dict[str, Callable[[DocumentTab], object]] = {}
        self._states: dict[str, Callable[[], bool]] = {}
        self._mongolian_tools: QToolBar | None = None

    def menu(self, title: str) -> QMenu:
        return self._frame.menuBar().addMenu(title)

    def add(
        self,
        menu: QMenu | None,
        name: str,
        title: str,
        run: Callable[[], object],
        keys: Keys = (),
        *,
        icon: bool = False,
        checked: Callable[[], bool] | None = None,
    ) -> IconAction:
        """A command that is always at hand. With `icon`, it shows the icon of its own name."""
        action = self.actions[name] = IconAction(title, self._frame)
        action.setObjectName(name)
        action.setShortcuts(_sequences(keys))
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: run())
        action.triggered.connect(self.refresh)
        action.setIconText(plain_title(title))
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{action.iconText()} ({shortcut})" if shortcut else action.iconText())
        if icon:
            action.icon_name = name
            action.show_icon()
        if checked:
            action.setCheckable(True)
            self._states[name] = checked
        (menu or self._frame).addAction(action)
        return action

    def add_for_tab(
        self,
        menu: QMenu | None,
        name: str,
        title: str,
        run: Callable[[DocumentTab], object],
        keys: Keys = (),
        *,
        icon: bool = False,
        when: Callable[[DocumentTab], object] = lambda tab: True,
        checked: Callable[[DocumentTab], bool] | None = None,
    ) -> IconAction:
        """A command for the document in front, enabled while `when` holds for it."""
        self._conditions[name] = when

        def run_in_front() -> None:
            if self._tabs.front and when(self._tabs.front):
                run(self._tabs.front)

        state = (lambda: bool(self._tabs.front and checked(self._tabs.front))) if checked else None
        return self.add(menu, name, title, run_in_front, keys, icon=icon, checked=state)

    def refresh(self) -> None:
        tab = self._tabs.front
        for name, condition in self._conditions.items():
            self.actions[name].setEnabled(bool(tab and condition(tab)))
        for name, state in self._states.items():
            self.actions[name].setChecked(state())
        if self._mongolian_tools:
            self._mongolian_tools.setVisible(bool(tab and (tab.has_mongolian or self.actions["latin"].isChecked())))

    def build_toolbars(self) -> None:
        self._toolbar(tr("Main toolbar"), _MAIN_TOOLS)
        self._frame.addToolBarBreak()
        self._mongolian_tools = self._toolbar(tr("Mongolian toolbar"), _MONGOLIAN_TOOLS)

    def _toolbar(self, title: str, names: Sequence[str]) -> QToolBar:
        toolbar = configured(QToolBar(title), movable=False, accessibleName=title, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        toolbar.toggleViewAction().setVisible(False)
        for name in names:
            if name == _GAP:
                toolbar.addSeparator()
            elif name == _STRETCH:
                toolbar.addWidget(
                    QWidget(sizePolicy=QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed))
                )
            else:
                toolbar.addAction(self.actions[name])
                button = toolbar.widgetForAction(self.actions[name])
                if name in _LABELLED and isinstance(button, QToolButton):
                    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._frame.addToolBar(toolbar)
        return toolbar


def _sequences(keys: Keys) -> list[QKeySequence]:
    """Each only once: Qt ignores a key that is bound twice."""
    expanded = ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in keys)
    return list({sequence.toString(): sequence for sequences in expanded for sequence in sequences}.values())
