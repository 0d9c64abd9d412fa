"""Tests fixing slips through the pages, and what the pages make of a tray."""

import re

import pytest
from playwright.sync_api import expect

from harness.clocked import ClockedService
from harness.service import eventually
from tests.storage.tamper import change_marks

pytestmark = pytest.mark.slow

PAY = re.compile("pay", re.IGNORECASE)
SEVEN = (3, 4)


@pytest.fixture
def service(tmp_path, tray):
    running = ClockedService(tmp_path, "--tray", tray.port)
    eventually(lambda: running.source("tray").get("status") == "ready")
    yield running
    running.kill()
    assert "Traceback" not in running.log.read_text()


def test_pay_is_shown_until_the_next_roll(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN)
    tablet.shows("Everyone pays 1¢")
    tablet.page.reload()
    tablet.shows("Everyone pays 1¢")
    tray.roll((5, 6))
    expect(tablet.page.locator(".rolled")).to_have_text("11")
    tablet.never_says(PAY)


def test_undos_add_up_and_stay_until_they_are_settled(tablet, screens, service):
    phone = screens(seat="Green")
    service.roll(7, 7, 7)
    tablet.shows_money(119, 119, 119)
    tablet.tap("Undo a 7")
    tablet.shows("Everyone takes back 3¢")
    tablet.never_says(PAY)
    tablet.tap("Undo a 7")
    phone.tells(1, "Take back 5¢")
    phone.hears("Everyone takes back 5 cents.")
    tablet.tap("Redo a 7")
    tablet.shows("Everyone takes back 3¢")
    tablet.page.reload()
    tablet.tap("Done")
    phone.never_says("back")
    tablet.page.reload()
    tablet.shows_money(122, 122, 122)
    tablet.never_says(re.compile("back|pay", re.IGNORECASE))


def test_a_question_or_a_new_seven_does_not_hide_what_is_owed(tablet, service, tray):
    service.roll(7, 7)
    service.act("undo")
    service.wait(10)
    tray.roll(None)
    tablet.shows("What was that roll?")
    tablet.tells(0, "Take back 2¢")
    tablet.tap("Not a 7")
    tray.roll(SEVEN)
    tablet.tells(0, re.compile(r"Pay 2¢\s+then\s+Take back 2¢"))


def test_a_roll_is_changed_removed_or_added(tablet, service):
    service.roll(5, 9)
    tablet.tap("Fix the 5", "Change it", "Total 7")
    tablet.shows("Everyone adds 1¢")
    tablet.tap("Done", "Fix the last roll", "Add a roll after it", "First die: 3", "Second die: 4")
    tablet.shows_money(122, 122, 122)
    tablet.menu("Fix a roll or a card")
    tablet.tap("Fix the 9", "Remove it")
    eventually(lambda: [roll["total"] for roll in service.rolls()] == [7, 7])


def test_a_late_card_is_added_by_tapping_its_seven(tablet, service):
    service.roll(7, 7, 7)
    tablet.shows_money(119, 119, 119)
    tablet.tap("Fix the 7", "Green", "Close")
    tablet.shows("Green takes back 1¢")
    assert service.cents == [119, 120, 119]


def test_the_winner_and_the_winning_card_are_fixed(tablet, service):
    service.roll(7, 7)
    service.act("win_hand", player=0)
    tablet.tap("Won with a Pacardy card?", "The last card was a Pacardy card")
    tablet.shows_money(127, 124, 124)
    service.act("undo")
    tablet.tap("Won with a Pacardy card?", "Blue")
    tablet.shows_money(122, 122, 131)
    tablet.tells(2, "9¢")


def test_with_a_tray_the_winning_card_is_known_or_asked_about(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN, SEVEN)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Green won the hand")
    tablet.shows("With which card?")
    tablet.tap("Close", "Pacardy card for Red")
    tablet.shows_money(124, 122, 122)
    tablet.tap("Red won the hand")
    tablet.shows_money(127, 124, 124)
    tablet.shows("Green and Blue take back 2¢")


def test_counts(tablet, service):
    service.act("start_hand")
    tablet.menu("Players and money")
    tablet.tap("Count the money")
    tablet.fill("Red", 120)
    service.roll(7)  # News from elsewhere wipes nothing that is being typed.
    tablet.shows("That leaves 7¢ in the pot.")
    tablet.tap("Use this count")
    tablet.shows_money(120, 124, 124)
    service.act("insert_roll", after_roll_id=0, total=7)
    tablet.shows("The count covers it.")
    tablet.menu("Players and money")
    tablet.tap("Red", "Count the coins")
    for coin, count in {"Quarters": 4, "Dimes": 1, "Nickels": 0, "Pennies": 0}.items():
        tablet.fill(coin, count)
    tablet.tap("These are the coins")
    tablet.shows("Those coins make 110¢, but Red has 120¢.")
    tablet.tap("Dimes: one more", "These are the coins")
    eventually(lambda: service.game["players"][0]["coins"]["quarters"] == 4)
    tablet.shows("counting Red’s coins")


def test_a_count_that_is_short_is_asked_about(tablet, service):
    service.roll(7)
    service.act("win_hand", player=0)
    tablet.tap("Count the money", "Red: one less", "Use this count", "Leave it in the pot")
    tablet.shows_money(126, 124, 124)
    service.roll(7)
    service.act("end_game")
    tablet.menu("Players and money")
    tablet.tap("Count the money")
    tablet.shows("Put the coins right first")
    tablet.tap("Done", "Blue: one less", "Use this count", "Go on without it")
    tablet.shows_money(126, 124, 123)


def test_yes_counts_the_seven_that_was_asked_about(tablet, tray):
    tray.roll((1, 1), SEVEN)
    tablet.hears("Has the hand started?")
    tablet.tap("Yes, count it")
    tablet.shows("Everyone pays 1¢")
    tablet.shows_money(124, 124, 124)


def test_a_hand_is_started_from_a_roll(tablet, tray):
    tray.roll(SEVEN, (1, 1), (2, 5))
    tablet.shows("2 sevens were rolled.")
    tablet.tap("Start from the 2", "Start the hand")
    tablet.shows_money(124, 124, 124)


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
    service.wait(5)
    tray.roll(SEVEN)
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


def test_did_someone_win_the_hand(tablet, service, tray):
    service.act("start_hand")
    tray.roll(SEVEN, SEVEN)
    service.wait(60)
    tray.roll((2, 2))
    tablet.shows("Did someone win the hand?")
    tablet.tap("Yes", "Blue")
    tablet.shows_money(122, 122, 131)
    assert service.game["hand"] == 2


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
