from pathlib import Path

import pytest

from harness.chromium import PHONE, TABLET, TV, UPRIGHT

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly, preload: false});
    return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input, .toggle")]
    .filter((e) => e.type !== "checkbox" && e.checkVisibility())
    .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 48).map((e) => e.outerHTML)"""
OVERFLOWING = """() => [...document
    .querySelectorAll("html, .seat, .seat > div, .board > .felt, .talk, .actions")]
    .filter((e) => e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2)
    .map((e) => `${e.tagName}.${e.className} ${e.scrollWidth}×${e.scrollHeight}`)"""


def check(screen, text):
    screen.shows(text)
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert page.evaluate(RUN_AXE) == [], (text, scheme)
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
    check(screen, "Start hand 1")
    service.roll(7, 4, 7)
    service.act("pacardy", player=0)
    check(screen, "Pays nothing")
    for item, text in (
        ("Other roll", "only the total"),
        ("Mend a card", "No. 2"),
        ("Recount the money", "That leaves"),
    ):
        screen.menu(item)
        check(screen, text)
        screen.tap("Close")
    service.act("end_game")
    check(screen, "share the win")
    service.start_game(kind="tough_luck")
    check(screen, "leads")
    service.start_game(kind="tough_luck", referee=True)
    service.act("play", card=6, count=2)
    check(screen, "6 or higher")
    screen.menu("We skipped some plays")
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


@pytest.mark.parametrize("size", [TABLET, UPRIGHT, TV, (1280, 720), (1180, 740)], ids=str)
def test_the_table_s_screen_needs_no_scrolling(screens, service, size):
    screen = screens(size, reduced_motion="reduce")
    for players in (2, 4, 5, 8):
        names = [f"Great-aunt Wilhelmina {number}" for number in range(players)]
        service.start_game(names)
        service.roll(*[7] * 12)
        screen.shows_money(*[62] * players)
        assert screen.page.evaluate(OVERFLOWING) == [], players
        for referee, text in ((True, "Any card"), (False, "leads")):
            service.start_game(names, "tough_luck", referee=referee)
            screen.shows(text)
            assert screen.page.evaluate(OVERFLOWING) == [], (players, text)
