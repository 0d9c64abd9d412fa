"""Tests the new-game screen."""

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, SMALL_PHONE, TABLET
from harness.service import NAMES
from tests.browser.checks import BARE_SIDEWAYS, resize

pytestmark = pytest.mark.slow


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
    for words in ("Which game?", "How do we keep the money?", "How are the dice read?"):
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
    wanted = {"out_at_zero": False, "start_on_seven": True, "auto_start": False, "stake": 125}
    assert wanted.items() <= game["options"].items()


def test_the_last_choices_are_remembered_for_each_game(screens, service):
    tablet = screens()
    enter(tablet, "Ann", "Bo")
    tablet.tap("The table is the bank ", "A quick game ", "Start the game")
    tablet.shows_money(50, 50)
    assert service.game["options"]["bank"]
    service.request("DELETE", "/api/games/1")
    tablet.page.reload()
    expect(chosen(tablet)).to_contain_text(["Pacardy", "The table is the bank", "A quick game"])
    service.start_game(["Ann", "Bo"], "tough_luck")
    tablet.shows("leads")
    tablet.menu("New game")
    tablet.tap("Pacardy")
    expect(chosen(tablet)).to_contain_text(["Pacardy", "The table is the bank", "A quick game"])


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
    screens().shows("Tap each 7 yourselves")
    tablet = screens(of=serve("--tray", tray.port))
    tablet.shows("The tray reads them.")
    expect(tablet.button("Use a phone")).to_have_count(0)
    tablet.tap("Tough Luck")
    tablet.never_says("How are the dice read?")
