"""Tests counting the money, and people who come and go, through the players' sheets."""

import pytest
from playwright.sync_api import expect

from harness.service import eventually
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.slow, pytest.mark.clocked]


def test_one_count_takes_cents_or_coins(tablet, service):
    service.act("start_hand")
    tablet.tap("Open Blue", "Count the money")
    tablet.fill("Red", 120)
    service.roll(7)  # News from elsewhere wipes nothing that is being typed.
    tablet.shows("That leaves 7¢ in the pot.")
    tablet.shows("Money has moved since you began to count.")
    tablet.tap("By coin, for Green")
    for coin, count in {"Quarters": 4, "Dimes": 1, "Nickels": 0, "Pennies": 0}.items():
        tablet.fill(coin, count)
    tablet.tap("Dimes: one more")
    tablet.shows("That leaves 11¢ in the pot.")
    tablet.tap("Use this count")
    tablet.shows_money(120, 120, 124)
    coins = {"quarters": 4, "dimes": 2, "nickels": 0, "pennies": 0}
    eventually(lambda: service.game["players"][1]["coins"] == coins)


def test_a_count_that_is_short_is_asked_about(tablet, service):
    play(service, "7 W0")
    tablet.shows("Red wins 3¢")
    tablet.tap("Count the money", "Red: one less", "Use this count", "Leave it in the pot")
    tablet.shows_money(126, 124, 124)
    service.roll(7)
    service.act("end_game")
    tablet.tap("Open Red", "Count the money", "Blue: one less", "Use this count")
    tablet.tap("Go on without it")
    tablet.shows_money(126, 124, 123)


@pytest.mark.heavy
def test_people_come_and_go_and_the_last_but_one_is_told_that_it_ends_the_game(tablet, service):
    play(service, "7 7")
    service.act("undo")
    tablet.tap("Open Blue", "Going home")
    tablet.shows("First put the coins right.")
    tablet.shows("Blue leaves with 124¢.")
    tablet.shows("The others play on.")
    tablet.tap("Go home")
    tablet.tells(2, "Went home")
    tablet.tap("Open Green", "Going home")
    tablet.shows("That ends the game: Red takes the pot, 3¢, and wins.")
    tablet.tap("Cancel", "Open Blue", "Coming back")
    tablet.tells(2, "Plays from the next hand")
    tablet.menu("Players and money")
    tablet.tap("Add a player")
    tablet.fill("Name", "Dee")
    tablet.fill("Cents to start with", 60)
    tablet.tap("Deal them in")
    tablet.shows_money(124, 124, 124, 60)
    tablet.menu("Players and money")
    tablet.tap("The table is the bank")
    tablet.shows("Put the coins away.")
    tablet.tap("The table is the bank")
    eventually(lambda: service.game["options"]["bank"])
    expect(Pad(tablet).open().hand(1).locator(".note-line")).to_have_text(
        ["Blue went home with 124¢.", "Blue came back.", "Dee joined with 60¢."]
    )


def test_only_a_table_that_keeps_no_money_is_told_who_is_broke(tablet, service):
    service.roll(7)
    tablet.tap("Open Blue")
    expect(tablet.button("Going home")).to_be_visible()
    expect(tablet.button("Broke")).to_have_count(0)
    service.act("tally_only")
    tablet.tap("Broke")
    tablet.shows("The others finish the hand, and then the game ends.")
    tablet.tap("Yes, broke", "Open Red", "Broke")
    tablet.shows("That ends the game: Green wins.")
    tablet.tap("Yes, broke")
    tablet.shows("Green wins!")
