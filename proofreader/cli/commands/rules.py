"""`proofreader rules`: list the rules."""

from argparse import ArgumentParser, Namespace

from proofreader.cli.terminal import CLEAN, say_all
from proofreader.storage import UserData

SUMMARY = "list the rules that can be switched on and off"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "List the rules, and whether your settings have them on or off."


def run(arguments: Namespace) -> int:
    from proofreader.rules.registry import RULES

    data = UserData()
    options, width = data.settings.options(), max(map(len, RULES))
    for rule in RULES.values():
        print(f"{rule.id:{width}}  {'on ' if rule.is_on(options) else 'off'}  {rule.title}")
    say_all(data.take_notices())
    return CLEAN
