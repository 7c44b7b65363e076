"""The writer's files, in the folders that the system sets aside for them."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import PlatformDirs

from proofreader.finding import Finding
from proofreader.messages import Message
from proofreader.storage.ignores import Ignores
from proofreader.storage.records import Records
from proofreader.storage.recovery import Recovery
from proofreader.storage.session import Session
from proofreader.storage.settings import Filter, Settings
from proofreader.storage.words import StoredDictionary

if TYPE_CHECKING:
    from proofreader.storage.cache import Cache


class UserData:
    """Reading never fails: see `take_notices`. A change that cannot be stored raises `ProofreaderError`."""

    def __init__(self) -> None:
        folder = Path(home) if (home := os.environ.get("PROOFREADER_HOME")) else None
        folders = PlatformDirs("proofreader", appauthor=False)
        config, data = folder or folders.user_config_path, folder or folders.user_data_path
        self._notices: list[Message] = []
        self.settings = Settings(config / "settings.json", self._notices)
        self.dictionary = StoredDictionary(data / "dictionary.json", self._notices)
        self.ignores = Ignores(data / "ignored.json", self._notices)
        self.records = Records(data / "records", self._notices)
        self.recovery = Recovery((folder or folders.user_state_path) / "recovery", self._notices)
        self.session = Session((folder or folders.user_state_path) / "session.json", self._notices)
        self._cache_folder = folder or folders.user_cache_path

    @cached_property
    def cache(self) -> Cache:
        from proofreader.storage.cache import Cache  # here, so that the window's start does not wait for SQLite

        return Cache(self._cache_folder / "checks" / "results.sqlite")

    def visible(self, findings: Iterable[Finding], text: str, shown: Filter | None = None) -> list[Finding]:
        """The findings that pass the filter, by default the stored one, and are not ignored."""
        return self.ignores.without_ignored(filter((shown or self.settings.filter()).shows, findings), text)

    def take_notices(self) -> list[Message]:
        """What the user should hear since the last call, such as that a damaged file was set aside."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]
