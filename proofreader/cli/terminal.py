"""Exit codes, and what goes to standard error: messages and the progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from proofreader.messages import ProofreaderError
from proofreader.text.printable import printable

CLEAN, FOUND, FAILED = 0, 1, 2


def say(message: str) -> None:
    print(f"proofreader: {printable(message)}", file=sys.stderr)


def say_all(messages: Iterable[str]) -> None:
    for message in messages:
        say(message)


def explain(error: Exception, about: str | None = None) -> None:
    if isinstance(error, ProofreaderError):
        say(str(error))
    else:
        reason = error.strerror if isinstance(error, OSError) and error.strerror else f"{type(error).__name__}: {error}"
        say(f"{about}: failed: {reason}" if about else f"failed: {reason}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@contextmanager
def progress_bar(name: str, done: int = 0, files: int = 1) -> Iterator[Callable[[int, int], None] | None]:
    """A bar for all `files`, shown while one is checked and gone before its findings are printed."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    label = TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with Progress(BarColumn(), TaskProgressColumn(), label, console=console, transient=True) as bar:
        count = f"{done + 1}/{files} " if files > 1 else ""
        task = bar.add_task(count + printable(name), total=files, completed=done)
        yield lambda checked, total: bar.update(task, completed=done + checked / total)
