"""Tests the history page."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, TABLET
from tests.storage.tamper import damage_both

pytestmark = pytest.mark.slow


def win_tough_luck(service, *names):
    service.start_game(names, "tough_luck")
    service.act("declare_winner", player=0)


def row(screen, text):
    return screen.page.locator(".past button", has_text=text)


def test_deleting_the_game_in_play_says_what_it_ends(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    phone = screens(PHONE, "/history")
    row(phone, "Being played now").click()
    phone.tap("Delete")
    phone.shows("Red, Green and Blue are playing it now. Deleting it ends it on every screen.")
    phone.tap("End and delete it")
    expect(phone.page.locator(".past li")).to_have_count(1)
    assert service.game is None


def test_the_history_has_charts_and_asks_before_deleting(screens, service):
    service.start_game(hands=1)
    service.roll(7, 5, 7)
    service.act("win_hand", player=1)
    history = screens(path="/history")
    history.shows("1 of 1")
    history.page.locator(".past button").click()
    history.shows("Everyone’s money")
    history.tap("Delete", "Cancel")
    assert service.game
    history.page.locator(".past button").click()
    history.tap("Delete", "Delete it")
    history.shows("No games yet.")


def test_an_open_history_follows_the_game_in_play(screens, service):
    service.start_game(2)
    tablet = screens(TABLET, "/history")
    service.roll(7)
    expect(row(tablet, "Red").locator(".result")).to_have_text(["Red 124¢", "Green 124¢"])
    row(tablet, "Red").click()
    sheet = tablet.page.get_by_role("dialog")
    expect(sheet).to_contain_text("Hand 1")
    service.act("win_hand", player=1)
    service.act("join", name="Ann", cents=40)
    expect(sheet.locator(".result")).to_have_text(["Red 124¢", "Green 126¢", "Ann 40¢ came late"])
    tablet.sleep()
    service.act("leave", player=0)
    tablet.sleep(False)
    expect(sheet.locator(".result").first).to_have_text("Red 124¢ went home")


def test_a_watching_screen_is_offered_no_change(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    watcher = screens(PHONE, "/history#game-1", code=None)
    watcher.shows("This game as JSON")
    expect(watcher.page.get_by_role("dialog").get_by_role("button")).to_have_count(1)


def test_the_list_marks_who_went_home_and_a_game_that_nobody_won(screens, service):
    service.start_game(hands=1)
    service.act("leave", player=2)
    service.roll(7)
    service.act("win_hand", player=0)
    service.start_game(["Ann", "Bo"])
    service.act("end_game")
    tablet = screens(TABLET, "/history")
    expect(row(tablet, "Red").locator(".result")).to_have_text(
        ["Red 126¢ won", "Green 124¢", "Blue 125¢ went home"]
    )
    expect(row(tablet, "Nobody won").locator(".result")).to_have_text(["Ann 125¢", "Bo 125¢"])
    expect(tablet.page.locator(".wins strong")).to_have_text(["Red", "Green", "Blue"])


@pytest.mark.heavy
def test_a_long_history_shows_every_name_and_keeps_its_place(screens, service):
    for number in range(55):
        win_tough_luck(service, f"Winner {number}.", "Bo")
    phone = screens(PHONE, "/history")
    page = phone.page
    phone.tap("Show all 56 names")
    expect(page.locator(".wins li")).to_have_count(56)
    phone.tap("Older games")
    row(phone, "Winner 3.").click()
    phone.shows("This game as JSON")
    place = page.evaluate("scrollY")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("scrollY") == place > 0
    row(phone, "Winner 3.").click()
    phone.tap("Delete", "Delete it")
    expect(page.locator(".past li")).to_have_count(54)
    expect(row(phone, "Winner 4.")).to_be_in_viewport()
    service.request("DELETE", "/api/games/5")
    row(phone, "Winner 4.").click()
    phone.shows("That game has been deleted.")
    phone.tap("Close")
    expect(page.locator(".past li")).to_have_count(53)
    page.wait_for_function("() => history.state === null")
    page.go_back()
    phone.shows("Who are you?")


def test_a_past_winner_is_fixed_from_the_history(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    tablet = screens(TABLET, "/history#game-1")
    tablet.tap("Fix the winner", "Bo")
    expect(row(tablet, "Ann").locator(".result")).to_have_text(["Ann", "Bo won"])
    expect(tablet.page.locator(".wins li").first).to_have_text("Bo1 of 1")


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_a_long_game_of_sevens_alone_has_clear_labels_and_no_verdict(screens, service, size):
    service.start_game(hands=21)
    for hand in range(21):
        service.roll(*[7] * (1 + hand % 3), 5)
        service.act("win_hand", player=hand % 3)
    screen = screens(size, "/history#game-1")
    screen.shows("Everyone’s money")
    expect(screen.page.get_by_text("Were the dice fair?")).to_have_count(0)
    expect(screen.page.get_by_text("This table’s record")).to_have_count(0)
    labels = screen.page.locator(".chart .hand:visible").all()
    boxes = [label.bounding_box() for label in labels]
    assert len(boxes) >= 7
    assert all(left["x"] + left["width"] < right["x"] for left, right in pairwise(boxes))


def test_the_dice_are_judged_by_the_hands_that_a_tray_saw_whole(screens, serve, tray):
    service = serve("--tray", tray.port)
    service.start_game()
    service.act("start_hand")
    tray.roll((1, 2), (4, 4), (2, 3))
    service.act("win_hand", player=0)
    service.roll(7, 7, 7, 7)
    service.act("win_hand", player=1)
    tablet = screens(TABLET, "/history#game-1", of=service)
    tablet.shows("Were the dice fair?")
    tablet.shows("the 3 rolls of the 1 hand in which")
    tablet.tap("Close")
    record = tablet.page.locator("section", has_text="This table’s record")
    expect(record.locator("dd").first).to_have_text("3")


def test_a_damaged_game_is_marked_and_can_be_deleted(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    service.stop()
    damage_both(service.data, game=1, step=0)
    service.start()
    tablet = screens(TABLET, "/history")
    row(tablet, "Ann").click()
    tablet.shows("Its record can’t be read")
    tablet.tap("Close")
    row(tablet, "Damaged").click()
    tablet.tap("Delete", "Delete it")
    expect(tablet.page.locator(".past li")).to_have_count(1)
