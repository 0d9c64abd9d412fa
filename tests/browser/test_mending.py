"""Tests the score sheet, as someone who taps only what its words offer."""

import re

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from harness.chromium import SMALL_PHONE, TABLET
from harness.service import eventually
from tests.browser.checks import (
    BARE_SIDEWAYS,
    catch_up,
    resize,
    set_type_size,
    wcag_faults,
)
from tests.browser.moments import NAMES
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.slow, pytest.mark.clocked]

SLIPS = {
    "a card was not tapped": ("7 7 4 W0", "7 7:1 4 W0", lambda p: [p.cell(1, 1, "Green")]),
    "a card was not played": (
        "7 7:1 4 W0",
        "7 7 4 W0",
        lambda p: [p.cell(1, 1, "Green"), p.choice("Take the card back")],
    ),
    "a 7 was a 6": ("7 7 4 W0", "6 7 4 W0", lambda p: [p.seven(1, 0), p.choice("6")]),
    "a 7 came twice": ("7 7 4 W0", "7 4 W0", lambda p: [p.seven(1, 1), p.choice("Remove it")]),
    "a 6 was a 7": (
        "7 5 6 W0",
        "7 5 7 W0",
        lambda p: [p.rolls(1, "5, 6"), p.choice("7", under="Not a 6?")],
    ),
    "a 5 was a 9": (
        "5 7 W0",
        "9 7 W0",
        lambda p: [p.rolls(1, "5"), p.choice("9", under="Not a 5?")],
    ),
    "a 7 was missed": ("7:1 W0", "7 7:1 W0", lambda p: [p.gap(1, 0), p.choice("Add a 7 here")]),
    "a winner was missed": (
        "7 5 7 W0",
        "7 5 W2 7 W0",
        lambda p: [p.gap(1, 1), p.choice("Blue", under="hand end here")],
    ),
    "a winner on a card was missed": (
        "7 7:2 7 W0",
        "7 7:2 P2 7 W0",
        lambda p: [p.gap(1, 2), p.choice("Blue", under="with their card")],
    ),
    "a winner was named late": (
        "7 5 7 W0",
        "7 5 W0 7",
        lambda p: [p.gap(1, 1), p.choice("Move Red’s win up to here")],
    ),
    "the wrong winner": ("7 4 W0", "7 4 W1", lambda p: [p.winner(1), p.choice("Green")]),
    "the wrong last card": (
        "7 7:0 W0",
        "7 7:0 P0",
        lambda p: [p.winner(1), p.choice("The last card was a Pacardy card")],
    ),
    "nobody had won": (
        "7 4 W0",
        "7 4",
        lambda p: [p.winner(1), p.choice("Nobody won: the hand went on")],
    ),
    "idle rolls counted": (
        "3 7 5 7 W0",
        "5 7 W0",
        lambda p: [p.gap(1, 1), p.choice("The hand began here")],
    ),
}
"""Each has the first hand as it was entered, as it was played, and the places to tap."""
LATER = "7:2 9 W1 7"
TOO_SMALL = """() => [...document.querySelectorAll("dialog *")].flatMap((element) => {
    if (!element.checkVisibility() || element.closest(".visually-hidden")) return [];
    const {width, height} = element.getBoundingClientRect();
    const words = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const small = (words && parseFloat(getComputedStyle(element).fontSize) < 11.99)
        || (element.matches("button, input, summary") && Math.min(width, height) < 43.5);
    const spills = element.matches("dialog > *, button, .across")
        && element.scrollWidth > element.clientWidth + 1;
    return small || spills ? [element.outerHTML.slice(0, 200)] : [];
})"""


def outcome(service):
    game = service.game
    rolls = [(roll["hand"], roll["total"]) for roll in service.rolls()]
    return service.cents, game["pot"]["cents"], game["phase"], game["winners"], rolls


def dialog(screen):
    return screen.page.get_by_role("dialog")


@pytest.mark.parametrize(
    ("seat", "over"),
    [(None, True), ("Green", False), (None, False), ("Green", True)],
    ids=lambda value: {None: "tablet", "Green": "phone", True: "over", False: "in play"}[value],
)
@pytest.mark.heavy
def test_any_slip_in_an_earlier_hand_is_mended_in_three_taps(screens, service, seat, over):
    def enter(first_hand):
        service.start_game()
        play(service, f"{first_hand} {LATER}")
        if over:
            service.act("end_game")
        return outcome(service)

    truths = {slip: enter(played) for slip, (_, played, _) in SLIPS.items()}
    screen = screens(seat=seat, reduced_motion="reduce")
    resize(screen.page, SMALL_PHONE if seat else TABLET)
    screen.page.evaluate("addEventListener('click', () => window.taps++, true)")
    for slip, (entered, _, places) in SLIPS.items():
        screen.sleep()
        assert enter(entered) != truths[slip], slip
        screen.sleep(False)
        catch_up(screen, service)
        screen.page.evaluate("window.taps = 0")
        pad, note = Pad(screen).open(), dialog(screen).get_by_role("status")
        before = note.inner_text()  # A game that is over has a note about its unfinished hand.
        for place in places(pad):
            place.click()
        expect(note, slip).not_to_have_text(before)
        expect(note, slip).not_to_be_empty()
        assert outcome(service) == truths[slip], slip
        assert screen.page.evaluate("window.taps") <= 3, slip


def test_a_tap_never_reverses_or_repeats_what_another_screen_has_just_done(
    tablet, screens, service
):
    play(service, "7 5 7")
    here, there = Pad(tablet).open(), Pad(screens(seat="Green")).open()
    there.cell(1, 0, "Green").click()
    expect(here.cell(1, 0, "Green")).to_contain_text("Take back")
    here.cell(1, 0, "Green").click()
    tablet.shows("Green has a Pacardy card on this 7.")
    assert service.cents == [122, 123, 122]

    for pad in (here, there):
        pad.gap(1, 1).click()
    # This screen has not heard of the other's 7 when it adds its own.
    tablet.sleep()
    there.choice("Add a 7 here").click()
    eventually(lambda: service.game["sevens"] == 3)
    here.choice("Add a 7 here").click()
    tablet.shows("another screen had just changed this")
    expect(here.choice("Add a 7 here")).to_have_count(0)
    assert service.game["sevens"] == 3

    # A roll elsewhere on the sheet is no reason to refuse a mend.
    here.seven(1, 0).click()
    service.roll(9)
    here.choice("Remove it").click()
    eventually(lambda: service.game["sevens"] == 2)

    there.gap(1, 0).click()
    service.act("insert_roll", after_roll_id=0, total=7)
    expect(there.choice("Add a 7 here")).to_have_count(0)
    expect(there.hand(1).locator(".seven-line")).to_have_count(3)


def test_what_a_mend_makes_void_is_shown_and_counts_again(screens, service):
    service.start_game(2)
    service.act("start_hand")
    service.act("adjust", cents=[125, 1])
    play(service, "7:1 7:1 7:1")
    tablet = screens()
    pad = Pad(tablet).open()
    pad.cell(1, 0, "Green").click()
    pad.choice("Take the card back").click()
    expect(pad.hand(1).get_by_text("Does not count. The game is over.")).to_have_count(2)
    expect(pad.cell(1, 0, "Green")).to_contain_text("broke")
    pad.cell(1, 0, "Green").click()
    expect(pad.hand(1)).not_to_contain_text("Does not count")
    assert (service.cents, service.game["sevens"]) == ([119, 1], 3)


def test_a_seven_is_added_on_either_side_of_a_count(tablet, service):
    play(service, "7")
    service.act("adjust", cents=[120, 124, 124])
    pad = Pad(tablet).open()
    pad.gap(1, 1).click()
    pad.choice("Add a 7 here").click()
    tablet.tap("Back to the game")
    tablet.shows("The count covers it")
    assert service.cents == [120, 124, 124]
    pad.open().gap(1, 3).click()
    pad.choice("Add a 7 here").click()
    eventually(lambda: service.cents == [117, 121, 121])


def test_any_roll_is_entered_by_hand_and_undone_from_the_sheet(tablet, service):
    tablet.tap("Score sheet")
    tablet.shows("No hand has begun yet.")
    tablet.tap("Add a roll", "First die: 3", "Second die: 6", "This 9 on the score sheet")
    expect(dialog(tablet).get_by_role("group", name="Not a 9?")).to_be_in_viewport()
    assert [roll["dice"] for roll in service.rolls()] == [[3, 6]]
    tablet.tap("Undo a 9")
    tablet.shows("No hand has begun yet.")


def test_undos_add_up_and_stay_until_they_are_settled(tablet, screens, service):
    phone = screens(seat="Green")
    play(service, "7 7 7")
    tablet.shows_money(119, 119, 119)
    tablet.tap("Undo a 7")
    tablet.tells(0, "Should have 122¢. Paid it? Take back 3¢.")
    tablet.never_says(re.compile("pay", re.IGNORECASE))
    tablet.tap("Undo a 7")
    phone.tells(1, "Should have 124¢. Have 119¢? Take 5¢.")
    phone.hears("5 cents")
    tablet.tap("Redo a 7")
    tablet.tells(0, "Have 119¢? Take 3¢.")
    tablet.page.reload()
    tablet.tap("Done")
    phone.never_says(re.compile("back|Take"))
    tablet.page.reload()
    tablet.shows_money(122, 122, 122)
    tablet.never_says(re.compile("back|pay|take", re.IGNORECASE))


def test_done_on_a_player_s_phone_speaks_only_for_that_player(tablet, screens, service):
    phone = screens(seat="Green")
    play(service, "7 7")
    tablet.tap("Undo a 7")
    phone.tells(1, "Paid it? Take back 2¢.")
    phone.tap("Done")
    phone.shows("All done")
    assert service.game["owed"]["cents"] == [-2, 0, -2]
    tablet.tells(0, "Should have 124¢. Paid it? Take back 2¢.")
    phone.tap("All done")
    tablet.never_says("Should have")


def test_the_sheet_accounts_for_one_who_went_home_and_for_the_last_pot(tablet, service):
    play(service, "7 7 W1")
    service.act("leave", player=0)
    play(service, "7")
    service.act("leave", player=1)
    service.act("correct_win", hand=1, player=0)
    Pad(tablet).open()
    tablet.shows("Red went home with 122¢. The other 9¢ stayed in the game.")
    tablet.shows("Blue took the last pot, 2¢.")


def test_a_misread_is_settled_by_its_picture_and_a_report_is_offered(table, serve, screens):
    table.start(start_on_seven=True)
    table.sensor(3, 4, picture=cv2.imencode(".jpg", np.zeros((60, 80), np.uint8))[1].tobytes())
    table.close()
    service = serve("--data", table.folder)
    tablet = screens(of=service)
    tablet.page.route("**/api/camera", lambda route: route.fulfill(json={"kept_seconds": 60}))
    pad = Pad(tablet).open()
    pad.seven(1, 0).click()
    expect(dialog(tablet).get_by_alt_text("as the camera saw")).to_have_js_property(
        "naturalWidth", 80
    )
    pad.choice("6").click()
    expect(tablet.button("Save a report")).to_be_visible()
    pad.rolls(1, "6").click()
    tablet.shows("It was read as 3 and 4.")

    tablet.page.goto("/history#game-1")
    dialog(tablet).get_by_text("1 other roll").click()
    tablet.shows("6 (read as 3 and 4)")
    expect(tablet.page.locator(".score-pad button")).to_have_count(0)


@pytest.mark.heavy
def test_the_sheets_can_be_read_and_tapped_at_any_size(screens, service):
    service.start_game(NAMES)
    play(service, "5 7:1 6 7 W1 7")
    screen = screens()

    def check(what):
        assert wcag_faults(screen.page) == [], what
        for size, percent in ((SMALL_PHONE, 200), (SMALL_PHONE, 100), (BARE_SIDEWAYS, 100)):
            set_type_size(screen.page, percent)
            resize(screen.page, size)
            assert screen.page.evaluate(TOO_SMALL) == [], (what, size, percent)
        resize(screen.page, TABLET)

    pad = Pad(screen).open()
    pad.gap(1, 1).click()
    expect(pad.choice("Add a 7 here")).to_be_visible()
    check("the score sheet")
    screen.tap("Close", f"Open {NAMES[1]}")
    screen.shows("Should have")
    check("a player")
    screen.tap("Count the money", "By coin, for Ann")
    check("a count")
