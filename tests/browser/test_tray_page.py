"""Tests Pacardy's board with a sensor, for which a tray stands."""

import pytest
from playwright.sync_api import expect

from harness.service import eventually
from tests.browser.seats import shows_change

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

SEVEN, FIVE, NINE = (3, 4), (2, 3), (4, 5)
SHOW_CAMERA = """async (fields) => {
    const {live} = await import("/static/core/live.js");
    live.state = {...live.state, sources: [{kind: "camera", message: null, ...fields}]};
}"""


def becomes(service, status):
    eventually(lambda: service.source("tray").get("status") == status)


@pytest.fixture
def service(serve, tray):
    running = serve("--tray", tray.port)
    becomes(running, "ready")
    return running


@pytest.fixture
def tablet(screens, service):
    service.start_game(start_on_seven=True)
    screen = screens()
    screen.shows("Just roll.")
    return screen


def last_throws(screen, *totals):
    expect(screen.page.locator(".last-throws b")).to_have_text([str(total) for total in totals])


def test_a_faulty_tray_still_counts_so_a_late_tap_is_asked_about(tablet, service, tray):
    tray.fault = "A1"
    tablet.hears("The tray may miss a roll.")
    expect(tablet.page.locator(".notice")).to_contain_text("A1")
    tray.roll(SEVEN)
    service.wait(6)
    tablet.tap("7")
    last_throws(tablet, 7)
    tablet.tap("Yes, it is here")
    tablet.shows_money(124, 124, 124)
    assert service.game["sevens"] == 1
    tray.fault = None
    tablet.hears("The tray is counting again.")
    expect(tablet.page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("taps", [["The ? is my 7"], ["Close", "A 7"]])
def test_a_seven_that_lands_as_the_sensor_is_lost_counts_once(tablet, service, tray, taps):
    tray.roll(FIVE, None)
    tray.close()
    becomes(service, "lost")
    service.wait(6)
    tablet.tap("7")
    last_throws(tablet, 5, "?")
    tablet.tap(*taps)
    tablet.shows("Everyone pays 1¢")
    assert (service.game["sevens"], service.state["questions"]) == (1, [])


def test_the_last_throws_are_live_and_close_when_the_tapped_seven_arrives(tablet, service, tray):
    tray.roll(SEVEN)
    service.wait(20)
    tablet.tap("7")
    tray.roll(NINE)
    last_throws(tablet, 7, 9)
    tray.roll(SEVEN)
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.shows("Everyone pays 2¢")
    assert service.game["sevens"] == 2


def test_a_seven_that_is_tapped_after_the_next_throw_is_asked_about(tablet, service, tray):
    tray.roll(SEVEN)
    service.wait(8)
    tray.roll(FIVE)
    tablet.tap("7")
    last_throws(tablet, 7, 5)
    assert service.game["sevens"] == 1
    tablet.tap("No, add a 7")
    tablet.shows("Everyone pays 2¢")


def test_a_sure_seven_long_after_a_tapped_one_is_a_new_roll(tablet, service, tray):
    tray.roll(FIVE)  # A tray that has never spoken is not expected to greet.
    tray.silent = True
    tablet.hears("The tray is not counting.")
    tablet.tap("7")
    tablet.shows_money(124, 124, 124)
    tray.silent = False
    becomes(service, "ready")
    service.wait(30)
    tray.roll(SEVEN)
    tablet.shows("Everyone pays 2¢")
    assert service.state["questions"] == []


def test_a_seven_that_was_tapped_and_then_seen_is_asked_about(tablet, service, tray):
    tablet.tap("7")
    tablet.shows_money(124, 124, 124)
    service.wait(6)
    tray.roll(SEVEN)
    service.wait(3)  # The call of the 7 comes first.
    tablet.tap("The same one")
    eventually(lambda: service.state["questions"] == [])
    assert service.game["sevens"] == 1


def test_every_throw_shows_from_the_first_and_still_dealing_holds_nothing_back(tablet, tray):
    expect(tablet.button("Red won the hand")).to_have_count(0)
    tray.roll(FIVE)
    expect(tablet.page.locator(".rolled")).to_have_text("5")
    tablet.shows("Red deals. Green rolls first.")
    tray.roll(SEVEN)
    tablet.shows("Everyone pays 1¢")
    tray.roll(NINE, FIVE, NINE, FIVE)
    tablet.shows("Not playing yet?")
    tablet.never_says("Everyone pays")
    tablet.tap("Still dealing")
    tablet.shows("Red deals")
    shows_change(tablet, *["124¢ → 125¢"] * 3)
    tray.roll(SEVEN)
    shows_change(tablet, *["125¢ → 124¢"] * 3)


def test_a_family_that_waits_for_start_can_fiddle(screens, service, tray):
    service.start_game(start_on_seven=False)
    phone = screens(seat="Green")
    tray.roll(SEVEN, FIVE)
    phone.shows("Tap Start when the cards are dealt.")
    phone.tap("Start")
    eventually(lambda: service.game["phase"] == "playing")
    tray.roll(SEVEN)
    phone.shows("You pay 1¢")


def test_a_question_is_spoken_hides_no_money_and_is_answered_in_one_tap(tablet, service, tray):
    tray.roll(SEVEN, (2, 2), None, NINE)
    tablet.hears("What was that roll?")
    tablet.shows("1 roll ago, after the 4")
    tablet.shows("Pot 3¢")
    tablet.shows("One 7 so far")
    shows_change(tablet, *["125¢ → 124¢"] * 3)
    tablet.tap("Red won the hand")
    tablet.shows("Answer the question about the dice first")
    tablet.tap("OK", "A 7")
    shows_change(tablet, *["124¢ → 122¢"] * 3)
    tray.roll(None, None, None)
    tablet.tap("Skip all", "None was a 7")
    eventually(lambda: service.state["questions"] == [])


def test_the_board_says_when_a_camera_waits_for_a_die_or_is_paused(tablet):
    tablet.page.evaluate(SHOW_CAMERA, {"status": "ready", "waiting": True})
    tablet.shows("Waiting for the other die")
    tablet.page.evaluate(SHOW_CAMERA, {"status": "paused"})
    tablet.shows("The camera is paused.")
    tablet.shows("tap 7 for every 7")


def test_last_week_s_game_is_offered(screens, service, tray):
    service.start_game()
    service.roll(7)
    service.wait(7 * 24 * 60 * 60)
    tray.roll(SEVEN)
    tray.close()
    becomes(service, "lost")
    tablet = screens()
    tablet.shows("This game is not finished")
    tablet.tap("Continue this game")
    tablet.shows_money(124, 124, 124)
    assert not service.state["idle"]


def test_a_hand_can_be_won_before_a_7_that_was_thrown_idly(tablet, service, tray):
    tray.roll(SEVEN, (6, 6), SEVEN)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Red won the hand", "It was played before that 7")
    eventually(lambda: service.game["won"])
    assert (service.game["won"]["player"], service.game["won"]["cents"]) == (0, 3)


def test_an_idle_throw_does_not_make_the_real_winner_s_tap_a_second_hand(screens, service, tray):
    service.start_game(start_on_seven=True, hands=2)
    tray.roll(SEVEN, FIVE)
    service.act("win_hand", player=1)
    tray.roll(NINE)
    phone = screens(seat="Red")
    phone.tap("Red won the hand")
    phone.shows("Green’s win of hand 1 is counted already.")
    phone.tap("No")
    assert service.game["phase"] == "playing"
    tray.roll(SEVEN)
    phone.shows("You pay 1¢")
    phone.tap("Red won the hand", "Yes, hand 2", "A number card")
    eventually(lambda: service.game["phase"] == "over")
    assert service.cents == [126, 126, 123]


def test_whoever_is_fixing_a_past_game_is_told_why_it_has_gone(tablet, service, tray):
    tray.roll(SEVEN)
    service.act("end_game")
    service.start_game(start_on_seven=True)
    tray.roll(FIVE)
    service.post("/api/games/1/reopen", {})
    tablet.shows("This is an earlier game.")
    expect(tablet.page.locator(".confetti")).to_have_count(0)
    tablet.tap("Score sheet")
    expect(tablet.page.get_by_role("dialog")).to_be_visible()
    tray.roll(NINE)
    tablet.shows("Play has gone on, so our game is back.")
