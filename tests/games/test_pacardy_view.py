"""Tests what the screens and the history are told, so that they need work out no rule."""

import pytest
from msgspec import to_builtins

from companion import IllegalError, MalformedError, new_game
from companion.games.pacardy.coins import Coins, pooled


def test_only_change_that_the_pot_can_give_is_offered(table):
    table.start()
    offers = []
    for _ in range(3):
        table.roll(7)
        offers.append(table.game["seven"]["pot_change"])
    assert offers == [{}, {"nickels": 3}, {"nickels": 2, "dimes": 7}]


def test_a_swap_with_another_player_is_kept_out_of_a_seat_s_share(table):
    table.start(players=2)
    table.act("coins", player=0, coins={"quarters": 4, "nickels": 5})
    table.roll(7)
    table.play_pacardy(seat=1)
    share = table.game["seven"]["shares"][0]
    assert (share["give"]["pennies"], sum(share["take"].values()), share["swap"]) == (1, 0, True)


def coins_of(errand):
    return errand and [{c: n for c, n in errand[way].items() if n} for way in ("give", "take")]


def test_each_seat_is_told_its_coins_for_a_7_a_win_and_a_fix(table):
    table.start()
    assert table.game["errands"] is None
    table.roll_sevens(5)
    table.play_pacardy(seat=1)
    nickel = [{"nickels": 1}, {}]
    assert list(map(coins_of, table.game["errands"])) == [nickel, None, nickel]
    table.act("win_hand", player=2)
    pot = {"nickels": 2, "pennies": 30}
    assert list(map(coins_of, table.game["errands"])) == [None, None, [{}, pot]]
    table.act("correct_win", player=0)
    fewest = {"quarters": 1, "dimes": 1, "nickels": 1}
    assert list(map(coins_of, table.game["errands"])) == [[{}, fewest], None, [fewest, {}]]


def test_a_shared_pot_is_split_with_the_coins_that_are_in_it(table):
    table.start(players=6, stake=25)
    boxed = pooled([Coins(**coins) for coins in table.each("coins")])
    table.roll_sevens(7)
    table.act("no_card")
    assert pooled([Coins(**errand["take"]) for errand in table.game["errands"]]) == boxed


def test_someone_who_was_not_broke_after_all_takes_the_pot_from_one_who_was(table):
    table.start(players=2, stake=25)
    table.roll(7)
    table.play_pacardy(seat=1)
    table.roll_sevens(6)
    table.act("no_card")
    assert (table.winners, table.should_hold) == ([1], [0, 50])
    table.act("count_player", player=0, cents=3)
    assert (table.winners, table.should_hold) == ([0], [50, 0])


def test_a_count_that_takes_the_last_pot_back_tells_everyone_to_check(table):
    table.start(players=2)
    table.act("adjust", cents=[1, 10])
    table.roll(7)
    table.act("no_card")
    table.act("count_player", player=0, cents=3)
    assert (table.should_hold, table.was, table.state["due"]) == ([3, 9], None, None)
    assert table.game["last_fix"]["reached_others"]
    table.act("count_player", player=0, cents=4)
    assert table.game["last_fix"] is None


def test_nobody_is_told_to_take_a_coin_that_the_game_does_not_have(table):
    table.start(stake=50)
    table.act("coins", player=2, coins={"pennies": 30, "dimes": 2})
    table.act("leave", player=2)
    table.roll_sevens(5)
    table.act("win_hand", player=0)
    assert table.each("coins") == [None] * 3
    assert coins_of(table.game["errands"][0]) == [{}, {"dimes": 3}]


def test_the_ranking_has_the_winner_first_and_whoever_went_home_last(table):
    table.start(players=4, hands=1)
    table.act("adjust", cents=[200, 50, 100, 150])
    table.act("leave", player=0)
    table.roll(7)
    assert table.game["ranking"] is None
    table.act("win_hand", player=1)
    assert table.game["ranking"] == [3, 2, 1, 0]


def test_a_later_hand_is_too_young_to_win_until_it_has_a_throw_for_each_card(table):
    table.start(players=4, start_on_seven=True)
    table.sensor(1, 2)
    assert not table.game["too_soon"]
    table.act("win_hand", player=0)
    young = []
    for _ in range(14):
        table.sensor(1, 2)
        young.append(table.game["too_soon"])
    assert young == [True] * 13 + [False]


def test_nothing_says_how_young_a_hand_is_if_only_its_7s_are_tapped(table):
    table.start()
    table.roll(7)
    table.act("win_hand", player=0)
    table.roll(7)
    assert not table.game["too_soon"]


def test_someone_whom_three_more_sevens_would_break_is_nearly_broke(table):
    table.start()
    table.act("adjust", cents=[6, 7, 362])
    assert table.each("nearly_broke") == [True, False, False]


def test_a_card_could_save_someone_until_they_say_that_they_have_none(table):
    table.start(players=2)
    table.act("adjust", cents=[1, 249])
    table.roll(7)
    assert (table.game["phase"], table.game["could_save"]) == ("over", [0])
    table.act("no_card")
    assert (table.game["could_save"], table.state["undo"]) == ([], "a 7")


def test_the_end_has_a_recap(table):
    table.start(hands=3)
    for winner, sevens in enumerate((1, 3, 2)):
        assert table.game["recap"] is None
        table.roll_sevens(sevens)
        table.act("win_hand", player=winner)
    assert table.game["recap"] == {
        "hands": 3,
        "biggest_pot": {"hand": 2, "player": 1, "cents": 18, "by_pacardy": False, "late": False},
        "most_sevens": {"hand": 2, "count": 3},
    }


@pytest.mark.parametrize(("cents", "taker"), [([1, 99], 1), ([1, 1], None)])
def test_the_pot_of_a_seven_that_ends_the_game_is_in_the_recap_and_on_the_sheet(
    table, cents, taker
):
    table.start(players=2)
    table.roll(7)
    table.act("win_hand", player=0)
    table.act("start_hand")
    table.act("adjust", cents=cents)
    table.roll(7)
    assert table.sheet["last_pot"] is None
    table.act("no_card")
    pot = {"hand": 2, "player": taker, "cents": 250 - sum(cents) + 2, "by_pacardy": False}
    assert table.game["recap"]["biggest_pot"] == to_builtins(table.sheet["last_pot"])
    assert table.game["recap"]["biggest_pot"] == pot | {"late": False}


def test_a_game_drops_to_tally_only_and_undo_brings_the_money_back(table):
    table.start(hands=2)
    table.roll(7, 7, 7)
    table.act("undo")
    with_money = table.standing
    table.act("tally_only")
    table.roll(7)
    assert (table.game["pot"], table.owed, table.each("coins")) == (None, None, [None] * 3)
    assert (table.game["seven"]["price"], table.game["seven"]["paid"]) == (3, None)
    table.act("win_hand")
    table.roll(5)
    table.act("win_hand", player=2)
    assert (table.game["phase"], table.winners) == ("over", [])
    table.undo(5)
    assert table.standing == with_money


@pytest.mark.parametrize("kind", ["pacardy", "tough_luck"])
def test_a_player_is_renamed_in_either_game(table, kind):
    table.start(kind=kind)
    table.act("rename", player=1, name=" Gran ")
    assert (table.each("name"), table.state["undo"]) == (["Red", "Gran", "Blue"], "renaming Green")
    with pytest.raises(MalformedError, match="Two players"):
        table.act("rename", player=0, name="GRAN")
    with pytest.raises(MalformedError, match="seat from 0 to 2"):
        table.act("rename", player=3, name="Tom")
    renamed = new_game(kind, ["a", "b"]).play("rename", player=0, name="c")
    assert renamed.state["players"][0]["name"] == "c"


def test_the_dice_are_judged_by_hands_in_which_a_sensor_saw_every_throw(table):
    table.start()
    table.act("start_hand")
    table.sensor(1, 1)
    table.sensor(3, 4)
    table.act("win_hand", player=0)
    table.roll(7, 7)
    story = table.real.history.game(1)["story"]
    assert (story["totals"]["7"], story["sensor"]["hands"]) == (3, 1)
    assert {total: n for total, n in story["sensor"]["totals"].items() if n} == {"2": 1, "7": 1}


def test_pacardy_s_winner_cannot_be_chosen(table):
    table.start()
    table.act("end_game")
    with pytest.raises(IllegalError, match="follows from its score"):
        table.real.correct_winner(1, 0)
