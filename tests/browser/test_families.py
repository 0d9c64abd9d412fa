"""Plays whole games as families do who have no coins, or whose people come and go."""

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE
from tests.browser.checks import catch_up
from tests.browser.test_first_screen import enter

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

COLOURS = """() => Object.fromEntries([...document.querySelectorAll(".seat h2, .result .who")]
    .map((e) => [e.textContent.trim(), getComputedStyle(e.querySelector(".pawn")).fill]))"""


def sevens(service, tablet, count):
    """The first is tapped. Each comes long after the last, and is paid before anything else."""
    expect(tablet.button("7")).to_be_visible()
    service.wait(60)
    before = service.game["sevens"]
    tablet.tap("7")
    tablet.shows(f"Everyone pays {before + 1}¢")
    service.roll(*[7] * (count - 1))
    service.wait(60)
    tablet.never_says("Everyone pays")


@pytest.mark.long
def test_a_whole_bank_game_with_a_latecomer_and_a_return(screens, service):
    tablet = screens(reduced_motion="reduce")
    enter(tablet, "Ann", "Bo", "Cy")
    tablet.tap("The app is the bank ", "About 10 minutes ", "Start the game")
    sevens(service, tablet, 2)
    tablet.shows_money(47, 47, 47)

    late = screens(PHONE)
    late.tap("I’m new")
    late.fill("Your name", "bo")
    late.tap("Deal me in")
    expect(late.page.locator(".fault")).to_contain_text("Two players are called bo")
    late.fill("Your name", "Di")
    late.tap("Deal me in")
    expect(late.page.locator(".mine")).to_contain_text("Plays in the next hand")
    sevens(service, tablet, 1)
    tablet.shows_money(44, 44, 44, 50)
    tablet.tap("Ann won the hand", "A number card")
    tablet.shows_money(62, 44, 44, 50)

    tablet.tap("Open Bo", "Going home", "Yes, going home")
    tablet.tells(1, "Went home")
    sevens(service, tablet, 3)
    back = screens(PHONE)
    back.tap("Bo is back")
    expect(back.page.locator(".mine")).to_contain_text("Plays in the next hand")
    late.tap("Di won the hand", "A number card")
    tablet.shows_money(56, 44, 38, 62)

    sevens(service, tablet, 1)
    while service.game["phase"] != "over":
        service.roll(7)
    tablet.tap("No card")
    for screen in (tablet, late, back):
        screen.shows("You win!" if screen is late else "Di wins!")
        screen.shows_money(200, 0, 0, 0)
        screen.never_says("Count the money")

    tablet.page.goto("/history#game-1")
    story = tablet.page.get_by_role("dialog")
    expect(story.locator(".result").last).to_have_text("Di 200¢ came late won")
    for words in ("Di joined", "Bo went home", "Bo came back"):
        expect(story).to_contain_text(words)


@pytest.mark.long
def test_a_tally_only_game_ends_with_a_count(screens, service):
    tablet = screens(reduced_motion="reduce")
    enter(tablet, "Ann", "Bo", "Cy")
    tablet.tap("Tally only ", "Start the game")
    for hand in (1, 2):
        sevens(service, tablet, hand)
        tablet.tap("Ann won the hand")
        tablet.shows("Ann wins the hand")
        tablet.shows(f"Hand {hand + 1}")
    sevens(service, tablet, 16)
    tablet.tap("Open Cy", "Broke", "Yes, broke")
    tablet.tells(2, "Broke")
    tablet.tap("Bo won the hand")
    tablet.shows("Who has the most money?")
    tablet.never_says("wins!")
    expect(tablet.button("Most money: Cy")).to_have_count(0)
    tablet.tap("Most money: Bo")
    tablet.shows("Bo wins!")
    assert service.get("/api/games")["games"][0]["winners"] == [1]


def test_players_keep_their_colours_from_game_to_game(screens, service):
    service.start_game(["Ann", "Bo", "Cy"])
    tablet = screens()
    tablet.shows("Ann deals")
    first = tablet.page.evaluate(COLOURS)
    assert len(set(first.values())) == 3
    service.act("leave", player=0)
    service.act("end_game")
    tablet.tap("Play again")
    tablet.shows_money(125, 125)
    assert tablet.page.evaluate(COLOURS) == {"Bo": first["Bo"], "Cy": first["Cy"]}
    service.start_game(["Cy", "Ann", "Bo"], "tough_luck")
    catch_up(tablet, service)
    assert tablet.page.evaluate(COLOURS) == first
    tablet.page.goto("/history")
    expect(tablet.page.locator(".past li")).to_have_count(3)
    assert tablet.page.evaluate(COLOURS) == first


def test_a_phone_that_slept_through_a_rename_keeps_its_player(screens, service):
    service.start_game()
    phone = screens(seat="Green")
    phone.sleep()
    service.act("rename", player=1, name="Olive")
    phone.page.reload()
    expect(phone.page.locator(".mine h2")).to_have_text("Olive")
    service.start_game(["Olive", "Red"])
    expect(phone.page.locator(".mine")).to_have_attribute("data-seat", "0")
