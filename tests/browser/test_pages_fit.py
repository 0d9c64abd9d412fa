"""Tests that the dialogs and the pages beside the board can be read and tapped on a small phone.

They are opened in the made-up language, whose words are the longest.
"""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.cameras import WebcamApp
from harness.chromium import TABLET
from harness.service import CODE
from tests.browser.checks import (
    BARE_PHONE,
    BARE_SIDEWAYS,
    language_faults,
    resize,
    set_type_size,
    wcag_faults,
)
from tests.browser.moments import NAMES
from tests.browser.pad import Pad, play

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.usefixtures("stopped_clock")]

TOO_SMALL = """() => [...document.querySelectorAll("main *, dialog *")].flatMap((element) => {
    if (!element.checkVisibility() || element.closest(".visually-hidden, .board")) return [];
    const {width, height} = element.getBoundingClientRect();
    const words = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const target = element.matches("button, select, input:not([type=checkbox]), .toggle");
    const small = (words && parseFloat(getComputedStyle(element).fontSize) < 11.99)
        || (target && Math.min(width, height) < 43.5);
    const spills = element.matches("dialog > *, button, .across, .panel, .green-panel")
        && element.scrollWidth > element.clientWidth + 1;
    const what = `${element.localName}.${element.className} ${element.textContent.trim()}`;
    return small || spills ? [`${small ? "small" : "spills"}: ${what.slice(0, 60)}`] : [];
})"""


@pytest.fixture
def check():
    """Gives what checks a screen once it shows some words. The test fails at its end."""
    faults = {}

    def check_screen(screen, words, *names):
        screen.shows(words)
        page = screen.page
        faults[words, "axe"] = wcag_faults(page)
        for size, percent in ((BARE_PHONE, 200), (BARE_PHONE, 100), (BARE_SIDEWAYS, 100)):
            set_type_size(page, percent)
            resize(page, size)
            faults[words, size, percent] = page.evaluate(TOO_SMALL) + language_faults(page, *names)
        resize(page, TABLET)

    yield check_screen
    found = [f"{where}: {what}" for where, what in faults.items() if what]
    assert not found, "\n".join(found)


@pytest.fixture
def screen(screens):
    return screens(made_up=True, reduced_motion="reduce")


def test_the_score_sheet_and_the_dialogs_about_players(screen, service, check):
    service.start_game(NAMES[:7])
    play(service, "5 7:1 6 7 W1 7")
    service.act("count_player", player=1, cents=100)
    service.act("leave", player=3)
    service.wait(100)
    play(service, "4 7:2")
    pad = Pad(screen).open()
    pad.seven(1, 0).click()
    check(screen, "Tap what it was")
    pad.winner(1).click()
    check(screen, "Did someone else win?")
    pad.add.click()
    check(screen, "Is a roll missing here?")
    everyone = ("Close", "Menu", "Players and money")
    for taps, words in (
        (everyone, "Went home"),
        (("Change seats",), "We sit like this"),
        ((*everyone, "Add a player"), "Where do they sit?"),
        ((*everyone, "Count everyone’s money", "By coin, for Ann"), "Quarters"),
        ((*everyone, NAMES[2]), "Never came"),
        (("Going home",), "The others play on."),
        ((*everyone, NAMES[2], f"Count {NAMES[2]}’s money"), "How many cents"),
    ):
        screen.tap(*taps)
        check(screen, words)


def test_tough_luck_s_dialogs_and_both_games_rules(screen, service, check):
    service.start_game(NAMES[:3], "tough_luck", referee=True, phones=True)
    service.act("play", card=12)
    for taps, words in (
        (("Fix the counts",), "Whose turn is it?"),
        (("Close", "More"), "How many did"),
        (("Close", "Enter for "), "Pick up"),
        (("Close", "Menu", "How to deal"), "Put the pile away."),
    ):
        screen.tap(*taps)
        check(screen, words)
    for kind, words in (("pacardy", "If you come late"), ("tough_luck", "The app believes you")):
        screen.page.goto(f"/rules#{kind}")
        check(screen, words)
        expect(screen.page.locator(".lesson")).to_have_count(5)
    screen.page.goto("/rules#pacardy")
    expect(screen.page.locator(".prose ol li")).to_have_count(14)


def test_the_history(screens, serve, tray, check):
    service = serve("--tray", tray.port)
    service.start_game(["Anm", "Bo"], "tough_luck", referee=True)
    service.act("declare_winner", player=0)
    service.start_game(NAMES[:3], hands=1, start_on_seven=True)
    tray.roll((3, 4), (1, 2), (6, 6))
    service.act("win_hand", player=1)
    screen = screens(path="/history", of=service, made_up=True, reduced_motion="reduce")
    check(screen, "How well the dice were read", "Anm Bo", tray.port)
    screen.tap("Fix a name")
    check(screen, "Who is it really?", "Anm Bo", tray.port)
    screen.tap("Close", "Pacardy ")
    check(screen, "Were the dice fair?", "Anm Bo", tray.port)


def test_the_pages_of_the_camera_the_card_and_the_code(screen, service, check):
    for path, words in (
        ("/card", "Print it for the box"),
        ("/settings", "Other names for this computer"),
        ("/phone", "Then scan the QR code."),
        ("/camera", "With a camera over the box lid"),
    ):
        screen.page.goto(path)
        check(screen, words, CODE)
    screen.tap("Choose the camera")
    check(screen, "Use this address")
    screen.tap("Use a phone")
    check(screen, "Waiting for the phone")
    screen.page.goto("/phone")
    check(screen, "Go on to the camera")
    with closing(WebcamApp()) as app:
        service.post("/api/camera", {"source": app.url, "record": True})
        screen.page.goto("/camera")
        expect(screen.page.locator(".viewfinder")).to_be_visible()
        check(screen, "then roll three times")
