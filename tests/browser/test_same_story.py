"""Tests that a page is a function of the state, whatever it happened to witness."""

import random

import pytest
from playwright.sync_api import expect

from harness.chromium import PHONE, TABLET
from harness.screen import Screen
from tests.browser.checks import catch_up

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.usefixtures("stopped_clock")]

SEED = 0
STEPS = 20
SCREENS = {
    "tablet": {"size": TABLET},
    "phone": {"size": PHONE, "seat": "Red"},
    "tv": {"size": (1280, 720), "code": None},
}
# What the voice said is the one thing in words that a page has only if it saw the change.
WORDS = """() => {
    const parts = [...document.querySelectorAll("#app > :not(.spoken), dialog[open]")];
    const states = [...document.querySelectorAll("#app button")]
        .map((e) => [e.ariaLabel, e.disabled, e.ariaPressed].join());
    return [...parts.map((e) => e.innerText), ...states].join(" ").replace(/\\s+/g, " ");
}"""


@pytest.fixture
def service(serve, tray):
    return serve("--tray", tray.port)


def pacardy_step(luck, service):
    """Returns an action, a throw into the tray, or some seconds in which nothing happens."""
    game, rolls = service.game, service.rolls()
    seat = luck.randrange(len(game["players"]))
    roll = luck.choice(rolls)["roll_id"] if rolls else 0
    steps = [
        *[(3, 4)] * 6,
        *[{"type": "pacardy", "player": seat}] * 3,
        *[{"type": "win_hand", "player": seat}] * 2,
        (luck.randint(1, 6), luck.randint(1, 6)),
        (),
        luck.choice([9, 30, 120]),
        luck.choice([9, 30, 120]),
        {"type": "correct", "roll_id": roll, "strike": True},
        {"type": "insert_roll", "after_roll_id": roll, "total": 7},
        {"type": "adjust", "cents": [luck.randint(1, 4) for _ in game["players"]]},
        {"type": "join", "name": f"Guest {len(game['players'])}"},
        {"type": "rename", "player": 0, "name": f"Red {game['revision']}"},
        {"type": "declare_winner", "player": seat},
        *[{"type": kind, "player": max(seat, 1)} for kind in ("leave", "rejoin", "broke")],
        {"type": "count_player", "player": seat, "cents": 9},
        {"type": "reorder", "order": luck.sample(game["order"], len(game["order"]))},
        *[{"type": kind} for kind in ("undo", "redo", "settled", "no_card", "still_dealing")],
        *[{"type": kind} for kind in ("start_hand", "dismiss_questions")],
    ]
    return luck.choice(steps)


def tough_luck_step(luck, service):
    card = luck.choice([*range(2, 13), "reset", "reverse", "restart"])
    steps = [
        *[{"type": "play", "card": card, "count": luck.choice([1, 1, 2])}] * 8,
        *[{"type": "pick_up"}] * 2,
        {"type": "correct_count", "count": 2},
        {"type": "mend", "direction": -service.game["direction"]},
        {"type": "move_pad", "phones": not service.game["options"]["phones"]},
        {"type": "declare_winner", "player": luck.randrange(3)},
        {"type": "undo"},
        {"type": "redo"},
    ]
    return luck.choice(steps)


def start(luck, service, kind):
    ways = [{}, {}, {"bank": True}, {"money": False}]
    options = {
        "pacardy": {"stake": 25, "start_on_seven": True, **luck.choice(ways)},
        "tough_luck": {"referee": True, "phones": luck.random() < 0.5},
    }
    first = service.game["players"][0]["name"] if service.game else "Red"
    service.start_game([first, "Green", "Blue"], kind, **options[kind])


def play_on(luck, service, tray, kind):
    """Takes random steps until the service accepts one, and returns that."""
    while True:
        if service.game["phase"] == "over" and luck.random() < 0.1:
            start(luck, service, kind)
            return "a new game"
        step = (pacardy_step if kind == "pacardy" else tough_luck_step)(luck, service)
        if isinstance(step, int):
            service.wait(step)
        elif isinstance(step, tuple):
            tray.roll(step or None)
        elif service.request("POST", "/api/actions", step)[0] != 200:
            continue
        return step


def same_words(service, pages):
    """Returns what the pages show, as soon as they agree. Some of it is fetched after the state."""
    for _ in range(50):
        for screen in pages:
            catch_up(screen, service)
        words = [screen.page.evaluate(WORDS) for screen in pages]
        if len(set(words)) == 1:
            break
        pages[0].page.wait_for_timeout(40)
    return words


def three_tabs(screen):
    tabs = [screen.page.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto("/")
    return [screen, *map(Screen, tabs)]


def test_fresh_woken_and_open_pages_agree_after_every_step(screens, service, tray):
    luck, story = random.Random(SEED), []
    start(luck, service, "pacardy")
    looks = {"reduced_motion": "reduce"}
    pages = {name: three_tabs(screens(**how, **looks)) for name, how in SCREENS.items()}
    for kind in ("pacardy", "tough_luck"):
        start(luck, service, kind)
        seen = set()
        for _ in range(STEPS):
            for _, woken, _ in pages.values():
                woken.sleep()
            story.append(play_on(luck, service, tray, kind))
            for fresh, woken, _ in pages.values():
                woken.sleep(False)
                fresh.page.reload()
            for name, tabs in pages.items():
                just_loaded, just_woken, stayed_open = same_words(service, tabs)
                assert just_loaded == just_woken == stayed_open, (name, story)
                expect(tabs[0].page.locator(".board")).to_be_visible()
                seen.add(stayed_open)
        assert len(seen) > STEPS
