"""The Record menu: taking corrections back, comparing versions, and clearing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from proofreader.gui.commands import querying
from proofreader.gui.dialogs.messages import ask
from proofreader.gui.i18n import tr
from proofreader.gui.panels.rows.record import entry_at, row_at_caret
from proofreader.text.record import Query, Record

if TYPE_CHECKING:
    from proofreader.gui.commands.errata import ErrataExport
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.panels.record_panel import RecordPanel
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs


class RecordCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        frame: Frame,
        panel: RecordPanel,
        errata: ErrataExport,
        say: Callable[[str], None],
    ) -> None:
        self._menus, self._tabs, self._frame, self._preferences, self._say = menus, tabs, frame, frame.preferences, say
        menu, add, preferences = menus.menu(tr("Re&cord")), menus.add_for_tab, frame.preferences
        menus.add(
            menu, "record", tr("&Show the Record"), lambda: preferences.toggle("show_record"), ["F7"],
            checked=lambda: preferences["show_record"],
        )  # fmt: skip
        menu.addSeparator()
        menu.addAction(menus.actions["query"])
        add(
            menu, "take-back", tr("&Take Back"), lambda tab: self.take_back(row_at_caret(tab)), ["Ctrl+R"],
            when=lambda tab: row_at_caret(tab) is not None,
        )  # fmt: skip
        menu.addSeparator()
        menu.addAction(menus.actions["export"])
        menus.add(menu, "compare", tr("&Compare Versions…"), errata.compare)
        menu.addSeparator()
        add(
            menu,
            "clear-record",
            tr("C&lear the List of Corrections"),
            self.clear,
            when=lambda t: len(t.buffer.recorder),
        )
        menus.add(menu, "forget-records", tr("&Forget All Stored Records…"), self.forget_all)
        panel.take_back_pressed.connect(self.take_back)
        panel.opened.connect(self._reword)
        panel.export_pressed.connect(menus.actions["export"].trigger)
        tabs.front_changed.connect(self._offer_context_menu)

    def take_back(self, row: int | None) -> None:
        """Restore what a correction replaced, or withdraw a query."""
        if (tab := self._tabs.front) and row is not None and (entry := entry_at(tab, row)):
            if isinstance(entry, Query):
                tab.change_queries(remove=entry)
            elif tab.buffer.take_back(row - len(tab.buffer.recorder.queries), tab.editor.selection):
                tab.editor.select(entry.start, entry.start + len(entry.old), centre=True)

    def clear(self, tab: DocumentTab) -> None:
        recorder = tab.buffer.recorder
        tab.buffer.amend(recorder.replacing(Record(queries=recorder.queries)), tab.editor.selection)
        self._say(tr("The text is unchanged. Undo brings the list back."))

    def forget_all(self) -> None:
        records = self._preferences.data.records
        question = tr(
            "Forget the corrections and queries stored for all documents? Their text stays as it is. Records: {count}.",
            count=records.count(),
        )
        answer = ask(self._frame, question, {"keep": tr("Keep Them"), "forget": tr("Forget")})
        if answer == "forget" and self._preferences.store(records.clear) and self._tabs.all:
            self._say(tr("An open document keeps its record, and stores it again when you save."))

    def _reword(self, row: int) -> None:
        if (tab := self._tabs.front) and isinstance(query := entry_at(tab, row), Query):
            querying.ask(tab, query)

    def _offer_context_menu(self) -> None:
        """The editor's own entries are there by now, since the Edit menu is built first."""
        if tab := self._tabs.front:
            tab.editor.addActions([self._menus.actions[name] for name in ("query", "take-back")])
