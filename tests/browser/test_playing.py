"""Tests Pacardy's board, through the pages."""

import re

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, SMALL_PHONE
from harness.service import eventually

pytestmark = [pytest.mark.slow, pytest.mark.clocked]

PAY = re.compile("pay", re.IGNORECASE)
SEVEN, FIVE, NINE = (3, 4), (2, 3), (4, 5)
SHUFFLE_SECONDS = 120


@pytest.fixture
def service(serve, request):
    """A test that asks for the tray has it plugged in."""
    if "tray" not in request.fixturenames:
        return serve()
    started = serve("--tray", request.getfixturevalue("tray").port)
    eventually(lambda: started.source("tray").get("status") == "ready")
    return started


def pictured(screen, within):
    """Returns the worth of each coin that is drawn there, in order."""
    coins = screen.page.locator(f"{within} .coin")
    return coins.evaluate_all("(all) => all.map((coin) => Number(coin.dataset.worth))")


def test_a_whole_game_across_a_tablet_and_two_phones(screens, service):
    service.start_game(["Ann", "Bo", "Cy"], hands=2, start_on_seven=True)
    tablet, ann, bo = screens(film=True), screens(seat="Ann"), screens(seat="Bo")
    tablet.shows("18 cards each, 2 aside. Bo starts.")
    tablet.shows("Each player gets 125¢")
    expect(ann.page.locator(".kinds li")).to_have_text(
        ["2 quarters", "4 dimes", "5 nickels", "10 pennies"]
    )
    expect(tablet.page.get_by_alt_text("A QR code")).to_be_visible()
    tablet.tap("7")
    ann.tells(0, "Pay 1¢")
    tablet.hears("Seven! Everyone pays 1 cent.")
    ann.hears("Seven! You pay 1 cent. Put in 1 penny.")
    bo.tap("Pacardy card for Bo")
    ann.shows_money(124, 125, 124)
    service.roll(8)
    ann.shows("8")
    ann.tap("Ann won the hand")
    tablet.shows("Ann wins 2¢")
    ann.hears("You win the hand, and 2 cents!")
    bo.hears("You have 125 cents.")
    service.roll(7, 7)
    bo.tells(1, "Pay 2¢")
    bo.tap("Pacardy card for Bo")
    bo.tells(1, "Pays nothing")
    bo.tap("Bo won the hand", "A Pacardy card")
    ann.tells(0, "Should have 125¢. Paid it? Take back 2¢.")
    ann.hears("You should have 125 cents. Paid it? Take back 2 cents.")
    for screen in (tablet, ann, bo):
        screen.shows("Bo wins!")
    tablet.tap("Done")
    tablet.never_says("Should have")
    tablet.shows("The most money after 2 hands.")
    tablet.shows("1 win tonight for Bo")
    tablet.shows_money(125, 127, 123)
    assert [roll["total"] for roll in service.rolls()] == [7, 8, 7, 7]
    expect(ann.page.get_by_role("button", name=re.compile("Rematch|New game"))).to_have_count(0)
    expect(ann.button("Score sheet")).to_be_visible()
    tablet.tap("Score sheet", "Close", "Rematch")
    ann.shows("Cy deals")
    assert service.game["options"]["start_on_seven"]
    ann.tap("Menu")
    ann.shows("Players and money")
    expect(ann.page.get_by_role("button", name=re.compile("Stop|New game"))).to_have_count(0)


def test_a_seven_is_shown_for_20_seconds_and_a_late_card_is_a_condition(tablet, service):
    service.roll(7, 7)
    tablet.page.reload()
    tablet.shows("Everyone pays 2¢")
    tablet.shows("nickel 3¢ back")
    expect(tablet.page.get_by_text("quarter")).to_have_count(0)  # The pot has only 3¢.
    service.wait(21)
    tablet.never_says(PAY)
    tablet.shows_money(122, 122, 122)
    tablet.tap("Pacardy card for Blue")
    tablet.tells(2, "Should have 124¢. Paid it? Take back 2¢.")
    tablet.tap("Done")
    tablet.never_says("Should have")
    tablet.tap("Pacardy card for Blue", "Take it back")
    tablet.tells(2, "Should have 122¢. Not paid yet? Add 2¢.")


def test_a_card_that_is_tapped_twice_stays_played(tablet, screens, service):
    phone = screens(seat="Red")
    service.roll(7)
    phone.tap("Pacardy card for Red")
    tablet.shows_money(125, 124, 124)
    tablet.tap("Pacardy card for Red")
    tablet.shows("That card is counted")
    assert service.cents == [125, 124, 124]
    tablet.tap("Keep it")
    # This screen has not heard of the card yet, so its tap plays it once more.
    card = tablet.button("Pacardy card for Green")
    card.hover()
    tablet.page.mouse.down()
    service.act("pacardy", player=1)
    with tablet.page.expect_response("**/api/actions") as sent:
        card.dispatch_event("click")
    assert sent.value.ok
    assert service.cents == [125, 125, 124]
    tablet.page.mouse.move(0, 0)
    tablet.page.mouse.up()
    # A slow double tap on one screen is one tap, and asks nothing.
    card = tablet.button("Pacardy card for Blue")
    card.click(trial=True)
    sent = []
    tablet.page.on("request", lambda request: "actions" in request.url and sent.append(request))
    card.evaluate("(b) => new Promise((r) => (b.click(), setTimeout(() => r(b.click()), 600)))")
    tablet.shows_money(125, 125, 125)
    card.click(trial=True)
    assert len(sent) == 1


def test_won_asks_about_a_card_and_about_a_hand_with_no_seven(tablet, service):
    service.roll(7)
    tablet.tells(0, "Pay 1¢")
    tablet.tap("Red won the hand")
    tablet.shows("With which card?")
    tablet.tap("Close", "Pacardy card for Green")
    tablet.shows_money(124, 125, 124)
    service.wait(600)
    tablet.never_says("Everyone pays")
    tablet.tap("Green won the hand", "A Pacardy card")
    tablet.shows_money(125, 125, 125)
    tablet.shows("Green wins the hand")
    tablet.tap("Blue won the hand", "Yes, hand 2")
    tablet.shows("Blue wins the hand")
    tablet.tap("Blue won the hand")
    tablet.shows("Blue’s win of hand 2 is counted.")
    tablet.tap("No")
    assert service.game["hand"] == 3


def test_a_seven_is_called_at_once_and_still_dealing_takes_it_back(screens, service, tray):
    service.start_game(start_on_seven=True)
    service.roll(7)
    service.act("win_hand", player=1)
    service.wait(SHUFFLE_SECONDS)
    tablet = screens()
    tablet.shows("Green wins 3¢")
    expect(tablet.button("Red won the hand")).to_have_count(0)
    tray.roll(FIVE)
    expect(tablet.button("Red won the hand")).to_be_enabled()
    tray.roll(SEVEN)
    tablet.shows("Everyone pays 1¢")
    tray.roll(NINE, SEVEN)
    tablet.shows("Everyone pays 2¢")
    tablet.tap("Still dealing")
    tablet.shows("Green wins 3¢")
    tablet.shows("Green deals")
    tablet.tells(0, "Should have 124¢. Paid it? Take back 3¢.")
    tray.roll(FIVE, NINE, SEVEN)
    tablet.shows("Was that 7 in the hand? Then tap 7.")
    tablet.shows_money(124, 127, 124)
    tablet.tap("Start")
    eventually(lambda: service.game["phase"] == "playing")
    tray.roll(SEVEN)
    tablet.shows_money(123, 126, 123)
    service.wait(60)
    tablet.tap("7", "The same one")
    assert service.game["sevens"] == 1
    tablet.tap("7", "Another 7")
    tablet.shows("Everyone pays 2¢")


def test_after_a_lull_a_hand_is_won_at_the_pause_or_just_now(screens, service, tray):
    service.start_game(start_on_seven=True)
    tablet = screens()
    tray.roll(SEVEN, FIVE, SEVEN)
    service.act("pacardy", player=0)
    service.wait(SHUFFLE_SECONDS)
    tray.roll(FIVE, NINE, SEVEN)
    tablet.shows("Did someone win the hand? Tap their Won? to end it at the pause.")
    tablet.shows("Everyone pays 3¢")
    tray.roll(NINE)
    expect(tablet.page.locator(".rolled")).to_contain_text("9")
    tablet.shows("Next 7 4¢")
    tablet.tap("Red won the hand", "At the pause", "A number card")
    tablet.shows(re.compile("Red won hand 1, and .*pot of 7¢"))
    tablet.shows("Hand 2")
    tablet.shows_money(130, 121, 121)
    tablet.tells(1, "Should have 121¢. Have 119¢? Take 2¢.")
    expect(tablet.page.locator(".rolled")).to_contain_text("9")
    tablet.tap("Done")
    service.wait(SHUFFLE_SECONDS)
    tray.roll(FIVE, SEVEN, NINE)
    tablet.shows("Next 7 3¢")
    tablet.shows("Did someone win the hand?")
    tablet.tap("Blue won the hand", "No, just now")
    tablet.shows("Blue wins 9¢")
    tablet.never_says("Should have")


def test_after_a_mend_each_seat_says_what_is_true_either_way(tablet, service):
    service.roll(7, 7)
    service.act("win_hand", player=0)
    service.act("correct_win", player=1)
    tablet.shows("Green wins 9¢")
    tablet.tells(0, "Should have 122¢. Have 131¢? Put in 9¢.")
    tablet.tells(1, "Should have 131¢. Have 122¢? Take 9¢.")
    expect(tablet.page.locator(".note.owed")).to_contain_text(
        service.state["moment"]["mend"]["text"]
    )
    tablet.tap("Done")
    tablet.never_says("Should have")
    service.act("adjust", cents=[120, 133, 122])
    service.act("correct_win", player=2)
    tablet.shows("The count covers it")
    tablet.tells(0, "Should have 120¢.")
    tablet.never_says(re.compile("Take|Add|Put in"))


def test_a_swap_is_said_once_and_a_child_sees_every_coin(screens, service):
    service.start_game(5)
    for seat in range(1, 5):
        service.act("coins", player=seat, coins={"quarters": 4, "nickels": 5})
    service.act("coins", player=0, coins={"quarters": 3, "pennies": 50})
    tablet, child = screens(), screens(seat="Green")
    service.roll(7)
    tablet.shows("If you need change: swap with Red first")
    assert tablet.page.locator("main").inner_text().lower().count("swap") == 1
    child.hears("Swap 1 nickel with Red, for 5 pennies. Put in 1 penny.")
    assert pictured(child, ".pictures") == [5, 1, 1, 1, 1, 1, 1]
    service.roll(7)
    service.act("coins", player=1, coins={"dimes": 12, "pennies": 2})
    service.roll(7)
    child.hears("You pay 3 cents. Put in 1 dime, and take back 1 nickel and 2 pennies.")
    assert pictured(child, ".pictures") == [10, 5, 1, 1]
    expect(child.page.locator(".pictures .arrow")).to_have_count(2)
    child.never_says("×")


def test_the_bank_s_coins_fly_and_a_mend_leaves_nothing_to_settle(screens, service):
    service.start_game(bank=True, stake=50)
    tablet = screens()
    tablet.shows("Red deals")
    tablet.never_says("quarter")
    tablet.page.evaluate(
        """() => {
            window.flown = 0;
            new MutationObserver((all) => (flown += all.filter((m) => m.addedNodes.length).length))
                .observe(document.body, {childList: true});
        }"""
    )
    tablet.tap("7")
    tablet.tells(0, "Paid 1¢")
    eventually(lambda: tablet.page.evaluate("flown") == 3)
    service.act("join", name="Gran")
    tablet.tells(3, "Plays from the next hand")
    service.act("leave", player=2)
    tablet.tells(2, "Went home")
    service.roll(7, 5)
    tablet.shows_money(47, 47, 49, 50)
    service.act("correct", roll_id=service.rolls()[1]["roll_id"], strike=True)
    tablet.shows_money(49, 49, 49, 50)
    tablet.never_says(re.compile("Should have|Done|Count the money"))
    flown = tablet.page.evaluate("flown")
    tablet.tap("Red won the hand")
    tablet.shows("Red wins 3¢")
    eventually(lambda: tablet.page.evaluate("flown") >= flown + 3)
    expect(tablet.page.locator(".flying")).to_have_count(0)


def test_in_tally_only_a_seat_that_is_called_broke_is_no_longer_told_to_pay(screens, service):
    service.start_game(3, money=False)
    tablet = screens()
    service.roll(7)
    tablet.tells(0, "Pay 1¢")
    service.act("broke", player=0)
    tablet.tells(0, "Broke")
    tablet.tells(1, "Pay 1¢")


@pytest.mark.heavy
def test_tally_only_can_be_chosen_part_way_and_ends_with_a_count(screens, service):
    service.start_game(4)
    tablet = screens()
    tablet.menu("Players and money")
    tablet.tap("Tally only", "Tally only")
    eventually(lambda: service.game["pot"] is None)
    service.roll(7)
    tablet.shows("Everyone pays 1¢")
    service.roll(*[7] * 11, 5)
    tablet.shows("12 sevens")
    expect(tablet.page.locator(".marks .tally path")).to_have_count(12)
    service.roll(*[7] * 4, 5)
    tablet.shows("16 sevens")
    expect(tablet.page.locator(".tally")).to_have_count(0)
    service.act("broke", player=3)
    tablet.tells(3, "Broke")
    tablet.tap("Green won the hand")
    tablet.shows("Who has the most money?")
    tablet.never_says("wins!")
    expect(tablet.button("Most money: Gold")).to_have_count(0)
    tablet.tap("Most money: Blue")
    tablet.shows("Blue wins!")
    tablet.hears("Blue wins!")
    tablet.tap("Count again", "Red", "Blue", "They share the win")
    tablet.shows("Red and Blue share the win!")


def test_nobody_is_called_broke_outright_while_a_card_could_save_them(screens, service):
    service.start_game()
    service.act("adjust", cents=[1, 100, 100])
    service.roll(7)
    phone = screens(seat="Red")
    phone.tells(0, "A card, or your last 1¢")
    service.wait(21)
    phone.tells(0, "No Pacardy card? You are broke.")
    phone.tap("Pacardy card for Red")
    phone.tells(0, "Should have 1¢. Paid it? Take back 1¢.")


def test_a_card_is_asked_for_before_the_winner_is_celebrated(tablet, service):
    service.act("adjust", cents=[1, 1, 100])
    service.roll(7)
    tablet.hears("Red and Green: a Pacardy card, or you are broke.")
    tablet.shows("Any Pacardy card?")
    tablet.never_says("wins")
    tablet.shows_money(0, 0, 99)
    tablet.tap("Pacardy card for Red")
    tablet.shows_money(1, 0, 99)
    service.act("undo")
    tablet.tap("No card")
    tablet.shows("Blue wins!")
    tablet.hears("Red and Green are broke.")
    tablet.hears("Blue wins!")
    tablet.never_says(PAY)


def test_few_buttons_and_a_seat_opens_its_player_in_a_hand(screens, service):
    service.start_game(4)
    tablet = screens()
    for totals, words in (((7, 5, 9), "1 seven"), ((7,), "Everyone pays 2¢")):
        tablet.shows("Hand 1")
        service.roll(*totals)
        tablet.shows(words)
        controls = tablet.page.locator(":is(button, a):visible")
        in_seats = tablet.page.locator(".seat button").count()
        rolls = tablet.page.locator(".rolled button:visible").count()
        assert (in_seats, controls.count() - in_seats - rolls) == (12, 5)
    tablet.tap("Menu")
    expect(tablet.page.locator(".menu > *")).to_have_count(9)
    tablet.tap("Close", "Open Blue")
    expect(tablet.page.get_by_role("dialog").get_by_role("heading").first).to_have_text("Blue")


def test_a_renamed_player_keeps_their_phone_and_one_who_went_home_is_not_seated(
    tablet, screens, service
):
    phone = screens(seat="Red")
    tablet.tap("Open Red")
    tablet.fill("Name", "Ruby")
    tablet.tap("Rename")
    expect(phone.page.locator(".mine h2")).to_have_text("Ruby")
    service.act("leave", player=2)
    tablet.tells(2, "Went home")
    tablet.menu("Stop the game")
    tablet.tap("Stop the game", "Rematch")
    expect(tablet.page.locator(".seat h2")).to_have_text(["Ruby", "Green"])


def test_the_felt_says_when_the_camera_waits_for_a_die(tablet):
    tablet.page.evaluate(
        """async () => {
            const {live} = await import("/static/core/live.js");
            const camera = {kind: "camera", status: "ready", detail: "", waiting: true};
            live.state = {...live.state, sources: [camera]};
        }"""
    )
    tablet.shows("Waiting for the other die")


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


def test_a_small_screen_can_be_the_only_one_with_a_keyboard_too(screens, service):
    service.start_game(6)
    phone = screens(SMALL_PHONE)
    phone.tap("The whole table", "7", "Pacardy card for Teal")
    phone.shows_money(*[124] * 5, 125)
    expect(phone.page.locator(".pot")).to_contain_text("5¢")
    service.wait(60)
    phone.page.keyboard.press("7")
    phone.shows_money(*[122] * 5, 123)
    phone.page.keyboard.press("a")
    phone.shows_money(124, *[122] * 4, 123)
    phone.page.keyboard.press("u")
    phone.shows_money(*[122] * 5, 123)
    phone.page.keyboard.press("?")
    phone.shows("A 7 was rolled")


def test_names_in_any_script_or_with_markup_stay_text(screens, service):
    names = ["<img src=x onerror=f()>", "مريم", "小明 🎲"]
    service.start_game(names)
    service.roll(7)
    expect(screens().page.locator(".seat h2")).to_have_text(names)
    service.act("end_game")
    history = screens(PHONE, "/history")
    history.shows(names[0])
    expect(history.page.locator("main img")).to_have_count(0)
