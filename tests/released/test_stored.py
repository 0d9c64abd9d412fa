"""Opens the data folders that released versions wrote. `make_stored.py` says what is in them."""

from contextlib import closing

import pytest

from tests.released.make_stored import outline
from tests.released.stored_games import SHOWN, assert_shows, unpack
from tests.support.evening import Evening

GAMES = [
    pytest.param(version, game, id=f"{version}: {game['name']}")
    for version, games in SHOWN.items()
    for game in games
]


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """Each test plays on in a game of its own, so that they can share a table."""
    opened = {v: Evening(unpack(v, tmp_path_factory.mktemp("stored"))) for v in SHOWN}
    yield opened
    for table in opened.values():
        table.close()


@pytest.mark.parametrize("version", SHOWN)
def test_every_game_is_as_it_was_with_what_was_owed(tmp_path, version):
    with closing(Evening(unpack(version, tmp_path))) as table:
        for _ in range(2):
            assert table.state["notices"] == []
            assert len(table.real.history.summaries()) == len(SHOWN[version])
            for game in SHOWN[version]:
                assert_shows(game["history"], table.real.history.game(game["history"]["id"]))
            assert_shows(SHOWN[version][-1]["history"]["game"], table.game)
            table.restart()


@pytest.mark.parametrize(("version", "game"), GAMES)
def test_a_stored_game_can_be_reopened_redone_undone_and_mended(tables, version, game):
    table, then = tables[version], game["history"]["game"]
    table.real.reopen(then["id"])
    assert_shows(then | {"revision": table.game["revision"]}, table.game)
    asked = [question["id"] for question in game["state"]["questions"]]
    assert [question["id"] for question in table.questions] == asked
    assert table.state["due"] == game["state"].get("due", table.state["due"])

    for expected in game["redone"]:
        table.act("redo")
        assert outline(table.game) == expected
    if then["kind"] == "pacardy" and table.game["phase"] == "playing" and then["options"]["money"]:
        assert_a_mend_adds_to_what_was_owed(table)
    for expected in game["undone"]:
        table.act("undo")
        assert outline(table.game) == expected
    assert table.state["undo"] is None


def assert_a_mend_adds_to_what_was_owed(table):
    def told():
        owed = table.owed or [0] * len(table.cents)
        return [cents + more for cents, more in zip(table.cents, owed, strict=True)]

    before, held, sevens = told(), table.cents, table.game["sevens"]
    total = sum(held) + table.pot
    table.act("insert_roll", after_roll_id=0, total=7)
    assert table.game["sevens"] == sevens + 1 or table.game["phase"] == "over"
    assert sum(table.cents) + table.pot == total
    if table.game["phase"] != "over":
        assert told() == before
    table.act("undo")
    assert (table.cents, told()) == (held, before)
