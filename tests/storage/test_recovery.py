import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from proofreader.documents import ChangedOnDiskError, new_document, open_document
from proofreader.storage import UserData

# Edits, keeps a draft, and then waits to be killed: at once, or in the middle of the given call while it saves.
WRITER = """
import os, sys
from proofreader.documents import open_document
from proofreader.storage import UserData

def wait(*arguments):
    print("ready", flush=True)
    sys.stdin.read()

document = open_document(sys.argv[1])
draft = UserData().recovery.new_draft()
draft.write(document, "新" + document.text)
if sys.argv[2] == "editing":
    wait()
setattr(os, sys.argv[2], wait)
document.save("新" + document.text)
"""


@pytest.fixture(params=["text", "word"])
def path(request, tmp_path):
    if request.param == "word":
        return Path(shutil.copy(Path(__file__).parents[1] / "documents" / "files" / "manuscript.docx", tmp_path))
    (tmp_path / "a.txt").write_bytes("今天天气很好，我们去公园。\r\n".encode("gb18030"))
    return tmp_path / "a.txt"


@pytest.mark.parametrize("moment", ["editing", "fsync", "replace"])
def test_work_survives_a_kill(path, moment):
    original, opened = path.read_bytes(), open_document(path)
    command = [sys.executable, "-c", WRITER, path, moment]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        assert writer.stdout.readline() == "ready\n"
        assert UserData().recovery.abandoned() == []
        writer.kill()
    assert path.read_bytes() == original

    [work] = UserData().recovery.abandoned()
    assert UserData().recovery.abandoned() == []
    work.document.save(work.text)
    assert (open_document(path).text, open_document(path).encoding) == ("新" + opened.text, opened.encoding)


def test_recovered_work_does_not_overwrite_later_changes(path):
    draft, document = UserData().recovery.new_draft(), open_document(path)
    draft.write(document, "甲" + document.text)
    draft.release()
    document.save("乙" + document.text)
    [work] = UserData().recovery.abandoned()
    with pytest.raises(ChangedOnDiskError):
        work.document.save(work.text)


def test_the_text_is_recovered_even_if_the_copy_of_the_file_is_lost(path, user_folder):
    data = UserData()
    (draft := data.recovery.new_draft()).write(open_document(path), "甲")
    draft.release()
    next(user_folder.glob("recovery/*.source")).unlink()
    assert [(work.document.path, work.text) for work in data.recovery.abandoned()] == [(None, "甲")]
    assert "Only the text" in data.take_notices()[0]


def test_a_discarded_draft_leaves_nothing(user_folder):
    draft = UserData().recovery.new_draft()
    for _ in range(2):
        draft.write(new_document(), "半个\ud83d")
        draft.discard()
        assert list((user_folder / "recovery").iterdir()) == []
