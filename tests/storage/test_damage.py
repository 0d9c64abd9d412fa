"""Tests what one changed bit or a ruined file costs, as on a worn card."""

import errno
import random
import shutil
import stat
from contextlib import closing

import pytest

from companion.errors import StorageError
from companion.storage import checkup, pair
from companion.storage.database import Database
from companion.storage.folder import FILE, SPARE
from companion.storage.records import APPLIED, FORMAT, GAMES, HEAD, applied_key
from companion.table import Table
from harness.service import eventually
from tests.storage.folders import (
    as_killed,
    aside_folders,
    everything,
    finish_games,
    history,
    notice,
)
from tests.storage.tamper import (
    change,
    damage_both,
    damage_database,
    damage_record,
    damage_spare,
    flip,
    ruin,
)
from tests.support.evening import Evening


@pytest.fixture
def evening(table):
    """Plays three finished games, and five 7s in a fourth."""
    table.real.set_setting(code="TABLE7")
    finish_games(table, 3)
    table.start()
    table.roll_sevens(5)
    return table


def start_again(table):
    table.real = Table(table.folder)


def is_newer(file):
    return int.from_bytes(file.read_bytes()[60:64]) > FORMAT


@pytest.mark.parametrize("flips", [24, pytest.param(120, marks=pytest.mark.long)])
def test_no_flipped_bit_loses_or_changes_anything(table, tmp_path, flips):
    table.real.set_setting(code="TABLE7")
    finish_games(table, 3)
    table.real.delete_game(2)
    table.start(kind="tough_luck")
    table.act("declare_winner", player=0)
    table.start()
    table.roll(7, 5)
    table.restart()
    table.act("roll", total=7, id="a tap")
    table.sensor(after=20)
    table.roll(4, 7, 7)
    table.act("undo")
    table.real.delete_game(1)
    killed, before = as_killed(table.folder, tmp_path / "killed"), everything(table)
    rng, repairs = random.Random(16), 0
    for number in range(flips):
        folder = shutil.copytree(killed, tmp_path / "flipped")
        file = folder / (FILE, f"{FILE}-wal", SPARE, f"{SPARE}-wal")[number % 4]
        byte, bit = rng.randrange(file.stat().st_size), rng.randrange(8)
        flip(file, byte, bit)
        where = f"bit {bit} of byte {byte} of {file.name}"
        if file.name == FILE and is_newer(file):
            with pytest.raises(StorageError, match="newer version"):
                Table(folder)
            file.unlink()  # The manual gives this remedy.
        with closing(Evening(folder)) as worn:
            assert everything(worn) == before, where
            assert bool(notice(worn)) == bool(aside_folders(folder)), where
            worn.act("roll", total=7, id="a tap")
            worn.act("redo")
            worn.restart()
            assert worn.game["sevens"] == before["game"]["sevens"] + 1, where
            assert aside_folders(folder) in ([], ["damaged-1"]), where
            repairs += bool(notice(worn))
        shutil.rmtree(folder)
    assert repairs > flips / 12


@pytest.mark.parametrize("checked_at_once", [True, False])
def test_reading_a_damaged_old_game_repairs_it_and_leaves_the_game_in_play(
    evening, checked_at_once, monkeypatch
):
    before = everything(evening)
    evening.close()
    damage_database(evening.folder, game=1, step=2)
    if not checked_at_once:
        monkeypatch.setattr(pair, "CHECKED_AT_ONCE", 0)
    start_again(evening)
    assert everything(evening) == before
    assert "repaired from the spare copy" in notice(evening)
    evening.real.set_setting(damage=None)
    evening.restart()
    assert (notice(evening), aside_folders(evening.folder)) == ("", ["damaged-1"])


def test_a_large_file_is_checked_while_play_goes_on(brisk, evening, monkeypatch):
    monkeypatch.setattr(pair, "CHECKED_AT_ONCE", 0)
    damage_database(evening.folder, game=1, step=2)
    evening.restart()
    assert "repaired" in eventually(lambda: notice(evening))


def test_a_tap_whose_stored_id_is_damaged_still_counts_once(evening, monkeypatch):
    monkeypatch.setattr(pair, "CHECKED_AT_ONCE", 0)
    evening.act("roll", total=7, id="a tap")
    evening.close()
    key = applied_key("sent a tap")
    change(evening.folder / FILE, f"UPDATE {APPLIED} SET key = ? WHERE key = ?", key ^ 1, key)
    start_again(evening)
    evening.act("roll", total=7, id="a tap")
    assert evening.game["sevens"] == 6


def test_a_game_that_is_ruined_in_every_copy_is_marked_and_costs_no_other(evening):
    before = everything(evening)
    ruin(evening.folder, game=2)
    damaged = evening.real.history.game(2)
    assert (damaged["damaged"], damaged["game"], damaged["winners"]) == (True, None, [1])
    assert "Game 2 could not be repaired" in notice(evening)
    before["history"][2] = damaged
    assert everything(evening) == before
    evening.restart()
    assert (everything(evening), aside_folders(evening.folder)) == (before, ["damaged-1"])
    evening.real.delete_game(2)
    assert [game["id"] for game in history(evening)] == [4, 3, 1]


def test_a_finished_game_that_has_lost_its_win_keeps_its_result_and_its_rolls(evening):
    before = history(evening)[2]
    damage_both(evening.folder, game=2, step=5)
    evening.restart()
    after = history(evening)[2]
    assert (after["damaged"], after["winners"], after["rolls"]) == (True, [1], before["rolls"])


def test_a_setup_that_is_lost_in_both_files_costs_nothing(evening):
    before = everything(evening)
    damage_both(evening.folder, game=2, step=0)
    evening.restart()
    assert everything(evening) == before


def test_a_summary_that_is_lost_in_both_files_is_worked_out_again(evening):
    before = everything(evening)
    for name in (FILE, SPARE):
        damage_record(evening.folder / name, GAMES, 2)
    evening.restart()
    assert everything(evening) == before


def test_a_loss_is_told_through_later_repairs_until_someone_has_read_it(evening):
    def repair_after(damage, game):
        damage(evening.folder, game=game, step=2)
        evening.restart()
        return [notice(evening).count(f"Part of game {lost} may be missing") for lost in (2, 3)]

    assert repair_after(damage_both, game=2) == [1, 0]
    assert repair_after(damage_database, game=1) == [1, 0]
    assert repair_after(damage_both, game=3) == [1, 1]
    evening.real.set_setting(damage=None)
    assert repair_after(damage_database, game=1) == [0, 0]
    assert "repaired from the spare copy" in notice(evening)


def test_different_damage_in_each_copy_loses_nothing(evening):
    before = everything(evening)
    damage_database(evening.folder, game=2, step=1)
    damage_spare(evening.folder, game=2, step=4)
    evening.restart()
    assert everything(evening) == before


def test_a_running_app_has_a_third_copy_of_the_game_in_play(evening):
    before = everything(evening)
    damage_both(evening.folder, game=4, step=1)
    damage_database(evening.folder, game=1, step=1)
    assert everything(evening) == before
    evening.restart()
    assert everything(evening) == before


@pytest.mark.parametrize("step", [2, 5])
def test_an_edit_that_no_copy_has_takes_no_other_with_it(evening, step):
    evening.close()
    damage_both(evening.folder, game=4, step=step)
    start_again(evening)
    assert evening.rolls("roll_id") == [id for id in range(1, 6) if id != step]
    assert "Part of game 4 may be missing" in notice(evening)
    assert history(evening)[0]["points"] == evening.cents == [115] * 3
    evening.roll(7)
    evening.restart()
    assert (evening.game["sevens"], aside_folders(evening.folder)) == (5, ["damaged-1"])


def test_damage_to_the_game_in_play_while_it_is_played_does_not_stop_the_next_start(evening):
    damage_database(evening.folder, game=4, step=2)
    evening.act("win_hand", player=0)
    evening.act("end_game")
    before = everything(evening)
    for _ in range(3):
        evening.restart()
    assert (everything(evening), aside_folders(evening.folder)) == (before, ["damaged-1"])


@pytest.mark.parametrize(("copies", "code"), [(1, "TABLE7"), (2, None)])
def test_damaged_settings_do_not_stop_a_start(evening, copies, code):
    before = everything(evening)
    evening.close()
    for name in (FILE, SPARE)[:copies]:
        damage_record(evening.folder / name, GAMES, HEAD)
    start_again(evening)
    assert everything(evening) == before | {"code": code}
    assert ("settings were lost" in notice(evening)) == (code is None)


def test_an_early_bit_of_the_write_ahead_log_loses_no_game(table, tmp_path):
    table.restart()
    for _ in range(4):
        table.start()
        table.act("end_game")
    folder = as_killed(table.folder, tmp_path / "killed")
    flip(folder / f"{FILE}-wal", 100)
    with closing(Evening(folder)) as worn:
        assert everything(worn) == everything(table)
        assert "repaired" in notice(worn)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: b"",
        lambda good: b"junk" * 3000,
        lambda good: good[: len(good) // 2],
        lambda good: good[:1024] + b"\xff" * (len(good) - 1024),
        lambda good: good.replace(b'"phase"', b'"pha\xffe"'),
        lambda good: good.replace(b"value BLOB", b"valve BLOB"),
        lambda good: good[:18] + b"\3" + good[19:],
        lambda good: good[:63] + b"\1" + good[64:],
    ],
    ids=[
        "emptied",
        "junk",
        "cut off",
        "pages",
        "records",
        "schema",
        "marked read-only",
        "format number",
    ],
)
def test_a_ruined_file_is_set_aside_and_built_again_from_the_spare(evening, spoil):
    before, epoch = everything(evening), evening.state["epoch"]
    evening.close()
    file = evening.folder / FILE
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    start_again(evening)
    assert (evening.folder / "damaged-1" / FILE).read_bytes() == spoiled
    assert (everything(evening), evening.state["epoch"]) == (before, epoch + 1)
    evening.restart()
    assert "“damaged-1”" in notice(evening)


def test_a_ruined_file_with_no_spare_starts_afresh_and_says_so(evening):
    evening.close()
    (evening.folder / FILE).write_bytes(b"junk" * 3000)
    (evening.folder / SPARE).unlink()
    start_again(evening)
    assert (evening.game, history(evening)) == (None, [])
    assert "starts afresh" in notice(evening)


def test_a_game_that_neither_file_has_is_named(evening):
    evening.close()
    (evening.folder / FILE).write_bytes(b"junk" * 3000)
    ruin_spare = (
        f"UPDATE {GAMES} SET value = 0 WHERE abs(key) = 2",
        "UPDATE edits SET value = 0 WHERE key / 1000000000 = 2",
    )
    for statement in ruin_spare:
        change(evening.folder / SPARE, statement)
    start_again(evening)
    assert "Game 2 could not be repaired." in notice(evening)
    assert [game.get("damaged") for game in history(evening)] == [None, None, True, None]


def test_no_game_is_given_up_while_the_spare_may_not_be_read(brisk, evening, monkeypatch):
    def refusing(path, reading=Database.reading):
        if path.name == SPARE:
            raise PermissionError(errno.EACCES, "Permission denied")
        return reading(path)

    before = everything(evening)
    evening.close()
    damage_database(evening.folder, game=2, step=1)
    with monkeypatch.context() as another_user_s:
        another_user_s.setattr(Database, "reading", refusing)
        start_again(evening)
        assert aside_folders(evening.folder) == []
        assert "Let the app's user" in notice(evening, "disk")
    eventually(lambda: not notice(evening, "disk"))
    assert everything(evening) == before


def test_the_spare_of_another_folder_is_set_aside_and_not_mixed_in(evening, tmp_path):
    with closing(Evening(tmp_path / "other")) as other:
        finish_games(other, 6)
    before = everything(evening)
    evening.close()
    shutil.copy(other.folder / SPARE, evening.folder)
    start_again(evening)
    assert everything(evening) == before
    assert (evening.folder / "replaced-1" / SPARE).exists()


@pytest.mark.parametrize("checked_at_once", [10**9, 0])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda good, old: good[:-1500],
        lambda good, old: good.replace(b"Red", b"Rod"),
        lambda good, old: b"",
        lambda good, old: old,
    ],
    ids=["cut off", "a name", "emptied", "behind"],
)
def test_a_spare_that_is_not_whole_is_written_again(
    brisk, evening, monkeypatch, spoil, checked_at_once
):
    monkeypatch.setattr(pair, "CHECKED_AT_ONCE", checked_at_once)
    file = evening.folder / SPARE
    evening.close()
    old = file.read_bytes()
    start_again(evening)
    evening.roll(7)
    before = everything(evening)
    evening.close()
    file.write_bytes(spoil(file.read_bytes(), old))
    inode = file.stat().st_ino
    start_again(evening)
    eventually(lambda: file.stat().st_ino != inode)
    assert evening.state["notices"] == []
    evening.close()
    (evening.folder / FILE).unlink()
    start_again(evening)
    assert everything(evening) == before


def test_a_spare_that_does_not_read_back_never_takes_the_place_of_the_old(evening, monkeypatch):
    def miswritten(new, db, become=Database.become):
        become(new, db)
        new.query("DELETE FROM edits WHERE key = 1000000002")
        new.connection.commit()

    evening.close()
    damage_spare(evening.folder, game=2, step=1)
    monkeypatch.setattr(Database, "become", miswritten)
    start_again(evening)
    assert "spare copy is not" in notice(evening, "backup")
    assert change(evening.folder / SPARE, "SELECT 1 FROM edits WHERE key = 1000000002")


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o755, 0o600), (0o750, 0o640)])
def test_a_group_can_read_the_code_only_in_a_folder_that_is_shared_with_it_alone(
    tmp_path, folder_mode, file_mode
):
    tmp_path.chmod(folder_mode)
    with closing(Evening(tmp_path)) as table:
        for _ in range(2):
            table.real.set_setting(code="TABLE7")
            files = list(tmp_path.glob("*.sqlite3*"))
            assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {file_mode}
            assert len(files) == 6
            table.restart()


def test_the_checkup_names_a_damaged_record(evening):
    assert "sound" in checkup(evening.folder)
    damage_database(evening.folder, game=3, step=1)
    with pytest.raises(StorageError, match="in game 3"):
        checkup(evening.folder)
    evening.restart()
    assert "sound" in checkup(evening.folder)
