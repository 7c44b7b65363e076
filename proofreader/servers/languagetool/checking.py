"""One engine for requests that come at once."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from proofreader.engine import Proofreader
from proofreader.finding import Finding
from proofreader.options import Device
from proofreader.review.sections import batches
from proofreader.servers.languagetool.request import CheckRequest
from proofreader.storage import UserData
from proofreader.text.sentences import split_sentences

Result = TypeVar("Result")


class SharedChecker:
    def __init__(self, device: Device, data: UserData, say: Callable[[str], None]) -> None:
        self._engine, self._data, self._say = Proofreader(device=device), data, say
        # The lock on the models and the user's files. Unlike a `Lock`, one thread serves in the order of arrival.
        self._turns = ThreadPoolExecutor(max_workers=1)

    def findings(self, request: CheckRequest) -> list[Finding]:
        """Those of `proofreader check`, with the user's files as they are now."""
        text, prose = request.content.text, request.content.prose
        engine = self._in_turn(self._engine_for, request)
        # Fill the cache a batch a turn, so that a long text holds up no short one.
        for batch in batches(list(split_sentences(prose))):
            self._in_turn(engine.analyse, batch)
        return self._in_turn(self._check, engine, text, prose)

    def close(self) -> None:
        self._turns.shutdown(cancel_futures=True)

    def _in_turn(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return self._turns.submit(work, *arguments).result()

    def _engine_for(self, request: CheckRequest) -> Proofreader:
        return self._engine.using(request.options(self._data.settings.options()), self._data.dictionary.load())

    def _check(self, engine: Proofreader, text: str, prose: str) -> list[Finding]:
        shown = self._data.visible(engine.check(text, prose=prose), text)
        for notice in self._data.take_notices():
            self._say(notice)
        return shown
