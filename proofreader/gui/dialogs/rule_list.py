"""The rules in their groups, each with a switch and an example."""

from __future__ import annotations

from os.path import commonprefix
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from proofreader.gui.i18n import tr, translated
from proofreader.gui.preferences import Preferences
from proofreader.gui.widgets import configured, tooltip_text

if TYPE_CHECKING:
    from proofreader.rule import Example, Rule

_ID = Qt.ItemDataRole.UserRole
_CONTEXT = 4  # characters shown on each side of what an example changes


class RuleList(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        from proofreader.rules.groups import rule_groups  # here, so that the window starts without the rules

        super().__init__()
        self._preferences = preferences
        self._tree = configured(QTreeWidget(), accessibleName=tr("Rules"), uniformRowHeights=True)
        self._tree.setHeaderLabels([tr("Rule"), tr("Example")])
        self._tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._groups = [self._add_group(translated(title), rules) for title, rules in rule_groups().items()]
        self._tree.expandAll()
        self._tree.itemChanged.connect(self._switch)
        title = tr("Find a rule")
        search = configured(QLineEdit(), placeholderText=title, accessibleName=title, clearButtonEnabled=True)
        search.textChanged.connect(self._show_matching)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.addWidget(search)
        layout.addWidget(self._tree)

    def _add_group(self, title: str, rules: list[Rule]) -> tuple[QTreeWidgetItem, list[QTreeWidgetItem]]:
        group = QTreeWidgetItem(self._tree, [title])
        group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        font = group.font(0)
        font.setBold(True)
        group.setFont(0, font)
        items = []
        for rule in rules:
            example = rule.examples[0]
            item = QTreeWidgetItem(group, [translated(rule.title), _brief(example)])
            item.setData(0, _ID, rule.id)
            item.setToolTip(0, rule.id)
            item.setToolTip(1, tooltip_text("\n→\n".join(filter(None, (example.wrong, example.right)))))
            is_on = rule.is_on(self._preferences.options)
            item.setCheckState(0, Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
            items.append(item)
        return group, items

    def _switch(self, item: QTreeWidgetItem) -> None:
        if rule := item.data(0, _ID):
            self._preferences.switch_rule(rule, item.checkState(0) == Qt.CheckState.Checked)

    def _show_matching(self, wanted: str) -> None:
        for group, items in self._groups:
            for item in items:
                shown = " ".join((group.text(0), item.text(0), item.text(1), item.data(0, _ID)))
                item.setHidden(wanted.strip().casefold() not in shown.casefold())
            group.setHidden(all(item.isHidden() for item in items))


def _brief(example: Example) -> str:
    """The example in one line. Of a long one, only what lies around its change."""
    wrong, right = example.wrong, example.right
    if right is not None and len(wrong) > 14:
        start = max(0, len(commonprefix([wrong, right])) - 2 * _CONTEXT)
        tail = max(0, len(commonprefix([wrong[::-1], right[::-1]])) - _CONTEXT)
        wrong, right = wrong[start : len(wrong) - tail], right[start : len(right) - tail]
    return "  →  ".join(filter(None, (wrong, right))).replace("\n", "↵")
