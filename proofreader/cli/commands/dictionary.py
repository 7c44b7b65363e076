"""`proofreader dictionary`: the writer's own words and rules."""

from argparse import ArgumentParser, Namespace

from proofreader.cli.arguments import add_encoding
from proofreader.cli.terminal import CLEAN, counted, say, say_all
from proofreader.dictionary import Dictionary
from proofreader.messages import Message, ProofreaderError
from proofreader.storage import UserData, format_dictionary, parse_dictionary
from proofreader.storage.words import StoredDictionary
from proofreader.text.printable import printable

SUMMARY = "edit your own words and rules"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Your own words, which are never flagged, and rules, written as 'old -> new'."
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="print every entry")
    actions.add_parser("add", help="add words or rules").add_argument("entries", nargs="+", metavar="ENTRY")
    actions.add_parser("remove", help="remove words or rules").add_argument("entries", nargs="+", metavar="ENTRY")
    importing = actions.add_parser("import", help="add the entries of a text file, one a line")
    importing.add_argument("path", metavar="FILE")
    add_encoding(importing)
    actions.add_parser("export", help="write every entry to a text file").add_argument("path", metavar="FILE")


def run(arguments: Namespace) -> int:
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
        say_all(data.take_notices())
    return CLEAN


def _remove(stored: StoredDictionary, entries: Dictionary) -> None:
    """A rule may be named by its left side alone."""
    now, names = stored.load(), entries.words | set(entries.rules)
    if missing := names - now.words - set(now.rules):
        raise ProofreaderError(Message("{entry} is not in your dictionary.", entry=min(missing)))
    stored.replace(Dictionary(entries.words, dict.fromkeys(names, "")), Dictionary())
