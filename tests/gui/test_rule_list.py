from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItemIterator

from proofreader.gui.dialogs.rule_list import RuleList
from proofreader.rules.registry import RULES
from proofreader.storage import UserData


def shown(dialog):
    rows = QTreeWidgetItemIterator(dialog.findChild(QTreeWidget), QTreeWidgetItemIterator.IteratorFlag.NotHidden)
    items = {row.value().data(0, Qt.ItemDataRole.UserRole): row.value() for row in rows}
    items.pop(None, None)
    return items


def test_every_rule_is_listed_with_an_example_and_can_be_searched_for(writer):
    seen = []

    def look(dialog):
        seen.append({rule: item.text(1) for rule, item in shown(dialog).items()})
        dialog.findChild(RuleList).findChild(QLineEdit).setText("half-width COMMA")
        seen.append(list(shown(dialog)))

    writer.will_answer(look)
    writer.press("Ctrl+,")
    assert seen[0].keys() == RULES.keys() and all(seen[0].values())
    assert seen[1] == ["half-width-comma"]


def test_a_group_is_switched_as_a_whole(writer):
    writer.open("工期是3-5天。")
    assert writer.underlined == []
    writer.will_answer(lambda dialog: shown(dialog)["hyphen-range"].parent().setCheckState(0, Qt.CheckState.Checked))
    writer.press("Ctrl+,")
    assert writer.underlined == ["-"]
    assert {"hyphen-range", "latin-space"} <= UserData().settings.options().enabled_rules
