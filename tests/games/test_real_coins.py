"""Whatever is mended, people who obey the screen hold the right coins."""

import os
import random
from collections import Counter

import pytest

from companion.games import registry
from companion.games.reports import Report
from companion.games.rules import Moment
from companion.storage import Mark, Position
from companion.table import steps
from harness.service import NAMES
from tests.support.family import Family

EVENINGS = int(os.environ.get("EVENINGS", "3000"))
TURNS = 30

pytestmark = pytest.mark.slow


class UnsavedTable:
    """This table has the real steps, undo and redo, with a list in place of the disk."""

    def __init__(self, players, **options):
        rules, game = registry.set_up(registry.NewGame("pacardy", NAMES[:players], options))
        self.positions, self.seen, self.time = [Position(1, 0, rules, game, Mark(0, 0, 0))], [], 0

    def position_at(self, step):
        return self.positions[step]

    def observations(self, after_step):
        return [observation for step, observation in self.seen if step > after_step]

    def wait(self, seconds):
        self.time += seconds

    def act(self, type, **fields):
        now = self.positions[-1]
        action = registry.parse_action({"type": type, **fields}, now.rules, steps.ACTIONS)
        if type in ("undo", "redo"):
            self.positions.append(steps.undo_or_redo(self, now, action, self.time, 0)[0])
        else:
            self._take(registry.apply(now.rules, now.game, action, Moment(time=self.time)))

    def sensor(self, *dice, source, after):
        self.wait(after)
        now, report = self.positions[-1], Report(source=source, dice=dice or None)
        self._take(now.rules.on_report(now.game, report, Moment(source, self.time)))

    def _take(self, step):
        self.positions.append(steps.advance(self.positions[-1], step, self.time, 0))
        if step.observation:
            self.seen.append((self.positions[-1].step, step.observation))

    @property
    def state(self):
        now, before = self.positions[-1], self.positions[-2:][0]
        return {
            "game": now.view,
            "due": now.rules.due(now.game),
            "questions": now.rules.questions(now.game),
            "undo": now.mark.undo and now.mark.undo.text,
            "redo": now.mark.redo and now.mark.redo.text,
            "change": {"covered": now.rules.hidden_by_recount(before.game, now.game)},
        }


def options(rng):
    return {
        "players": rng.choice((2, 3, 3, 4, 4, 5, 8)),
        "hands": rng.choice((None, None, 2)),
        "out_at_zero": rng.random() < 0.7,
        "auto_start": rng.random() < 0.7,
    }


def test_everyone_holds_what_the_screen_says_after_settling():
    seen = Counter()
    for seed in range(EVENINGS):
        rng = random.Random(seed)
        try:
            Family(UnsavedTable(**options(rng)), rng, seen).play(TURNS)
        except AssertionError as error:
            raise AssertionError(f"In evening {seed}") from error
    assert seen["settled in coins"] > 0.9 * seen["settled"] > 2 * EVENINGS
    rare = ("settled first", "ended by a 7", "winner changed", "covered by a recount")
    assert all(seen[what] > EVENINGS / 100 for what in (*rare, "went home", "stopped"))


def test_they_do_at_a_real_table_that_restarts(table):
    for seed in range(10):
        rng = random.Random(-seed)
        table.start(**options(rng))
        family = Family(table, rng, Counter())
        family.MOVES = (*Family.MOVES, (4, lambda family: table.restart()))
        family.play(TURNS)
