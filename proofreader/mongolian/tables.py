"""The tables in models/mongolian: xz-compressed text, a key and its value on each line."""

import json
import lzma
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import mul
from pathlib import Path

from safetensors import SafetensorError

from proofreader.messages import Message, ProofreaderError
from proofreader.runtime.bundled import MODELS

FOLDER = MODELS / "mongolian"
WEIGHTS = "weights.json"
_DAMAGE = (OSError, EOFError, ValueError, KeyError, TypeError, RuntimeError, lzma.LZMAError, SafetensorError)


@contextmanager
def loading_model(path: Path, *other_errors: type[Exception]) -> Iterator[None]:
    """Turn whatever goes wrong while a model file is read into one sentence."""
    try:
        yield
    except _DAMAGE + other_errors as error:
        message = Message("The Mongolian model file {path} is missing or damaged: install again.", path=str(path))
        raise ProofreaderError(message) from error


def read_table(path: Path) -> dict[str, str]:
    """Values stay text until they are looked up: a document needs few of them."""
    with loading_model(path):
        cells = lzma.decompress(path.read_bytes()).decode().replace("\n", "\t").split("\t")
        return dict(zip(cells[::2], cells[1::2], strict=True))


def write_table(path: Path, table: Mapping[str, str], preset: int = lzma.PRESET_DEFAULT) -> None:
    rows = "\n".join(f"{key}\t{table[key]}" for key in sorted(table))
    path.write_bytes(lzma.compress(rows.encode(), preset=preset))


def parse_row(value: str) -> dict[str, str]:
    """The inverse of `format_counts`, but for the counts staying text."""
    cells = iter(value.split(" "))
    return dict(zip(cells, cells, strict=False))


def format_counts(counts: Mapping[str, int]) -> str:
    return " ".join(f"{name} {count}" for name, count in sorted(counts.items()))


class LinearModel:
    """One of the linear scores that `training.mongolian.fit` fits."""

    def __init__(self, folder: Path, group: str, names: Sequence[str]) -> None:
        with loading_model(folder / WEIGHTS):
            fitted = json.loads((folder / WEIGHTS).read_text(encoding="utf-8"))[group]
            self._weights = [float(fitted[name]) for name in names]

    def score(self, features: Sequence[float]) -> float:
        return sum(map(mul, self._weights, features, strict=True))
