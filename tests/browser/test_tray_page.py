"""Tests what the pages make of a tray."""

import re

import pytest
from playwright.sync_api import expect

from harness.service import eventually
from tests.storage.tamper import change_marks

pytestmark = [pytest.mark.slow, pytest.mark.clocked]

PAY = re.compile("pay", re.IGNORECASE)
SEVEN = (3, 4)


@pytest.fixture
def service(serve, tray):
    running = serve("--tray", tray.port)
    eventually(lambda: running.source("tray").get("status") == "ready")
    return running


def test_pay_is_shown_until_the_next_roll(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN)
    tablet.shows("Everyone pays 1¢")
    tablet.page.reload()
    tablet.shows("Everyone pays 1¢")
    tray.roll((5, 6))
    expect(tablet.page.locator(".rolled")).to_have_text("11")
    tablet.never_says(PAY)


def test_a_question_or_a_new_seven_does_not_hide_what_is_owed(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN, SEVEN)
    service.act("undo")
    service.wait(10)
    tray.roll(None)
    tablet.shows("What was that roll?")
    tablet.tells(0, "Take back 2¢")
    tablet.tap("Not a 7")
    tray.roll(SEVEN)
    tablet.tells(0, "Pay 2¢ Then should have 122¢. Have 120¢? Take 2¢.")


def test_with_a_tray_the_winning_card_is_asked_about(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN, SEVEN)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Green won the hand")
    tablet.shows("With which card?")
    tablet.tap("Close", "Pacardy card for Red")
    tablet.shows_money(124, 122, 122)
    tablet.tap("Red won the hand", "A Pacardy card")
    tablet.shows_money(127, 124, 124)
    tablet.tells(1, "Paid it? Take back 2¢.")


def test_a_question_is_spoken_and_answered_in_one_tap(tablet, service, tray):
    service.act("start_hand")
    tray.roll((2, 2), None, (4, 5))
    tablet.hears("What was that roll?")
    tablet.shows("1 roll ago, after the 4")
    tablet.tap("Red won the hand")
    tablet.shows("Answer the question about the dice first")
    tablet.tap("OK", "A 7")
    tablet.shows_money(124, 124, 124)
    tray.roll(None, None, None)
    tablet.tap("Skip all", "None was a 7")
    eventually(lambda: service.state["questions"] == [])


def test_a_seven_that_was_tapped_and_then_seen_is_asked_about(tablet, service, tray):
    tablet.tap("7")
    tablet.shows_money(124, 124, 124)
    service.wait(6)
    tray.roll(SEVEN)
    service.wait(3)  # The call of the 7 comes first.
    tablet.tap("The same one")
    eventually(lambda: service.state["questions"] == [])
    assert service.game["sevens"] == 1


def test_a_lost_tray_is_shown_and_spoken_until_it_is_back(tablet, tray):
    tray.fault = "A1"
    tablet.hears("The tray is not counting.")
    expect(tablet.page.locator(".notice.lost")).to_contain_text("A1")
    tablet.tap("Tray lost")
    tray.fault = None
    expect(tablet.page.get_by_role("dialog")).to_contain_text("Tray ready.")
    expect(tablet.page.locator(".notice.lost")).to_have_count(0)


def test_last_week_s_game_is_offered(screens, service):
    service.start_game()
    service.roll(7)
    service.stop()
    change_marks(service.data, date=0)
    service.start()
    tablet = screens()
    tablet.shows("A game is still on the table")
    tablet.tap("Continue this game")
    tablet.shows_money(124, 124, 124)
    assert not service.state["idle"]
