"""Whatever is mended, people who obey the screen hold the right coins."""

import random
from collections import Counter

import pytest

from tests.support.family import Family
from tests.support.unsaved import EVENINGS, UnsavedTable, each_evening

TURNS = 30

pytestmark = pytest.mark.slow


def options(rng):
    return {
        "players": rng.choice((2, 3, 3, 4, 4, 5, 8)),
        "hands": rng.choice((None, None, 2)),
        "out_at_zero": rng.random() < 0.7,
        rng.choice(("auto_start", "start_on_seven")): rng.random() < 0.7,
    }


def test_everyone_holds_what_the_screen_says_after_settling():
    seen = Counter()
    each_evening(lambda rng: Family(UnsavedTable(**options(rng)), rng, seen).play(TURNS))
    assert seen["settled"] > 2 * EVENINGS
    assert seen["at once, with a plan"] > 0.9 * seen["at once"]
    assert seen["settled in coins"] > 2 * EVENINGS
    rare = ("ended by a 7", "winner changed", "covered by a recount", "still dealing")
    assert all(seen[what] > EVENINGS / 100 for what in (*rare, "went home", "stopped"))


def test_they_do_at_a_real_table_that_restarts(table):
    for seed in range(10):
        rng = random.Random(-seed)
        table.start(**options(rng))
        family = Family(table, rng, Counter())
        family.MOVES = (*Family.MOVES, (4, lambda family: table.restart()))
        family.play(TURNS)
