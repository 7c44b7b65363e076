"""The Review menu and the suggestion card: going through the findings, accepting and ignoring them."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt

from proofreader.gui.commands import querying
from proofreader.gui.dialogs.confirming import may_fix_all
from proofreader.gui.dialogs.messages import ask, busy
from proofreader.gui.dialogs.waiting import wait_for_check
from proofreader.gui.i18n import tr
from proofreader.gui.panels.card import MOST_SUGGESTIONS, Card
from proofreader.mongolian.script import MVS, NNBSP

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMenu

    from proofreader.finding import Finding
    from proofreader.gui.commands.bulk import BulkEdits
    from proofreader.gui.commands.menus import Menus
    from proofreader.gui.frame import Frame
    from proofreader.gui.panels.find_bar import FindBar
    from proofreader.gui.panels.findings_panel import FindingsPanel
    from proofreader.gui.tabs.tab import DocumentTab
    from proofreader.gui.tabs.tab_widget import DocumentTabs

_LONGEST_WORD = 80


class ReviewCommands:
    def __init__(
        self,
        menus: Menus,
        tabs: DocumentTabs,
        frame: Frame,
        findings: FindingsPanel,
        find_bar: FindBar,
        bulk: BulkEdits,
        say: Callable[[str], None],
    ) -> None:
        self._menus, self._tabs, self._frame, self._preferences = menus, tabs, frame, frame.preferences
        self._findings, self._find_bar, self._bulk, self._say = findings, find_bar, bulk, say
        self._ignored: deque[tuple[Finding, str]] = deque(maxlen=20)  # each with the text that it stood in
        self._build_menu(menus.menu(tr("&Review")))
        actions = menus.actions
        more = [actions[name] for name in ("accept-alike", "ignore-everywhere", "rule-off")]
        self.card = Card(frame, [actions[name] for name in ("ignore", "query", "add-word")], more)
        self.card.picked.connect(self._pick)
        self.card.settled.connect(self._settle)
        findings.chosen.connect(self.choose)
        findings.list.accept_pressed.connect(actions["accept"].trigger)
        findings.list.ignore_pressed.connect(actions["ignore"].trigger)
        for signal in (tabs.caret_moved, tabs.findings_changed, tabs.scrolled):
            signal.connect(self._place_card)

    def _build_menu(self, menu: QMenu) -> None:
        menus = self._menus
        add, of_finding = menus.add_for_tab, self._add_for_finding
        add(menu, "next", tr("&Next Finding"), self.next, ["F8"], icon=True, when=_has_findings)
        add(menu, "previous", tr("&Previous Finding"), self.previous, ["Shift+F8"], icon=True, when=_has_findings)
        menu.addSeparator()
        of_finding(menu, "accept", tr("&Accept"), self.accept, ["Ctrl+Return", "Ctrl+Enter"], icon=True, suggestions=1)
        for number in range(MOST_SUGGESTIONS):
            run = partial(self.accept, number=number)
            of_finding(None, f"accept-{number + 1}", "", run, [f"Alt+{number + 1}"], suggestions=number + 1)
        alike = tr("Accept All &Like This")
        of_finding(menu, "accept-alike", alike, self.accept_alike, ["Ctrl+Shift+Return"], suggestions=1)
        add(
            menu, "accept-sure", tr("Accept All &Sure"), self.accept_sure, ["Ctrl+Shift+A"], icon=True,
            when=lambda tab: tab.document.format.writable,
        )  # fmt: skip
        add(menu, "query", tr("&Query…"), self.query, ["F4"], icon=True, when=querying.query_at_caret)
        menu.addSeparator()
        of_finding(menu, "ignore", tr("&Ignore"), self.ignore, ["Ctrl+I"], icon=True)
        of_finding(menu, "ignore-everywhere", tr("Ignore &Everywhere"), self.ignore_everywhere, ["Ctrl+Shift+I"])
        of_finding(menu, "rule-off", tr("Switch This &Rule Off"), self.switch_rule_off, ["Ctrl+Shift+R"])
        add(
            menu,
            "unignore",
            tr("&Take Back the Last Ignore"),
            self.unignore,
            ["Ctrl+U"],
            when=lambda _: self._ignored,
        )
        menus.add(menu, "unignore-all", tr("Show All Ignored Findings Again…"), self.unignore_all)
        menu.addSeparator()
        add(menu, "add-word", tr("Add to &Dictionary"), self.add_word, ["Ctrl+D"], icon=True, when=_word_to_add)
        menus.add(menu, "dictionary", tr("Edit Dictionar&y…"), self.edit_dictionary, ["Ctrl+Shift+D"], icon=True)
        menu.addSeparator()
        menu.addMenu(self._findings.filter_menu)
        add(menu, "recheck", tr("&Check Again"), lambda tab: tab.review.restart(), ["F5"])
        add(None, "escape", "", self._escape, ["Escape"])

    def _add_for_finding(
        self,
        menu: QMenu | None,
        name: str,
        title: str,
        run: Callable[[DocumentTab, Finding], object],
        keys: list[str],
        *,
        icon: bool = False,
        suggestions: int = 0,
    ) -> None:
        """A command for the finding at the caret, if it has at least that many suggestions."""

        def applies(tab: DocumentTab) -> bool:
            finding = tab.editor.current_finding
            return finding is not None and len(finding.suggestions) >= suggestions

        def run_on_current(tab: DocumentTab) -> None:
            if finding := tab.editor.current_finding:
                run(tab, finding)

        self._menus.add_for_tab(menu, name, title, run_on_current, keys, icon=icon, when=applies)

    def choose(self, finding: Finding | None) -> None:
        """Go to a finding and offer its suggestions."""
        if (tab := self._tabs.front) and finding:
            tab.editor.select(finding.start, centre=True)
            tab.editor.choose(finding)

    def next(self, tab: DocumentTab) -> None:
        chosen = tab.editor.chosen
        self.choose(tab.review.shown.after(chosen.start + 1 if chosen else tab.editor.caret))

    def previous(self, tab: DocumentTab) -> None:
        self.choose(tab.review.shown.before(tab.editor.chosen.start if tab.editor.chosen else tab.editor.caret))

    def accept(self, tab: DocumentTab, finding: Finding, number: int = 0) -> None:
        if tab.accept(finding, finding.suggestions[number]):
            self.next(tab)

    def accept_alike(self, tab: DocumentTab, finding: Finding) -> None:
        self._bulk.accept_every(tab, lambda f: (f.text, f.suggestions[0]) == (finding.text, finding.suggestions[0]))

    def accept_sure(self, tab: DocumentTab) -> None:
        if may_fix_all(tab):
            self.accept_every(tab, lambda finding: finding.sure)

    def accept_every(self, tab: DocumentTab, wanted: Callable[[Finding], bool]) -> None:
        if wait_for_check(tab, tab.review):
            with busy():
                count = tab.accept_all([f for f in tab.review.shown if f.suggestions and wanted(f)])
            self._say(tr("Corrected: {count}.", count=f"{count:,}"))

    def query(self, tab: DocumentTab) -> None:
        """Ask the author about the selection or the finding, or reword the query at the caret."""
        query, finding = querying.query_at_caret(tab), None if tab.editor.selected_text else tab.editor.current_finding
        if query and querying.ask(tab, query):
            tab.editor.select(query.end)
            if finding:
                self.choose(tab.review.shown.after(finding.start))

    def ignore(self, tab: DocumentTab, finding: Finding) -> None:
        if self._preferences.store(lambda: self._preferences.data.ignores.ignore_once(finding, tab.buffer.text)):
            tab.review.hide(finding)
            self._pass_over(tab, finding)

    def ignore_everywhere(self, tab: DocumentTab, finding: Finding) -> None:
        if self._preferences.store(lambda: self._preferences.data.ignores.ignore_everywhere(finding)):
            self._preferences.filter_changed.emit()
            self._pass_over(tab, finding)

    def unignore(self, tab: DocumentTab) -> None:
        finding, text = self._ignored.pop()
        self._preferences.store(lambda: self._preferences.data.ignores.restore(finding, text))
        self._preferences.filter_changed.emit()
        if tab.review.shown.index(finding) is not None:
            self.choose(finding)

    def unignore_all(self) -> None:
        ignores = self._preferences.data.ignores
        question = tr("Forget all that you have ignored, in every document? Entries: {count}.", count=ignores.count())
        if ask(self._frame, question, {"forget": tr("Forget")}) and self._preferences.store(ignores.clear):
            self._ignored.clear()
            self._preferences.filter_changed.emit()

    def switch_rule_off(self, tab: DocumentTab, finding: Finding) -> None:
        self._preferences.switch_rule(finding.rule, on=False)
        self._say(tr("The rule is off. Settings can switch it on again."))

    def add_word(self, tab: DocumentTab) -> None:
        from proofreader.gui.dialogs.dictionary import ask_for_word

        word: str | None = _word_to_add(tab)
        if word and len(word) == 1:  # one Han character would silence every word that holds it
            start = tab.editor.current_finding.start if tab.editor.current_finding else tab.editor.selection[0]
            word = ask_for_word(tab, tab.buffer.text, start)
        if word and self._preferences.store(lambda: self._preferences.data.dictionary.add_word(word)):
            self._preferences.reload_dictionary()
            self._say(tr("Added to your dictionary."))

    def edit_dictionary(self) -> None:
        from proofreader.gui.dialogs.dictionary import DictionaryDialog

        dialog = DictionaryDialog(self._frame, self._preferences)
        dialog.exec()
        dialog.deleteLater()

    def _pass_over(self, tab: DocumentTab, ignored: Finding) -> None:
        self._ignored.append((ignored, tab.buffer.text))
        self.choose(tab.review.shown.after(ignored.start))

    def _pick(self, finding: Finding, suggestion: str) -> None:
        if tab := self._tabs.front:
            tab.accept(finding, suggestion)
            tab.editor.setFocus()

    def _settle(self, finding: Finding, form: str) -> None:
        if tab := self._tabs.front:
            self._bulk.settle(tab, finding, form)
            tab.editor.setFocus()

    def _escape(self, tab: DocumentTab) -> None:
        if self.card.isHidden():
            self._find_bar.dismiss()
        tab.editor.choose(None)
        tab.editor.setFocus(Qt.FocusReason.OtherFocusReason)

    def _place_card(self) -> None:
        tab = self._tabs.front
        finding = tab.editor.chosen if tab else None
        boxes = tab.editor.boxes(finding.start, finding.end) if tab and finding else []
        if tab and finding and boxes:
            viewport, face = tab.editor.viewport(), tab.editor.face
            corner = viewport.mapTo(self._frame, QPoint())
            beside, page = boxes[-1].toRect().translated(corner), viewport.rect().translated(corner)
            self.card.offer(finding, beside, page, vertical=face.vertical, font=face.mongolian_font)
        else:
            self.card.hide()


def _has_findings(tab: DocumentTab) -> bool:
    return len(tab.review.shown) > 0


def _word_to_add(tab: DocumentTab) -> str:
    """The selection, or else the word that is underlined."""
    start, end = tab.editor.selection
    finding = tab.editor.current_finding
    if start == end and finding and finding.kind in ("spelling", "encoding", "extra"):
        start, end = finding.start, finding.end
    word = tab.buffer.text[start:end].strip(f" \u3000{NNBSP}{MVS}") if end - start <= _LONGEST_WORD else ""
    return word if len(word.splitlines()) == 1 else ""
