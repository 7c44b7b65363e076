import os
import sqlite3
import sys
from contextlib import closing

import numpy as np
import pytest

from proofreader import Finding, Options, Proofreader
from proofreader.analyser import Analyser
from proofreader.dictionary import Dictionary
from proofreader.messages import Message
from proofreader.mongolian.script import from_reading
from proofreader.review.live import protocol
from proofreader.review.live.document_check import DocumentCheck
from proofreader.review.live.scheduler import Scheduler
from proofreader.storage import cache as cache_module
from proofreader.storage.cache import Cache
from proofreader.storage.frozen_json import dump_record, load_record
from proofreader.text.prose import plain_prose

SENTENCE = "我们明天去公圆玩。"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "checks" / "results.sqlite"


def test_records_come_back_with_their_types():
    message = Message("{a} for {b}", a="圆\ud800", b=Message("x"))
    value = (Finding(1, np.int64(2), "圆", ("园", ""), "spelling", "r", np.float32(0.5), message), (), None, -np.inf)
    back = load_record(dump_record(value))
    assert back == value and back[0].message.template == "{a} for {b}" and back[0].message.values["b"].template == "x"


@pytest.mark.parametrize(
    "data", [b'{"os:system":["true"]}', b'{"proofreader.storage.cache:Cache":["x"]}', b'{"antigravity:x":[]}', b"\x80"]
)
def test_nothing_but_records_is_built(data):
    with pytest.raises(ValueError):
        load_record(data)
    assert "antigravity" not in sys.modules


def test_the_file_is_private_and_shows_no_text(path):
    Cache(path).put({SENTENCE: (SENTENCE,), "mutable": [1]})
    assert Cache(path).get([SENTENCE, "mutable", "other"]) == {SENTENCE: (SENTENCE,)}
    assert not any(SENTENCE[:2].encode(codec) in path.read_bytes() for codec in ("utf-8", "utf-16-le"))
    assert os.name != "posix" or (path.stat().st_mode & 0o77, path.parent.stat().st_mode & 0o77) == (0, 0)


@pytest.mark.parametrize(("folder", "name"), [("MODELS", "weights.safetensors"), ("PACKAGE", "checker.py")])
def test_other_weights_or_code_find_nothing(path, tmp_path_factory, monkeypatch, folder, name):
    file = tmp_path_factory.mktemp("installed") / name
    monkeypatch.setattr(cache_module, folder, file.parent)
    file.write_bytes(b"one")
    Cache(path).put({"key": 1})
    assert Cache(path).get(["key"])
    file.write_bytes(b"other")
    assert not Cache(path).get(["key"])


def test_it_stays_within_its_limit_and_keeps_the_newest(path):
    cache = Cache(path, limit=100_000)
    for number in range(100):
        cache.put({str(number): os.urandom(3000).hex()})
        assert cache.size() <= 100_000
    assert set(cache.get(["0", "99"])) == {"99"}


def test_damage_is_a_miss(path):
    cache = Cache(path)
    cache.put({"key": 1})
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE entry SET sealed = zeroblob(40)")
    assert not cache.get(["key"])
    path.write_bytes(b"not a database" * 100)
    assert not cache.get(["key"])
    cache.put({"key": 2})
    assert cache.get(["key"]) == {"key": 2}


def test_a_new_process_need_not_run_the_chinese_model(path, monkeypatch):
    first = Proofreader(device="cpu", cache=Cache(path)).check(SENTENCE)
    monkeypatch.setattr(Analyser, "_infer", None)
    assert first and Proofreader(device="cpu", cache=Cache(path)).check(SENTENCE) == first


def test_a_chapter_is_recalled_only_under_the_same_settings(path, monkeypatch):
    def check(**settings):
        replies = []
        scheduler = Scheduler("cpu", replies.append, Cache(path))
        chapter = protocol.ChapterText(1, from_reading("muŋgul qele"), plain_prose, None, False)
        scheduler.take(protocol.CheckBook(1, [chapter], Options(**settings), Dictionary()))
        while scheduler.delay() is not None:
            scheduler.step()
        return next(reply for reply in replies if isinstance(reply, protocol.ChapterChecked))

    first = check()
    assert first.findings and not check(disabled_rules=frozenset({"wrong-letters"})).findings
    monkeypatch.setattr(DocumentCheck, "step", None)
    assert check() == first
