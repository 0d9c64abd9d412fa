"""With `start_on_seven`, a 7 is always called, and "Still dealing" takes idle rolls back."""

import pytest

from companion import IllegalError


@pytest.fixture(autouse=True)
def _second_hand_being_dealt(table):
    table.start(start_on_seven=True)
    table.roll(7, 5)
    table.act("win_hand", player=1)


def throw(table, *throws, after=5):
    for dice in throws:
        table.sensor(*dice, after=after)


@pytest.mark.parametrize("before", [[], [(1, 1)], [(1, 1), (1, 2)]])
def test_a_seven_starts_the_hand_and_is_called(table, before):
    throw(table, *before, (3, 4), after=100)
    assert table.rolls()[2:] == [*map(sum, before), 7]
    assert (table.state["due"], table.owed) == (table.game["seven"]["roll_id"], None)
    assert table.game["early"]


def test_the_third_throw_starts_it_at_any_pace_and_is_nothing_to_undo(table):
    throw(table, (1, 1), (1, 2), after=600)
    assert table.game["phase"] == "dealing"
    table.sensor(1, 3, after=600)
    assert (table.rolls("hand")[2:], table.state["undo"]) == ([2, 2, 2], "Green winning hand 1")


def test_a_doubt_starts_it_and_is_asked(table):
    table.sensor(totals=frozenset({8}))
    assert table.game["phase"] == "dealing"
    table.sensor()
    table.act("answer", question=table.questions[0]["id"], total=7)
    assert (table.pot, table.state["due"]) == (3, 3)


def test_still_dealing_takes_back_every_idle_roll_and_brings_back_the_deal(table):
    before = table.game
    throw(table, *[(1, 1), (3, 4), (), (2, 2)] * 3)
    table.act("still_dealing")
    assert table.game == before | {"revision": table.game["revision"], "held": True}
    assert (table.questions, table.state["due"]) == ([], None)
    assert table.state["moment"]["late"] == [6, 6, 6]
    table.act("undo")
    assert (table.pot, table.owed, len(table.questions)) == (18, None, 3)


@pytest.mark.parametrize("start", [{"type": "start_hand"}, {"type": "roll", "total": 7}])
def test_the_table_then_waits_for_a_person(table, start):
    throw(table, (3, 4))
    table.act("still_dealing")
    table.restart()
    throw(table, (3, 4), (), (1, 1), (2, 5))
    assert [roll["dice"] for roll in table.game["uncounted"]] == [[2, 5]]
    assert (table.game["phase"], table.real.snapshot.signals.rolling) == ("dealing", False)
    table.act(**start)
    assert (table.game["sevens"], table.owed) == (start["type"] == "roll", None)
    assert (table.game["held"], table.game["early"]) == (False, False)


def test_what_was_owed_for_other_hands_stays_owed(table):
    table.act("correct_win", player=2)
    throw(table, (3, 4), (3, 4))
    table.act("correct", roll_id=3, strike=True)
    table.play_pacardy(seat=0, roll_id=1)
    table.act("still_dealing")
    assert table.owed == [-1, 3, -2]


def test_an_idle_seven_that_ended_the_game_is_taken_back_too(table):
    table.act("adjust", cents=[1, 1, 373])
    throw(table, (3, 4))
    assert (table.winners, table.game["early"]) == ([2], True)
    table.act("still_dealing")
    assert (table.game["phase"], table.cents, table.owed) == ("dealing", [1, 1, 373], None)
    table.act("end_game")
    with pytest.raises(IllegalError, match="over"):
        table.act("still_dealing")


def test_a_card_a_count_or_many_rolls_show_that_the_hand_is_real(table):
    throw(table, (3, 4))
    table.play_pacardy(seat=0)
    assert not table.game["early"]
    table.act("undo")
    table.act("adjust", cents=[122, 126, 124])
    assert not table.game["early"]
    table.act("undo")
    throw(table, *[(1, 1)] * 19)
    assert table.game["early"]
    throw(table, (1, 1))
    assert not table.game["early"]


def test_later_the_sheet_says_where_the_hand_began(table):
    throw(table, (3, 4), (1, 1), (1, 2), (3, 4))
    table.act("start_at", roll_id=5)
    assert (table.rolls()[2:], table.owed) == ([3, 7], [-2, -2, -2])


def test_a_hand_can_be_won_once_a_throw_has_been_seen(table):
    with pytest.raises(IllegalError, match="not started"):
        table.act("win_hand", player=0)
    throw(table, (1, 1))
    table.act("win_hand", player=0)
    assert (table.game["hand"], table.rolls("hand")) == (3, [1, 1, 2])


def test_undoing_a_mistaken_win_gives_the_hand_the_throws_since(table):
    throw(table, (1, 1), (1, 2), (1, 3), ())
    table.act("undo")
    assert (table.rolls("hand"), len(table.questions)) == ([1] * 5, 1)
