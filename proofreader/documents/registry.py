"""Every format by its id, gathered from the `FORMAT` of each module in `formats`."""

import pkgutil
from importlib import import_module
from pathlib import Path

from proofreader.documents import formats
from proofreader.documents.document import Format
from proofreader.documents.formats.plain import FORMAT as PLAIN_TEXT

_MODULES = (import_module(found.name) for found in pkgutil.iter_modules(formats.__path__, f"{formats.__name__}."))

FORMATS: dict[str, Format] = {PLAIN_TEXT.id: PLAIN_TEXT} | {module.FORMAT.id: module.FORMAT for module in _MODULES}
SUFFIXES = tuple(suffix for known in FORMATS.values() for suffix in known.suffixes)


def format_of(path: Path | None) -> Format | None:
    """By the suffix. Text that has no file yet is plain."""
    if path is None:
        return PLAIN_TEXT
    return next((known for known in FORMATS.values() if path.suffix.lower() in known.suffixes), None)
