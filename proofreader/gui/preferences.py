"""The writer's settings, dictionary and ignored findings, with a signal for each kind of change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from proofreader.messages import ProofreaderError
from proofreader.storage import Filter, UserData

# The window's own settings.
DEFAULTS: dict[str, Any] = {
    "theme": "system",
    "language": "system",
    "font_family": "",
    "font_size": 19,
    "show_controls": False,
    "recent": [],
    "geometry": "",
    "group_findings": "",
    "show_findings": True,
    "show_candidates": True,
    "show_record": True,
    "editor_name": "",
    "findings_width": 270,
    "candidates_width": 356,
}
FONT_SIZES = range(10, 73)


class Preferences(QObject):
    """A setting that cannot be stored still holds until the window closes."""

    look_changed = Signal()
    check_changed = Signal()  # the options or the dictionary: documents must be checked again
    filter_changed = Signal()  # or what is ignored: the findings stand, but others of them show
    failed = Signal(object)  # why something could not be stored
    not_kept = Signal(object)  # the same, for a trifle such as the zoom, which is not worth a dialog

    def __init__(self) -> None:
        super().__init__()
        self.data = UserData()
        self._own = {key: self.data.settings.get(key, default) for key, default in DEFAULTS.items()}
        self.options = self.data.settings.options()
        self.filter = self.data.settings.filter()
        self.dictionary = self.data.dictionary.load()

    def __getitem__(self, key: str) -> Any:
        return self._own[key]

    def set(self, key: str, value: Any) -> None:
        if value != self._own[key]:
            self._own[key] = value
            try:
                self.data.settings.set(key, value)
            except ProofreaderError as error:
                self.not_kept.emit(error.args[0])
            self.look_changed.emit()

    def toggle(self, key: str) -> None:
        self.set(key, not self._own[key])

    def zoom(self, steps: int) -> None:
        self.set("font_size", self._allowed_size(self.font_size + steps * max(1, self.font_size // 10)))

    @property
    def font_size(self) -> int:
        return self._allowed_size(self._own["font_size"])

    @staticmethod
    def _allowed_size(size: float) -> int:
        return int(max(FONT_SIZES[0], min(size, FONT_SIZES[-1])))

    def set_options(self, **changes: Any) -> None:
        if (options := replace(self.options, **changes)) != self.options:
            self.options = options
            self.store(lambda: self.data.settings.set_options(options))
            self.check_changed.emit()
            self.look_changed.emit()

    def switch_rule(self, rule: str, on: bool) -> None:
        options = self.options.switched(on=[rule]) if on else self.options.switched(off=[rule])
        self.set_options(disabled_rules=options.disabled_rules, enabled_rules=options.enabled_rules)

    def set_filter(self, shown: Filter) -> None:
        self.filter = shown
        self.store(lambda: self.data.settings.set_filter(shown))
        self.filter_changed.emit()

    def reload_dictionary(self) -> None:
        """Take up what this or another running copy has changed."""
        if (dictionary := self.data.dictionary.load()) != self.dictionary:
            self.dictionary = dictionary
            self.check_changed.emit()

    def store(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except ProofreaderError as error:
            self.failed.emit(error.args[0])
            return False
        return True
