"""Tests that a mistake in the program is never taken for a bad disk."""

import sqlite3

import pytest
from msgspec.structs import replace

from companion.games import registry
from companion.games.pacardy import PacardyRules
from companion.storage.database import Database
from companion.storage.pair import Pair
from companion.table.clock import Clock
from harness.service import eventually
from tests.storage.folders import aside_folders, contents, everything, finish_games, notice
from tests.storage.tamper import damage_both, damage_database


def mistake(error):
    def fail(*_):
        raise error("a mistake in the program")

    return fail


@pytest.mark.parametrize("error", [KeyError, TypeError, AttributeError, ValueError])
def test_a_sound_game_that_cannot_be_shown_is_an_error_and_stays_untouched(
    table, monkeypatch, error
):
    finish_games(table, 4)
    before, files = everything(table), contents(table.folder)
    with monkeypatch.context() as bug:
        bug.setattr(PacardyRules, "view", mistake(error))
        with pytest.raises(error):
            table.real.history.game(2)
    assert contents(table.folder) == files
    table.restart()
    assert (everything(table), table.state["notices"]) == (before, [])


@pytest.mark.parametrize(
    "sql", ["SELECT no_such_column", "INSERT INTO games VALUES (1, '')", "SELECT 1 LIMIT 'all'"]
)
def test_a_mistake_in_a_query_starts_no_repair(table, monkeypatch, sql):
    finish_games(table, 2)
    before = everything(table)
    with monkeypatch.context() as bug:
        bug.setattr(Database, "entry", lambda db, *_: db.query(sql))
        with pytest.raises(sqlite3.Error):
            table.real.history.summaries()
    assert (everything(table), table.state["notices"]) == (before, [])
    assert not list(table.folder.glob("damaged-*"))


def test_a_repair_needs_no_rules_for_a_game_that_it_finds_whole(table, monkeypatch):
    finish_games(table, 3)
    before = everything(table)
    damage_database(table.folder, game=1, step=1)
    with monkeypatch.context() as bug:
        load = registry.load
        bug.setattr(registry, "load", lambda s, e=(): load(s, e) if s.id == 3 else {}[s.id])
        table.restart()
    assert everything(table) == before
    assert "It has been repaired" in notice(table)


def test_a_mistake_that_stops_a_repair_is_not_called_a_full_disk(table, monkeypatch):
    table.start()
    table.roll(7, 5, 7)
    table.start()
    damage_both(table.folder, game=1, step=2)
    with monkeypatch.context() as bug:
        bug.setattr(registry, "summary", mistake(KeyError))
        for attempt in (lambda: table.real.sheet(1), lambda: table.real.set_setting(hosts=[])):
            with pytest.raises(KeyError):
                attempt()
        assert (table.state["notices"], aside_folders(table.folder)) == ([], [])
    assert len(table.real.history.game(1)["rolls"]) == 2
    assert "Part of game 1" in notice(table)


def test_an_edit_with_the_wrong_number_is_refused_and_not_stored_as_a_gap(table, monkeypatch):
    table.start()
    with monkeypatch.context() as bug:
        bug.setattr(Clock, "stamped", lambda _, edit, number: replace(edit, number=number + 4))
        with pytest.raises(ValueError, match="not the next"):
            table.roll(7)
    table.roll(7)
    table.restart()
    assert (table.game["sevens"], table.state["notices"]) == (1, [])


def test_maintenance_logs_a_mistake_once_and_goes_on(brisk, table, monkeypatch, caplog):
    table.start()
    tries = []
    with monkeypatch.context() as bug:
        bug.setattr(Pair, "maintain", lambda _: tries.append(1) or {}["a mistake"])
        eventually(lambda: len(tries) > 2)
    assert caplog.text.count("KeyError: 'a mistake'") == 1
    damage_database(table.folder, game=1, step=0)
    table.act("end_game")
    assert "repaired" in eventually(lambda: notice(table))
