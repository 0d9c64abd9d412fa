"""Tests Pacardy's board with no sensor, through the pages."""

import re

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, SMALL_PHONE, TABLET
from harness.service import eventually
from tests.browser.checks import BARE_PHONE, language_faults, resize, wcag_faults
from tests.browser.seats import pictured, shows_change
from tests.browser.test_sound import WITH_EARS

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

COUNT_FLYING = """() => {
    window.flown = 0;
    new MutationObserver((all) => (flown += all.filter((m) => m.addedNodes.length).length))
        .observe(document.body, {childList: true});
}"""
LARGEST_BUTTON = """() => [...document.querySelectorAll("#app .button")]
    .map((e) => [e.offsetWidth * e.offsetHeight, e.innerText.trim()])
    .sort((a, b) => b[0] - a[0])[0][1]"""


def test_a_whole_game_across_a_tablet_and_two_phones(screens, service):
    service.start_game(["Ann", "Bo", "Cy"], hands=2, start_on_seven=True)
    tablet, ann, bo = screens(film=True), screens(seat="Ann"), screens(seat="Bo")
    tablet.shows("18 cards each, and 2 left over. Bo rolls first.")
    tablet.shows("Each player gets 125¢")
    ann.shows("You deal")
    expect(ann.page.locator(".deal li")).to_have_text(["2 ×", "4 ×", "5 ×", "10 ×"])
    assert pictured(ann, ".deal") == [25, 10, 5, 1]
    expect(tablet.page.get_by_alt_text("A QR code")).to_be_visible()
    tablet.tap("7")
    ann.shows("You pay 1¢")
    tablet.hears("Seven! Everyone pays 1 cent.")
    ann.hears("Seven! You pay 1 cent.")
    ann.hears("Put in 1 penny.")
    bo.tap("Pacardy card for Bo")
    bo.shows("You pay nothing")
    bo.never_says("Everyone pays")
    tablet.hears("Pacardy! Bo pays nothing.")
    tablet.tells(1, "Pays nothing")
    shows_change(tablet, "125¢ → 124¢", "125¢", "125¢ → 124¢")
    service.roll(8)
    ann.tap("Ann won the hand")
    tablet.shows("Ann wins 2¢!")
    ann.shows("You win 2¢!")
    ann.hears("You win the hand, and 2 cents!")
    shows_change(tablet, "124¢ → 126¢", "125¢", "124¢")
    tablet.tells(0, "Take the pot")
    expect(tablet.page.locator(".lit h2")).to_have_text("Ann")
    service.roll(7, 7)
    bo.shows("You pay 2¢")
    bo.tap("Pacardy card for Bo", "Bo won the hand", "A Pacardy card")
    bo.shows("You win!")
    for screen in (tablet, ann):
        screen.shows("Bo wins!")
    tablet.shows("That was the last hand")
    tablet.shows("Bo’s first win today")
    expect(tablet.page.locator(".podium li")).to_have_text(["Bo 127¢", "Ann 125¢", "Cy 123¢"])
    shows_change(tablet, "124¢ → 127¢", "123¢ → 125¢", "121¢ → 123¢")
    assert [roll["total"] for roll in service.rolls()] == [7, 8, 7, 7]
    expect(ann.page.get_by_role("button", name=re.compile("Play again|New game"))).to_have_count(0)
    tablet.tap("Play again")
    ann.shows("Cy deals")


def test_the_coins_stay_until_the_next_change_and_change_is_said_once(tablet, service):
    service.roll(*[7] * 6)
    tablet.page.reload()
    tablet.shows("Everyone pays 6¢")
    paid = pictured(tablet, ".seats")
    other_coins = pictured(tablet, ".change")
    assert other_coins
    assert not set(other_coins) & set(paid)
    coins = pictured(tablet, ".seat[data-seat='0']")
    service.wait(600)
    service.roll(5)
    tablet.never_says("Everyone pays")
    shows_change(tablet, *["110¢ → 104¢"] * 3)
    assert pictured(tablet, ".seat[data-seat='0']") == coins != []
    tablet.tap("Pacardy card for Blue", "The last 7, for 6¢")
    shows_change(tablet, "110¢ → 104¢", "110¢ → 104¢", "110¢")
    tablet.tap("Pacardy card for Blue", "Take the last card back")
    shows_change(tablet, *["110¢ → 104¢"] * 3)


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


def test_a_card_that_is_tapped_before_its_7_does_not_also_cover_the_last(tablet, service):
    service.roll(7)
    service.wait(21)
    tablet.never_says("Everyone pays")
    tablet.tap("Pacardy card for Red", "A new 7")
    tablet.shows_money(124, 122, 122)
    service.wait(21)
    tablet.never_says("Everyone pays")
    tablet.tap("Pacardy card for Green", "The last 7, for 2¢")
    tablet.shows_money(124, 124, 122)
    tablet.tap("Pacardy card for Red", "Take the last card back")
    tablet.shows_money(122, 124, 122)
    # Somebody else enters the 7 while the child reads the question.
    tablet.tap("Pacardy card for Blue")
    tablet.shows("Which 7 is the card for?")
    service.roll(7)
    tablet.tap("A new 7")
    tablet.shows_money(119, 121, 122)
    assert service.game["sevens"] == 3


def test_a_7_that_another_screen_is_still_paying_for_is_asked_about(tablet, screens, service):
    phone = screens(seat="Red")
    phone.tap("7")
    tablet.shows("Everyone pays 1¢")
    service.wait(14)
    tablet.tap("7")
    tablet.shows("A 7 was counted a moment ago")
    tablet.tap("Yes, it is here")
    phone.tap("7")
    tablet.shows_money(122, 122, 122)


def test_the_real_winner_s_tap_can_take_the_hand_from_a_wrong_one(tablet, service):
    service.roll(7)
    service.act("win_hand", player=0)
    tablet.shows("Red wins")
    tablet.tap("Green won the hand", "Green won hand 1 instead")
    tablet.shows_money(124, 127, 124)
    assert service.game["hand"] == 2


def test_won_asks_about_the_card_however_late_and_about_a_hand_with_no_seven(tablet, service):
    service.roll(7, 7)
    service.wait(600)
    tablet.shows_money(122, 122, 122)
    tablet.never_says("Still dealing")
    tablet.tap("Green won the hand")
    tablet.shows("What was Green’s last card?")
    tablet.tap("A Pacardy card")
    tablet.shows("Nobody pays for that last 7.")
    shows_change(tablet, "122¢ → 124¢", "122¢ → 127¢", "122¢ → 124¢")
    tablet.tap("Blue won the hand", "Yes, hand 2")
    tablet.shows("Blue wins the hand!")
    tablet.tap("Blue won the hand")
    tablet.shows("Blue’s win of hand 2 is counted already.")
    tablet.tap("No")
    assert service.game["hand"] == 3


def test_a_count_that_hides_a_fix_can_be_removed(tablet, service):
    service.roll(7, 7)
    service.act("win_hand", player=0)
    service.act("adjust", cents=[130, 123, 122])
    service.act("correct_win", player=1)
    tablet.shows("Fixed: changing the winner of hand 1. Counted money stays")
    shows_change(tablet, "130¢", "123¢", "122¢")
    tablet.tap("Remove that count")
    shows_change(tablet, "130¢ → 122¢", "123¢ → 131¢", "122¢")
    tablet.hears("Everyone, check your money.")
    tablet.tap("OK")
    shows_change(tablet, "122¢", "131¢", "122¢")
    tablet.never_says("Fixed")


def test_a_past_game_that_is_fixed_asks_for_no_coins(screens, service):
    service.start_game(hands=1)
    service.roll(7)
    service.act("win_hand", player=0)
    service.start_game()
    service.roll(7)
    service.post("/api/games/1/reopen", {})
    service.act("correct_win", player=1)
    tablet = screens()
    tablet.shows("Green wins!")
    tablet.never_says(re.compile("Pay|Take|check your money|Count the money"))
    tablet.tap("Back to our game")
    tablet.shows_money(124, 124, 124)


def test_a_swap_is_said_once_and_a_child_sees_every_coin(screens, service):
    service.start_game(5)
    for seat in range(1, 5):
        service.act("coins", player=seat, coins={"quarters": 4, "nickels": 5})
    service.act("coins", player=0, coins={"quarters": 3, "pennies": 50})
    tablet, child = screens(), screens(seat="Green")
    child.shows_money(*[125] * 5)
    service.roll(7)
    tablet.shows("If you need change, get it from Red first.")
    child.shows("First give Red 1 nickel, for 5 pennies.")
    child.hears("First give Red 1 nickel, for 5 pennies. Put in 1 penny.")
    service.roll(7)
    service.act("coins", player=1, coins={"dimes": 12, "pennies": 2})
    service.roll(7)
    child.hears("Put in 1 dime, and take back 1 nickel and 2 pennies.")
    assert pictured(child, ".errand") == [10, 5, 1, 1]


@pytest.mark.parametrize(("motion", "flown"), [("no-preference", 3), ("reduce", 0)])
def test_coins_fly_to_the_pot_and_the_pot_to_its_winner(screens, service, motion, flown):
    service.start_game()
    tablet = screens(reduced_motion=motion)
    tablet.shows("Red deals")
    tablet.page.evaluate(COUNT_FLYING)
    service.roll(7)
    tablet.shows("Everyone pays 1¢")
    eventually(lambda: tablet.page.evaluate("flown") == flown)
    service.act("win_hand", player=2)
    expect(tablet.page.locator(".lit h2")).to_have_text("Blue")
    glows = "document.querySelector('.lit').getAnimations().length"
    assert tablet.page.evaluate(glows) == bool(flown)
    tablet.page.evaluate("new Promise(requestAnimationFrame)")
    assert tablet.page.evaluate("flown") == 2 * flown
    expect(tablet.page.locator(".flying")).to_have_count(0)


def test_a_roll_a_seven_a_card_and_a_win_each_have_their_own_sound(tablet, service):
    tablet.page.add_init_script(f"({WITH_EARS})()")
    tablet.page.reload()
    tablet.tap("Menu", "Close")
    expect(tablet.button("Mute")).to_be_visible()
    notes = set()
    for step in ("5", "7", {"type": "pacardy", "player": 0}, {"type": "win_hand", "player": 1}):
        service.roll(int(step)) if isinstance(step, str) else service.act(**step)
        notes.add(len(eventually(lambda: tablet.page.evaluate("pitches.splice(0)"))))
    assert len(notes) == 4


def test_the_bank_shows_before_and_after_and_asks_for_no_coins(screens, service):
    service.start_game(bank=True, stake=50)
    tablet = screens()
    service.roll(7)
    service.act("join", name="Gran")
    tablet.tells(3, "Plays in the next hand")
    service.act("leave", player=2)
    tablet.tells(2, "Went home")
    service.roll(7, 5)
    shows_change(tablet, "49¢ → 47¢", "49¢ → 47¢", "49¢", "50¢")
    service.act("correct", roll_id=service.rolls()[1]["roll_id"], strike=True)
    shows_change(tablet, "47¢ → 49¢", "47¢ → 49¢", "49¢", "50¢")
    tablet.never_says(re.compile("Pay|Take|check your money"))


def test_tally_only_counts_the_sevens_and_asks_who_won(screens, service):
    service.start_game(4, money=False)
    tablet = screens()
    service.roll(7)
    service.act("broke", player=3)
    tablet.tells(3, "Broke")
    tablet.tells(1, "Pay 1¢")
    service.roll(*[7] * 11, 5)
    tablet.shows("12 sevens so far")
    expect(tablet.page.locator(".marks .tally path")).to_have_count(12)
    tablet.tap("Green won the hand")
    tablet.shows("Who has the most money?")
    tablet.never_says("wins!")
    expect(tablet.button("Most money: Gold")).to_have_count(0)
    tablet.button("Most money: Blue").dblclick(delay=80)
    tablet.shows("Blue wins!")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.hears("Blue wins!")
    tablet.tap("Count again", "Red", "Blue", "They share the win")
    tablet.shows("Red and Blue share the win!")


def test_a_child_who_forgot_to_tap_cards_still_has_money_and_all_count_at_the_end(screens, service):
    service.start_game()
    service.act("adjust", cents=[1, 100, 100])
    tablet, child = screens(), screens(seat="Red")
    service.roll(7)
    child.shows("Play a Pacardy card, or you are broke.")
    expect(tablet.button("I still have money: Red")).to_be_visible()
    service.wait(21)
    child.tells(0, "Broke")
    child.tap("I still have money: Red")
    child.fill("How many cents does Red really have?", 38)
    child.tap("That is right")
    tablet.shows_money(38, 99, 99)
    expect(tablet.button("Red won the hand")).to_be_enabled()
    service.act("end_game")
    tablet.shows("Count your money!")
    tablet.hears("Count your money!")
    tablet.never_says(re.compile("wins!|share the win"))
    expect(tablet.page.locator(".lit")).to_have_count(0)
    service.act("adjust", cents=[200, 100, 75])
    child.shows("You win!")


def test_a_card_is_asked_for_before_the_winner_is_celebrated(screens, service):
    service.start_game(stake=25)
    service.roll(*[7] * 6)
    service.act("pacardy", player=2)
    tablet, red = screens(), screens(seat="Red")
    tablet.shows_money(4, 4, 10)
    service.roll(7)
    tablet.hears("Red and Green: play a Pacardy card, or you are broke.")
    tablet.shows("Any Pacardy card?")
    tablet.never_says("wins")
    shows_change(tablet, "4¢ → 0¢", "4¢ → 0¢", "10¢ → 3¢")
    expect(tablet.button("I still have money: Green")).to_be_visible()
    red.tap("No card")
    tablet.shows("Green: play a Pacardy card")
    expect(red.button("No card")).to_have_count(0)
    tablet.tap("No card")
    tablet.hears("Green is broke.")
    tablet.hears("Blue wins!")
    shows_change(tablet, "3¢ → 75¢", "0¢", "0¢")
    tablet.tells(2, "Take the pot")
    tablet.tap("I still have money: Green")
    tablet.fill("How many cents does Green really have?", 9)
    tablet.tap("That is right")
    tablet.never_says("wins")
    assert service.game["phase"] == "playing"


@pytest.mark.parametrize("seat", [None, "Red"])
def test_seven_is_the_largest_button_and_the_pad_beside_it_stays_open(screens, service, seat):
    service.start_game(2)
    screen = screens(seat=seat)
    screen.tap("7")
    screen.shows_money(124, 124)
    for size in (BARE_PHONE, SMALL_PHONE, PHONE) + (TABLET,) * (not seat):
        resize(screen.page, size)
        assert screen.page.evaluate(LARGEST_BUTTON) == "7", size
    screen.tap("Other rolls", "Total 9", "First die: 2", "Second die: 2")
    eventually(lambda: len(service.rolls()) == 3)
    screen.page.reload()
    screen.tap("First die: 3", "Second die: 4")
    screen.shows_money(122, 122)
    rolls = [(roll["total"], roll["dice"]) for roll in service.rolls()]
    assert rolls == [(7, None), (9, None), (4, [2, 2]), (7, [3, 4])]


def test_seats_follow_the_order_of_play_without_someone_who_never_came(screens, service):
    service.start_game(4)
    service.act("absent", player=1)
    service.act("reorder", order=[0, 3, 2])
    service.roll(7)
    tablet = screens()
    expect(tablet.page.locator(".seat h2")).to_have_text(["Red", "Gold", "Blue"])
    tablet.page.keyboard.press("b")
    tablet.tells(3, "Pays nothing")


@pytest.mark.long
def test_the_board_s_dialogs_are_worded_from_the_catalogue_and_accessible(screens, service):
    service.start_game()
    service.roll(7)
    service.act("pacardy", player=0)
    screen = screens(BARE_PHONE, made_up=True, reduced_motion="reduce")
    screen.tap("Everyone’s screen")

    def check(*taps):
        screen.tap(*taps)
        expect(screen.page.get_by_role("dialog")).to_be_visible()
        assert language_faults(screen.page) + wcag_faults(screen.page) == [], taps
        screen.tap("Close")

    for taps in (["7"], ["Pacardy card for Red"], ["Red won the hand"], ["Menu", "Add a roll"]):
        check(*taps)
    service.wait(21)
    expect(screen.page.locator(".prompt.seven")).to_have_count(0)
    check("Pacardy card for Green")
    service.act("win_hand", player=0)
    screen.shows("Red wins")
    check("Red won the hand")
    service.act("tally_only")
    service.act("end_game")
    check("It is a tie")


def test_a_small_screen_can_be_the_only_one_with_a_keyboard_too(screens, service):
    service.start_game(6)
    phone = screens(SMALL_PHONE)
    phone.tap("Everyone’s screen", "7", "Pacardy card for Teal")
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
    tablet = screens()
    expect(tablet.page.locator(".seat h2")).to_have_text(names)
    service.act("win_hand", player=0)
    service.act("end_game")
    tablet.shows(f"{names[0]} wins!")
    expect(tablet.page.locator("main img")).to_have_count(0)
    history = screens(PHONE, "/history")
    history.shows(names[0])
    expect(history.page.locator("main img")).to_have_count(0)


def test_a_phone_is_told_where_a_wrong_winner_is_fixed(screens, service):
    service.start_game()
    service.roll(7)
    service.act("win_hand", player=0)
    phone = screens(seat="Green")
    phone.tap("Green won the hand")
    phone.shows("If that is wrong, fix it on everyone’s screen.")


def test_a_7_that_breaks_everyone_has_one_winner_and_no_second_place(screens, service):
    service.start_game(4, stake=50)
    service.roll(7)
    service.act("adjust", cents=[2, 1, 1, 1])
    service.roll(7)
    tablet, phone = screens(), screens(seat="Green")
    phone.tap("No card")
    phone.shows("Wait for the others")
    tablet.tap("No card")
    phone.shows("Count your money!")
    phone.never_says("Wait here")
    service.act("adjust", cents=service.cents)
    expect(tablet.page.locator(".podium li")).to_have_text(["Red 200¢"])
    expect(tablet.page.locator(".seat[data-seat='0']")).not_to_contain_text(
        re.compile("Broke|still")
    )


def test_no_coin_is_shown_that_nobody_holds(screens, service):
    service.start_game(4, stake=50)
    tablet = screens()
    service.roll(7, 7, 7, 7, 7)
    tablet.shows("Everyone pays 5¢")
    assert 25 not in pictured(tablet, ".board") != []
    service.act("win_hand", player=0)
    tablet.tells(0, "Take the pot")
    assert 25 not in pictured(tablet, ".board") != []
