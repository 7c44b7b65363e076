from threading import Thread

import pytest

from proofreader import Dictionary, Options
from proofreader.rules.registry import RULES
from proofreader.servers.languagetool.listener import Listener
from proofreader.storage import UserData

KEPT = {"own-rule", "half-width-comma", "unpaired-mark", "mixed-variants"}


@pytest.fixture(autouse=True)
def data(user_folder):
    """A few rules that need no model, so that the tests are quick and their findings certain."""
    data = UserData()
    data.settings.set("language", "en")
    data.settings.set_options(Options(disabled_rules=frozenset(RULES.keys() - KEPT)))
    data.dictionary.replace(Dictionary(), Dictionary(rules={"colour": "color", "帐号": "账号"}))
    return data


@pytest.fixture
def said():
    return []


@pytest.fixture
def listener(data, said):
    with Listener(0, "cpu", UserData(), str, said.append, "1.0") as listener:
        Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield listener
        listener.shutdown()
