"""Tests that a mistake in the program is never taken for a bad disk."""

import sqlite3

import pytest

from companion.games.pacardy import PacardyRules
from companion.storage.sqlite_copy import Database
from tests.storage.folders import contents, everything, finish_games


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


@pytest.mark.parametrize("sql", ["SELECT no_such_column", "INSERT INTO games VALUES (1, '')"])
def test_a_mistake_in_a_query_starts_no_repair(table, monkeypatch, sql):
    finish_games(table, 2)
    before = everything(table)
    with monkeypatch.context() as bug:
        bug.setattr(Database, "summaries", lambda db, *_: db.query(sql))
        with pytest.raises(sqlite3.Error):
            table.real.history.summaries()
    assert (everything(table), table.state["notices"]) == (before, [])
    assert not list(table.folder.glob("damaged-*"))
