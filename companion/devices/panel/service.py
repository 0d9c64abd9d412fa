"""Makes the panel's buttons act on the table, and its lamps and buzzer follow it."""

import time
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Any

from companion.devices.panel.board import Board
from companion.devices.panel.chip import pin_factory
from companion.devices.panel.pins import Pins
from companion.devices.worker import Worker
from companion.errors import CompanionError, IllegalError, StaleError
from companion.games.registry import SCREENLESS
from companion.table import Table
from companion.table.snapshot import Snapshot

_BLINK_SECONDS = 0.25
_DEFAULT_PLAYERS = ["Player 1", "Player 2"]


class Panel(Worker):
    """It knows no game: the table's signals say what a button does and what the lamps show."""

    kind = "gpio"
    retry_seconds = 10.0

    def __init__(
        self, table: Table, pins: Pins, *, chip: int | None = None, factory: Any = None
    ) -> None:
        super().__init__(table)
        self._pins, self._chip, self._factory = pins, chip, factory
        self._news: SimpleQueue[str | None] = SimpleQueue()
        """Each item is a button that was pressed, or None for a change at the table."""
        table.listen(self._on_change)

    def _on_change(self, _: Snapshot) -> None:
        if self._news.empty():
            self._news.put(None)

    def work(self) -> None:
        self._factory = self._factory or pin_factory(self._chip)
        board = Board(self._pins, self._factory, self._news.put)
        shown = self.table.snapshot
        with closing(board):
            self.show("ready", "Buttons, lamps and buzzer")
            while not self.stopping.is_set():
                tune = None
                with suppress(Empty):
                    if press := self._news.get(timeout=_BLINK_SECONDS / 2):
                        tune = self._obey(press)
                now = self.table.snapshot
                board.show(now.signals.tally, status=_status_lamp(now))
                if tune := tune or _tune(shown, now):
                    board.play(tune)
                shown = now

    def _obey(self, button: str) -> str | None:
        """Acts on a button. Returns the tune that answers it, or None if the change has its own."""
        try:
            if button == "undo":
                self.table.act({"type": "undo"}, "gpio")
                return "undo"
            if button == "hold":
                self._move_on()
                return "start"
            self._seven()
        except CompanionError:
            return "refused"
        return None

    def _seven(self) -> None:
        action = self.table.snapshot.signals.press
        if action is None:
            raise IllegalError("This game has no use for the button.")
        with suppress(StaleError):  # The table has just counted this 7.
            self.table.act(action, "gpio")

    def _move_on(self) -> None:
        snapshot = self.table.snapshot
        if snapshot.signals.hold is None:
            last = snapshot.state["game"]
            names = [player["name"] for player in last["players"]] if last else _DEFAULT_PLAYERS
            snapshot, _ = self.table.start_game({**SCREENLESS, "players": names})
        if not snapshot.signals.hold:
            raise IllegalError("The hand's winner must be named on a screen.")
        for action in snapshot.signals.hold:
            self.table.act(action, "gpio")


def _tune(before: Snapshot, now: Snapshot) -> str | None:
    if len(now.state["questions"]) > len(before.state["questions"]):
        return "question"
    if now.signals.rolls <= before.signals.rolls:
        return None
    return "seven" if now.signals.tally != before.signals.tally else "roll"


def _status_lamp(snapshot: Snapshot) -> bool:
    """It is steady while throws count, and blinks quickly when a screen has news."""
    beat = int(time.monotonic() / _BLINK_SECONDS)
    if snapshot.state["questions"] or snapshot.state["notices"]:
        return beat % 2 == 0
    return snapshot.signals.rolling or beat % 8 < 4
