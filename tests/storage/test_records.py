import json
import shutil
import stat
from pathlib import Path

import pytest

from proofreader import ProofreaderError
from proofreader.storage import UserData
from proofreader.text.record import Correction, Query, Record

FILLER = "这一段与别处无关，只是为了把两处隔开，使它们的上下文互不相连。\n"
TEXT = f"我们明天去公园玩。\n{FILLER}不宜外传的一句。\n{FILLER}他生于1890年，卒于北京。"
YEAR = TEXT.index("1890")
RECORD = Record((Correction(6, "圆", "园", "spelling", "same sound"),), (Query(YEAR, YEAR + 4, "请核实"),))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.txt").touch()
    UserData().records.save(tmp_path / "a.txt", TEXT, RECORD)
    return tmp_path / "a.txt"


def test_a_record_is_private_and_holds_only_the_text_near_its_entries(path, user_folder):
    assert UserData().records.load_with_loss(path, TEXT) == (RECORD, 0)
    [file] = (user_folder / "records").glob("*.json")
    assert (stat.S_IMODE(file.stat().st_mode), stat.S_IMODE(file.parent.stat().st_mode)) == (0o600, 0o700)
    assert "不宜外传" not in file.read_text("utf-8")


def test_it_follows_another_programs_edits_and_counts_what_is_lost(path):
    moved, lost = UserData().records.load_with_loss(path, "序\n" + TEXT.replace("北京", "上海"))
    assert (moved.corrections[0].start, moved.queries[0].start, lost) == (8, YEAR + 2, 0)
    assert UserData().records.load_with_loss(path, TEXT.replace("园", "圆")) == (Record((), RECORD.queries), 1)
    assert UserData().records.load_with_loss(path, "另一本书") == (Record(), 2)


def test_it_follows_a_renamed_file_but_not_a_copy(path):
    records, other = UserData().records, path.with_name("b.txt")
    assert records.load(other, TEXT).is_empty
    path.rename(other)
    assert records.load(other, TEXT) == RECORD
    records.save(other, TEXT, Record())
    assert records.count() == 0


def test_a_save_replaces_it_and_clearing_leaves_nothing(path, user_folder):
    records = UserData().records
    records.save(path, TEXT + "完", Record(RECORD.corrections))
    assert records.count() == 1 and not records.load(path, TEXT + "完").queries
    records.clear()
    assert not list((user_folder / "records").iterdir())


def test_a_damaged_one_is_set_aside_and_a_newer_one_left_alone(path, user_folder):
    [file] = (user_folder / "records").glob("*.json")
    file.write_text(newer := json.dumps({"version": 99}))
    with pytest.raises(ProofreaderError, match="newer version"):
        UserData().records.save(path, TEXT, RECORD)
    UserData().records.save(path, TEXT + "完", Record())
    assert file.read_text() == newer
    file.write_text("{")
    data = UserData()
    assert data.records.load(path, TEXT).is_empty and "damaged" in data.take_notices()[0]


def test_version_1_opens_whole(user_folder, tmp_path):
    shutil.copytree(Path(__file__).parent / "records-1", user_folder / "records")
    assert UserData().records.load(tmp_path / "moved.txt", TEXT) == RECORD
