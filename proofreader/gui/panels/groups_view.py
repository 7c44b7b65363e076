"""The findings grouped by rule or by repeated error, with the buttons that settle a whole group."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from proofreader.gui.i18n import tr, translated
from proofreader.gui.names import percent
from proofreader.gui.panels.rows.counted_tree import CountedTree, Row, in_context, readable
from proofreader.gui.widgets import configured, push_button
from proofreader.review.groups import Key, Located, grouped

if TYPE_CHECKING:
    from proofreader.finding import Finding
    from proofreader.review.book import Chapter


class GroupsView(QWidget):
    visited = Signal(object, object)  # a Chapter and a Finding
    accepted = Signal(object)  # a list of `Located`
    ignored = Signal(object, bool)  # the same, and whether they are one error wherever it stands

    def __init__(self) -> None:
        super().__init__()
        self.tree = CountedTree(tr("Findings"))
        self.accept_button, self.ignore_button = push_button("", self._accept), push_button("", self._ignore)
        self.sure_button = push_button("", self._accept_sure)  # for a group that holds doubtful findings too
        self._groups: dict[Key, list[Located]] = {}
        self._by = ""
        buttons = configured(QGridLayout(), spacing=6)
        buttons.setContentsMargins(8, 6, 8, 6)
        buttons.addWidget(self.sure_button, 0, 0, 1, 2)
        buttons.addWidget(self.accept_button, 1, 0)
        buttons.addWidget(self.ignore_button, 1, 1)
        layout = configured(QVBoxLayout(self), spacing=0)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tree, 1)
        layout.addLayout(buttons)
        self.tree.currentItemChanged.connect(self._label_buttons)
        self.tree.accept_pressed.connect(self._accept_by_key)
        self.tree.ignore_pressed.connect(self._ignore)

    def show_groups(self, chapters: list[Chapter], by: str) -> None:
        self._groups, self._by = grouped(chapters, by), by
        self.tree.show_rows(self._group_row(*group) for group in self._groups.items())
        self._label_buttons()

    def _current(self) -> list[Located]:
        """The current group, or the one finding in it that is current."""
        path = self.tree.path
        group = next((self._groups.get(row.key, []) for row in path[:1] if isinstance(row.key, tuple)), [])
        return group if len(path) == 1 else [each for each in group if each == path[-1].key]

    def _accept(self) -> None:
        self.accepted.emit(self._current())

    def _accept_sure(self) -> None:
        self.accepted.emit([(chapter, finding) for chapter, finding in self._current() if finding.sure])

    def _accept_by_key(self) -> None:
        """A rule's findings are different errors, so a key takes none that is doubtful and unseen."""
        self._accept_sure() if self._by == "rule" and len(self._current()) > 1 else self._accept()

    def _ignore(self) -> None:
        self.ignored.emit(self._current(), self._by == "error" and len(self.tree.path) == 1 < len(self._current()))

    def _label_buttons(self) -> None:
        current = self._current()
        fixable = sum(bool(finding.suggestions) for _, finding in current)
        self.accept_button.setText(tr("Accept {count}", count=f"{fixable:,}"))
        self.ignore_button.setText(tr("Ignore {count}", count=f"{len(current):,}"))
        sure = sum(finding.sure for _, finding in current)
        self.sure_button.setText(tr("Accept the {count} Sure", count=f"{sure:,}"))
        self.sure_button.setVisible(0 < sure < fixable)
        self.accept_button.setEnabled(bool(fixable))
        self.ignore_button.setEnabled(bool(current))

    def _group_row(self, key: Key, group: list[Located]) -> Row:
        first = group[0][1]
        title = _rule_title(first) if self._by == "rule" else _change(first)
        tip = tr("Sure: {count}", count=f"{sum(finding.sure for _, finding in group):,}")
        if self._by == "error":
            tip = f"{readable(translated(first.message))}\n{tip}"
        go = partial(self.visited.emit, *group[0])
        return Row(key, title, f"{len(group):,}", tip, go, partial(self._place_rows, group))

    def _place_rows(self, group: list[Located]) -> Iterator[Row]:
        for chapter, finding in group:
            context = in_context(chapter.text, finding.start, finding.end)
            title = f"{_change(finding)}\u2003{context}" if self._by == "rule" else context
            go = partial(self.visited.emit, chapter, finding)
            yield Row((chapter, finding), title, percent(finding.confidence), chapter.name, go)


def _change(finding: Finding) -> str:
    def shown(text: str) -> str:
        return readable(text[:40]).replace(" ", "␣")

    right = (shown(finding.suggestions[0]) or tr("(delete)")) if finding.suggestions else "?"
    return f"{shown(finding.text) or tr('(insert)')} → {right}"


def _rule_title(finding: Finding) -> str:
    from proofreader.rules.registry import RULES

    return translated(RULES[finding.rule].title) if finding.rule in RULES else finding.rule
