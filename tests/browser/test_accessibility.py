"""Tests that the pages are accessible."""

import pytest

from harness.chromium import PHONE, SIDEWAYS, SMALL_PHONE, TABLET, TV, UPRIGHT
from tests.browser.checks import layout_faults, resize, wcag_faults

pytestmark = pytest.mark.slow

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input, .toggle")]
    .filter((e) => e.type !== "checkbox" && e.checkVisibility())
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 48).map((e) => e.outerHTML)"""
BROKEN_NAMES = """() => [...document.querySelectorAll("bdi")].filter((e) => {
    const range = new Range();
    range.selectNodeContents(e);
    return range.getClientRects().length > e.textContent.split(/[ -]/).length;
}).map((e) => e.textContent)"""


def check(screen, text):
    screen.shows(text)
    page = screen.page
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert wcag_faults(page) == [], (text, scheme)
    assert page.evaluate(BROKEN_NAMES) == [], text
    assert page.evaluate(SMALL_TARGETS) == [], text
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), text
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("seat", [None, "Red"])
def test_the_games(screens, service, seat):
    screen = screens(PHONE if seat else TABLET)
    check(screen, "Who is playing?")
    service.start_game()
    if seat:
        check(screen, "Who are you?")
        screen.tap(seat)
    check(screen, "Red deals")
    service.roll(7, 4, 7)
    service.act("pacardy", player=0)
    check(screen, "Pays nothing")
    for taps, text in (
        (("Menu",), "Stop the game"),
        (("Fix the 4", "Change it"), "only the total"),
        (("Fix the 7",), "Who played a Pacardy card"),
        (("Menu", "Players and money", "Green"), "Rename"),
        (("Menu", "Players and money", "Count the money"), "That leaves"),
    ):
        screen.tap(*taps)
        check(screen, text)
        screen.tap("Close")
    service.act("end_game")
    service.act("settled")
    check(screen, "share the win")
    service.start_game(kind="tough_luck")
    check(screen, "leads")
    service.start_game(kind="tough_luck", referee=True)
    service.act("play", card=6, count=2)
    check(screen, "6 or higher")
    screen.tap("Fix the counts")
    check(screen, "Whose turn")
    screen.tap("Close")
    screen.menu("New game")
    check(screen, "Face-down cards")


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_the_other_pages(screens, service, serve, size):
    service.start_game(hands=1)
    service.roll(7, 5)
    service.act("win_hand", player=0)
    screen = screens(size)
    for path, text in {
        "/rules#tough_luck": "Four of a number",
        "/history": "Wins",
        "/rules#pacardy": "rulings",
        "/history#game-1": "Were the dice fair?",
        "/card": "Scan, and tap",
        "/settings": "Other names",
        "/camera": "Choose the camera",
    }.items():
        screen.page.goto(path)
        check(screen, text)
    check(screens(size, "/camera", of=serve(command="demo")), "Aim it")


def test_tough_luck_and_tally_only_fit_every_screen(screens, service):
    screen = screens(reduced_motion="reduce")
    for players in (2, 5, 8):
        names = [f"Great-aunt Wilhelmina {number}" for number in range(players)]
        for kind, options, text in (
            ("tough_luck", {"referee": True}, "Any card"),
            ("tough_luck", {}, "leads"),
            ("pacardy", {"money": False}, "12 sevens"),
        ):
            service.start_game(names, kind, **options)
            service.roll(*[7] * 12 * (kind == "pacardy"))
            screen.shows(text)
            for size in (SMALL_PHONE, SIDEWAYS, UPRIGHT, TV, (1280, 720), (1180, 740), TABLET):
                resize(screen.page, size)
                assert layout_faults(screen.page) == [], (players, text, size)
