"""Find the command that the words name, and read its arguments. With no command, they are the window's.

argparse's subparsers allow neither such a default nor options between paths, and would import every command.
"""

import os
import pkgutil
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from proofreader.cli import commands
from proofreader.cli.arguments import add_common
from proofreader.cli.terminal import FAILED, say

_COMMANDS = [module.name for module in pkgutil.iter_modules(commands.__path__)]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{message} (see {self.prog} --help)")
        sys.exit(FAILED)


class _WindowParser(_Parser):
    def format_help(self) -> str:
        summaries = {"[FILE...]": "open the window"} | {name: _command(name).SUMMARY for name in _COMMANDS}
        lines = "".join(f"  proofreader {name:12} {summary}\n" for name, summary in summaries.items())
        about = "An offline proofreader for Chinese and Traditional Mongolian."
        self.description = f"{about}\n\n{lines}\nEach command has its own --help."
        return super().format_help()


def parse(argv: Sequence[str]) -> Namespace:
    """The result's `run` carries the command out."""
    words = list(argv)
    first = 0  # the common options may stand before the command
    while first < len(words) and words[first].partition("=")[0] in ("--device", "--encoding"):
        first += 1 if "=" in words[first] else 2
    if first >= len(words) or words[first] not in _COMMANDS:
        return _parse_for_window(words)
    name = words.pop(first)
    command, parser = _command(name), _Parser(f"proofreader {name}")
    command.add_arguments(parser)
    read = parser.parse_intermixed_args if name == "check" and "--" not in words else parser.parse_args
    return read(words, Namespace(run=command.run))


def _command(name: str) -> ModuleType:
    return import_module(f"{commands.__name__}.{name}")


def _parse_for_window(words: list[str]) -> Namespace:
    parser = _WindowParser("proofreader", formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--version", action="store_true", help="print the version")
    add_common(parser)
    arguments = parser.parse_args(words, Namespace(run=_open_window))
    if arguments.version:
        from importlib.metadata import version

        print(f"proofreader {version('proofreader')}")
        sys.exit(0)
    return arguments


def _open_window(arguments: Namespace) -> int:
    # With no screen to open, Qt would abort the process.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        say("There is no display for the window: use proofreader check FILE.")
        return FAILED
    from proofreader.gui.app import run

    return run(arguments.paths, device=arguments.device, encoding=arguments.encoding)
