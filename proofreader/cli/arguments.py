"""The options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from pathlib import Path
from typing import get_args

from proofreader.finding import Kind
from proofreader.options import Device, Sensitivity


def add_common(parser: ArgumentParser) -> None:
    add_device(parser)
    add_encoding(parser)


def add_device(parser: ArgumentParser) -> None:
    parser.add_argument("--device", choices=get_args(Device), default="auto", help="where the models run")


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="of text files, such as gb18030 (default: detected)")


def add_settings(parser: ArgumentParser) -> None:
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
