"""Score both languages through the shipped engine: python -m training.evaluate DATA."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import get_args

from proofreader.text.scripts import Language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.evaluate")
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--language", choices=get_args(Language))
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="a Chinese checkpoint, instead of the bundled one")
    arguments = parser.parse_args()
    if arguments.model:
        if arguments.language == "mongolian":
            parser.error("--model takes a Chinese checkpoint")
        from proofreader import Proofreader
        from proofreader.chinese.checker import ChineseChecker
        from proofreader.chinese.checkpoint import Checkpoint
        from proofreader.runtime.devices import resolve_device
        from training.chinese.evaluate import report

        checker = ChineseChecker(resolve_device("auto"), Checkpoint(arguments.model))
        report(arguments.data, arguments.split, Proofreader(checkers={"chinese": checker}))
        return
    for language in [arguments.language] if arguments.language else get_args(Language):
        import_module(f"training.{language}.evaluate").report(arguments.data, arguments.split)


if __name__ == "__main__":
    main()
