"""Lets a test drive a real Table on virtual time, in the words of the people around it."""

import json

from companion.games.reports import Report
from companion.table import Table
from companion.words import say
from harness.service import NAMES


def standing(game):
    """Returns what follows from a game's rows alone, whatever the order of its edits."""
    told = "revision", "was", "was_cause", "owed", "errands", "last_fix", "ask_count"
    return game | dict.fromkeys(told)


def rows_of(sheet):
    parts = ((*hand["rows"], hand["win"], *hand["after"]) for hand in sheet["hands"])
    return [*sheet["before"], *(row for part in parts for row in part if row)]


class Evening:
    """Wraps a real Table, so that a test reads like play."""

    def __init__(self, folder):
        self.folder, self.time = folder, 0.0
        self.real = Table(folder, ticks=lambda: self.time)

    def close(self):
        self.real.close()

    def restart(self):
        self.close()
        self.real = Table(self.folder, ticks=lambda: self.time)

    def wait(self, seconds):
        self.time += seconds
        self.real.refresh()

    def start(self, players=3, kind="pacardy", **options):
        self.real.start_game({"kind": kind, "players": NAMES[:players], "options": options})

    def act(self, type, **fields):
        self.real.act({"type": type, **fields})

    def roll(self, *totals):
        for total in totals:
            self.act("roll", total=total)

    def roll_sevens(self, count):
        self.roll(*[7] * count)

    def undo(self, times):
        for _ in range(times):
            self.act("undo")

    def play_pacardy(self, seat, **fields):
        self.act("pacardy", player=seat, **fields)

    def sensor(self, *dice, source="camera", after=5, **fields):
        """Reports a throw, some seconds after the last thing that happened. No dice is a doubt."""
        self.wait(after)
        self.real.report(
            Report(source=source, dice=dice or None, reason=say("as-is", text="unclear"), **fields)
        )

    @property
    def state(self):
        return json.loads(self.real.snapshot.json)

    @property
    def game(self):
        return self.state["game"]

    @property
    def sheet(self):
        return self.real.sheet(self.game["id"])

    @property
    def standing(self):
        return standing(self.game)

    @property
    def rows(self):
        return rows_of(self.sheet)

    @property
    def was(self):
        return self.game["was"]

    @property
    def should_hold(self):
        return self.game["should_hold"]["players"]

    @property
    def questions(self):
        return self.state["questions"]

    @property
    def winners(self):
        return self.game["winners"]

    @property
    def cents(self):
        return self.each("cents")

    @property
    def pot(self):
        return self.game["pot"]["cents"]

    @property
    def owed(self):
        return self.game["owed"] and self.game["owed"]["cents"]

    def each(self, field):
        return [player[field] for player in self.game["players"]]

    def rolls(self, field="total"):
        return [roll[field] for roll in self.real.history.rolls(self.game["id"], 10_000)[::-1]]
