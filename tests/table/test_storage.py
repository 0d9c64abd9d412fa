import json
import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from companion.errors import IllegalError, StaleError, StorageError
from companion.table import Table, backups, database
from harness.service import eventually
from tests.support.evening import Evening

FORMATS = Path(__file__).with_name("formats")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def finish_a_game(table):
    before = backups.backups_in(table.folder)
    table.start()
    table.act("end_game")
    eventually(lambda: backups.backups_in(table.folder) != before)


def test_a_restart_resumes_the_game_with_its_undo_and_redo(table):
    table.start()
    table.roll(7, 7, 7)
    table.act("undo")
    before = table.state
    table.restart()
    assert table.state["epoch"] == before["epoch"] + 1
    assert [table.state[k] for k in ("game", "undo", "redo")] == [before["game"], "a 7", "a 7"]


def test_an_id_counts_once_through_an_undo_a_restart_and_a_new_game(table):
    table.start()
    table.act("roll", total=7, id="tap")
    table.act("undo")
    table.restart()
    table.start()
    table.act("roll", total=7, id="tap", game=1, revision=0)
    assert table.game["rolls"] == 0


def test_a_refusal_does_not_use_up_its_id(table):
    table.start()
    with pytest.raises(StaleError):
        table.act("roll", total=7, id="tap", revision=9)
    table.act("roll", total=7, id="tap", game=1, revision=0)
    assert table.game["rolls"] == 1


def test_a_new_action_ends_the_chance_to_redo_and_ids_are_not_reused(table):
    table.start()
    table.roll(7)
    table.act("undo")
    table.roll(5)
    assert table.rolls("roll_id") == [2]
    with pytest.raises(IllegalError, match="nothing to redo"):
        table.act("redo")


def test_a_clock_that_jumps_changes_no_order_and_no_result(table, monkeypatch):
    for date in (2e9, 1e3, 1e9):
        monkeypatch.setattr(time, "time", lambda date=date: date)
        table.start()
    table.act("start_hand")
    table.sensor(3, 4)
    monkeypatch.setattr(time, "time", lambda: 5.0)
    table.sensor(3, 4, source="tray", after=1)
    table.time = -1000
    table.restart()
    table.sensor(3, 4, source="tray", after=0)
    assert table.game["sevens"] == 2
    assert [game["id"] for game in table.real.history.summaries()] == [3, 2, 1]


def test_another_evening_s_game_is_idle_until_it_is_played_on(table):
    table.start()
    table.wait(7 * 3600)
    eventually(lambda: table.state["idle"])
    table.roll(7)
    assert not table.state["idle"]


def test_a_write_ahead_log_cut_off_anywhere_opens_to_a_true_earlier_state(table, tmp_path):
    table.start()
    table.restart()
    states = [table.game]
    for total in (7, 5, 7, 7, 9, 7, 4, 7):
        table.roll(total)
        states.append(table.game)
    file, log = ((table.folder / (database.FILE + end)).read_bytes() for end in ("", "-wal"))
    reached = []
    for length in sorted([0, len(log), *random.Random(1).sample(range(len(log)), 60)]):
        folder = tmp_path / str(length)
        folder.mkdir(exist_ok=True)
        (folder / database.FILE).write_bytes(file)
        (folder / f"{database.FILE}-wal").write_bytes(log[:length])
        with closing(Evening(folder)) as reopened:
            assert reopened.state["notices"] == []
            reached.append(states.index(reopened.game))
    assert reached == sorted(reached)
    assert (reached[0], reached[-1]) == (0, 8)


def test_a_few_backups_are_kept(table):
    for _ in range(backups.KEPT + 2):
        finish_a_game(table)
    eventually(lambda: len(backups.backups_in(table.folder)) == backups.KEPT)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: b"",
        lambda good: b"junk" * 3000,
        lambda good: good[: len(good) // 2],
        lambda good: good[:4096] + b"\xff" * (len(good) - 4096),
        lambda good: good.replace(b'"names"', b'"nam\xffs"'),
    ],
    ids=["emptied", "overwritten", "cut off", "pages spoiled", "a record spoiled"],
)
def test_a_damaged_file_is_set_aside_and_the_latest_good_backup_takes_its_place(table, spoil):
    finish_a_game(table)
    finish_a_game(table)
    epoch = table.state["epoch"]
    table.close()
    file = table.folder / database.FILE
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    backups.backups_in(table.folder)[0].write_bytes(b"junk")
    table.real = Table(table.folder)
    assert (table.folder / "damaged-1" / database.FILE).read_bytes() == spoiled
    assert (table.game["id"], table.state["epoch"]) == (1, epoch + 1)
    table.restart()
    assert "backup has taken its place" in table.state["notices"][0]["text"]


def test_a_second_table_on_one_folder_is_refused(table):
    with pytest.raises(StorageError, match="already running"):
        Table(table.folder)
    table.start()
    assert table.game["id"] == 1


def test_a_newer_version_s_file_is_refused_and_left_untouched(tmp_path):
    Table(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / database.FILE)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
    before = contents(tmp_path)
    with pytest.raises(StorageError, match="newer version"):
        Table(tmp_path)
    assert contents(tmp_path) == before


def within(old, new):
    """Later versions may add fields."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.mark.parametrize("version", range(1, database.FORMAT + 1))
def test_every_released_format_opens_whole(tmp_path, version):
    shutil.copy(FORMATS / f"{version}.sqlite3", tmp_path / database.FILE)
    with closing(Evening(tmp_path)) as table:
        games = json.loads(msgspec.json.encode(list(table.real.history.every_game())))
        assert within(json.loads((FORMATS / f"{version}.json").read_text()), games)
        assert table.real.recall("code") == "FIXTURE"
        table.act("roll", total=7, id="a tap")
        table.act("redo")
        table.act("answer", question=table.questions[0]["id"], total=7)
        assert table.game["sevens"] == 3
        while table.state["undo"]:
            table.act("undo")
        assert table.cents == [125] * 3
