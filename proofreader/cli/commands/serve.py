"""`proofreader serve`: answer LanguageTool's clients."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from proofreader.cli.arguments import add_device
from proofreader.cli.terminal import CLEAN, say

SUMMARY = "check for LibreOffice, browsers and other LanguageTool clients"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Answer LanguageTool's HTTP API, to programs on this machine only, until Ctrl+C."
    parser.add_argument("--port", type=_port, default=8081, help="0 takes any free one (default: 8081)")
    add_device(parser)


def run(arguments: Namespace) -> int:
    from importlib.metadata import version

    from proofreader.gui.i18n import translator_for
    from proofreader.servers.languagetool.listener import Listener
    from proofreader.storage import UserData

    data = UserData()
    translate = translator_for(data.settings.get("language", "system"))
    sys.setswitchinterval(0.001)  # the rules' pass over a long text must not hold up a short one
    with Listener(arguments.port, arguments.device, data, translate, say, version("proofreader")) as listener:
        say(f"listening on {listener.url}")
        listener.serve_forever()
    return CLEAN


def _port(value: str) -> int:
    if not value.isdecimal() or int(value) > 65535:
        raise ArgumentTypeError("give a number from 0 to 65535")
    return int(value)
