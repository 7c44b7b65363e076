"""What the writer keeps between runs, shared by the window and the command line. Start with `user_data.py`."""

from proofreader.storage.settings import Filter
from proofreader.storage.user_data import UserData
from proofreader.storage.words import format_dictionary, parse_dictionary

__all__ = ["Filter", "UserData", "format_dictionary", "parse_dictionary"]
