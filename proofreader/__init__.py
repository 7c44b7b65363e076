"""An offline proofreader for Chinese and Traditional Mongolian."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from proofreader.dictionary import Dictionary
    from proofreader.engine import Proofreader
    from proofreader.finding import Finding
    from proofreader.lattice import Lattice
    from proofreader.messages import ProofreaderError
    from proofreader.options import Options

__all__ = ["Dictionary", "Finding", "Lattice", "Options", "Proofreader", "ProofreaderError"]
_MODULES = {"Proofreader": "engine", "ProofreaderError": "messages"}  # the others are named as their module is


def __getattr__(name: str) -> Any:
    # On demand, because the window paints before numpy and the engine load.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, name.lower())}"), name)
