"""Tests every moment of play, at every size of table and of screen."""

from itertools import product
from pathlib import Path

import pytest

from harness.chromium import LOW_TABLET, SIDEWAYS, SMALL_PHONE, TABLET, TV, UPRIGHT
from tests.browser.checks import (
    BARE_SIDEWAYS,
    SMALLEST_TYPE,
    catch_up,
    layout_faults,
    resize,
    set_type_size,
    wcag_faults,
)
from tests.browser.moments import NAMES, WAYS, moments

pytestmark = [pytest.mark.slow, pytest.mark.heavy, pytest.mark.clocked]

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "dice.jpg"
ADD_PICTURE = """async () => {
    const {live} = await import("/static/core/live.js");
    const questions = live.state.questions.map((question) => ({...question, picture: "/picture"}));
    live.state = {...live.state, questions};
    await document.querySelector(".question img")?.decode();
}"""
SIZES = {
    "table": (SMALL_PHONE, SIDEWAYS, BARE_SIDEWAYS, LOW_TABLET, UPRIGHT, TABLET),
    "player": (SIDEWAYS, BARE_SIDEWAYS, SMALL_PHONE),
    "tv": (TV,),
}
WALKS = [
    *product((2, 4, 6, 8), ["coins"], [100]),
    *product((4, 8), ("bank", "tally"), [100]),
    *zip((6, 3, 8), WAYS, [200] * 3, strict=True),
]
WITH_AXE = {(8, "coins", 100), (6, "coins", 100)}
"""Axe sees each moment on each kind of screen once in light colours, and once in dark."""
ACTIONS_OUT_OF_VIEW = """() =>
    document.querySelector(".actions").getBoundingClientRect().bottom > innerHeight + 1"""
ONLY_IN_TALLY = ("tally", "count")


@pytest.fixture
def service(serve, tray):
    return serve("--tray", tray.port)


def walk(screens, service, tray, players, way, type_size):
    """Gives a page at each moment, on each kind of screen at each of its sizes."""
    service.start_game(NAMES[:players])
    looks = {"reduced_motion": "reduce", "color_scheme": "dark" if players == 6 else "light"}
    kinds = {
        "table": screens(**looks),
        "player": screens(seat="Ann", **looks),
        "tv": screens(TV, code=None, **looks),
    }
    for screen in kinds.values():
        screen.page.route("**/picture?*", lambda route: route.fulfill(path=PICTURE))
        set_type_size(screen.page, type_size)
    for moment, words in moments(service, tray, players, way):
        for kind, screen in kinds.items():
            catch_up(screen, service)
            screen.shows(words)
            if moment == "question":  # A tray takes no picture, so this stands in for a camera's.
                screen.page.evaluate(ADD_PICTURE)
            for size in SIZES[kind]:
                resize(screen.page, size)
                yield moment, kind, size, screen.page


@pytest.mark.parametrize(("players", "way", "type_size"), WALKS)
def test_every_moment_fits_every_screen(screens, service, tray, players, way, type_size):
    faults, audits = {}, (players, way, type_size) in WITH_AXE
    for moment, kind, size, page in walk(screens, service, tray, players, way, type_size):
        found = layout_faults(page)
        if size == SIZES[kind][-1] and (audits or moment in ONLY_IN_TALLY):
            found += wcag_faults(page)
        if page.locator(".seat:visible").count() != len(service.game["players"]):
            found.append("a seat is missing")
        if kind == "tv" and page.locator("main button:visible").count():
            found.append("a button on a screen that only watches")
        if type_size > 100 and page.evaluate(SMALLEST_TYPE) < 12 * type_size / 100 - 0.01:
            found.append("some words ignore the browser's type size")
        if type_size == 100 and page.evaluate(ACTIONS_OUT_OF_VIEW):
            found.append("the row of buttons is out of view")
        if found:
            faults[moment, kind, size] = found
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())
