"""Tests the history page."""

import json
import re
from itertools import pairwise

import numpy as np
import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, TABLET
from tests.storage.tamper import ruin

pytestmark = pytest.mark.browser

FAIR = np.convolve([1] * 6, [1] * 6) / 36


def win_tough_luck(service, *names):
    service.start_game(names, "tough_luck")
    service.act("declare_winner", player=0)


def row(screen, text):
    return screen.page.locator(".past button", has_text=text)


def test_deleting_the_game_in_play_says_what_it_ends(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    tablet = screens(TABLET, "/history")
    row(tablet, "Being played now").click()
    tablet.tap("Delete")
    tablet.shows("Red, Green and Blue are playing it now. It will end on every screen.")
    tablet.tap("Yes, delete it")
    expect(tablet.page.locator(".past li")).to_have_count(1)
    assert service.game is None


def test_the_history_has_charts_and_asks_before_deleting(screens, service):
    service.start_game(hands=1)
    service.roll(7, 5, 7)
    service.act("win_hand", player=1)
    history = screens(path="/history")
    history.shows("1 of 1")
    history.page.locator(".past button").click()
    history.shows("Everyone’s money")
    history.tap("Delete", "Cancel")
    assert service.game
    history.tap("Delete", "Yes, delete it")
    history.shows("No games yet.")


def test_an_open_history_follows_the_game_in_play(screens, service):
    service.start_game(2)
    tablet = screens(TABLET, "/history")
    service.roll(7)
    expect(row(tablet, "Red").locator(".result")).to_have_text(["Red 124¢", "Green 124¢"])
    row(tablet, "Red").click()
    dialog = tablet.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Hand 1")
    service.act("win_hand", player=1)
    service.act("join", name="Ann", cents=40)
    expect(dialog.locator(".result")).to_have_text(["Red 124¢", "Green 126¢", "Ann 40¢ came late"])
    tablet.sleep()
    service.act("leave", player=0)
    tablet.sleep(False)
    expect(dialog.locator(".result").first).to_have_text("Red 124¢ went home")


@pytest.mark.parametrize("screen", [{"code": None}, {"size": PHONE}], ids=["watcher", "visitor"])
def test_only_a_host_is_offered_a_change(screens, service, screen):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    other = screens(path="/history#game-1", **screen)
    buttons = other.page.get_by_role("dialog").get_by_role("button")
    expect(buttons).to_have_text(["Close", "Save this game (JSON)"])
    other.tap("Close")
    other.shows("1 of 1")
    expect(other.button("Fix a name")).to_have_count(0)


def test_the_list_marks_who_went_home_and_a_game_that_nobody_won(screens, service):
    service.start_game(hands=1)
    service.act("leave", player=2)
    service.roll(7)
    service.act("win_hand", player=0)
    service.start_game(["Ann", "Bo"])
    service.act("end_game")
    tablet = screens(TABLET, "/history")
    expect(row(tablet, "Red").locator(".result")).to_have_text(
        ["Red 126¢ won", "Green 124¢", "Blue 125¢ went home"]
    )
    expect(row(tablet, "Nobody won").locator(".result")).to_have_text(["Ann 125¢", "Bo 125¢"])
    expect(tablet.page.locator(".wins strong")).to_have_text(["Red", "Green", "Blue"])


def test_a_long_history_shows_every_name_and_keeps_its_place(screens, service):
    for number in range(55):
        win_tough_luck(service, f"Winner {number}.", "Bo")
    phone = screens(PHONE)
    phone.tap("Everyone’s screen")
    page = phone.page
    page.goto("/history")
    phone.tap("Show all 56 names")
    expect(page.locator(".wins li")).to_have_count(56)
    phone.tap("Older games")
    row(phone, "Winner 3.").click()
    phone.shows("Save this game (JSON)")
    place = page.evaluate("scrollY")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("scrollY") == place > 0
    row(phone, "Winner 3.").click()
    phone.tap("Delete", "Yes, delete it")
    expect(page.locator(".past li")).to_have_count(54)
    expect(row(phone, "Winner 4.")).to_be_in_viewport()
    service.request("DELETE", "/api/games/5")
    row(phone, "Winner 4.").click()
    phone.shows("That game has been deleted.")
    phone.tap("Close")
    expect(page.locator(".past li")).to_have_count(53)
    page.wait_for_function("() => history.state === null")
    page.go_back()
    phone.shows("wins!")


def test_a_past_winner_is_fixed_from_the_history(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    tablet = screens(TABLET, "/history#game-1")
    tablet.tap("Fix the winner", "Bo")
    expect(row(tablet, "Ann").locator(".result")).to_have_text(["Ann", "Bo won"])
    expect(tablet.page.locator(".wins li").first).to_have_text("Bo1 of 1")


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_a_long_game_of_sevens_alone_has_clear_labels_and_no_verdict(screens, service, size):
    service.start_game(hands=21)
    for hand in range(21):
        service.roll(*[7] * (1 + hand % 3), 5)
        service.act("win_hand", player=hand % 3)
    screen = screens(size, "/history#game-1")
    screen.shows("Everyone’s money")
    expect(screen.page.get_by_text("Were the dice fair?")).to_have_count(0)
    expect(screen.page.get_by_text("How well the dice were read")).to_have_count(0)
    labels = screen.page.locator(".chart .hand:visible").all()
    boxes = [label.bounding_box() for label in labels]
    assert len(boxes) >= 7
    assert all(left["x"] + left["width"] < right["x"] for left, right in pairwise(boxes))


def test_the_dice_are_judged_by_the_hands_that_a_tray_saw_whole(screens, serve, tray):
    service = serve("--tray", tray.port)
    service.start_game()
    service.act("start_hand")
    tray.roll((1, 2), (4, 4), (2, 3))
    service.act("win_hand", player=0)
    service.roll(7, 7, 7, 7)
    service.act("win_hand", player=1)
    tablet = screens(TABLET, "/history#game-1", of=service)
    tablet.shows("Were the dice fair?")
    tablet.shows("We can’t tell from 3 rolls: it takes at least 60.")
    tablet.shows("show the 1 hand in which")
    tablet.shows("1 in 6")
    tablet.tap("Close")
    record = tablet.page.locator("section", has_text="How well the dice were read")
    expect(record.locator("dd").first).to_have_text("3")


def judged(screen, counts):
    """Returns the page's p-value for each list of how often the totals from 2 to 12 came."""
    script = """async (all) => {
        const {pValue} = await import("/static/games/pacardy/fairness.js");
        return all.map((counts) => pValue(Object.fromEntries(counts.map((n, i) => [i + 2, n]))));
    }"""
    return np.array(screen.page.evaluate(script, counts.tolist()))


def test_fair_dice_are_doubted_as_seldom_as_the_page_says_and_loaded_ones_are_found(screens):
    screen, dice = screens(path="/history"), np.random.default_rng(7)
    for rolls in (60, 300):
        chances = judged(screen, dice.multinomial(rolls, FAIR, 4000))
        assert (chances < 0.05).mean() == pytest.approx(0.05, abs=0.012)
        assert (chances < 0.01).mean() == pytest.approx(0.01, abs=0.005)
    heavy_six = np.array([1, 1, 1, 1, 1, 2.5]) / 7.5
    loaded = dice.multinomial(300, np.convolve(heavy_six, heavy_six), 500)
    assert (judged(screen, loaded) < 0.01).mean() > 0.95


def test_the_dice_get_one_sentence_and_the_bars_of_fair_dice(screens, service):
    service.start_game()
    past, tablet = service.get("/api/games/1"), screens(TABLET, "/history")
    tablet.page.route("**/api/games/1", lambda route: route.fulfill(json=past))
    for sevens, answer in (
        (12, "They look fair"),
        (30, "in only about 1 game in 47."),
        (40, "fewer than 1 game in 100."),
    ):
        counts = [2, 4, 6, 8, 10, sevens, 10, 8, 6, 4, 2]
        past["story"]["sensor"] = {"hands": 2, "totals": dict(enumerate(counts, 2))}
        row(tablet, "Red").click()
        tablet.shows(answer)
        real, fair = (bar.bounding_box()["width"] for bar in tablet.page.locator(".seven i").all())
        assert real / fair == pytest.approx(sevens / (sum(counts) / 6), rel=0.01)
        tablet.tap("Close")


def test_a_misspelt_name_is_counted_under_the_right_one_and_apart_again(screens, service):
    for name in ("Ann", "Ann", "Anm"):
        win_tough_luck(service, name, "Bo")
    tablet = screens(TABLET, "/history")
    wins = tablet.page.locator(".wins li")
    tablet.tap("Fix a name")
    tablet.page.get_by_label("Which name is spelt wrong?").select_option(label="Anm")
    tablet.page.get_by_label("Who is it really?").select_option(label="Ann")
    tablet.tap("Add their games together")
    expect(wins).to_have_text(["Ann3 of 3", "Bo0 of 3"])
    tablet.tap("Fix a name", "Anm is not Ann: count them apart")
    expect(wins).to_have_text(["Ann2 of 2", "Anm1 of 1", "Bo0 of 3"])


def test_one_who_never_came_is_nowhere_in_the_history_and_dates_follow_the_language(
    screens, service
):
    service.start_game(hands=1)
    service.roll(7)
    service.act("absent", player=0)
    service.act("win_hand", player=2)
    tablet = screens(TABLET, "/history#game-1", locale="es-MX")
    game = tablet.page.get_by_role("dialog")
    expect(game.locator(".result")).to_have_text(["Green 124¢", "Blue 126¢ ganó"])
    expect(game.locator(".legend li")).to_have_text(["Green", "Blue"])
    expect(game.locator("thead th")).to_have_text(["Mano 1", "Green", "Blue"])
    expect(game.locator("time")).to_have_text(re.compile(r"^\d+ [a-z]{3,4} \d{4}"))
    colours = game.locator(".pawn").evaluate_all(
        "(all) => all.map((p) => getComputedStyle(p).fill)"
    )
    assert colours[:2] == colours[2:]


def test_a_game_is_saved_and_a_home_screen_app_is_sent_to_safari(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    tablet = screens(TABLET, "/history#game-1")
    with tablet.page.expect_download() as saving:
        tablet.tap("Save this game (JSON)")
    assert json.loads(saving.value.path().read_bytes())["players"] == ["Ann", "Bo"]
    tablet.page.evaluate("navigator.standalone = true")
    tablet.tap("Close", "Save the results (CSV)")
    tablet.shows("Save it from Safari")


def test_a_damaged_game_is_marked_and_can_be_deleted(screens, service):
    win_tough_luck(service, "Ann", "Bo")
    service.start_game()
    service.stop()
    ruin(service.data, game=1)
    service.start()
    tablet = screens(TABLET, "/history")
    row(tablet, "Ann").click()
    tablet.shows("This game was damaged.")
    tablet.tap("Close")
    row(tablet, "Damaged").click()
    tablet.tap("Delete", "Yes, delete it")
    expect(tablet.page.locator(".past li")).to_have_count(1)
