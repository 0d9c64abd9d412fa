"""Tests saving a table to one file, and restoring it."""

import stat
from contextlib import closing

import pytest

from companion.errors import StorageError
from companion.storage import backup_file as save_restore
from companion.storage.sqlite_copy import FILE
from companion.table import Table
from tests.storage.folders import (
    FORMATS,
    contents,
    everything,
    finish_games,
    history,
    in_format,
    room_for,
)
from tests.storage.tamper import damage_both, damage_database
from tests.support.evening import Evening


@pytest.fixture
def saved(table, tmp_path):
    table.real.set_setting(code="TABLE7")
    finish_games(table, 2)
    table.start()
    table.act("roll", total=7, id="a tap")
    save_restore.save(table.folder, tmp_path / "saved")
    return tmp_path / "saved"


@pytest.fixture
def target(tmp_path):
    with closing(Evening(tmp_path / "target")) as other:
        finish_games(other, 5)
    return other.folder


def size(folder):
    return sum(map(len, contents(folder).values()))


def test_a_restore_gives_the_saved_table_and_nothing_of_the_one_it_replaces(table, saved, target):
    before = contents(target)
    _, shelf = save_restore.restore(saved, target)
    assert (shelf / FILE).read_bytes() == before[target / FILE]
    with closing(Evening(target)) as restored:
        restored.act("roll", total=7, id="a tap")
        assert (everything(restored), restored.state["notices"]) == (everything(table), [])


def test_a_saved_file_of_format_1_can_be_restored(tmp_path):
    assert save_restore.restore(FORMATS / "1.sqlite3", tmp_path / "new")[1] is None
    with (
        closing(Evening(tmp_path / "new")) as restored,
        closing(Evening(in_format(1, tmp_path / "old"))) as upgraded,
    ):
        assert everything(restored) == everything(upgraded)


def test_only_its_owner_can_read_a_saved_file(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


def test_a_saved_file_is_sound_even_if_the_database_is_not(table, saved, tmp_path):
    before = everything(table)
    damage_database(table.folder, game=1, step=1)
    assert save_restore.save(table.folder, tmp_path / "mended").losses == []
    save_restore.restore(tmp_path / "mended", tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as restored:
        assert everything(restored) == before
    damage_both(table.folder, game=2, step=1)
    assert save_restore.save(table.folder, tmp_path / "less").losses == [
        "Game 2 could not be repaired."
    ]


@pytest.mark.parametrize("version", ["format 1", "the current format"])
@pytest.mark.parametrize("part", ["a game", "the settings"])
def test_a_damaged_file_is_not_restored(saved, target, version, part):
    good = (FORMATS / "1.sqlite3" if version == "format 1" else saved).read_bytes()
    if part == "a game":
        saved.write_bytes(good.replace(b'"names"', b'"nam\xffs"'))
    else:
        saved.write_bytes(good.replace(b"TABLE7", b"TABLE6").replace(b"FIXTURE", b"FIXT\xffRE"))
    before = contents(target)
    with pytest.raises(StorageError, match=r"saved is damaged.*Nothing was changed"):
        save_restore.restore(saved, target)
    assert contents(target) == before


def test_what_is_sound_in_a_damaged_file_can_be_salvaged(saved, target, tmp_path):
    (tmp_path / "worn").mkdir()
    worn = saved.rename(tmp_path / "worn" / FILE)
    damage_database(worn.parent, game=1, step=1)
    outcome, _ = save_restore.restore(worn, target, salvage=True)
    assert outcome.losses == ["Game 1 could not be repaired."]
    with closing(Evening(target)) as restored:
        assert [game.get("damaged") for game in history(restored)] == [None, None, True]


def test_a_restore_needs_room_for_one_copy(saved, target):
    before = size(target)
    with room_for(saved.stat().st_size):
        save_restore.restore(saved, target)
    assert size(target) - before <= saved.stat().st_size


def test_a_full_disk_is_named_and_nothing_is_changed(table, saved, target, tmp_path):
    before = contents(target)
    with room_for(saved.stat().st_size // 2):
        with pytest.raises(StorageError, match=f"Can't use {target}.*has room"):
            save_restore.restore(saved, target)
        with pytest.raises(StorageError, match=f"Can't use {target}.*has room"):
            save_restore.save(table.folder, target / "saved")
    assert contents(target) == before


def test_the_checkup_names_a_damaged_record(target):
    assert "sound" in save_restore.checkup(target)
    damage_database(target, game=3, step=1)
    with pytest.raises(StorageError, match="in game 3"):
        save_restore.checkup(target)
    Table(target).close()
    assert "sound" in save_restore.checkup(target)
