"""Score both languages through the shipped engine: python -m training.evaluate DATA."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import get_args

from proofreader.scripts import Language


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.evaluate")
    parser.add_argument("data", type=Path, help="the data folder")
    parser.add_argument("--split", choices=["dev", "test"], default="dev")
    parser.add_argument("--language", choices=get_args(Language))
    arguments = parser.parse_args()
    for language in [arguments.language] if arguments.language else get_args(Language):
        import_module(f"training.{language}.evaluate").report(arguments.data, arguments.split)


if __name__ == "__main__":
    main()
