"""Tests the running account of what is owed after mends."""

import pytest

from companion import IllegalError, MalformedError


@pytest.fixture(autouse=True)
def _three_players(table):
    table.start()


def coins(**counts):
    return {"quarters": 0, "dimes": 0, "nickels": 0, "pennies": 0, **counts}


def test_after_an_undo_each_takes_back_and_nobody_is_told_to_pay(table):
    table.roll_sevens(3)
    assert (table.state["due"], table.owed) == (3, None)
    table.act("undo")
    assert (table.state["due"], table.owed) == (None, [-3, -3, -3])
    table.act("settled")
    assert (table.state["due"], table.owed) == (None, None)


def test_undos_and_redos_add_up(table):
    table.roll_sevens(3)
    table.undo(2)
    assert table.owed == [-5, -5, -5]
    table.act("redo")
    assert table.owed == [-3, -3, -3]
    table.act("redo")
    assert table.owed is None


def test_a_missed_seven_and_late_cards_add_up(table):
    table.roll_sevens(2)
    table.act("insert_roll", after_roll_id=0, total=7)
    table.play_pacardy(seat=2, roll_id=1)
    assert table.owed == [3, 3, 1]
    table.play_pacardy(seat=0, roll_id=3)
    assert table.owed == [2, 3, 1]


def test_late_answers_add_up_while_another_question_waits(table):
    table.act("start_hand")
    table.sensor()
    table.sensor()
    table.sensor(3, 4)
    table.act("answer", question=1, total=7)
    assert (table.owed, len(table.questions), table.state["due"]) == ([2, 2, 2], 1, None)
    table.act("answer", question=2, total=7)
    assert table.owed == [5, 5, 5]


def test_a_called_seven_its_card_and_a_won_pot_add_nothing(table):
    table.roll_sevens(2)
    table.act("undo")
    table.roll(7)
    table.play_pacardy(seat=1)
    assert table.state["due"] == 3
    table.act("win_hand", player=0)
    assert table.owed == [-2, -2, -2]


def test_a_seven_is_due_until_the_next_throw(table):
    table.roll(7)
    table.sensor(1, 1)
    assert (table.state["due"], table.game["seven"]["roll_id"]) == (None, 1)


def test_those_who_paid_with_nickels_put_the_change_back_and_take_the_nickel(table):
    table.roll_sevens(3)
    table.act("win_hand", player=0)
    table.roll_sevens(3)
    assert table.game["seven"]["shares"][1]["give"] == coins(nickels=1)
    table.act("undo")
    swap_back = {"give": coins(pennies=2), "take": coins(nickels=1), "swap": False}
    assert table.game["owed"]["shares"][1:] == [swap_back, swap_back]


def test_it_outlasts_a_restart_and_so_does_its_settling(table):
    table.roll(7, 7)
    table.act("undo")
    owed = table.game["owed"]
    table.restart()
    assert table.game["owed"] == owed
    table.act("settled")
    table.restart()
    assert table.owed is None


def test_undo_passes_over_settling_and_redo_outlasts_it(table):
    table.roll(7, 7)
    table.act("undo")
    table.act("settled")
    table.act("undo")
    assert table.owed == [-1, -1, -1]
    table.act("settled")
    table.act("redo")
    assert table.owed == [1, 1, 1]


@pytest.mark.parametrize(
    ("fields", "owed", "due"),
    [({"count": 3}, 6, None), ({"all": True}, 6, None), ({"all": True, "call": True}, 3, 3)],
)
def test_a_hand_started_from_three_earlier_sevens(table, fields, owed, due):
    for _ in range(3):
        table.sensor(3, 4)
    table.act("start_hand", **fields)
    assert (table.owed, table.state["due"], table.pot) == ([owed] * 3, due, 18)


def test_a_win_on_a_pacardy_card_gives_that_seven_back(table):
    table.roll_sevens(2)
    table.act("win_hand", player=0, by_pacardy=True)
    assert table.owed == [-2, -2, -2]


def test_a_forgotten_winner_has_taken_the_pot_and_the_later_sevens_were_too_dear(table):
    table.roll_sevens(3)
    table.act("win_hand", player=1, after_roll_id=2)
    assert (table.game["won"]["cents"], table.owed) == (9, [-2, -2, -2])


def test_coins_are_advised_only_until_the_next_seven_or_win(table):
    table.roll(5)
    table.act("insert_roll", after_roll_id=0, total=7)
    assert [share["give"] for share in table.game["owed"]["shares"]] == [coins(pennies=1)] * 3
    table.act("win_hand", player=0)
    assert (table.owed, table.game["owed"]["moves"]) == ([1, 1, 1], None)


def test_a_recount_covers_a_missed_seven_before_it(table):
    table.roll(7, 7)
    table.act("adjust", cents=[119, 119, 120])
    table.act("insert_roll", after_roll_id=2, total=7)
    assert (table.owed, table.state["due"], table.state["change"]["covered"]) == (None, None, True)
    table.act("correct", roll_id=1, total=7)
    assert not table.state["change"]["covered"]


def test_a_recount_covers_a_missed_seven_that_would_have_ended_the_game(table):
    table.act("adjust", cents=[2, 2, 371])
    table.roll(7)
    table.act("adjust", cents=[1, 1, 369])
    table.act("insert_roll", after_roll_id=1, total=7)
    assert (table.game["phase"], table.cents, table.owed) == ("playing", [1, 1, 369], None)


def test_undoing_and_redoing_a_recount_moves_nothing(table):
    table.roll(7)
    table.act("adjust", cents=[120, 124, 124])
    for action in ("undo", "redo"):
        table.act(action)
        assert (table.owed, table.state["change"]["settle"]) == (None, None)


@pytest.mark.parametrize(
    ("mend", "owed"),
    [
        ({"type": "correct", "roll_id": 1, "strike": True}, [0, -2, -2]),
        ({"type": "insert_roll", "after_roll_id": 0, "total": 7}, [0, 3, 3]),
        ({"type": "pacardy", "player": 0, "roll_id": 1}, None),
        ({"type": "win_hand", "player": 1, "after_roll_id": 1}, [0, -1, -1]),
        ({"type": "win_hand", "player": 1, "by_pacardy": True}, [0, -2, -2]),
        ({"type": "end_game"}, [0, -3, -3]),
    ],
)
def test_whoever_went_home_keeps_what_they_took(table, mend, owed):
    table.roll(7, 7)
    table.act("leave", player=0)
    took = table.game["players"][0]
    table.act(**mend)
    assert (table.game["players"][0], table.owed) == (took, owed)
    assert sum(table.cents) + table.pot == 375


@pytest.mark.parametrize(("first", "real", "took", "behind"), [(1, 0, 122, 9), (0, 1, 131, -9)])
def test_a_mend_says_when_it_moves_nothing_for_one_who_went_home(table, first, real, took, behind):
    table.roll(7, 7)
    table.act("win_hand", player=first)
    table.act("leave", player=0)
    table.act("rejoin", player=0)
    table.act("correct_win", player=real)
    said = table.state["moment"]["mend"]["text"]
    assert said.endswith(f"Red went home with {took}¢, and that stands.")
    assert table.cents[0] == took
    assert "takes its pot" not in said
    assert table.sheet["hands"][0]["after"][0]["left_behind"] == behind


def test_a_player_who_settles_leaves_the_others_their_differences(table):
    table.roll(7, 7)
    table.act("undo")
    for seat, owed in enumerate(([0, -2, -2], [0, 0, -2], None)):
        assert table.state["moment"]["mend"]["text"] == "Undone: a 7."
        table.act("settled", player=seat)
        assert table.owed == owed
    assert table.state["moment"]["mend"] is None


def test_they_keep_it_even_if_a_missed_seven_would_have_broken_them(table):
    table.act("adjust", cents=[3, 125, 247])
    table.roll(7)
    table.act("leave", player=0)
    table.act("insert_roll", after_roll_id=0, total=7)
    assert (table.cents, table.each("left")[0]) == ([2, 122, 244], True)
    assert not table.game["last_hand"]


@pytest.mark.parametrize(
    ("counted", "cents"),
    [([120, 124, 122], [123, 127, 125]), ([124, 122, 122], [125, 125, 125])],
    ids=["coins changed hands", "someone had not paid"],
)
def test_stopping_gives_the_hand_s_payments_back_on_top_of_a_recount(table, counted, cents):
    table.roll(7, 7)
    table.act("adjust", cents=counted)
    table.act("end_game")
    assert (table.cents, table.pot) == (cents, 0)
    assert table.owed == [had - has for had, has in zip(counted, cents, strict=True)]


def test_the_last_count_can_go_on_without_a_lost_penny(table):
    table.act("end_game")
    table.act("adjust", cents=[124, 126, 124], short=True)
    assert (table.winners, table.pot) == ([1], 1)
    with pytest.raises(IllegalError, match="comes to 376¢"):
        table.act("adjust", cents=[124, 126, 126], short=True)


def test_a_win_becomes_one_on_a_pacardy_card_and_back(table):
    table.roll(7, 7)
    table.play_pacardy(seat=1)
    table.act("win_hand", player=0)
    before = table.cents
    assert table.game["won"]["after_seven"]
    table.act("correct_win", by_pacardy=True)
    assert (table.cents, table.owed) == ([127, 124, 124], [2, 0, -2])
    table.act("correct_win", by_pacardy=False)
    assert (table.cents, table.owed) == (before, None)


def test_after_a_hand_with_no_seven_that_is_refused_and_the_win_stands(table):
    table.roll(7)
    table.act("win_hand", player=1)
    table.roll(5)
    table.act("win_hand", player=0)
    before = table.game
    assert not before["won"]["after_seven"]
    with pytest.raises(IllegalError, match="no open 7"):
        table.act("correct_win", by_pacardy=True)
    with pytest.raises(MalformedError, match="or else strike"):
        table.act("correct_win")
    assert table.game == before


def test_a_wrong_winner_is_changed_without_losing_the_next_hand_s_rolls(table):
    table.roll(7, 7)
    table.act("win_hand", player=0)
    table.roll(5, 7)
    table.play_pacardy(seat=2)
    table.act("correct_win", player=1)
    assert (table.rolls("hand"), table.each("hands_won")) == ([1, 1, 2, 2], [0, 1, 0])
    assert (table.cents, table.owed) == ([121, 130, 122], [9, -9, 0])


def test_a_wrong_winner_of_the_last_hand_changes_who_won_the_game(table):
    table.start(hands=1)
    table.roll(7)
    table.act("win_hand", player=0)
    table.act("correct_win", player=2)
    assert table.winners == [2]


def test_a_win_that_never_was_joins_the_two_hands(table):
    table.roll(7)
    table.act("win_hand", player=0)
    table.roll(5, 7)
    table.act("correct_win", strike=True)
    assert (table.rolls("hand"), table.cents, table.owed) == ([1, 1, 1], [122] * 3, [4, 1, 1])
    table.sensor(after=20)
    table.act("undo")
    assert (table.game["hand"], len(table.questions), table.owed) == (2, 1, None)


def to_the_brink(table):
    table.start(players=2)
    for number in range(1, 21):
        table.roll(7)
        if number in (11, 12, 13):
            table.play_pacardy(seat=0)
    assert (table.cents, table.pot) == ([27, 6], 217)


def test_a_card_on_a_missed_seven_is_a_mend(table):
    table.roll(5)
    table.act("insert_roll", after_roll_id=1, total=7)
    table.play_pacardy(seat=1)
    assert (table.owed, table.state["due"]) == ([1, 0, 1], None)


def test_a_card_that_is_undone_on_the_seven_that_is_due_is_paid_as_usual(table):
    table.roll_sevens(3)
    table.play_pacardy(seat=0)
    for action in ("undo", "redo"):
        table.act(action)
        assert (table.owed, table.state["due"]) == (None, 3)


SEVEN = {"type": "roll", "total": 7}


@pytest.mark.parametrize(
    ("steps", "owed"),
    [
        ([SEVEN, {"type": "undo"}], [-7, -6]),
        ([SEVEN, {"type": "undo"}, {"type": "redo"}], None),
        (
            [
                SEVEN,
                {"type": "pacardy", "player": 0},
                {"type": "win_hand", "player": 0, "by_pacardy": True},
            ],
            [0, -6],
        ),
        (
            [
                {"type": "insert_roll", "after_roll_id": 0, "total": 7},
                {"type": "pacardy", "player": 1},
            ],
            [7, 0],
        ),
        ([SEVEN, {"type": "no_card"}], None),
        ([SEVEN, {"type": "no_card"}, {"type": "pacardy", "player": 1}], [230, 0]),
        ([SEVEN, {"type": "no_card"}, {"type": "undo"}, {"type": "redo"}], None),
    ],
)
def test_the_last_pot_is_taken_only_once_no_card_can_save_anyone(table, steps, owed):
    to_the_brink(table)
    for step in steps:
        table.act(**step)
    assert table.owed == owed


def test_until_then_that_pot_is_not_among_what_anyone_should_hold(table):
    to_the_brink(table)
    table.roll(7)
    assert (table.cents, table.game["should_hold"]) == ([250, 0], {"players": [20, 0], "pot": 230})
    table.act("no_card")
    assert table.game["should_hold"] == {"players": [250, 0], "pot": 0}


def test_a_seven_that_a_late_win_moves_is_not_called_again(table):
    table.roll(7, 5, 7, 6)
    table.act("win_hand", player=0, after_roll_id=2)
    assert (table.owed, table.state["due"]) == ([-1, -1, -1], None)
    assert table.state["moment"]["mend"]["text"] == "Red won hand 1, and takes its pot of 3¢."


def test_a_seven_that_is_answered_after_the_next_throw_is_owed_and_not_called(table):
    table.act("start_hand")
    table.sensor()
    table.sensor(1, 1)
    table.act("answer", question=1, total=7)
    assert (table.owed, table.state["due"]) == ([1, 1, 1], None)


def test_a_count_that_agrees_with_the_screen_covers_nothing(table):
    table.roll(7, 7)
    table.act("win_hand", player=0)
    before = table.game
    table.act("adjust", cents=table.cents)
    assert table.game == before
    table.act("correct_win", player=1)
    assert (table.cents, table.owed) == ([122, 131, 122], [9, -9, 0])
    assert table.game["owed"]["pots"] == [0, 1]


def test_a_real_count_says_that_it_covers_a_mend_between_hands_too(table):
    table.roll(7, 7)
    table.act("win_hand", player=0)
    table.act("adjust", cents=[130, 123, 122])
    table.act("correct_win", player=1)
    assert (table.cents, table.owed) == ([130, 123, 122], None)
    assert table.state["moment"]["mend"]["covered"]


def test_a_count_settles_what_was_owed_until_it_is_undone(table):
    table.roll(7, 7)
    table.act("undo")
    table.act("adjust", cents=[122, 124, 124])
    assert table.owed is None
    table.act("undo")
    assert table.owed == [-2, -2, -2]


def test_whoever_goes_home_has_settled_and_a_latecomer_owes_nothing(table):
    table.roll(7, 7)
    table.act("undo")
    table.act("leave", player=0)
    table.act("join", name="Gran")
    assert table.owed == [0, -2, -2, 0]
    assert [share and share["take"] for share in table.game["owed"]["shares"]] == [
        None,
        coins(pennies=2),
        coins(pennies=2),
        None,
    ]
    table.act("undo")
    assert table.owed == [0, -2, -2]
