"""The commands and their options."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, get_args

from proofreader.cli.terminal import FAILED, say
from proofreader.finding import Kind
from proofreader.options import Device, Sensitivity

_OVERVIEW = """\
An offline proofreader for Chinese and Traditional Mongolian.

  proofreader [FILE...]          open the window
  proofreader check PATH...      report the findings in files and folders
  proofreader fix FILE -o OUT    apply the sure findings
  proofreader dictionary ...     edit your own words and rules
  proofreader rules              list the rules that can be switched off

Each command has its own --help."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        say(f"{message} (see {self.prog} --help)")
        sys.exit(FAILED)


def parse(argv: Sequence[str]) -> Namespace:
    words = list(argv)
    first = 0  # the common options may stand before the command
    while first < len(words) and words[first].partition("=")[0] in ("--device", "--encoding"):
        first += 1 if "=" in words[first] else 2
    commands = {"check": _check, "fix": _fix, "dictionary": _dictionary, "rules": _rules}
    if first >= len(words) or words[first] not in commands:
        arguments = _window().parse_args(words, Namespace(command="window"))
        if arguments.version:
            from importlib.metadata import version

            print(f"proofreader {version('proofreader')}")
            sys.exit(0)
        return arguments
    command = words.pop(first)
    parser = _Parser(f"proofreader {command}")
    commands[command](parser)
    read = parser.parse_intermixed_args if command == "check" and "--" not in words else parser.parse_args
    return read(words, Namespace(command=command))


def _window() -> ArgumentParser:
    parser = _Parser("proofreader", description=_OVERVIEW, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--version", action="store_true", help="print the version")
    _add_common(parser)
    return parser


def _check(parser: ArgumentParser) -> None:
    parser.description = "Report findings. Exits 0 with none, 1 with some, 2 on an error."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder, or - for standard input")
    parser.add_argument("--format", choices=["text", "jsonl"], default="text")
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write the errata, as .html or .xlsx")
    _add_common(parser)
    _add_settings(parser)


def _fix(parser: ArgumentParser) -> None:
    parser.description = "Apply the sure findings: those with a confidence of 0.9 or more."
    parser.add_argument("path", metavar="FILE", help="a file, or - for standard input")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("-o", "--output", metavar="OUT", help="a file, or - for standard output")
    target.add_argument("--in-place", action="store_true", help="overwrite FILE")
    parser.add_argument(
        "--as",
        dest="read_as",
        choices=["text", "markdown", "subtitles"],
        help="read FILE in this format, whatever its suffix",
    )
    parser.add_argument("--track-changes", action="store_true", help="Word: as revisions, with the reasons as comments")
    parser.add_argument("--output-encoding", metavar="NAME", help="text: write in this encoding (default: FILE's own)")
    _add_common(parser)
    _add_settings(parser)


def _dictionary(parser: ArgumentParser) -> None:
    parser.description = "Your own words, which are never flagged, and rules, written as 'old -> new'."
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="print every entry")
    actions.add_parser("add", help="add words or rules").add_argument("entries", nargs="+", metavar="ENTRY")
    actions.add_parser("remove", help="remove words or rules").add_argument("entries", nargs="+", metavar="ENTRY")
    importing = actions.add_parser("import", help="add the entries of a text file, one a line")
    importing.add_argument("path", metavar="FILE")
    _add_encoding(importing)
    actions.add_parser("export", help="write every entry to a text file").add_argument("path", metavar="FILE")


def _rules(parser: ArgumentParser) -> None:
    parser.description = "List the rules, and whether your settings have them on or off."


def _add_common(parser: ArgumentParser) -> None:
    parser.add_argument("--device", choices=get_args(Device), default="auto", help="where the models run")
    _add_encoding(parser)


def _add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="of text files, such as gb18030 (default: detected)")


def _add_settings(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("settings", "For this run only. The defaults are those set in the window.")
    group.add_argument("--sensitivity", choices=get_args(Sensitivity))
    for option, effect in (("--disable", "off"), ("--enable", "on")):
        explanation = f"switch these rules {effect}: see proofreader rules"
        group.add_argument(option, type=_names, action="extend", default=[], metavar="RULE,...", help=explanation)
    group.add_argument("--kinds", type=_kinds, metavar="KIND,...", help=f"only these of {', '.join(get_args(Kind))}")
    group.add_argument("--min-confidence", type=_probability, metavar="P", help="only findings at least this likely")
    group.add_argument("--mongolian-font", type=Path, metavar="FILE", help="match shapes in the font of the text")
    group.add_argument(
        "--accept-both-rounded-vowels",
        action=BooleanOptionalAction,
        help="Mongolian: accept both o and u, and both ö and ü, after the first syllable",
    )


def _names(value: str) -> list[str]:
    return value.replace(",", " ").split()


def _kinds(value: str) -> frozenset[str]:
    kinds = frozenset(_names(value))
    if not kinds or not kinds <= set(get_args(Kind)):
        raise ArgumentTypeError(f"choose from {', '.join(get_args(Kind))}")
    return kinds


def _probability(value: str) -> float:
    try:
        if 0 <= float(value) <= 1:
            return float(value)
    except ValueError:
        pass
    raise ArgumentTypeError("give a number from 0 to 1")
