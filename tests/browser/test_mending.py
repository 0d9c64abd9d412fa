import sqlite3
from contextlib import closing

import pytest

from harness.service import eventually
from harness.wire import Wire


def test_undo_says_what_it_takes_back_and_how_to_settle(tablet, service):
    service.roll(7, 7)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Undo a 7")
    tablet.shows("Settle up: Red takes 2¢ back; Green takes 2¢ back; Blue takes 2¢ back.")
    tablet.tap("Redo a 7")
    tablet.shows("Red adds 2¢")


def test_a_roll_is_changed_struck_or_added(tablet, service):
    service.roll(5, 9)
    tablet.tap("Mend the 5", "Total 7")
    tablet.shows("Red adds 1¢")
    tablet.tap("Done", "Mend the 9", "Add a missed roll after it", "First die: 3", "Second die: 4")
    tablet.shows_money(122, 122, 122)
    tablet.tap("Done", "All of this hand’s rolls", "Mend the 9", "Strike it")
    eventually(lambda: [roll["total"] for roll in service.rolls()] == [7, 7])


def test_a_late_card_is_mended_in_the_grid(tablet, service):
    service.roll(7, 7, 7)
    tablet.tap("Late card", "Green: Pacardy card on 7 number 2")
    tablet.shows("Green takes 2¢ back.")
    assert service.cents == [119, 121, 119]


def test_a_hand_that_was_won_on_a_card(tablet, service):
    service.roll(7, 7)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Went out: Red", "Out on a Pacardy card?")
    tablet.shows_money(127, 124, 124)


def test_recounts_and_a_departure(tablet, service):
    tablet.menu("Recount the money")
    tablet.fill("Red", 120)
    service.roll(7)  # News from elsewhere wipes nothing that is being typed.
    tablet.shows("That leaves 7¢ in the pot.")
    tablet.tap("Use this count")
    tablet.shows_money(120, 124, 124)
    tablet.menu("Count someone’s coins")
    tablet.tap("Red")
    for coin, count in {"Quarters": 4, "Dimes": 1, "Nickels": 0, "Pennies": 0}.items():
        tablet.fill(coin, count)
    tablet.tap("These are the coins")
    tablet.shows("Those coins make 110¢, but Red has 120¢.")
    tablet.tap("Dimes: one more", "These are the coins")
    eventually(lambda: service.game["players"][0]["coins"]["quarters"] == 4)
    tablet.shows("counting Red’s coins")
    tablet.menu("Someone is leaving")
    tablet.tap("Blue", "Leave the game")
    tablet.shows("Gone home")


@pytest.fixture
def tray():
    with closing(Wire()) as wire:
        yield wire


@pytest.fixture
def service(serve, tray):
    return serve("--tray", tray.port)


def test_a_hand_is_started_from_a_roll(tablet, tray):
    for text in ("ROLL a 1 3 4", "ROLL a 2 1 1", "ROLL a 3 2 5"):
        tray.until_acknowledged(text)
    tablet.hears("Has the hand started?")
    tablet.tap("Start from a roll", "Start from this 2")
    tablet.shows_money(124, 124, 124)


def test_a_question_is_spoken_and_answered_in_one_tap(tablet, service, tray):
    service.act("start_hand")
    tray.until_acknowledged("UNSURE a 1")
    tablet.hears("What was that roll?")
    tablet.tap("Went out: Red")
    tablet.shows("Answer the question about the dice first")
    tablet.tap("A 7")
    tablet.shows_money(124, 124, 124)
    tray.close()
    tablet.hears("Lost the tray.")


def with_last_step(service, change):
    """Restarts the table as if its last step had been taken at another time."""
    service.stop()
    with closing(sqlite3.connect(service.data / "table.sqlite3")) as db, db:
        db.execute(f"UPDATE log SET mark = CAST(json_set(CAST(mark AS TEXT), {change}) AS BLOB)")
    service.start()


def test_did_someone_go_out(tablet, service, tray):
    service.roll(7, 7)
    with_last_step(service, "'$.time', 100")
    tablet.shows_money(122, 122, 122)
    tray.until_acknowledged("ROLL a 1 3 4")
    tablet.shows("Did someone go out?")
    tablet.tap("Yes", "Blue")
    tablet.shows_money(121, 121, 130)
    tablet.shows("Red takes 2¢ back; Green takes 2¢ back; Blue takes 11¢ back.")


def test_last_week_s_game_is_offered(screens, service):
    service.start_game()
    service.roll(7)
    with_last_step(service, "'$.date', 0")
    tablet = screens()
    tablet.shows("A game is still on the table")
    tablet.tap("Continue this game")
    tablet.shows_money(124, 124, 124)
