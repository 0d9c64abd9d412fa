"""Tests saving a table to one file, and restoring it."""

import gzip
import json
import sqlite3
import stat
import zipfile
from contextlib import closing
from itertools import product
from pathlib import PureWindowsPath

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.errors import StorageError
from companion.server import exports
from companion.storage import database, offline
from companion.storage.folder import FILE
from tests.storage.folders import (
    FORMATS,
    as_killed,
    contents,
    everything,
    finish_games,
    history,
    in_format,
    notice,
    room_for,
)
from tests.storage.tamper import change, damage_database, ruin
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
    _, aside = offline.restore(saved, target)
    assert (aside / FILE).read_bytes() == before[target / FILE]
    with closing(Evening(target)) as restored:
        restored.act("roll", total=7, id="a tap")
        assert (everything(restored), restored.state["notices"]) == (everything(table), [])


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_backup_of_every_release_can_be_restored(tmp_path, version):
    assert offline.restore(FORMATS / f"{version}.sqlite3", tmp_path / "new") == ([], None)
    with (
        closing(Evening(tmp_path / "new")) as restored,
        closing(Evening(in_format(version, tmp_path / "old"))) as upgraded,
    ):
        assert everything(restored) == everything(upgraded)


def test_a_folder_in_which_no_table_has_run_is_not_called_damaged(tmp_path):
    with pytest.raises(StorageError, match="never run"):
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
    assert offline.save(table.folder, tmp_path / "whole") == []
    offline.restore(tmp_path / "whole", tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as restored:
        assert everything(restored) == before
    ruin(table.folder, game=2)
    assert offline.save(table.folder, tmp_path / "less") == ["Game 2 could not be repaired."]


@pytest.mark.parametrize("version", ["format 1", "the current format"])
@pytest.mark.parametrize("part", ["a game", "the settings"])
def test_a_damaged_file_is_not_restored(saved, target, version, part):
    good = (FORMATS / "1.sqlite3" if version == "format 1" else saved).read_bytes()
    if part == "a game":
        saved.write_bytes(good.replace(b'"names"', b'"nam\xffs"').replace(b"Red", b"Rod"))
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
        "Part of game 1 may be missing. Count the coins or the cards before you play on."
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


def test_what_is_not_a_backup_is_told_what_to_give(table, saved, target, tmp_path):
    brought = [table.folder]
    for content in [
        another_database(saved),
        zipped(saved, zipfile.ZIP_DEFLATED),
        zipped(saved, zipfile.ZIP_STORED),
        gzip.compress(saved.read_bytes()),
        exported(table),
        json.dumps(json.loads(exported(table)), indent=2).encode("utf-16"),
        b"",
        b"\xff\xd8\xff a photo",
    ]:
        brought.append(tmp_path / f"{len(brought)}.sqlite3")
        brought[-1].write_bytes(content)
    before = contents(target)
    for path, salvage in product(brought, (False, True)):
        with pytest.raises(StorageError, match=r"not a backup. Give the .*Nothing was changed"):
            offline.restore(path, target, salvage=salvage)
    assert contents(target) == before


def test_the_first_file_alone_is_refused_as_it_may_lack_the_last_games(table, target, tmp_path):
    finish_games(table, 1)
    table.restart()
    finish_games(table, 1)
    alone = (as_killed(table.folder, tmp_path / "off") / FILE).rename(tmp_path / FILE)
    before = contents(target)
    with pytest.raises(StorageError, match=r"can lack the last games.*companion backup --data"):
        offline.restore(alone, target)
    assert contents(target) == before
    offline.restore(alone, target, salvage=True)
    with closing(Evening(target)) as restored:
        assert (len(history(restored)), "last games may be" in notice(restored)) == (1, True)


@pytest.mark.parametrize(
    ("address", "kept"),
    [
        ("rtsp://admin:sesame@cam/stream", False),
        ("http://cam/video.cgi?user=a&pwd=sesame", False),
        ("rtsps://cam:7441/x7sesame", False),
        ("http://cam:8080/video", True),
    ],
)
def test_a_backup_leaves_out_a_stream_s_password_and_says_so(table, tmp_path, address, kept):
    table.real.set_setting(camera={"source": address, "record": True})
    file = tmp_path / "saved"
    said = CliRunner().invoke(main, ["backup", str(file), "--data", str(table.folder)]).output
    assert (b"sesame" in file.read_bytes(), "left out" in said) == (False, not kept)
    offline.restore(file, tmp_path / "new")
    camera = offline.peek_settings(tmp_path / "new")["camera"]
    assert camera == {"record": True} | ({"source": address} if kept else {})


def test_a_file_on_a_windows_network_drive_has_an_address_that_sqlite_opens(saved):
    """Here the path's first folder stands in for the host."""
    uri = PureWindowsPath(f"/{saved}").as_uri()
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(uri, uri=True)
    with closing(sqlite3.connect(database.address(uri, "mode=ro"), uri=True)) as db:
        assert db.execute("PRAGMA user_version").fetchall() == [(4,)]


def test_a_backup_can_have_any_name(table, saved, tmp_path):
    file = tmp_path / "Zoë’s 100% #1?.sqlite3"
    offline.save(table.folder, file)
    assert offline.restore(file, tmp_path / "new & old") == ([], None)


def test_a_newer_version_s_backup_is_refused(saved, target):
    change(saved, "PRAGMA user_version = 5")
    with pytest.raises(StorageError, match="newer version"):
        offline.restore(saved, target, salvage=True)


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
