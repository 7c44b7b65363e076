"""`proofreader dictionary` and `proofreader rules`."""

from __future__ import annotations

from argparse import Namespace

from proofreader.cli.terminal import CLEAN, counted, say
from proofreader.dictionary import Dictionary
from proofreader.messages import Message, ProofreaderError
from proofreader.printable import printable
from proofreader.storage import UserData, format_dictionary, parse_dictionary
from proofreader.storage.words import StoredDictionary


def dictionary(arguments: Namespace) -> int:
    data = UserData()
    stored = data.dictionary
    try:
        if arguments.action == "list":
            for line in format_dictionary(stored.load()).splitlines():
                print(printable(line))
        elif arguments.action == "add":
            stored.replace(Dictionary(), parse_dictionary("\n".join(arguments.entries)))
        elif arguments.action == "remove":
            _remove(stored, parse_dictionary("\n".join(arguments.entries)))
        elif arguments.action == "import":
            added = stored.import_from(arguments.path, arguments.encoding)
            say(f"imported {counted(len(added.words), 'word')} and {counted(len(added.rules), 'rule')}")
        else:
            stored.export_to(arguments.path)
    finally:
        say_notices(data)
    return CLEAN


def _remove(stored: StoredDictionary, entries: Dictionary) -> None:
    """A rule may be named by its left side alone."""
    now, names = stored.load(), entries.words | set(entries.rules)
    if missing := names - now.words - set(now.rules):
        raise ProofreaderError(Message("{entry} is not in your dictionary.", entry=min(missing)))
    stored.replace(Dictionary(entries.words, dict.fromkeys(names, "")), Dictionary())


def rules(arguments: Namespace) -> int:
    data = UserData()
    disabled, titles = data.settings.options().disabled_rules, rule_titles()
    for name, title in titles.items():
        print(f"{name:{max(map(len, titles))}}  {'off' if name in disabled else 'on ':3}  {title}")
    say_notices(data)
    return CLEAN


def rule_titles() -> dict[str, str]:
    from proofreader.chinese.rules import RULES as CHINESE
    from proofreader.mongolian.rules import RULES as MONGOLIAN

    return {**CHINESE, **MONGOLIAN, "own-rule": "Your own rules"}


def say_notices(data: UserData) -> None:
    for notice in data.take_notices():
        say(notice)
