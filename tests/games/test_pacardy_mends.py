"""Tests corrections to a game of Pacardy."""

import pytest

from companion import IllegalError


def test_a_struck_seven_makes_later_ones_cheaper_and_says_how_to_settle(table):
    table.start(players=2)
    table.roll_sevens(3)
    table.play_pacardy(seat=1)
    table.act("correct", roll_id=1, strike=True)
    assert table.cents == [122, 124]
    assert table.state["change"]["settle"] == "Red takes 3¢ back; Green takes 2¢ back."
    table.act("undo")
    assert table.state["change"]["settle"] == "Red adds 3¢; Green adds 2¢."


def test_a_card_counts_again_when_its_roll_is_a_seven_again(table):
    table.start(players=2)
    table.roll(7)
    table.play_pacardy(seat=0)
    table.act("correct", roll_id=1, total=8)
    assert table.cents == [125, 125]
    table.act("correct", roll_id=1, dice=[3, 4])
    assert table.cents == [125, 124]


def test_a_late_card_on_an_earlier_seven(table):
    table.start(players=2)
    table.roll(7, 7, 5, 7)
    table.play_pacardy(seat=0, roll_id=2)
    table.play_pacardy(seat=0, roll_id=2)
    assert table.cents == [121, 119]
    with pytest.raises(IllegalError, match="was a 5"):
        table.play_pacardy(seat=0, roll_id=3)
    table.act("undo")
    assert table.cents == [119, 119]


def test_a_missed_roll_takes_its_place_and_a_new_id(table):
    table.start()
    table.roll(5, 9)
    table.act("insert_roll", after_roll_id=0, total=7)
    table.act("insert_roll", after_roll_id=1, dice=[1, 1])
    assert (table.rolls(), table.rolls("roll_id")) == ([7, 5, 2, 9], [3, 1, 4, 2])


def test_what_follows_an_earlier_end_does_not_count_and_undo_brings_it_back(table):
    table.start(players=2)
    table.roll_sevens(20)
    table.roll(4, 5)
    table.act("insert_roll", after_roll_id=20, total=7)
    assert (table.game["phase"], table.rolls()[-1]) == ("over", 7)
    table.act("undo")
    assert table.rolls()[-3:] == [7, 4, 5]


def test_a_forgotten_winner_moves_the_later_rolls_to_the_next_hand(table):
    table.start(players=2)
    table.roll_sevens(21)
    table.act("win_hand", player=1, after_roll_id=19)
    assert (table.game["hand"], table.game["sevens"], table.game["phase"]) == (2, 2, "playing")
    assert table.cents == [10, 234]
    assert table.rolls("hand")[-3:] == [1, 2, 2]


def test_a_finished_hand_is_mended_like_any_other(table):
    table.start()
    table.roll(7)
    table.act("win_hand", player=0)
    table.roll(5)
    table.act("correct", roll_id=1, strike=True)
    assert (table.cents, table.owed, table.rolls("hand")) == ([125] * 3, [2, -1, -1], [2])
    with pytest.raises(IllegalError, match="not in this game"):
        table.act("correct", roll_id=1, strike=True)


def test_a_recount_stands_over_earlier_mends(table):
    table.start(players=2)
    table.roll_sevens(2)
    table.act("adjust", cents=[120, 123])
    table.act("correct", roll_id=1, strike=True)
    assert (table.cents, table.pot) == ([120, 123], 7)


def test_a_recount_at_the_end_must_be_exact_and_names_the_winner_afresh(table):
    table.start(players=2)
    table.act("end_game")
    with pytest.raises(IllegalError, match="comes to 249¢"):
        table.act("adjust", cents=[124, 125])
    table.act("adjust", cents=[124, 126])
    assert table.winners == [1]


def test_a_recount_brings_a_broke_player_back_but_leaves_a_leaver_alone(table):
    table.start(players=4)
    table.act("adjust", cents=[1, 100, 100, 100])
    table.roll(7)
    table.act("leave", player=3)
    with pytest.raises(IllegalError, match="went home with 99¢"):
        table.act("adjust", cents=[5, 99, 99, 98])
    table.act("adjust", cents=[5, 99, 99, 99])
    assert table.each("out") == [False, False, False, True]


def test_real_coins_are_an_even_swap(table):
    table.start(players=2)
    with pytest.raises(IllegalError, match="make 100¢"):
        table.act("coins", player=0, coins={"quarters": 4})
    with pytest.raises(IllegalError, match="other coins"):
        table.act("coins", player=0, coins={"quarters": 5})
    table.act("coins", player=0, coins={"quarters": 4, "nickels": 5})
    assert table.each("coins")[1] == {"quarters": 0, "dimes": 8, "nickels": 5, "pennies": 20}


def test_only_amounts_are_given_once_the_pennies_have_gone_home(table):
    table.start()
    table.act("coins", player=0, coins={"quarters": 3, "dimes": 2, "pennies": 30})
    table.act("leave", player=0)
    table.roll(7)
    assert (table.game["seven"]["paid"], table.game["seven"]["moves"]) == ([0, 1, 1], None)
    assert table.each("coins") == [None] * 3
