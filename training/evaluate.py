"""Score both languages through the shipped engine: python -m training.evaluate DATA."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import get_args

from proofreader.text.scripts import Language

_REPORTS = {"chinese": "training.chinese.evaluate.report", "mongolian": "training.mongolian.evaluate"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.evaluate")
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--language", choices=get_args(Language))
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="a checkpoint, instead of the bundled one")
    arguments = parser.parse_args()
    if arguments.model and not arguments.language:
        parser.error("--model needs --language")
    for language in [arguments.language] if arguments.language else get_args(Language):
        import_module(_REPORTS[language]).report(arguments.data, arguments.split, arguments.model)


if __name__ == "__main__":
    main()
