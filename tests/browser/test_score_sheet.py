"""Tests the score sheet, as someone who taps only what its words offer."""

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from harness.chromium import SMALL_PHONE, TABLET
from harness.service import eventually
from tests.browser.checks import catch_up
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

SLIPS = {
    "a card was not tapped": ("7 7 4 W0", "7 7:1 4 W0", lambda p: [p.cell(1, 1, "Green")]),
    "a card was not played": (
        "7 7:1 4 W0",
        "7 7 4 W0",
        lambda p: [p.cell(1, 1, "Green"), p.choice("Take the card back")],
    ),
    "a 7 was a 6": ("7 7 4 W0", "6 7 4 W0", lambda p: [p.seven(1, 0), p.choice("6")]),
    "a 7 came twice": ("7 7 4 W0", "7 4 W0", lambda p: [p.seven(1, 1), p.choice("Remove it")]),
    "a 6 was a 7": ("7 5 6 W0", "7 5 7 W0", lambda p: [p.roll(1, 6), p.choice("7", "Not a 6?")]),
    "a 5 was a 9": ("5 7 W0", "9 7 W0", lambda p: [p.roll(1, 5), p.choice("9")]),
    "the wrong winner": ("7 4 W0", "7 4 W1", lambda p: [p.winner(1), p.choice("Green")]),
    "the wrong last card": (
        "7 7:0 W0",
        "7 7:0 P0",
        lambda p: [p.winner(1), p.choice("The last card was a Pacardy card")],
    ),
    "nobody had won": ("7 4 W0", "7 4", lambda p: [p.winner(1), p.choice("Remove it")]),
    "a 7 was missed": ("7:1 W0", "7 7:1 W0", lambda p: [p.add, p.start(1), p.choice("7")]),
    "a 4 was missed": ("5 6 W0", "5 4 6 W0", lambda p: [p.add, p.roll(1, 5), p.choice("4")]),
    "a winner was missed": (
        "7 5 7 W0",
        "7 5 W2 7 W0",
        lambda p: [p.add, p.roll(1, 5), p.choice("Blue", "win the hand here")],
    ),
    "a winner on a card was missed": (
        "7 7:2 7 W0",
        "7 7:2 P2 7 W0",
        lambda p: [p.add, p.seven(1, 1), p.choice("Blue", "with a Pacardy card")],
    ),
    "a winner was named late": (
        "7 5 7 W0",
        "7 5 W0 7",
        lambda p: [p.add, p.roll(1, 5), p.choice("Move Red’s win here")],
    ),
    "idle rolls counted": (
        "3 7 5 7 W0",
        "5 7 W0",
        lambda p: [p.add, p.seven(1, 0), p.choice("The hand began here")],
    ),
}
"""Each has the first hand as it was entered, as it was played, and the places to tap."""
MOVE_NO_MONEY = ("a 5 was a 9", "a 4 was missed")
LATER = "7:2 9 W1 7"
ROWS = {
    "Blue went home with 124¢.": ("leave", {"player": 2}),
    "Dee joined with 125¢.": ("join", {"name": "Dee"}),
    "You counted: Green has 100¢.": ("count_player", {"player": 1, "cents": 100}),
    "Red counted their coins.": (
        "coins",
        {"player": 0, "coins": {"quarters": 4, "dimes": 2, "pennies": 4}},
    ),
    "The players changed seats: Red, Blue and Green.": ("reorder", {"order": [0, 2, 1]}),
    "Blue became the dealer.": ("set_dealer", {"player": 2}),
    "Blue never came.": ("absent", {"player": 2}),
    "The app became the bank.": ("use_bank", {}),
    "the app only counted the 7s.": ("tally_only", {}),
    "The game was stopped.": ("end_game", {}),
}


def outcome(service):
    game = service.game
    rolls = [(roll["hand"], roll["total"]) for roll in service.rolls()]
    here = [seat for seat in game["order"] if not game["players"][seat]["absent"]]
    players = [game["players"][seat] for seat in here]
    return players, rolls, [game[key] for key in ("pot", "phase", "winners", "dealer", "options")]


def dialog(screen):
    return screen.page.get_by_role("dialog")


@pytest.mark.long
@pytest.mark.parametrize(("size", "over"), [(TABLET, True), (SMALL_PHONE, False)])
def test_any_slip_in_an_earlier_hand_is_fixed(screens, service, size, over):
    def enter(first_hand):
        service.start_game()
        play(service, f"{first_hand} {LATER}")
        if over:
            service.act("end_game")
        return outcome(service)

    truths = {slip: enter(played) for slip, (_, played, _) in SLIPS.items()}
    screen = screens(size, reduced_motion="reduce")
    if size == SMALL_PHONE:
        screen.tap("Everyone’s screen")
    for slip, (entered, _, places) in SLIPS.items():
        screen.sleep()
        assert enter(entered) != truths[slip], slip
        screen.sleep(False)
        catch_up(screen, service)
        pad, version = Pad(screen).open(), service.state["version"]
        for place in places(pad):
            place.click()
        eventually(lambda before=version: service.state["version"] > before)
        assert outcome(service) == truths[slip], slip
        expect(screen.page.locator(".unfolded"), slip).to_have_count(0)
        if slip not in MOVE_NO_MONEY:
            expect(dialog(screen).get_by_role("status"), slip).to_contain_text("Fixed")


def test_every_other_row_can_be_removed(tablet, service):
    play(service, "7")
    pad, before = Pad(tablet).open(), outcome(service)
    for words, (action, fields) in ROWS.items():
        service.act(action, **fields)
        assert outcome(service) != before, words
        pad.line(words).click()
        pad.choice("Remove it").click()
        expect(pad.line(words)).to_have_count(0)
        assert outcome(service) == before, words


def test_a_long_pause_is_a_gap_in_which_a_forgotten_win_is_placed(tablet, service):
    play(service, "7 5 7 6")
    service.wait(170)
    play(service, "4 7")
    pad = Pad(tablet).open()
    expect(pad.hand(1).locator(".gap-line")).to_have_count(1)
    tablet.shows("No rolls for about 3 minutes.")
    tablet.tap("Did someone win here?")
    pad.choice("Blue").click()
    expect(pad.winner(1)).to_have_text("Blue won 9¢.")
    expect(pad.roll(2, 4)).to_be_visible()
    expect(tablet.page.locator(".gap-line")).to_have_count(0)
    assert service.cents == [121, 121, 130]


def test_an_open_sheet_fetches_and_draws_only_the_hands_that_change(tablet, service):
    play(service, "7 W0 7 W1 7")
    pad = Pad(tablet).open()
    with tablet.page.expect_response("**/sheet?*") as fetched:
        service.roll(9)
    assert [hand["hand"] for hand in fetched.value.json()["hands"]] == [3]
    expect(pad.roll(3, 9)).to_be_visible()
    expect(tablet.page.locator("[data-hand]")).to_have_count(3)
    service.act("rename", player=0, name="Ann")
    expect(pad.winner(1)).to_have_text("Ann won 3¢.")
    service.act("correct_win", hand=1, strike=True)
    expect(pad.winner(1)).to_have_text("Green won 9¢.")
    expect(tablet.page.locator("[data-hand]")).to_have_count(2)


def test_a_long_game_opens_at_its_last_hands_and_an_early_one_can_be_fixed(tablet, service):
    play(service, "7 W0 7 W1 7 W2 7 W0 7")
    pad = Pad(tablet).open()
    expect(tablet.page.locator("[data-hand]")).to_have_count(3)
    expect(pad.seven(5, 0)).to_be_in_viewport()
    tablet.tap("Show the earlier hands")
    pad.winner(1).click()
    pad.choice("Blue").click()
    eventually(lambda: service.cents == [123, 123, 126])


def test_a_player_s_phone_changes_only_that_player_s_cards(screens, service):
    service.start_game()
    play(service, "7 5 W0 7")
    phone = screens(seat="Green")
    pad = Pad(phone).open()
    expect(phone.page.locator(".score-pad button")).to_have_count(2)
    expect(pad.add).to_have_count(0)
    pad.cell(1, 0, "Green").click()
    eventually(lambda: service.cents == [125, 124, 123])


def test_a_tap_never_reverses_or_repeats_what_another_screen_has_just_done(
    tablet, screens, service
):
    play(service, "7 5 7")
    here, there = Pad(tablet).open(), Pad(screens()).open()
    there.cell(1, 0, "Green").click()
    here.cell(1, 0, "Green played").click()
    expect(here.choice("Take the card back")).to_be_visible()
    assert service.cents == [122, 123, 122]

    for pad in (here, there):
        pad.add.click()
        pad.roll(1, 5).click()
    tablet.sleep()  # This screen has not heard of the other's 7 when it adds its own.
    there.choice("7").click()
    eventually(lambda: service.game["sevens"] == 3)
    here.choice("7").click()
    tablet.shows("Someone else just changed this")
    expect(here.choice("7")).to_have_count(0)
    assert service.game["sevens"] == 3

    # A roll elsewhere on the sheet is no reason to refuse a fix.
    here.seven(1, 0).click()
    service.roll(9)
    here.choice("Remove it").click()
    eventually(lambda: service.game["sevens"] == 2)

    there.add.click()
    there.start(1).click()
    service.act("insert_roll", after_roll_id=0, total=7)
    expect(there.choice("7")).to_have_count(0)
    expect(there.hand(1).locator(".seven-line")).to_have_count(3)


def test_what_a_fix_makes_void_is_shown_and_counts_again(screens, service):
    service.start_game(2)
    service.act("start_hand")
    service.act("adjust", cents=[125, 1])
    play(service, "7:1 7:1 7:1")
    pad = Pad(screens()).open()
    pad.cell(1, 0, "Green").click()
    pad.choice("Take the card back").click()
    expect(pad.hand(1).get_by_text("This does not count. The game is over.")).to_have_count(2)
    expect(pad.cell(1, 0, "Green")).to_contain_text("broke")
    pad.cell(1, 0, "Green").click()
    expect(pad.hand(1)).not_to_contain_text("does not count")
    assert (service.cents, service.game["sevens"]) == ([119, 1], 3)


def test_a_seven_is_added_on_either_side_of_a_count_which_can_then_be_removed(tablet, service):
    play(service, "7")
    service.act("adjust", cents=[120, 124, 124])
    pad = Pad(tablet).open()
    pad.add.click()
    pad.choice("7").click()
    eventually(lambda: service.cents == [118, 122, 122])
    pad.add.click()
    pad.seven(1, 0).click()
    pad.choice("7").click()
    expect(dialog(tablet).get_by_role("status")).to_contain_text("Counted money stays")
    assert service.cents == [117, 121, 121]
    tablet.tap("Remove that count")
    eventually(lambda: service.cents == [119, 119, 119])


def test_a_question_is_answered_or_removed_on_the_sheet(serve, tray, screens):
    service = serve("--tray", tray.port)
    service.start_game(start_on_seven=True)
    tray.roll((1, 2), None, None)
    tablet = screens(of=service)
    pad = Pad(tablet).open()
    unread = tablet.page.get_by_role("button", name="A roll that was not read", exact=True)
    for left, answer in ((2, "7"), (1, "Remove it")):
        expect(unread).to_have_count(left)
        unread.first.click()
        pad.choice(answer).click()
    eventually(lambda: not service.state["questions"])
    assert [roll["total"] for roll in service.rolls()] == [3, 7]


def test_the_sheet_accounts_for_those_who_went_home_and_for_the_last_pot(tablet, service):
    play(service, "7 7 W1")
    service.act("leave", player=0)
    play(service, "7")
    service.act("leave", player=1)
    service.act("correct_win", hand=1, player=0)
    Pad(tablet).open()
    tablet.shows("Red went home with 131¢.")
    tablet.shows("Blue took the last pot, 2¢.")


def test_a_misread_is_settled_by_its_picture_and_a_report_is_offered_while_it_is_kept(
    table, serve, screens
):
    picture = cv2.imencode(".jpg", np.zeros((60, 80), np.uint8))[1].tobytes()
    table.start(start_on_seven=True)
    table.sensor(3, 4, picture=picture, throw="old")
    table.sensor(2, 3, throw="new")
    table.close()
    tablet = screens(of=serve("--data", table.folder))
    tablet.page.route("**/api/camera", lambda route: route.fulfill(json={"kept_throws": ["new"]}))
    pad = Pad(tablet).open()
    pad.seven(1, 0).click()
    image = dialog(tablet).get_by_alt_text("as the camera saw")
    expect(image).to_have_js_property("naturalWidth", 80)
    small = image.bounding_box()["height"]
    image.click()
    eventually(lambda: image.bounding_box()["height"] > 3 * small)
    with tablet.page.expect_response("**/api/camera"):
        pad.choice("6").click()
    tablet.shows("The app read the 6 as 3 and 4.")
    expect(tablet.button("Save a report")).to_have_count(0)
    pad.roll(1, 5).click()
    pad.choice("9").click()
    expect(tablet.button("Save a report")).to_be_visible()

    tablet.page.goto("/history#game-1")
    tablet.shows("The app read the 6 as 3 and 4.")
    expect(tablet.page.locator(".score-pad button")).to_have_count(0)


def test_no_row_moves_as_a_card_is_marked_on_a_phone(screens, service):
    service.start_game()
    play(service, "7 7 7 4")
    phone = screens(seat="Green")
    pad = Pad(phone).open()
    phone.shows("Anything else is fixed on everyone’s screen.")
    place = pad.cell(1, 1, "Green").bounding_box()
    pad.cell(1, 1, "Green").click()
    expect(dialog(phone).get_by_role("status")).to_contain_text("Fixed:")
    assert pad.cell(1, 1, "Green").bounding_box()["y"] == pytest.approx(place["y"], abs=1)
    phone.tap("Back to the game")
    phone.tells(1, "Have 119¢? Take")


def test_the_whole_line_of_a_7_takes_the_tap_that_says_where_something_is_missing(tablet, service):
    play(service, "7 7 7")
    pad = Pad(tablet).open()
    pad.add.click()
    pad.hand(1).locator(".seven-line").first.locator("td").last.click()
    expect(pad.seven(1, 0)).to_have_attribute("aria-expanded", "true")
    pad.choice("Red").click()
    expect(pad.winner(1)).to_contain_text("Red won 3¢")
