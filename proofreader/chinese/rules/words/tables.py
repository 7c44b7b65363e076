"""The tables of facts in models/rules, which `training.rules` computes. Each loads on first use."""

import lzma
from functools import cache

from proofreader.runtime.bundled import MODELS

FOLDER = MODELS / "rules"
SUFFIX = ".tsv.xz"


@cache
def table(name: str) -> dict[str, str]:
    """Its first column maps to its second."""
    rows = lzma.decompress((FOLDER / (name + SUFFIX)).read_bytes()).decode().splitlines()
    return dict(row.split("\t") for row in rows)
