"""Follows real coins through the hardest fixes, knowing nothing but the pictures on the seats."""

import pytest

from tests.browser.checks import catch_up
from tests.browser.pad import play
from tests.browser.seats import shows_change

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("stopped_clock")]

BRINK = " ".join(["7"] * 10 + ["7:0"] * 3 + ["7"] * 7)
"""This leaves two players with 27¢ and 6¢, and 217¢ in the pot."""
GAINS = """(seats) => seats.map((seat) => {
    let [gain, way] = [0, -1];
    for (const part of seat.querySelectorAll(".errand .coin, .errand .heap")) {
        const times = parseInt(part.closest(".coins > span")?.innerText) || 1;
        if (part.matches(".heap")) way = 1;
        else gain += way * times * part.dataset.worth;
    }
    return gain;
})"""
"""Coins that are drawn before the bowl go into it, and those after it come out."""


def undo(service):
    service.act("undo")


def missed_seven(service):
    service.act("insert_roll", after_roll_id=service.rolls()[-1]["roll_id"], total=7)


def card_of_green(service):
    service.act("pacardy", player=1)


def no_card(service):
    service.act("no_card")


def red_won_after_the_five(service):
    service.act("win_hand", player=0, after_roll_id=service.rolls()[1]["roll_id"])


EVENINGS = [
    (["7 7 7:1"], [122, 122, 122], [119, 122, 119]),
    (["7 7 7", undo, undo], [119, 119, 119], [124, 124, 124]),
    (["7 7 7", undo, undo, "7"], [124, 124, 124], [122, 122, 122]),
    (["7 7 P0"], [122, 122, 122], [127, 124, 124]),
    (["4", missed_seven, card_of_green], [125, 125, 125], [124, 125, 124]),
    (["7 5 7 6", red_won_after_the_five], [122, 122, 122], [126, 123, 123]),
    ([BRINK, "7", undo], [20, 0], [27, 6]),
    ([BRINK, "7", no_card, card_of_green], [250, 0], [20, 6]),
    (["7 7 7 7 7 7"], [110, 110, 110], [104, 104, 104]),
]


def test_each_seat_shows_before_and_after_and_the_coins_between_them(tablet, service):
    for steps, was, now in EVENINGS:
        service.start_game(len(was))
        for step in steps:
            play(service, step) if isinstance(step, str) else step(service)
        catch_up(tablet, service)
        pairs = list(zip(was, now, strict=True))
        shows_change(tablet, *(f"{a}¢ → {b}¢" if a != b else f"{b}¢" for a, b in pairs))
        assert tablet.page.locator(".seat").evaluate_all(GAINS) == [b - a for a, b in pairs], steps
