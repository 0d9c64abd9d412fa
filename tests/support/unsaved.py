"""Offers a table with no disk, so that thousands of evenings can be played in a test."""

import os
import random

from companion.games import registry
from companion.games.reports import Report
from companion.games.rules import Moment
from companion.storage import Mark, Position
from companion.table import steps
from harness.service import NAMES

EVENINGS = int(os.environ.get("EVENINGS", "200"))


def each_evening(play):
    """Plays seeded evenings, and names the one that fails."""
    for seed in range(EVENINGS):
        try:
            play(random.Random(seed))
        except AssertionError as error:
            raise AssertionError(f"In evening {seed}") from error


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
        now, moment = self.positions[-1], Moment(time=self.time)
        action = registry.parse_action({"type": type, **fields}, now.rules, steps.ACTIONS)
        registry.check(now.rules, now.game, action)
        if type in ("undo", "redo"):
            self.positions.append(steps.undo_or_redo(self, now, action, moment, 0)[0])
        else:
            self._take(registry.apply(now.rules, now.game, action, moment))

    def sensor(self, *dice, source, after):
        self.wait(after)
        now, report = self.positions[-1], Report(source=source, dice=dice or None)
        self._take(now.rules.on_report(now.game, report, Moment(source, self.time)))

    def _take(self, step):
        self.positions.append(steps.advance(self.positions[-1], step, self.time, 0))
        if step.observation:
            self.seen.append((self.positions[-1].step, step.observation))

    @property
    def game(self):
        return self.positions[-1].view

    @property
    def sheet(self):
        return self.positions[-1].rules.sheet(self.positions[-1].game, ())

    @property
    def state(self):
        now = self.positions[-1]
        return {
            "game": now.view,
            "due": now.rules.due(now.game),
            "moment": now.rules.moment_of_play(now.game, Moment(time=self.time)),
            "questions": now.rules.questions(now.game),
            "undo": now.mark.undo and now.mark.undo.text,
            "redo": now.mark.redo and now.mark.redo.text,
        }
