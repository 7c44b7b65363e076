import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


def _redirect(patch, folder, variables):
    for variable in variables:
        patch.setenv(variable, str(folder / variable.lower()))


@pytest.fixture(scope="session", autouse=True)
def _folders_of_the_run(tmp_path_factory):
    """One cache for the whole run, so that the merged Chinese network is built once."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("run")
        _redirect(patch, folder, ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"])
        _redirect(patch, folder, ["WIN_PD_OVERRIDE_LOCAL_APPDATA"])
        yield


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """Every test, and every process that it starts, has empty settings, dictionary and recovery folders."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("PROOFREADER_HOME", str(folder))
    return folder
