"""The writer's dictionary: its file, and its plain-text form for editing, import and export."""

import re
from pathlib import Path

from proofreader.dictionary import Dictionary
from proofreader.documents import open_document
from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.atomic import write_file
from proofreader.storage.store import Fields, Store, strings, typed

VERSION = 1  # of the file's format

_ARROW = re.compile(r"(?:(?<![ \t])[ \t]++)?(?:->|=>|→)[ \t]*|\t+")
_PADDING = " \u3000\u00a0"  # not every space: a Mongolian suffix starts with a narrow one
# What would read as syntax is written as \uXXXX: a line end, an arrow, a leading #, a space at either end.
_SYNTAX = re.compile(rf"[\x00-\x1f\x85\u2028\u2029→]|(?<=[-=])>|\A[#{_PADDING}]|[{_PADDING}]\Z|\\(?=u)")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_NOTHING = Dictionary()


def parse_dictionary(text: str) -> Dictionary:
    """One word a line, or a rule as `old -> new`. A line that starts with # is a comment."""
    words, rules = set(), dict[str, str]()
    for number, line in enumerate(text.splitlines(), 1):
        entry = line.strip(_PADDING + "\t")
        if not entry or entry.startswith("#"):
            continue
        old, *new = (_unescape(side.strip(_PADDING)) for side in _ARROW.split(entry))
        if not new:
            words.add(old)
        elif not old or len(new) > 1 or old == new[0]:
            raise ProofreaderError(Message("Line {line} is no rule: write it as old -> new.", line=number))
        elif rules.setdefault(old, new[0]) != new[0]:
            raise ProofreaderError(Message("Line {line} is a second rule for {old}: keep one.", line=number, old=old))
    return Dictionary(frozenset(words), rules)


def format_dictionary(dictionary: Dictionary) -> str:
    rules = (f"{_escape(old)} -> {_escape(new)}".rstrip(" ") for old, new in sorted(dictionary.rules.items()))
    return "".join(f"{line}\n" for line in (*map(_escape, sorted(dictionary.words)), *rules))


def _escape(entry: str) -> str:
    return _SYNTAX.sub(lambda match: f"\\u{ord(match.group()):04x}", entry)


def _unescape(entry: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), entry)


class StoredDictionary:
    def __init__(self, path: Path, notices: list[Message]) -> None:
        self._store = Store(path, VERSION, _parse, notices)

    def load(self) -> Dictionary:
        """The dictionary as it is now: the same object, for as long as nobody changes it."""
        return self._store.read()

    def add_word(self, word: str) -> None:
        self.replace(_NOTHING, Dictionary(words=frozenset([word])))

    def add_rule(self, old: str, new: str) -> None:
        self.replace(_NOTHING, Dictionary(rules={old: new}))

    def replace(self, before: Dictionary, after: Dictionary) -> None:
        """Make the edits that turn `before` into `after`, and keep what another copy did in the meantime."""

        def merged(now: Dictionary) -> Fields:
            words = now.words - (before.words - after.words) | (after.words - before.words)
            kept = {old: new for old, new in now.rules.items() if old in after.rules or old not in before.rules}
            edited = {old: new for old, new in after.rules.items() if before.rules.get(old) != new}
            return {"words": sorted(words), "rules": kept | edited}

        self._store.update(merged)

    def import_from(self, path: Path | str, encoding: str | None = None) -> Dictionary:
        """Add the entries of a text file, and return them."""
        imported = parse_dictionary(open_document(path, encoding).text)
        self.replace(_NOTHING, imported)
        return imported

    def export_to(self, path: Path | str) -> None:
        write_file(Path(path), format_dictionary(self.load()).encode(errors="backslashreplace"))


def _parse(fields: Fields) -> Dictionary:
    rules = {old: typed(new, str) for old, new in fields.get("rules", {}).items()}
    return Dictionary(frozenset(strings(fields.get("words", []))), rules)
