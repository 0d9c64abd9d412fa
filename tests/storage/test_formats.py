"""Tests files that other versions wrote."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from companion.errors import StorageError
from companion.storage import checkup, peek_settings, restore, save
from companion.storage.data_folder import FILE
from companion.storage.header import FORMAT
from companion.table import Table
from harness.service import eventually
from tests.storage.folders import (
    FORMATS,
    as_killed,
    contents,
    everything,
    history,
    in_format,
    notice,
    room_for,
)
from tests.support.evening import Evening


def within(old, new):
    """Later versions may add fields."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def change(file, *statements):
    with closing(sqlite3.connect(file)) as db, db:
        for statement in statements:
            db.execute(statement)


@pytest.fixture
def upgraded(tmp_path):
    with closing(Evening(in_format(1, tmp_path / "undisturbed"))) as table:
        return everything(table)


@pytest.fixture
def old(tmp_path):
    """Makes a folder of format 1, with two backups."""
    folder = in_format(1, tmp_path / "old")
    (folder / "backups").mkdir()
    for number in (1, 2):
        shutil.copy(folder / FILE, folder / "backups" / f"backup-{number:06}.sqlite3")
    return folder


@pytest.mark.parametrize("version", [1, 2])
def test_every_released_format_opens_whole(tmp_path, version):
    stored = json.loads((FORMATS / f"{version}.json").read_text())
    if version == 1:
        # It was stopped in its first hand, which format 1 took for a win for both players.
        (stopped,) = (game for game in stored if game["game"].get("ended_by") == "stopped")
        stopped["winners"] = []
    with closing(Evening(in_format(version, tmp_path))) as table:
        assert within(stored, history(table))
        assert (table.real.get_setting("code"), table.state["notices"]) == ("FIXTURE", [])
        table.act("roll", total=7, id="a tap")
        table.act("redo")
        table.act("answer", question=table.questions[0]["id"], total=7)
        assert table.game["sevens"] == 3
        while table.state["undo"]:
            table.act("undo")
        assert table.cents == [125] * 3


@pytest.mark.parametrize("version", [FORMAT + 1, FORMAT + 4, 99])
def test_a_newer_version_s_file_is_refused_and_left_untouched(tmp_path, version):
    Table(tmp_path).close()
    change(tmp_path / FILE, f"PRAGMA user_version = {version}")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="newer version"):
        Table(tmp_path)
    assert contents(tmp_path) == before


def test_format_2_gets_the_new_number_and_summaries_and_keeps_every_record(tmp_path):
    def stored(sql):
        with closing(sqlite3.connect(tmp_path / FILE)) as db:
            return db.execute(sql).fetchall()

    in_format(2, tmp_path)
    before = stored("SELECT * FROM records WHERE game > 0")
    with closing(Evening(tmp_path)) as table:
        assert table.real.history.summaries()[0].keys() > table.real._store.position.summary.keys()
    assert stored("SELECT * FROM records WHERE game > 0") == before
    assert stored("PRAGMA user_version") == [(3,)]


def test_format_2_on_a_full_disk_shows_every_game_and_is_upgraded_later(brisk, tmp_path):
    with closing(Evening(in_format(2, tmp_path / "roomy"))) as table:
        before = everything(table)
    folder = in_format(2, tmp_path / "full")
    with room_for(0):
        table = Evening(folder)
        assert (everything(table), "disk is full" in notice(table, "disk")) == (before, True)
    with closing(table):
        eventually(lambda: not table.state["notices"])
        assert everything(table) == before


def test_a_ruined_file_of_format_1_comes_from_its_backups(old, upgraded):
    (old / FILE).write_bytes(b"junk" * 3000)
    with closing(Evening(old)) as table:
        assert everything(table) == upgraded
        assert "since the last backup may be missing" in notice(table)


def test_a_folder_of_format_1_is_saved_and_checked_without_an_upgrade(old, upgraded, tmp_path):
    before = contents(old)
    assert (peek_settings(old)["code"], "sound" in checkup(old)) == ("FIXTURE", True)
    assert save(old, tmp_path / "saved").losses == []
    assert contents(old) == before
    restore(tmp_path / "saved", tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as table:
        assert everything(table) == upgraded


def test_an_upgrade_keeps_the_old_files_and_backs_up_every_game(old, upgraded):
    before = {file.relative_to(old): content for file, content in contents(old).items()}
    Table(old).close()
    assert before == {file: (old / "upgraded-1" / file).read_bytes() for file in before}
    (old / FILE).unlink()
    with closing(Evening(old)) as table:
        assert everything(table) == upgraded


@pytest.mark.slow
def test_a_kill_at_any_point_of_an_upgrade_loses_nothing(old, upgraded, tmp_path, monkeypatch):
    with closing(sqlite3.connect(old / FILE)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("""REPLACE INTO settings VALUES ('code', CAST('"IN THE LOG"' AS BLOB))""")
        db.commit()
        folder = as_killed(old, tmp_path / "with a log")
    numbers, moments = count(), []

    def watched(operation):
        def copy_first(*arguments, **options):
            moments.append(as_killed(folder, tmp_path / str(next(numbers))))
            return operation(*arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("rename", "replace", "mkdir", "rmdir", "unlink", "touch"):
            patch.setattr(Path, name, watched(getattr(Path, name)))
        Table(folder).close()
    assert len(moments) > 20
    for moment in moments:
        with closing(Evening(moment)) as table:
            assert everything(table) == upgraded | {"code": "IN THE LOG"}
            assert table.state["notices"] == []


def test_a_disk_too_full_for_an_upgrade_still_shows_every_game(old, upgraded):
    with room_for(0), closing(Evening(old)) as table:
        assert everything(table) == upgraded
        assert "disk is full" in notice(table, "disk")
    assert (old / FILE).read_bytes() == (FORMATS / "1.sqlite3").read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET head = X'7bff7d' WHERE game = 5 AND step = 1",
        "UPDATE log SET added = X'5b' WHERE game = 1 AND step = 2",
        "UPDATE games SET kind = 'pacarey' WHERE id = 1",
        "UPDATE settings SET value = X'22ff22' WHERE name = 'code'",
    ],
)
def test_damage_in_format_1_is_mended_from_the_newest_backup_without_it(old, upgraded, damage):
    for file in (old / FILE, old / "backups" / "backup-000002.sqlite3"):
        change(file, damage)
    with closing(Evening(old)) as table:
        assert everything(table) == upgraded
        assert "repaired" in notice(table)


def test_games_that_a_database_of_format_1_has_lost_come_from_its_backup(old, upgraded):
    change(
        old / FILE,
        "DELETE FROM log WHERE game > 1",
        "DELETE FROM games WHERE id > 1",
        "UPDATE sqlite_sequence SET seq = 1",
    )
    with closing(Evening(old)) as table:
        assert everything(table) == upgraded
        assert "repaired" in notice(table)


def test_a_game_that_was_deleted_in_format_1_does_not_come_back(old):
    change(old / FILE, "DELETE FROM log WHERE game = 5", "DELETE FROM games WHERE id = 5")
    with closing(Evening(old)) as table:
        assert (table.game, table.state["notices"]) == (None, [])
        table.start()
        assert [game["id"] for game in history(table)] == [6, 4, 3, 2, 1]
