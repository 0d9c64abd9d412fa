"""Tests what one changed bit or a ruined file costs, as on a worn card."""

import errno
import os
import random
import shutil
import stat
from contextlib import closing
from pathlib import Path

import pytest

from companion.errors import StorageError
from companion.storage import mirror
from companion.storage.data_folder import FILE
from companion.storage.header import FORMAT
from companion.storage.text_copy import TextCopy
from companion.table import Table
from harness.service import eventually
from tests.storage.folders import as_killed, contents, everything, finish_games, history, notice
from tests.storage.tamper import damage_backup, damage_both, damage_database, flip
from tests.support.evening import Evening

FLIPS = int(os.environ.get("FLIPS", "12"))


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


def shelves(folder):
    return sorted(path.name for path in folder.glob("*-[0-9]*"))


@pytest.mark.slow
def test_no_flipped_bit_loses_or_changes_anything(table, tmp_path):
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
    for number in range(FLIPS):
        folder = shutil.copytree(killed, tmp_path / "flipped")
        files = sorted(folder.glob((FILE, FILE + "-wal", "backups/*")[number % 3]))
        (file,) = rng.choices(files, [file.stat().st_size for file in files])
        byte, bit = rng.randrange(file.stat().st_size), rng.randrange(8)
        flip(file, byte, bit)
        where = f"bit {bit} of byte {byte} of {file.name}"
        if file.name == FILE and is_newer(file):
            with pytest.raises(StorageError, match="newer version"):
                Table(folder)
            file.unlink()  # The manual gives this remedy.
        with closing(Evening(folder)) as worn:
            assert everything(worn) == before, where
            assert bool(notice(worn)) == bool(shelves(folder)), where
            worn.act("roll", total=7, id="a tap")
            worn.act("redo")
            worn.restart()
            assert worn.game["sevens"] == before["game"]["sevens"] + 1, where
            assert shelves(folder) in ([], ["damaged-1"]), where
            repairs += bool(notice(worn))
        shutil.rmtree(folder)
    assert repairs > FLIPS / 6


@pytest.mark.parametrize("checked_at_once", [True, False])
def test_reading_a_damaged_old_game_repairs_it_and_leaves_the_game_in_play(
    evening, checked_at_once, monkeypatch
):
    before = everything(evening)
    evening.close()
    damage_database(evening.folder, game=1, step=2)
    if not checked_at_once:
        monkeypatch.setattr(mirror, "_CHECKED_AT_ONCE", 0)
    start_again(evening)
    assert everything(evening) == before
    assert "repaired from the backups" in notice(evening)
    evening.real.set_setting(damage=None)
    evening.restart()
    assert (notice(evening), shelves(evening.folder)) == ("", ["damaged-1"])


def test_a_large_file_is_checked_while_play_goes_on(brisk, evening, monkeypatch):
    monkeypatch.setattr(mirror, "_CHECKED_AT_ONCE", 0)
    damage_database(evening.folder, game=1, step=2)
    evening.restart()
    assert "repaired" in eventually(lambda: notice(evening))


def test_a_tap_whose_stored_id_is_damaged_still_counts_once(evening, monkeypatch):
    monkeypatch.setattr(mirror, "_CHECKED_AT_ONCE", 0)
    evening.act("roll", total=7, id="a tap")
    evening.close()
    file = evening.folder / FILE
    flip(file, file.read_bytes().index(b" sent a tap") + 1)
    start_again(evening)
    evening.act("roll", total=7, id="a tap")
    assert evening.game["sevens"] == 6


@pytest.mark.parametrize("step", [0, 2, 5])
def test_a_game_that_is_damaged_in_every_copy_is_marked_and_costs_no_other(evening, step):
    before = everything(evening)
    damage_both(evening.folder, game=2, step=step)
    damaged = evening.real.history.game(2)
    assert (damaged["damaged"], damaged["game"], damaged["winners"]) == (True, None, [1])
    assert "Game 2 could not be repaired" in notice(evening)
    before["history"][2] = damaged
    assert everything(evening) == before
    evening.restart()
    assert (everything(evening), shelves(evening.folder)) == (before, ["damaged-1"])
    assert (evening.folder / "damaged-1" / "game-000002.txt").exists()
    evening.real.delete_game(2)
    assert [game["id"] for game in history(evening)] == [4, 3, 1]


def test_a_loss_is_told_through_later_repairs_until_someone_has_read_it(evening):
    def repair_after(damage, game):
        damage(evening.folder, game=game, step=2)
        evening.restart()
        return [notice(evening).count(f"Game {lost} could not be repaired") for lost in (2, 3)]

    assert repair_after(damage_both, game=2) == [1, 0]
    assert repair_after(damage_database, game=1) == [1, 0]
    assert repair_after(damage_both, game=3) == [1, 1]
    evening.real.set_setting(damage=None)
    assert repair_after(damage_database, game=1) == [0, 0]
    assert "repaired from the backups" in notice(evening)


def test_different_damage_in_each_copy_loses_nothing(evening):
    before = everything(evening)
    damage_database(evening.folder, game=2, step=1)
    damage_backup(evening.folder, game=2, line=4)
    evening.restart()
    assert everything(evening) == before


def test_a_running_table_has_a_third_copy_of_the_game_in_play(evening):
    before = everything(evening)
    damage_both(evening.folder, game=4, step=1)
    damage_database(evening.folder, game=1, step=1)
    assert everything(evening) == before
    evening.restart()
    assert everything(evening) == before


def test_the_game_in_play_goes_on_from_before_a_step_that_no_copy_has(evening):
    evening.close()
    damage_both(evening.folder, game=4, step=4)
    start_again(evening)
    assert evening.game["sevens"] == 3
    assert "gone back to an earlier moment" in notice(evening)
    evening.roll(7)
    evening.restart()
    assert (evening.game["sevens"], shelves(evening.folder)) == (4, ["damaged-1"])


def test_damage_to_the_game_in_play_while_it_is_played_does_not_stop_the_next_start(evening):
    damage_database(evening.folder, game=4, step=2)
    evening.act("win_hand", player=0)
    evening.act("end_game")
    before = everything(evening)
    for _ in range(3):
        evening.restart()
    assert (everything(evening), shelves(evening.folder)) == (before, ["damaged-1"])


@pytest.mark.parametrize(("copies", "code"), [(1, "TABLE7"), (2, None)])
def test_damaged_settings_do_not_stop_a_start(evening, copies, code):
    before = everything(evening)
    evening.close()
    for file in (evening.folder / FILE, TextCopy(evening.folder).file(0))[:copies]:
        file.write_bytes(file.read_bytes().replace(b"TABLE7", b"TABLE6"))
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
        lambda good: good[:4096] + b"\xff" * (len(good) - 4096),
        lambda good: good.replace(b'"names"', b'"nam\xffs"'),
        lambda good: good[:18] + b"\3" + good[19:],
        lambda good: good[:63] + b"\1" + good[64:],
    ],
    ids=["emptied", "junk", "cut off", "pages", "records", "marked read-only", "format number"],
)
def test_a_ruined_file_is_set_aside_and_built_again_from_the_backups(evening, spoil):
    before, epoch = everything(evening), evening.state["epoch"]
    evening.close()
    file = evening.folder / FILE
    file.write_bytes(spoiled := spoil(file.read_bytes()))
    start_again(evening)
    assert (evening.folder / "damaged-1" / FILE).read_bytes() == spoiled
    assert (everything(evening), evening.state["epoch"]) == (before, epoch + 1)
    evening.restart()
    assert "“damaged-1”" in notice(evening)


def test_a_ruined_file_with_no_backups_starts_afresh_and_says_so(evening):
    evening.close()
    (evening.folder / FILE).write_bytes(b"junk" * 3000)
    shutil.rmtree(evening.folder / "backups")
    start_again(evening)
    assert (evening.game, history(evening)) == (None, [])
    assert "starts afresh" in notice(evening)


def test_a_game_that_a_ruined_file_held_and_no_backup_does_is_named(evening):
    evening.close()
    (evening.folder / FILE).write_bytes(b"junk" * 3000)
    TextCopy(evening.folder).file(2).unlink()
    (evening.folder / "backups" / "2026.txt").write_text("A note is no game.\n")
    start_again(evening)
    assert "Game 2 could not be repaired." in notice(evening)
    assert [game.get("damaged") for game in history(evening)] == [None, None, True, None]


@pytest.mark.parametrize("refused", ["backups", "game-000002.txt"])
def test_no_game_is_given_up_while_its_backup_may_not_be_read(brisk, evening, monkeypatch, refused):
    def refusing(operation):
        def attempt(path, *arguments, **options):
            if refused in Path(path).parts:
                raise PermissionError(errno.EACCES, "Permission denied")
            return operation(path, *arguments, **options)

        return attempt

    before = everything(evening)
    evening.close()
    damage_database(evening.folder, game=2, step=1)
    with monkeypatch.context() as another_user_s:
        another_user_s.setattr(Path, "open", refusing(Path.open))
        another_user_s.setattr(os, "listdir", refusing(os.listdir))
        start_again(evening)
        assert shelves(evening.folder) == []
        assert "Let the table's user" in notice(evening, "disk")
    eventually(lambda: not notice(evening, "disk"))
    assert everything(evening) == before


def test_the_backups_of_another_table_are_not_mixed_into_a_game(evening, tmp_path):
    with closing(Evening(tmp_path / "other")) as other:
        other.start(4)
        other.roll(*[6] * 9)
    before = everything(evening)
    shutil.copy(TextCopy(other.folder).file(1), evening.folder / "backups")
    evening.restart()
    assert everything(evening) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: good[:-40],
        lambda good: good + bytes(500),
        lambda good: good + b"junk\n",
        lambda good: good.replace(b"Red", b"Rod", 1),
        lambda good: b"",
    ],
    ids=["torn", "zeros", "junk", "a name", "emptied"],
)
def test_a_backup_that_is_not_whole_is_written_again(evening, spoil):
    evening.close()
    for game in (1, 4):
        file = TextCopy(evening.folder).file(game)
        file.write_bytes(spoil(good := file.read_bytes()))
    start_again(evening)
    assert (file.read_bytes(), evening.state["notices"]) == (good, [])


def test_undoing_and_redoing_a_game_s_end_replaces_no_backup(table):
    finish_games(table, 3)
    before = contents(table.folder / "backups")
    for _ in range(5):
        table.act("undo")
        table.act("redo")
    after = contents(table.folder / "backups")
    assert all(after[file].startswith(content) for file, content in before.items())


def test_a_backup_that_does_not_read_back_never_takes_the_place_of_a_good_one(evening, monkeypatch):
    backups = TextCopy(evening.folder)
    before = contents(evening.folder / "backups")
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.pwrite(descriptor, b"?", 20))
    with pytest.raises(StorageError, match="does not read back"):
        backups.replace(1, list(backups.read(1).good.values())[:2])
    assert contents(evening.folder / "backups") == before


def test_only_their_owner_can_read_the_backups(evening):
    folder = evening.folder / "backups"
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
