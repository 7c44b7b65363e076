"""One engine for requests that come at once."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from proofreader.engine import Proofreader
from proofreader.finding import Finding
from proofreader.options import Device
from proofreader.review.live.sections import batches
from proofreader.servers.languagetool.annotation import AnnotatedText
from proofreader.servers.languagetool.request import CheckRequest
from proofreader.storage import UserData
from proofreader.text.sentences import Sentence, split_sentences

TURN = 0.05  # seconds after which the models go on to the next request


class SharedChecker:
    def __init__(self, device: Device, data: UserData, say: Callable[[str], None]) -> None:
        self._engine, self._data, self._say = Proofreader(device=device), data, say
        # The lock on the models and the user's files. Unlike a `Lock`, one thread serves in the order of arrival.
        self._turns = ThreadPoolExecutor(max_workers=1)

    def findings(self, request: CheckRequest) -> list[Finding]:
        """Those of `proofreader check`, with the user's files as they are now."""
        text, prose = request.content.text, request.content.prose
        engine = self._in_turn(self._engine_for, request)
        # A long text must hold up no short one: the rules need no turn, and the models' cache is filled in many.
        matched = engine.match(text, prose, engine.usage(prose))
        sentences = list(split_sentences(prose))
        waiting = batches(sentences)
        while not self._in_turn(_analysed, engine, waiting):
            pass
        return self._in_turn(self._judge, engine, request.content, sentences, matched)

    def close(self) -> None:
        self._turns.shutdown(cancel_futures=True)

    def _in_turn[Result](self, work: Callable[..., Result], *arguments: Any) -> Result:
        return self._turns.submit(work, *arguments).result()

    def _engine_for(self, request: CheckRequest) -> Proofreader:
        return self._engine.using(request.options(self._data.settings.options()), self._data.dictionary.load())

    def _judge(
        self, engine: Proofreader, content: AnnotatedText, sentences: list[Sentence], matched: list[Finding]
    ) -> list[Finding]:
        analyses = engine.analyse(sentences)
        survey = engine.survey(sentences, analyses)
        found = engine.judge(content.text, content.prose, sentences, analyses, survey, matched)
        shown = self._data.visible(found, content.text)
        for notice in self._data.take_notices():
            self._say(notice)
        return shown


def _analysed(engine: Proofreader, waiting: Iterator[list[Sentence]]) -> bool:
    """Take batches for one turn. Tells whether they were the last."""
    until = time.monotonic() + TURN
    for batch in waiting:
        engine.analyse(batch)
        if time.monotonic() > until:
            return False
    return True
