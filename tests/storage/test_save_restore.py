"""Tests saving a table to one file, and restoring it."""

import gzip
import json
import sqlite3
import stat
import zipfile
from contextlib import closing
from itertools import product

import pytest

from companion.errors import StorageError
from companion.server import exports
from companion.storage import offline
from companion.storage.data_folder import FILE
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
    offline.save(table.folder, tmp_path / "saved")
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
    _, shelf = offline.restore(saved, target)
    assert (shelf / FILE).read_bytes() == before[target / FILE]
    with closing(Evening(target)) as restored:
        restored.act("roll", total=7, id="a tap")
        assert (everything(restored), restored.state["notices"]) == (everything(table), [])


def test_a_saved_file_of_format_1_can_be_restored(tmp_path):
    assert offline.restore(FORMATS / "1.sqlite3", tmp_path / "new")[1] is None
    with (
        closing(Evening(tmp_path / "new")) as restored,
        closing(Evening(in_format(1, tmp_path / "old"))) as upgraded,
    ):
        assert everything(restored) == everything(upgraded)


def test_a_folder_in_which_no_table_has_run_is_not_called_damaged(tmp_path):
    with pytest.raises(StorageError, match="No table has run"):
        offline.save(tmp_path / "mistyped", tmp_path / "saved")


def test_a_saved_file_that_is_kept_in_the_data_folder_is_left_alone(table, saved):
    (table.folder / "mine").mkdir()
    kept = saved.rename(table.folder / "mine" / "new.sqlite3")
    finish_games(table, 1)
    before = everything(table)
    table.restart()
    assert (everything(table), kept.exists()) == (before, True)


def test_only_its_owner_can_read_a_saved_file(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


def test_a_saved_file_is_sound_even_if_the_database_is_not(table, saved, tmp_path):
    before = everything(table)
    damage_database(table.folder, game=1, step=1)
    assert offline.save(table.folder, tmp_path / "mended").losses == []
    offline.restore(tmp_path / "mended", tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as restored:
        assert everything(restored) == before
    damage_both(table.folder, game=2, step=1)
    assert offline.save(table.folder, tmp_path / "less").losses == ["Game 2 could not be repaired."]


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
        offline.restore(saved, target)
    assert contents(target) == before


def test_what_is_sound_in_a_damaged_file_can_be_salvaged(saved, target, tmp_path):
    (tmp_path / "worn").mkdir()
    worn = saved.rename(tmp_path / "worn" / FILE)
    damage_database(worn.parent, game=1, step=1)
    said, _ = offline.restore(worn, target, salvage=True)
    assert said == [
        f"{FILE} is damaged, in game 1.",
        "Game 1 could not be repaired.",
        "The history marks each damaged game.",
    ]
    with closing(Evening(target)) as restored:
        assert [game.get("damaged") for game in history(restored)] == [None, None, True]


def zipped(saved, method):
    with zipfile.ZipFile(file := saved.with_name("brought"), "w", method) as archive:
        archive.write(saved, saved.name)
    return file.read_bytes()


def another_database(saved):
    with closing(sqlite3.connect(file := saved.with_name("brought"))) as db:
        db.execute("CREATE TABLE recipes (name)")
    return file.read_bytes()


def exported(table):
    return b"".join(exports.games_json(table.real.history.every_game()))


def test_what_is_not_a_backup_is_called_what_it_is(table, saved, target, tmp_path):
    brought = {
        table.folder: "a table's data folder",
        table.folder / "backups": "a folder",
        table.folder / "backups" / "game-000001.txt": "one file of a data folder",
    }
    for content, name in [
        (another_database(saved), "another program's database"),
        (zipped(saved, zipfile.ZIP_DEFLATED), "a ZIP archive"),
        (zipped(saved, zipfile.ZIP_STORED), "a ZIP archive"),
        (gzip.compress(saved.read_bytes()), "a compressed archive"),
        (exported(table), "JSON"),
        (json.dumps(json.loads(exported(table)), indent=2).encode("utf-16"), "JSON"),
        (exports.results_csv(table.real.history.summaries()), "a CSV export"),
        (b"", "empty"),
        (b"\xff\xd8\xff a photo", "not a backup"),
    ]:
        (file := tmp_path / f"{len(brought)}.sqlite3").write_bytes(content)
        brought[file] = name
    before = contents(target)
    for (path, name), salvage in product(brought.items(), (False, True)):
        with pytest.raises(StorageError, match=f" is {name}.*Nothing was changed") as refusal:
            offline.restore(path, target, salvage=salvage)
        assert "damaged" not in str(refusal.value) or name == "not a backup"
    assert contents(target) == before


def test_a_restore_needs_room_for_one_copy(saved, target):
    before = size(target)
    with room_for(saved.stat().st_size):
        offline.restore(saved, target)
    assert size(target) - before <= saved.stat().st_size


def test_a_full_disk_is_named_and_nothing_is_changed(table, saved, target, tmp_path):
    before = contents(target)
    with room_for(saved.stat().st_size // 2):
        with pytest.raises(StorageError, match=f"Can't use {target}.*has room"):
            offline.restore(saved, target)
        with pytest.raises(StorageError, match=f"Can't use {target}.*has room"):
            offline.save(table.folder, target / "saved")
    assert contents(target) == before


def test_the_checkup_names_a_damaged_record(target):
    assert "sound" in offline.checkup(target)
    damage_database(target, game=3, step=1)
    with pytest.raises(StorageError, match="in game 3"):
        offline.checkup(target)
    Table(target).close()
    assert "sound" in offline.checkup(target)
