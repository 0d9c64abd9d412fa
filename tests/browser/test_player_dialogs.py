"""Tests counting the money, and people who come, go and change seats."""

import pytest
from playwright.sync_api import expect

from harness.service import eventually
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

EVERYONE = ("Menu", "Players and money")


def test_one_count_takes_cents_or_coins(tablet, service):
    service.act("start_hand")
    tablet.tap(*EVERYONE, "Count everyone’s money")
    tablet.fill("Red", 120)
    service.roll(7)  # News from elsewhere wipes nothing that is being typed.
    tablet.shows("That leaves 7¢ in the pot.")
    tablet.shows("Some money has moved since you began.")
    tablet.tap("By coin, for Green")
    for coin, count in {"Quarters": 4, "Dimes": 1, "Nickels": 0, "Pennies": 0}.items():
        tablet.fill(coin, count)
    tablet.tap("Dimes: one more")
    tablet.shows("That leaves 11¢ in the pot.")
    tablet.tap("That is right")
    tablet.shows_money(120, 120, 124)
    coins = {"quarters": 4, "dimes": 2, "nickels": 0, "pennies": 0}
    eventually(lambda: service.game["players"][1]["coins"] == coins)


def test_a_count_that_is_short_is_asked_about_and_one_that_is_over_is_not_taken(tablet, service):
    play(service, "7 W0")
    tablet.tap(*EVERYONE, "Count everyone’s money", "Red: one more")
    tablet.shows("That is 1¢ more than there is in the game.")
    expect(tablet.button("That is right")).to_be_disabled()
    tablet.fill("Red", 126)
    tablet.tap("That is right", "Leave it in the pot")
    tablet.shows_money(126, 124, 124)
    service.roll(7)
    service.act("end_game")
    tablet.tap(*EVERYONE, "Count everyone’s money", "Blue: one less", "That is right")
    tablet.tap("We will look")
    expect(tablet.page.get_by_label("Blue", exact=True)).to_have_value("123")
    tablet.tap("That is right", "Go on without it")
    tablet.shows_money(126, 124, 123)


def test_a_player_counts_only_their_own_money_and_the_page_checks_the_number(screens, service):
    service.start_game()
    play(service, "7 7")
    phone, sent = screens(seat="Green"), []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    phone.tap("Open Green")
    expect(phone.page.get_by_role("dialog").get_by_role("button")).to_have_text(
        ["Close", "Count Green’s money", "Going home"]
    )
    phone.tap("Count Green’s money")
    for typed in ("", "-1", "12.5", "376", "1e9"):
        phone.fill("How many cents does Green really have?", typed)
        phone.tap("That is right")
        phone.shows("Type a whole number from 0 to 375.")
        phone.tap("OK")
    assert sent == []
    phone.fill("How many cents does Green really have?", 124)
    phone.tap("That is right")
    eventually(lambda: service.cents == [122, 124, 122])


def test_the_seats_and_the_dealer_change_and_one_who_never_came_is_struck_out(tablet, service):
    play(service, "7")
    tablet.tap(*EVERYONE, "Add a player", "Deal them in")
    tablet.shows("Type something in the empty box first.")
    tablet.fill("Name", "Dee")
    tablet.fill("Cents to start with", 60)
    tablet.page.get_by_label("Where do they sit?").select_option(label="Between Red and Green")
    tablet.tap("Deal them in")
    tablet.shows_money(124, 60, 124, 124)
    tablet.tap(*EVERYONE, "Change seats", "Move Blue up", "Move Blue up", "We sit like this")
    eventually(lambda: service.game["order"] == [0, 2, 3, 1])
    tablet.tap("Open Blue", "Make Blue the dealer")
    eventually(lambda: service.game["dealer"] == 2)
    tablet.tap("Open Green", "Never came", "Yes, take Green out")
    tablet.shows_money(124, 124, 60)
    assert service.game["pot"]["cents"] == 2
    tablet.tap(*EVERYONE, "Count everyone’s money", "Red: one less")
    expect(tablet.page.get_by_role("dialog")).not_to_contain_text("Green")
    tablet.tap("That is right")
    tablet.shows_money(123, 124, 60)


def test_people_come_and_go_and_the_last_but_one_is_told_what_that_ends(tablet, service):
    play(service, "7")
    tablet.tap("Open Blue", "Going home")
    tablet.shows("Blue takes 124¢ home. The others play on.")
    tablet.tap("Yes, going home", "Open Green", "Going home")
    tablet.shows("That ends the game, and Red wins.")
    tablet.tap("Cancel", "Open Blue", "Coming back", "Open Green", "Going home")
    tablet.shows("That ends the hand, and Red takes the pot.")
    tablet.tap("Yes, going home", *EVERYONE, "The app is the bank")
    tablet.shows("Put the coins away.")
    tablet.tap("Yes, be the bank")
    expect(Pad(tablet).open().hand(1).locator(".note-line")).to_have_text(
        [
            "Blue went home with 124¢.",
            "Blue came back.",
            "Green went home with 124¢. Red won 3¢.",
            "The app became the bank.",
        ]
    )


def test_going_home_in_the_last_hand_is_said_to_end_the_game_though_someone_waits(screens, service):
    service.start_game(hands=1)
    play(service, "7")
    service.act("leave", player=2)
    service.act("rejoin", player=2)
    tablet = screens()
    tablet.tap("Open Green", "Going home")
    tablet.shows("That ends the game, and Red wins.")
    tablet.tap("Yes, going home")
    tablet.shows("Red wins!")


def test_only_a_game_that_keeps_no_money_is_told_who_is_broke(tablet, service):
    service.roll(7)
    tablet.tap("Open Blue")
    expect(tablet.button("Going home")).to_be_visible()
    expect(tablet.button("Broke")).to_have_count(0)
    service.act("tally_only")
    tablet.tap("Broke")
    tablet.shows("The others finish the hand. Then the game is over.")
    tablet.tap("Yes, broke", "Open Red", "Broke")
    tablet.shows("That ends the game, and Green wins.")
    tablet.tap("Yes, broke")
    tablet.shows("Green wins!")
