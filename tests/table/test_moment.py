"""The state says what holds only for now, so that a page that has just loaded says it too."""

import threading

import pytest


@pytest.fixture(autouse=True)
def _three_players(table):
    table.start()


def moment(table, *names):
    return [table.state["moment"][name] for name in names]


@pytest.mark.parametrize(("sensor", "seconds"), [(None, 20), ("ready", 90), ("lost", 20)])
def test_a_seven_is_paid_for_a_while_and_longer_if_the_next_throw_would_be_seen(
    table, sensor, seconds
):
    table.real.show_source("tray", sensor)
    table.roll(7)
    assert moment(table, "fresh", "paying", "seconds") == [True, True, 8]
    table.wait(9)
    assert moment(table, "fresh", "paying", "seconds") == [False, True, seconds - 9]
    version = table.state["version"]
    table.wait(seconds - 10)
    table.real.show_source("gpio", None)
    assert table.state["version"] == version
    table.wait(1)
    assert (*moment(table, "paying", "seconds"), table.state["due"]) == (False, 0, 1)


def test_the_screens_hear_that_it_has_run_out_though_nobody_asks(table):
    table.roll(7)
    over = threading.Event()
    table.real.listen(lambda snapshot: snapshot.state["moment"]["paying"] or over.set())
    table.time += 30
    assert over.wait(60)


def test_a_winner_with_a_card_on_the_newest_throw_is_asked_about_it_however_late(table):
    table.roll(7)
    table.play_pacardy(seat=1)
    assert moment(table, "ask_card") == [[0, 1, 2]]
    table.wait(300)
    assert moment(table, "ask_card") == [[1]]
    table.sensor(1, 1)
    assert moment(table, "ask_card") == [[]]


def test_a_late_card_on_the_latest_seven_says_what_comes_back_until_money_moves_again(table):
    table.roll(7, 7, 7)
    table.play_pacardy(seat=0)
    assert moment(table, "mend", "late") == [None, None]
    table.sensor(1, 1)
    table.play_pacardy(seat=1)
    table.sensor(1, 2)
    table.restart()
    said = {"text": "Green played a Pacardy card on the 7 for 3¢.", "covered": False}
    assert (*moment(table, "mend", "late"), table.owed) == (said, [0, 3, 0], None)
    table.sensor(3, 4)
    assert moment(table, "mend", "late") == [None, None]


def test_a_card_that_comes_after_its_player_may_have_paid_says_so_too(table):
    table.roll(7)
    table.wait(10)
    table.play_pacardy(seat=1)
    assert moment(table, "paying", "late") == [True, [0, 1, 0]]
    table.play_pacardy(seat=1, played=False)
    assert moment(table, "paying", "late") == [True, None]


def test_a_difference_is_from_one_mend_alone_only_if_nothing_came_before_or_after(table):
    table.roll(7, 7)
    table.play_pacardy(seat=1, roll_id=1)
    assert moment(table, "alone") == [[0, 1, 2]]
    table.act("correct", roll_id=2, strike=True)
    assert moment(table, "alone") == [[0, 2]]
    table.roll(7)
    assert moment(table, "alone") == [[]]


def test_a_late_card_comes_back_to_each_player_until_that_one_has_settled(table):
    table.roll(7)
    table.sensor(1, 1)
    table.play_pacardy(seat=0)
    table.play_pacardy(seat=1)
    table.act("settled", player=0)
    assert moment(table, "late") == [[0, 1, 0]]
    table.act("settled", player=1)
    assert moment(table, "mend", "late") == [None, None]


def test_a_mend_says_that_it_has_taken_back_the_end_of_the_game(table):
    table.act("adjust", cents=[1, 1, 373])
    table.roll(7)
    table.act("correct", roll_id=1, total=6)
    assert table.state["moment"]["mend"]["text"] == "A 7 was a 6. The game goes on."


def test_a_mend_is_spoken_of_until_it_is_settled(table):
    table.roll(7)
    table.act("win_hand", player=0)
    table.act("insert_roll", after_roll_id=1, total=7)
    table.roll(7)
    assert table.state["moment"]["mend"]["text"] == "A missed 7 was added in hand 1."
    table.play_pacardy(seat=1, roll_id=1)
    assert table.state["moment"]["mend"]["text"].endswith(" in hand 1. Earlier fixes count too.")
    table.act("settled")
    assert moment(table, "mend") == [None]


def test_nobody_is_paying_after_a_power_cut(table, monkeypatch):
    table.roll(7)
    monkeypatch.setattr("companion.table.table.boot_id", lambda: "another")
    table.restart()
    assert moment(table, "paying", "seconds") == [False, 0]
