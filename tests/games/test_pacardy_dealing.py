"""Throws between hands are neither lost nor charged in silence."""

import pytest


@pytest.fixture(autouse=True)
def _dealing(table):
    table.start(auto_start=True)


def throw(table, *throws, after=5):
    for dice in throws:
        table.sensor(*dice, after=after)


def uncounted(table):
    return [roll["total"] for roll in table.game["uncounted"]]


def test_the_third_throw_within_thirty_seconds_starts_the_hand(table):
    throw(table, (6, 6), (1, 1), (3, 4), after=20)
    assert table.game["phase"] == "dealing"
    table.sensor(2, 5)
    assert (table.rolls(), table.owed, table.state["due"]) == ([2, 7, 7], [1, 1, 1], 4)


def test_without_the_option_no_hand_starts_by_itself(table):
    table.start()
    throw(table, (1, 1), (1, 2), (1, 3))
    assert table.game["phase"] == "dealing"


def test_doubts_start_no_hand_and_are_asked_once_it_has_started(table):
    throw(table, (), (1, 1), (), (1, 2))
    assert (table.game["uncounted_doubts"], table.questions) == (2, [])
    table.sensor(1, 3)
    assert [question["throws_ago"] for question in table.questions] == [4, 2]


def test_an_older_seven_becomes_a_question_when_the_hand_starts_by_itself(table):
    table.sensor(3, 4)
    table.wait(40)
    throw(table, (1, 1), (1, 2), (1, 3))
    assert (table.rolls(), [question["guess"] for question in table.questions]) == (
        [2, 3, 4],
        [[3, 4]],
    )


def test_saying_that_the_hand_has_not_started_forgets_the_seven(table):
    table.sensor(3, 4)
    table.act("not_started")
    throw(table, (1, 1), (1, 2), (1, 3))
    assert (table.rolls(), table.questions) == ([2, 3, 4], [])


def test_saying_that_it_has_counts_and_calls_that_seven(table):
    throw(table, (1, 1), (3, 4))
    table.act("start_hand", all=True, call=True)
    assert (table.rolls(), table.owed, table.state["due"]) == ([2, 7], None, 2)


@pytest.mark.parametrize("newest", [[], [(3, 4)], [()]], ids=["unseen", "seen", "in doubt"])
def test_tapping_seven_keeps_the_earlier_throws_and_counts_once(table, newest):
    throw(table, (1, 1), *newest)
    table.wait(20)
    table.roll(7)
    assert (table.rolls(), table.questions, table.owed) == ([2, 7], [], None)
    assert table.state["due"] == table.game["seven"]["roll_id"]


@pytest.mark.parametrize(("count", "asked"), [(2, 1), (1, 0), (0, 0)])
def test_a_doubt_is_asked_if_the_hand_starts_before_it(table, count, asked):
    table.sensor(1, 1)
    table.sensor(picture=b"jpeg")
    table.sensor(1, 2)
    table.act("start_hand", count=count)
    assert [table.real.picture(q["id"]) for q in table.questions] == [b"jpeg"] * asked


def test_a_seven_never_falls_off_the_list_unmentioned(table):
    throw(table, (3, 4), *[(1, 1)] * 25, after=40)
    assert uncounted(table) == [7] + [2] * 19
    throw(table, *[(3, 4)] * 22, after=40)
    assert (uncounted(table), table.game["unlisted_sevens"]) == ([7] * 20, 3)


@pytest.mark.parametrize("started", [False, True])
def test_undoing_a_mistaken_win_keeps_the_throws_seen_since(table, started):
    table.roll(7)
    table.act("win_hand", player=0)
    table.wait(10)
    throw(table, (3, 4), (), (1, 1), *[(1, 2), (1, 3)] * started)
    table.undo(1 + started)
    assert table.rolls() == [7, 7, 2, *[3, 4] * started]
    assert (table.game["hand"], len(table.questions), table.owed) == (1, 1, [5, 2, 2])


def test_throws_keep_their_order_when_the_hand_is_started_earlier(table):
    throw(table, (1, 1), (1, 2), after=40)
    table.act("start_hand", count=1)
    table.sensor(6, 6)
    table.act("undo")
    table.sensor(1, 3)
    table.act("start_hand", from_roll_id=1)
    assert table.rolls() == [2, 3, 12, 4]


def test_undoing_a_forgotten_winner_keeps_the_throws_seen_since(table):
    table.roll(5, 6)
    table.act("win_hand", player=0, after_roll_id=1)
    table.sensor(1, 1)
    table.act("undo")
    assert table.rolls() == [5, 6, 2]


def test_throws_since_a_win_are_not_charged_to_a_hand_that_a_seven_had_ended(table):
    table.start(players=2)
    table.act("adjust", cents=[1, 249])
    table.roll(7)
    table.act("win_hand", player=0, by_pacardy=True)
    table.sensor(3, 4, after=10)
    table.act("undo")
    table.act("win_hand", player=0, by_pacardy=True)
    assert (table.game["phase"], table.rolls()) == ("dealing", [7])
