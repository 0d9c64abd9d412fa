"""Tests every moment of play, at every size of table and of screen, in every language."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.chromium import LOW_TABLET, SIDEWAYS, SMALL_PHONE, TABLET, TV, UPRIGHT
from tests.browser.checks import (
    BARE_PHONE,
    BARE_SIDEWAYS,
    SMALLEST_TYPE,
    catch_up,
    language_faults,
    layout_faults,
    resize,
    set_type_size,
    wcag_faults,
)
from tests.browser.moments import NAMES, moments

pytestmark = [pytest.mark.browser, pytest.mark.long, pytest.mark.usefixtures("stopped_clock")]

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "dice.jpg"
ADD_PICTURE = """async () => {
    const {live} = await import("/static/core/live.js");
    const questions = live.state.questions.map((question) => ({...question, picture: "/picture"}));
    live.state = {...live.state, questions};
    await document.querySelector(".question img")?.decode();
}"""
SIZES = {
    "table": (SMALL_PHONE, BARE_PHONE, SIDEWAYS, BARE_SIDEWAYS, LOW_TABLET, UPRIGHT, TABLET),
    "player": (SIDEWAYS, BARE_SIDEWAYS, SMALL_PHONE, BARE_PHONE),
    "tv": (TV,),
}
LANGUAGES = {"English": {}, "Spanish": {"locale": "es-MX"}, "made-up": {"made_up": True}}
WALKS = [
    (2, "coins", "by hand", "Spanish", 100),
    (4, "coins", "tray", "English", 100),
    (6, "coins", "tray", "made-up", 100),
    (8, "coins", "tray", "English", 100),
    (4, "bank", "by hand", "made-up", 100),
    (8, "tally", "tray", "made-up", 100),
    (6, "coins", "tray", "English", 200),
    (3, "bank", "by hand", "Spanish", 200),
    (8, "tally", "by hand", "English", 200),
]
WITH_AXE = {(8, "coins", 100), (6, "coins", 100)}
"""Axe sees each moment on each kind of screen once in light colours, and once in dark."""
ONLY_IN_TALLY = ("tally", "most")
OUT_OF_VIEW = """(selector) => [...document.querySelectorAll(selector)].filter((e) => {
    const {left, right, top, bottom} = e.getBoundingClientRect();
    const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return bottom > innerHeight + 1 || !(e.contains(seen) || seen?.contains(e));
}).map((e) => e.className || e.tagName)"""


@pytest.fixture
def service(serve, tray, sensor):
    return serve("--tray", tray.port) if sensor == "tray" else serve()


def walk(screens, service, tray, players, way, language, type_size):
    """Gives a page at each moment, on each kind of screen at each of its sizes."""
    service.start_game(NAMES[:players])
    scheme = "dark" if players == 6 else "light"
    looks = {"reduced_motion": "reduce", "color_scheme": scheme}
    looks |= LANGUAGES[language]
    kinds = {
        "table": screens(**looks),
        "player": screens(seat="Ann", **looks),
        "tv": screens(TV, code=None, **looks),
    }
    for screen in kinds.values():
        screen.page.route("**/picture?*", lambda route: route.fulfill(path=PICTURE))
        set_type_size(screen.page, type_size)
    for moment, shown in moments(service, tray, players, way):
        for kind, screen in kinds.items():
            catch_up(screen, service)
            expect(screen.page.locator(shown).first).to_be_visible()
            if moment == "question":  # A tray takes no picture, so this stands in for a camera's.
                screen.page.evaluate(ADD_PICTURE)
            if moment in ("roll", "seven"):  # The first opens the pad, and the second shuts it.
                for key in screen.page.locator(".by-hand .small-key[aria-pressed]").all():
                    key.dispatch_event("click")
            for size in SIZES[kind]:
                resize(screen.page, size)
                yield moment, kind, size, screen.page


def faults_at(page, moment, kind, size, type_size):
    found = layout_faults(page)
    if kind == "tv" and page.locator("main button:visible").count():
        found.append("a button on a screen that only watches")
    if type_size > 100 and page.evaluate(SMALLEST_TYPE) < 12 * type_size / 100 - 0.01:
        found.append("some words ignore the browser's type size")
    wanted = [".actions"] * (type_size == 100)
    if type_size == 100 and moment in ("question", "unsure"):
        wanted += [".figure.pot", ".figure.marks"]
    if moment == "seven" and size in (TABLET, UPRIGHT):
        wanted += [".seven h2", ".seat .pacardy", ".seven-key"]
    hidden = page.evaluate(OUT_OF_VIEW, ", ".join(wanted)) if wanted else []
    return found + [f"{name} is out of view" for name in hidden]


@pytest.mark.parametrize(("players", "way", "sensor", "language", "type_size"), WALKS)
def test_every_moment_fits_every_screen(
    screens, service, tray, players, way, sensor, language, type_size
):
    tray = tray if sensor == "tray" else None
    faults, audits = {}, (players, way, type_size) in WITH_AXE
    for moment, kind, size, page in walk(screens, service, tray, players, way, language, type_size):
        found = faults_at(page, moment, kind, size, type_size)
        if language == "made-up":
            found += language_faults(page, "A1", "/dev/pts")
        if size == SIZES[kind][-1]:
            if audits or (moment in ONLY_IN_TALLY and type_size == 100):
                found += wcag_faults(page)
            if page.locator(".seat:visible").count() != len(service.game["players"]):
                found.append("a seat is missing")
        if found:
            faults[moment, kind, size] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())
