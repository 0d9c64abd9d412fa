"""Tests that each kind of tap counts once, or asks, when two people make it on two screens."""

import pytest
from playwright.sync_api import expect

from harness.service import eventually
from tests.browser.checks import catch_up

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.usefixtures("stopped_clock")]

SEVEN = (3, 4)
GAPS = (0, 1, 3)
# This goes round the half second in which a page ignores taps, to test what holds after that.
TAP = """(button) => {
    button.removeAttribute("aria-disabled");
    delete button.dataset.changed;
    button.click();
}"""
FETCHING = """() => {
    const send = window.fetch;
    window.fetching = 0;
    window.fetch = (...request) => {
        window.fetching++;
        const answer = send(...request);
        const done = () => setTimeout(() => window.fetching--, 20);
        answer.then((response) => response.clone().text()).finally(done);
        return answer;
    };
}"""


@pytest.fixture
def service(serve, tray):
    return serve("--tray", tray.port)


def pacardy(service, tray, *throws, **options):
    service.start_game(start_on_seven=True, **options)
    tray.roll(*throws)


def pacardy_taps(service, tray):
    """Sets the game up for each kind of tap in turn, and gives the name of its button."""
    pacardy(service, tray)
    yield "7"
    tray.roll(SEVEN)
    yield "Pacardy card for Green"
    tray.roll(SEVEN, SEVEN, SEVEN)
    yield "Undo "
    service.act("undo")
    yield "Redo "
    pacardy(service, tray, SEVEN, (1, 2))
    yield "Red won the hand"
    tray.roll(SEVEN)
    yield "Still dealing"
    service.start_game(start_on_seven=False)
    yield "Start"
    tray.roll((2, 2), None)
    yield "A 7"
    tray.roll((2, 2), None)
    yield "Not a 7"
    service.act("correct", roll_id=service.rolls()[1]["roll_id"], strike=True)
    yield "OK"
    service.act("adjust", cents=[100, 1, 1])
    service.act("insert_roll", after_roll_id=0, total=7)
    yield "Remove that count"
    service.act("adjust", cents=[100, 1, 1])
    tray.roll(SEVEN)
    yield "No card"
    yield "Play again"
    yield "Go back "
    pacardy(service, tray, SEVEN, money=False)
    service.act("end_game")
    yield "Most money: Blue"


def tough_luck_taps(service, _):
    service.start_game(kind="tough_luck")
    yield "Play goes right"
    yield "Green won"
    yield "Play again"
    service.start_game(kind="tough_luck", referee=True)
    yield "Play 5"
    yield "Green: two 5s"
    yield "Play RESTART"
    yield "Play 4"
    yield "Pick up"
    yield "Undo "


def settled(screen, service):
    """Returns the game, once this screen has had the answer to all that it sent."""
    screen.page.wait_for_function("() => window.fetching === 0")
    catch_up(screen, service)
    return service.game


def tap_twice(service, first, second, name, gap, late):
    """The second tap is either held up by the Wi-Fi, or made on a screen that shows the first."""
    before, held = settled(first, service), []
    catch_up(second, service)
    if late:
        second.page.route("**/api/**", lambda route: held.append(route), times=1)
        second.button(name).evaluate(TAP)
        eventually(lambda: second.page.get_by_role("dialog").is_visible() or held)
    first.button(name).evaluate(TAP)
    once = settled(first, service)
    assert once != before, name
    service.wait(gap)
    catch_up(second, service)
    second.page.evaluate("(ms) => { window.later += ms }", gap * 1000)
    if late:
        for request in held:
            request.continue_()
        second.page.unroute("**/api/**")
    elif second.button(name).count():
        second.button(name).evaluate(TAP)
    assert settled(second, service) == once, (name, gap)
    second.page.keyboard.press("Escape")
    expect(second.page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("taps", [pacardy_taps, tough_luck_taps])
def test_a_tap_from_two_screens_counts_once_or_asks(screens, service, tray, taps, gap):
    first, second = screens(reduced_motion="reduce"), screens(reduced_motion="reduce")
    for screen in (first, second):
        screen.page.evaluate(FETCHING)
        screen.page.evaluate("window.later = Date.now(); Date.now = () => window.later; 0")
    for late in (True, False):
        for name in taps(service, tray):
            tap_twice(service, first, second, name, gap, late)
            service.wait(10)
            for screen in (first, second):
                screen.page.evaluate("window.later += 10_000")


def test_a_second_undo_from_another_screen_is_asked_about_and_can_be_meant(screens, service):
    service.start_game()
    service.roll(7, 7, 7)
    tablet = screens()
    tablet.shows_money(119, 119, 119)
    tablet.page.evaluate("{ const now = Date.now(); Date.now = () => now }; 0")
    service.act("undo")
    tablet.shows_money(122, 122, 122)
    tablet.tap("Undo a 7")
    tablet.shows("Another screen has just undone a 7.")
    tablet.tap("Yes, undo a 7")
    tablet.shows_money(124, 124, 124)
    tablet.tap("Undo a 7")
    tablet.shows_money(125, 125, 125)
