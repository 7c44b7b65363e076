"""The options of a check, the filter on its findings, and the window's own preferences."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, get_args

from proofreader.finding import Finding, Kind
from proofreader.messages import Message
from proofreader.options import Options, Sensitivity
from proofreader.storage.store import Fields, Store, strings, typed

VERSION = 1  # of the file's format


@dataclass(frozen=True)
class Filter:
    kinds: frozenset[str] = frozenset(get_args(Kind))
    min_confidence: float = 0.0

    def shows(self, finding: Finding) -> bool:
        return finding.kind in self.kinds and finding.confidence >= self.min_confidence


class Settings:
    def __init__(self, path: Path, notices: list[Message]) -> None:
        self._store = Store(path, VERSION, _parse, notices)

    def options(self) -> Options:
        return self._store.read()[0]

    def set_options(self, options: Options) -> None:
        rules = {"disabled_rules": sorted(options.disabled_rules), "enabled_rules": sorted(options.enabled_rules)}
        self._store.update(lambda _: {"options": asdict(options) | rules})

    def filter(self) -> Filter:
        return self._store.read()[1]

    def set_filter(self, shown: Filter) -> None:
        hidden = sorted(Filter().kinds - shown.kinds)
        self._store.update(lambda _: {"filter": {"hidden_kinds": hidden, "min_confidence": shown.min_confidence}})

    def get(self, key: str, default: Any = None) -> Any:
        """A preference of the window. One that is not of the default's type counts as unset."""
        value = self._store.read()[2].get(key, default)
        kinds = (int, float) if type(default) in (int, float) else type(default)
        return value if default is None or isinstance(value, kinds) else default

    def set(self, key: str, value: Any) -> None:
        self._store.update(lambda stored: {"window": stored[2] | {key: value}})


def _parse(fields: Fields) -> tuple[Options, Filter, Fields]:
    stored, shown, default = fields.get("options", {}), fields.get("filter", {}), Options()
    options = Options(
        sensitivity=stored.get("sensitivity", default.sensitivity),
        disabled_rules=frozenset(strings(stored.get("disabled_rules", sorted(default.disabled_rules)))),
        enabled_rules=frozenset(strings(stored.get("enabled_rules", []))),
        accept_both_rounded_vowels=typed(
            stored.get("accept_both_rounded_vowels", default.accept_both_rounded_vowels), bool
        ),
        mongolian_font=typed(stored.get("mongolian_font"), str, type(None)),
    )
    if options.sensitivity not in get_args(Sensitivity):
        raise ValueError(f"unknown sensitivity {options.sensitivity!r}")
    kinds = Filter().kinds - frozenset(strings(shown.get("hidden_kinds", [])))
    return (
        options,
        Filter(kinds, typed(shown.get("min_confidence", 0), int, float)),
        typed(fields.get("window", {}), dict),
    )
