"""The rules in their groups, each with a switch and an example."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from proofreader.gui.fonts import mongolian_family
from proofreader.gui.i18n import tr, translated
from proofreader.gui.preferences import Preferences
from proofreader.gui.widgets import configured, tooltip_text
from proofreader.mongolian.script import transliterate

if TYPE_CHECKING:
    from proofreader.rule import Rule

_ID = Qt.ItemDataRole.UserRole
_PRIVATE_USE = "\ue000"  # no bundled font draws these
_SHORT = 16  # characters
_WORD = re.compile("[^ ]+ *")
_CLAUSE = re.compile("[^，。,.\n]+[，。,.\n]*")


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
            item = QTreeWidgetItem(group, [translated(rule.title), _brief(rule)])
            if rule.language == "mongolian" and rule.kind != "encoding":
                item.setFont(1, QFont(mongolian_family()))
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


def _brief(rule: Rule) -> str:
    """Its first example in one line. Of a long one, only the clauses that change."""
    texts = [text for text in rule.examples[0][:2] if text]
    if rule.kind == "encoding":  # the correction looks the same, so only Latin shows it
        texts = [transliterate(text) for text in texts if text < _PRIVATE_USE]
    if len(texts) > 1 and len(texts[0]) > _SHORT:
        wrong, right = ((_WORD if rule.kind == "encoding" else _CLAUSE).findall(text) for text in texts)
        texts = ["".join(c for c in own if c not in other) for own, other in ((wrong, right), (right, wrong))]
    return "  →  ".join(text.strip() for text in texts).replace("\n", "↵")
