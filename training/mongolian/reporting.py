"""What the measuring commands share."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import torch
from rich import box
from rich.console import Console
from rich.table import Table

from proofreader.mongolian.tables import FOLDER


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A float is a share, and is shown in per cent."""
    table = Table(*headings, title=title, title_justify="left", box=box.MARKDOWN, min_width=len(title))
    for row in rows:
        table.add_row(*(f"{100 * cell:.2f}" if isinstance(cell, float) else str(cell) for cell in row))
    Console(width=120).print(table)


def share(outcomes: Iterable[object]) -> float:
    counted = [bool(outcome) for outcome in outcomes]
    return sum(counted) / max(len(counted), 1)


def run(report: Callable[..., None], description: str | None, takes_model: bool = False) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--threads", type=int, default=1)
    if takes_model:
        parser.add_argument("--model", type=Path, default=FOLDER, help="a folder like models/mongolian")
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    report(args.data, args.split, *[args.model] if takes_model else [])
