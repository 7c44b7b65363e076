"""`proofreader lsp`: be an editor's language server."""

import sys
from argparse import ArgumentParser, Namespace

from proofreader.cli.arguments import add_device
from proofreader.cli.terminal import CLEAN

SUMMARY = "check for Neovim, VS Code and other editors, as their language server"


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = "Speak the Language Server Protocol on standard input and output. An editor starts this."
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors add it")
    add_device(parser)


def run(arguments: Namespace) -> int:
    from importlib.metadata import version

    from proofreader.gui.i18n import translator_for
    from proofreader.servers.lsp.server import Server
    from proofreader.storage import UserData

    data = UserData()
    translate = translator_for(data.settings.get("language", "system"))
    # Streams of its own: Python closes the standard ones at exit, and aborts if a thread is still reading one.
    reader = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    writer = open(sys.stdout.fileno(), "wb", closefd=False)  # noqa: SIM115
    sys.setswitchinterval(0.001)  # a pass over a whole document must not hold up an edit
    Server(arguments.device, data, translate, version("proofreader")).serve(reader, writer)
    return CLEAN
