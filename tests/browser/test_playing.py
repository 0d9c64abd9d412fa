"""Tests ordinary play through the pages."""

import re

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, SMALL_PHONE, TV
from harness.service import CODE, eventually

pytestmark = pytest.mark.slow

PAY = re.compile("pay", re.IGNORECASE)


def test_a_whole_game_across_a_tablet_and_two_phones(screens, service):
    tablet = screens()
    tablet.shows("Use a phone")
    for seat, name in enumerate(("Ann", "Bo", "Cy"), 1):
        tablet.fill(f"Player {seat}", name)
    tablet.tap("A set number of hands", "Hands: one less", "Start the game")
    ann, bo = screens(seat="Ann"), screens(seat="Bo")
    tablet.shows("18 cards each, 2 aside.")
    tablet.shows("Bo starts.")
    expect(tablet.page.get_by_alt_text("A QR code")).to_be_visible()
    tablet.tap("7")
    ann.tells(0, "Pay 1¢")
    ann.hears("Seven! Everyone pays 1 cent.")
    bo.tap("Pacardy card for Bo")
    ann.shows_money(124, 125, 124)
    tablet.menu("Fix a roll or a card")
    tablet.tap("Add a roll", "First die: 2", "Second die: 6")
    ann.tap("Ann won the hand")
    tablet.shows("Ann wins 2¢")
    service.roll(7, 7)
    bo.tells(1, "Pay 2¢")
    bo.hears("Seven! Into the pot: 2 cents each.")
    bo.tap("Pacardy card for Bo")
    bo.tells(1, "Pays nothing")
    bo.tap("Bo won the hand", "A Pacardy card")
    ann.tells(0, "Take back 2¢")
    tablet.tap("Done")
    for screen in (tablet, ann, bo):
        screen.shows("Bo wins!")
    tablet.shows("The most money after 2 hands.")
    tablet.shows("1 win tonight for Bo")
    tablet.shows_money(125, 127, 123)
    assert [roll["total"] for roll in service.rolls()] == [7, 8, 7, 7]
    tablet.tap("Rematch")
    ann.shows("Cy deals")
    assert service.game["options"]["auto_start"]


def test_with_no_sensor_a_seven_is_shown_for_20_seconds(screens, service):
    service.start_game()
    tablet = screens()
    tablet.page.clock.install()
    tablet.page.reload()
    tablet.shows("Red deals")
    service.roll(7, 7)
    tablet.shows("Everyone pays 2¢")
    tablet.shows("nickel 3¢ back")
    expect(tablet.page.get_by_text("quarter")).to_have_count(0)  # The pot has only 3¢.
    tablet.page.clock.fast_forward(20_000)
    tablet.never_says(PAY)
    tablet.tap("Pacardy card for Blue")
    tablet.shows_money(122, 122, 124)
    tablet.never_says(PAY)
    tablet.tap("Pacardy card for Blue")
    tablet.tells(2, "Pay 2¢")


def test_tally_only_calls_the_amount_and_can_be_chosen_part_way(tablet, service):
    service.roll(7)
    tablet.menu("Players and money")
    tablet.tap("Tally only", "Tally only")
    eventually(lambda: service.game["pot"] is None)
    service.roll(7)
    tablet.shows("Everyone pays 2¢")
    tablet.tap("Green won the hand")
    tablet.shows("Green wins the hand")


def test_a_hand_with_no_seven_can_be_won(tablet, service):
    tablet.tap("Blue won the hand", "Hand 1: it had no 7")
    tablet.shows("Blue wins the hand")
    tablet.tap("Red won the hand", "Hand 1: fix its winner")
    tablet.shows("Red wins the hand")
    assert service.game["hand"] == 2


def test_a_slow_double_tap_does_not_take_a_card_back(tablet, service):
    service.roll(7)
    tablet.shows_money(124, 124, 124)
    card = tablet.button("Pacardy card for Red")
    card.click(trial=True)
    sent = []
    tablet.page.on("request", lambda request: "actions" in request.url and sent.append(request))
    card.evaluate("(b) => new Promise((r) => (b.click(), setTimeout(() => r(b.click()), 600)))")
    tablet.shows_money(125, 124, 124)
    card.click(trial=True)
    assert len(sent) == 1


def test_a_card_is_asked_for_before_the_winner_is_celebrated(tablet, service):
    service.act("adjust", cents=[1, 1, 100])
    service.roll(7)
    tablet.hears("Red and Green: a Pacardy card, or you are broke.")
    tablet.shows("Any Pacardy card?")
    tablet.never_says("wins")
    tablet.tap("Pacardy card for Red")
    tablet.shows_money(1, 0, 99)
    service.act("undo")
    tablet.tap("No card")
    tablet.shows("Blue wins!")
    tablet.hears("Red and Green are broke.")
    tablet.hears("Blue wins!")
    tablet.never_says(PAY)


def test_few_buttons_and_a_short_menu(screens, service):
    service.start_game(4)
    tablet = screens()
    for totals, words in (((7, 5, 9), "1 seven"), ((7,), "Everyone pays 2¢")):
        tablet.shows("Hand 1")
        service.roll(*totals)
        tablet.shows(words)
        controls = tablet.page.locator(":is(button, a):visible")
        in_seats = tablet.page.locator(".seat button").count()
        rolls = tablet.page.locator(":is(.recent, .rolled) button:visible").count()
        assert (in_seats, controls.count() - in_seats - rolls) == (8, 4)
    tablet.tap("Menu")
    expect(tablet.page.locator(".menu > *")).to_have_count(8)


def test_back_closes_a_sheet_and_stays_at_the_table(tablet):
    tablet.tap("Menu", "Close", "Menu", "More")
    tablet.shows("Add a phone")
    tablet.page.go_back()
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.shows_money(125, 125, 125)
    assert tablet.page.evaluate("history.state") is None


def test_a_renamed_player_keeps_their_phone_and_one_who_went_home_is_not_seated(
    tablet, screens, service
):
    phone = screens(seat="Red")
    tablet.tap("Fix Red’s name or money")
    tablet.fill("Name", "Ruby")
    tablet.tap("Rename")
    expect(phone.page.locator(".mine h2")).to_have_text("Ruby")
    tablet.tap("Fix Blue’s name or money", "Going home", "Go home")
    tablet.tells(2, "Went home")
    tablet.menu("Stop the game")
    tablet.tap("Stop the game", "Rematch")
    expect(tablet.page.locator(".seat h2")).to_have_text(["Ruby", "Green"])


def test_the_keyboard(tablet, service):
    tablet.page.keyboard.press("7")
    tablet.shows_money(124, 124, 124)
    tablet.page.keyboard.press("u")
    tablet.shows_money(125, 125, 125)
    tablet.page.keyboard.press("?")
    tablet.shows("A 7 was rolled")


def test_only_the_screen_that_turned_the_caller_on_speaks(tablet, screens, service):
    other = screens()
    for screen in (tablet, other):
        screen.page.evaluate(
            "window.said = []; speechSynthesis.speak = (u) => said.push(u.text); 0"
        )
    other.shows_money(125, 125, 125)
    tablet.tap("Turn the caller on")
    service.roll(7, 5)
    other.hears("Seven!")
    tablet.shows("1 seven")
    tablet.menu("Caller")
    tablet.tap("Every roll")
    service.roll(9)
    eventually(lambda: "9." in tablet.page.evaluate("said"))
    said = tablet.page.evaluate("said")
    assert "Seven! Everyone pays 1 cent." in said
    assert "5." not in said
    assert other.page.evaluate("said") == []


def test_a_screen_without_the_code_watches_and_can_join(screens, service):
    watcher = screens(TV, code=None)
    watcher.shows(f"pacardy.local:{service.port}")
    service.start_game()
    watcher.shows("Red deals")
    assert watcher.page.locator("button:visible").count() == 2  # Join, and the menu
    watcher.tap("Watching · Join")
    watcher.fill("Table code", "wrong")
    watcher.tap("Join the table")
    watcher.shows("That is not the table code.")
    watcher.fill("Table code", CODE.lower())
    watcher.tap("Join the table")
    expect(watcher.page.get_by_role("dialog")).to_be_hidden()
    watcher.tap("7")
    watcher.shows_money(124, 124, 124)


def test_a_phone_can_be_the_only_screen(screens, service):
    service.start_game(6)
    phone = screens(SMALL_PHONE)
    phone.tap("The whole table", "7", "Pacardy card for Teal")
    phone.shows_money(*[124] * 5, 125)
    expect(phone.page.locator(".pot")).to_contain_text("5¢")


def test_drawing_may_not_write_to_the_store(tablet):
    refusal = tablet.page.evaluate(
        """async () => {
            const {observable, onDraw} = await import("/static/core/store.js");
            const some = observable({field: 0});
            return new Promise((tell) => onDraw(() => {
                try { some.field = 1; tell("written"); } catch (error) { tell(error.message); }
            }));
        }"""
    )
    assert refusal == "Drawing must not write to the store: field"


def test_names_in_any_script_or_with_markup_stay_text(screens, service):
    names = ["<img src=x onerror=f()>", "مريم", "小明 🎲"]
    service.start_game(names)
    service.roll(7)
    expect(screens().page.locator(".seat h2")).to_have_text(names)
    service.act("end_game")
    history = screens(PHONE, "/history")
    history.shows(names[0])
    expect(history.page.locator("main img")).to_have_count(0)


def test_the_history_has_charts_and_asks_before_deleting(screens, service):
    service.start_game(hands=1)
    service.roll(7, 5, 7)
    service.act("win_hand", player=1)
    history = screens(path="/history")
    history.shows("1 of 1")
    history.page.locator(".past button").click()
    history.shows("Everyone’s money")
    history.shows("Were the dice fair?")
    history.tap("Delete", "Cancel")
    assert service.game
    history.page.locator(".past button").click()
    history.tap("Delete", "Delete it")
    history.shows("No games yet.")


def test_the_demo_s_camera_page_shows_throws_and_takes_a_rolling_area(screens, serve):
    demo = serve(command="demo")
    camera = screens(path="/camera", of=demo)
    camera.shows("the dice are simulated")
    expect(camera.page.get_by_text("This set-up is good")).to_be_visible(timeout=60_000)
    camera.tap("Done", "Mark the rolling area")
    camera.shows("Drag, or tap two corners")
    box = camera.page.locator(".viewfinder").bounding_box()
    camera.page.mouse.move(box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.1)
    camera.page.mouse.down()
    camera.page.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + box["height"] * 0.9)
    camera.page.mouse.up()
    area = eventually(lambda: demo.get("/api/camera")["area"])
    assert [round(share, 1) for share in area] == [0.2, 0.1, 0.8, 0.9]
    camera.tap("Pause")
    eventually(lambda: demo.source("camera")["status"] == "paused")
