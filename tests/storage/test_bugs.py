"""Tests that a mistake in the program is never taken for a bad disk."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.games.pacardy import PacardyRules
from companion.storage.game_log import GameLog
from companion.storage.mirror import Mirror
from companion.storage.sqlite_copy import Database
from companion.table import steps
from harness.service import eventually
from tests.storage.folders import contents, everything, finish_games, notice
from tests.storage.tamper import damage_database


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
        bug.setattr(Database, "summaries", lambda db, *_: db.query(sql))
        with pytest.raises(sqlite3.Error):
            table.real.history.summaries()
    assert (everything(table), table.state["notices"]) == (before, [])
    assert not list(table.folder.glob("damaged-*"))


def test_a_repair_keeps_a_sound_game_that_cannot_be_shown(table, monkeypatch, caplog):
    finish_games(table, 3)
    before, summary = everything(table), GameLog.summary
    damage_database(table.folder, game=1, step=1)
    with monkeypatch.context() as bug:
        bug.setattr(
            GameLog, "summary", lambda log, at: {}[at.id] if at.id == 2 else summary(log, at)
        )
        table.restart()
    assert everything(table) == before
    assert "It has been repaired" in notice(table)
    assert "Game 2 can't be shown" in caplog.text


def test_a_mistake_that_stops_a_repair_is_not_called_a_full_disk(table, monkeypatch):
    finish_games(table, 2)
    table.start()
    before = everything(table)
    with closing(sqlite3.connect(table.folder / "table.sqlite3")) as db, db:
        db.execute("UPDATE games SET summary = X'00' WHERE id = 1")
    with monkeypatch.context() as bug:
        bug.setattr(GameLog, "summary", mistake(KeyError))
        for attempt in (table.real.history.summaries, lambda: table.real.set_setting(hosts=[])):
            with pytest.raises(KeyError):
                attempt()
        assert (table.state["notices"], list(table.folder.glob("damaged-*"))) == ([], [])
    assert everything(table) == before
    assert "It has been repaired" in notice(table)


def test_a_step_with_the_wrong_number_is_refused_and_not_stored_as_a_gap(table, monkeypatch):
    table.start()
    advance = steps.advance
    with monkeypatch.context() as bug:
        bug.setattr(steps, "advance", lambda *given: replace(advance(*given), step=5))
        with pytest.raises(ValueError, match="Step 5"):
            table.roll(7)
    table.roll(7)
    table.restart()
    assert (table.game["sevens"], table.state["notices"]) == (1, [])


def test_maintenance_logs_a_mistake_once_and_goes_on(brisk, table, monkeypatch, caplog):
    table.start()
    tries = []
    with monkeypatch.context() as bug:
        bug.setattr(Mirror, "maintain", lambda _: tries.append(1) or {}["a mistake"])
        eventually(lambda: len(tries) > 2)
    assert caplog.text.count("KeyError: 'a mistake'") == 1
    damage_database(table.folder, game=1, step=0)
    table.act("end_game")
    assert "repaired" in eventually(lambda: notice(table))
