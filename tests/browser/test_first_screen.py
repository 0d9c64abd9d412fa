"""Tests the new-game screen."""

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, SMALL_PHONE, TABLET
from harness.service import NAMES
from tests.browser.checks import BARE_SIDEWAYS, catch_up, resize

pytestmark = pytest.mark.browser


def enter(screen, *names):
    for number, name in enumerate(names, 1):
        if number > 3:
            screen.tap("Add a player")
        screen.fill(f"Player {number}", name)


def unfold(screen):
    screen.page.locator("summary", has_text="More").click()


def chosen(screen):
    return screen.page.locator("main [aria-pressed=true]:visible")


def test_start_is_in_view_with_eight_names_and_the_rest_is_behind_more(screens, service):
    screen = screens(SMALL_PHONE)
    enter(screen, *NAMES)
    for size in (BARE_SIDEWAYS, TABLET, SMALL_PHONE):
        resize(screen.page, size)
        screen.page.evaluate("scrollTo(0, 0)")
        expect(screen.button("Start the game")).to_be_in_viewport(ratio=1)
    for words in ("Which game?", "How do we pay?", "Who counts the 7s?"):
        screen.shows(words)
    last_cent = screen.page.get_by_label("Paying your last cent makes you broke")
    expect(last_cent).to_be_hidden()
    unfold(screen)
    last_cent.uncheck()
    screen.tap("Move Green up", "Remove Sand", "Blue", "Start the game")
    screen.shows("Who are you?")
    game = service.game
    assert [player["name"] for player in game["players"]] == ["Green", "Red", *NAMES[2:7]]
    assert game["dealer"] == 2
    wanted = {"out_at_zero": False, "start_on_seven": True, "stake": 125}
    assert wanted.items() <= game["options"].items()


def test_the_last_choices_are_remembered_for_each_game(screens, service):
    tablet = screens()
    enter(tablet, "Ann", "Bo")
    tablet.tap("The app is the bank ", "About 10 minutes ", "Start the game")
    tablet.shows_money(50, 50)
    assert service.game["options"]["bank"]
    service.request("DELETE", "/api/games/1")
    tablet.page.reload()
    expect(chosen(tablet)).to_contain_text(["Pacardy", "The app is the bank", "About 10 minutes"])
    service.start_game(["Ann", "Bo"], "tough_luck")
    catch_up(tablet, service)
    tablet.menu("New game")
    tablet.tap("Pacardy")
    expect(chosen(tablet)).to_contain_text(["Pacardy", "The app is the bank", "About 10 minutes"])


def test_a_set_number_of_hands_that_is_remembered_shows_without_opening_more(screens, service):
    service.start_game(hands=2)
    service.act("end_game")
    tablet = screens()
    tablet.tap("New game")
    expect(chosen(tablet)).to_contain_text(["Pacardy", "Real coins", "2 hands"])


def test_any_stake_can_be_typed_and_one_out_of_range_is_shown(screens, service):
    tablet = screens()
    enter(tablet, "Ann", "Bo")
    unfold(tablet)
    tablet.fill("Cents each", 7)
    unfold(tablet)
    tablet.tap("Start the game")
    expect(tablet.page.get_by_label("Cents each", exact=True)).to_be_focused()
    assert service.game is None
    tablet.fill("Cents each", 73)
    tablet.tap("Start the game")
    tablet.shows_money(73, 73)


def test_wait_for_start_is_chosen_under_more_and_kept_for_the_next_game(screens, service):
    tablet = screens()
    enter(tablet, "Ann", "Bo")
    tablet.shows("About 25 minutes")
    unfold(tablet)
    tablet.page.get_by_label("Wait for Start").check()
    tablet.tap("Start the game")
    tablet.shows_money(125, 125)
    service.act("end_game")
    tablet.tap("Play again")
    expect(tablet.button("Go back ")).to_be_visible()
    assert (service.game["id"], service.game["options"]["start_on_seven"]) == (2, False)


def test_how_to_play_is_five_pictures_with_the_rules_behind_them(screens):
    tablet = screens()
    for game in ("Pacardy", "Tough Luck"):
        tablet.tap(game, "How to play", "Next", "Back", *["Next"] * 4)
        expect(tablet.page.locator(".lesson h2")).to_contain_text("5. ")
        tablet.tap("Let’s play!")
    tablet.tap("How to play")
    tablet.page.get_by_role("link", name="All the rules").click()
    expect(chosen(tablet)).to_have_text("Tough Luck")
    expect(tablet.page.locator(".lesson")).to_have_count(5)


def test_a_bad_name_marks_its_own_field(screens, service):
    phone = screens(PHONE)
    marked = phone.page.locator("li:has([aria-invalid=true])")
    for names, bad, why in (
        (("Ann", "", ""), 2, "at least 2 names"),
        (("Ann", "", " ANN"), 3, "Two players are called ANN"),
        (("", "W" * 60, "Bo"), 2, "characters"),
    ):
        enter(phone, *names)
        expect(marked).to_have_count(0)
        phone.tap("Start the game")
        expect(marked).to_contain_text([why])
        expect(marked.get_by_label(f"Player {bad}", exact=True)).to_be_focused()
    assert service.game is None


def test_it_says_how_the_dice_are_read(screens, serve, tray):
    screens().shows("You do: tap each 7.")
    tablet = screens(of=serve("--tray", tray.port))
    tablet.shows("The tray does.")
    expect(tablet.button("Use a phone")).to_have_count(0)
    tablet.tap("Tough Luck")
    tablet.never_says("Who counts the 7s?")
