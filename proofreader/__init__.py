"""An offline proofreader for Chinese and Traditional Mongolian."""

from proofreader.dictionary import Dictionary
from proofreader.engine import Proofreader
from proofreader.finding import Finding
from proofreader.lattice import Lattice
from proofreader.messages import ProofreaderError
from proofreader.options import Options

__all__ = ["Dictionary", "Finding", "Lattice", "Options", "Proofreader", "ProofreaderError"]
