"""Defines a game at one step of its log, which is what the Table and the store hand each other."""

from functools import cached_property
from typing import Any

from msgspec import Struct

from companion.games import registry
from companion.games.rules import Game, Json, Rules


class UndoLink(Struct, frozen=True, omit_defaults=True):
    """Redo has one too. `text` names the change for the screens, as in "a 7"."""

    step: int
    text: str
    note: str | None = None


class Mark(Struct, frozen=True, omit_defaults=True):
    """The table keeps this for each step beside the game's state, and the rules never see it."""

    revision: int
    time: float
    """The time is in seconds on the table's own clock, which never goes back."""
    date: float
    """The date is the machine's own idea of it, and decides nothing in a game."""
    undo: UndoLink | None = None
    redo: UndoLink | None = None


class Position(Struct, frozen=True, dict=True):
    """It never changes, so its view and its summary are each worked out once."""

    id: int
    step: int
    rules: Rules[Any]
    game: Game
    mark: Mark

    @cached_property
    def view(self) -> Json:
        known = {"id": self.id, "revision": self.mark.revision}
        return known | registry.view(self.rules, self.game)

    @cached_property
    def summary(self) -> Json:
        # The players of a game that is stopped before any hand was won are level, but none has won.
        abandoned = self.view.get("ended_by") == "stopped" and not self.view.get("won")
        return {
            "id": self.id,
            "kind": self.rules.kind,
            "title": self.rules.title,
            "phase": self.view["phase"],
            "players": self.game.names,
            "winners": [] if abandoned else self.view["winners"],
            "scores": self.rules.scores(self.game),
            "points": self.rules.points(self.game),
            "unit": self.rules.unit(self.game),
            "went_home": self.rules.went_home(self.game),
            "came_late": self.rules.came_late(self.game),
            "colours": registry.colours(self.game),
            "record": self.rules.record(self.game),
        }
