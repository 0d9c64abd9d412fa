"""Tests every moment of play, at every size of table and of screen."""

from pathlib import Path

import pytest

from harness.chromium import LOW_TABLET, SIDEWAYS, SMALL_PHONE, TABLET, TV, UPRIGHT
from tests.browser.checks import layout_faults, resize, wcag_faults
from tests.browser.moments import NAMES, moments

pytestmark = pytest.mark.slow

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "dice.jpg"
ADD_PICTURE = """async () => {
    const {live} = await import("/static/core/live.js");
    const questions = live.state.questions.map((question) => ({...question, picture: "/picture"}));
    live.state = {...live.state, questions};
    await document.querySelector(".question img")?.decode();
}"""
SIZES = {
    "table": (SMALL_PHONE, SIDEWAYS, LOW_TABLET, UPRIGHT, TABLET),
    "player": (SIDEWAYS, SMALL_PHONE),
    "tv": (TV,),
}


@pytest.fixture
def service(serve, tray):
    return serve("--tray", tray.port)


def walk(screens, service, tray, players):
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
    for moment, words in moments(service, tray, players):
        for kind, screen in kinds.items():
            if (kind, moment) != ("player", "pot"):  # Ann is not the one who is nearly broke.
                screen.shows(words)
            if moment == "question":  # A tray takes no picture, so this stands in for a camera's.
                screen.page.evaluate(ADD_PICTURE)
            for size in SIZES[kind]:
                resize(screen.page, size)
                yield moment, kind, size, screen.page


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_every_moment_fits_every_screen(screens, service, tray, players):
    faults = {}
    for moment, kind, size, page in walk(screens, service, tray, players):
        found = layout_faults(page)
        if size not in (LOW_TABLET, UPRIGHT):
            found += wcag_faults(page)
        if page.locator(".seat:visible").count() != players:
            found.append("a seat is missing")
        if kind == "tv" and page.locator("main button:visible").count():
            found.append("a button on a screen that only watches")
        if found:
            faults[moment, kind, size] = found
    assert faults == {}
