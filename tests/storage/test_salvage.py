"""Tests whole blocks that are lost, and files that are cut off: nothing goes missing in silence."""

import errno
import io
import os
import random
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.errors import StorageError
from companion.storage import restore, save
from companion.storage.carving import PAGE
from companion.storage.data_folder import FILE
from companion.storage.text_copy import TextCopy
from tests.released.stored_games import SHOWN, assert_shows, unpack
from tests.storage.folders import everything, finish_games, history, notice
from tests.storage.tamper import damage_both, zero, zero_steps
from tests.support.evening import Evening

PLACES = int(os.environ.get("PLACES", "4"))
LONG = 3
"""The game with this id has 100 rolls."""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Gives a stopped table's folder with a backup file in it, and all that the table showed."""
    with closing(Evening(tmp_path_factory.mktemp("played"))) as table:
        finish_games(table, 2)
        table.start()
        table.roll(*[5, 7, 9, 4, 8, 6, 10, 3, 11, 6] * 9, 5, 6, 8, 9, 4, 5, 6, 8, 9)
        table.act("insert_roll", after_roll_id=0, total=7)  # This record is longer than a page.
        finish_games(table, 2)
        table.real.reopen(LONG)
        table.real.set_setting(code="TABLE7")
        save(table.folder, table.folder / "saved")
        return table.folder, everything(table)


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "worn")


def salvage(file, target):
    result = CliRunner().invoke(main, ["restore", str(file), "--data", str(target), "--salvage"])
    assert result.exit_code == 0, result.output
    return result.output


def test_different_bad_blocks_in_each_copy_cost_no_roll(played, folder):
    zero_steps(folder / FILE, LONG, 10, 11, whole_pages=True)
    zero_steps(TextCopy(folder).file(LONG), LONG, 58, 60)
    with closing(Evening(folder)) as table:
        assert (len(table.rolls()), everything(table)) == (100, played[1])
        assert "It has been repaired" in notice(table)


def test_a_record_that_a_bad_block_has_joined_to_its_neighbour_is_sound(played, folder):
    (folder / FILE).unlink()
    file = TextCopy(folder).file(LONG)
    file.write_bytes(file.read_bytes().replace(b"\n", b"\0", 50))
    with closing(Evening(folder)) as table:
        assert everything(table) == played[1]


def test_a_block_that_the_disk_refuses_costs_only_its_own_records(folder, monkeypatch):
    backup, real_open = TextCopy(folder).file(LONG), Path.open
    whole = TextCopy(folder).read(LONG).good

    class Worn(io.FileIO):
        def read(self, size=-1):
            if size < 0 or self.tell() == 3 * PAGE:
                raise OSError(errno.EIO, "Input/output error")
            return super().read(size)

    monkeypatch.setattr(
        Path,
        "open",
        lambda path, *a, **k: Worn(path) if path == backup else real_open(path, *a, **k),
    )
    lost = whole.keys() - TextCopy(folder).read(LONG).good.keys()
    assert sorted(lost) == list(range(min(lost), max(lost) + 1))
    assert sum(len(whole[step]) for step in sorted(lost)[1:-1]) < PAGE


@pytest.mark.parametrize("page", [0, 1, 2, 3], ids=["schema", "records", "index", "summaries"])
def test_a_file_that_has_lost_a_root_page_still_gives_every_roll(played, folder, tmp_path, page):
    zero(folder / "saved", page * PAGE, PAGE)
    salvage(folder / "saved", tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as table:
        found = [{k: v for k, v in game.items() if k != "damaged"} for game in history(table)]
        assert (found, table.real.get_setting("code")) == (played[1]["history"], "TABLE7")


def test_salvage_names_a_game_that_has_gone_back_and_marks_it_for_good(folder, tmp_path):
    zero_steps(folder / "saved", LONG, 9, 10)
    said = salvage(folder / "saved", tmp_path / "new")
    assert "Game 3 has gone back to an earlier moment, with 8 rolls and no winner." in said
    with closing(Evening(tmp_path / "new")) as table:
        assert notice(table) in said
        table.roll(7)
        save(table.folder, tmp_path / "again")
    assert restore(tmp_path / "again", tmp_path / "new")[0] == []
    with closing(Evening(tmp_path / "new")) as table:
        assert [game["id"] for game in history(table) if game.get("damaged")] == [LONG]
        assert len(table.rolls()) == 9


def test_salvage_names_a_lost_win_and_a_lost_code(folder, tmp_path):
    file = folder / "saved"
    zero_steps(file, 5, 5, 5)
    file.write_bytes(file.read_bytes().replace(b"TABLE7", bytes(6)))
    said = salvage(file, tmp_path / "new")
    assert "Game 5 could not be repaired. The settings were lost, with the table code." in said
    with closing(Evening(tmp_path / "new")) as table:
        assert [history(table)[0][field] for field in ("damaged", "winners")] == [True, [1]]


def test_a_file_that_is_cut_off_is_refused_but_can_be_salvaged(played, folder, tmp_path):
    file = folder / "saved"
    os.truncate(file, file.read_bytes().index(b'{"game":3,"step":50,') // PAGE * PAGE)
    rolls = file.read_bytes().count(b'{"game":3,"step":') - 1
    assert rolls > 40
    with pytest.raises(StorageError, match=r"it is cut off.*--salvage"):
        restore(file, tmp_path / "new")
    said = salvage(file, tmp_path / "new")
    assert re.search(rf"Game 3 .* {rolls} rolls.* Games 1, 2 could not be repaired", said)
    with closing(Evening(tmp_path / "new")) as table:
        assert history(table)[:2] == played[1]["history"][:2]
        assert (len(table.rolls()), table.real.get_setting("code")) == (rolls, "TABLE7")


def test_a_file_of_format_1_that_is_cut_off_gives_its_early_games(tmp_path):
    file = unpack(1, tmp_path / "old") / FILE
    os.truncate(file, file.stat().st_size // 2)
    said = salvage(file, tmp_path / "new")
    with closing(Evening(tmp_path / "new")) as table:
        found = {game["id"]: game for game in history(table)}
    whole = [
        then
        for then in SHOWN[1]
        if not found.get(then["history"]["id"], {"damaged": 1}).get("damaged")
    ]
    assert len(whole) >= 10
    assert f"Any game after game {max(found)} is lost" in said
    for then in whole:
        assert_shows(then["history"], found[then["history"]["id"]])


def test_a_reopened_game_that_has_lost_a_step_goes_on_from_before_it(folder):
    damage_both(folder, LONG, 20)
    with closing(Evening(folder)) as table:
        assert (table.game["id"], len(table.rolls())) == (LONG, 19)
        assert "Game 3 has gone back" in notice(table)


def test_old_steps_are_not_mixed_in_if_the_plug_is_pulled_as_a_repair_ends(folder):
    damage_both(folder, LONG, 20)
    old = TextCopy(folder).file(LONG).read_bytes()
    with closing(Evening(folder)) as table:
        table.roll(7)
        before = everything(table)
    TextCopy(folder).file(LONG).write_bytes(old)
    with closing(Evening(folder)) as table:
        assert everything(table) == before


def cut(file, place):
    os.truncate(file, place)


def lose_a_page(file, place):
    zero(file, place // PAGE * PAGE, PAGE)


def lose_a_sector(file, place):
    zero(file, place // 512 * 512, 512)


@pytest.mark.parametrize("name", ["saved", FILE])
@pytest.mark.parametrize("spoil", [cut, lose_a_page, lose_a_sector])
def test_wherever_the_damage_is_each_game_is_whole_or_named(played, tmp_path, name, spoil):
    source, before = played[0] / name, played[1]
    rng = random.Random(spoil.__name__)
    for place in rng.sample(range(6 * PAGE * (spoil is cut), source.stat().st_size), PLACES):
        spoil(shutil.copy(source, tmp_path / "worn"), place)
        said = " ".join(restore(tmp_path / "worn", tmp_path / "new", salvage=True)[0])
        with closing(Evening(tmp_path / "new")) as table:
            found = {game["id"]: game for game in history(table)}
            code = table.real.get_setting("code")
        assert code == "TABLE7" or "table code" in said, place
        for game in before["history"]:
            if game["id"] not in found:
                assert f"Any game after game {max(found)} is lost" in said, place
            elif found[game["id"]] != game:
                assert found[game["id"]]["damaged"], place
                assert re.search(rf"Games? (\d, )*{game['id']}\b", said), place
        shutil.rmtree(tmp_path / "new")
