"""Makes the panel's buttons act on the Table, and its lamps and buzzer follow it."""

import time
from collections import deque
from contextlib import closing, suppress
from math import inf
from queue import Empty, SimpleQueue
from typing import Any

from msgspec import to_builtins

from companion.devices.panel.board import Board, Press
from companion.devices.panel.chip import pin_factory
from companion.devices.panel.pins import Pins
from companion.devices.worker import Worker
from companion.errors import CompanionError, QuestionsOpenError, StaleError
from companion.games.registry import SCREENLESS
from companion.games.rows import Json
from companion.table import Table
from companion.table.snapshot import Snapshot
from companion.words import say

AGAIN_SECONDS = 3.0  # After a warble, a second press within this time adds the 7.
_BLINK_SECONDS = 0.25
_FEWEST_PLAYERS = 2


class Panel(Worker):
    """It knows no game: the Table's signals say what a button does and what the lamps show."""

    kind = "gpio"
    retry_seconds = 10.0

    def __init__(
        self, table: Table, pins: Pins, *, chip: int | None = None, factory: Any = None
    ) -> None:
        super().__init__(table)
        self._pins, self._chip, self._factory = pins, chip, factory
        self._news: SimpleQueue[Press | None] = SimpleQueue()
        """None stands for a change of the state."""
        self._last_press = -inf, (0, 0)
        """When the 7 was last pressed, and the throws that were known just before."""
        table.listen(self._on_change)

    def _on_change(self, _: Snapshot) -> None:
        if self._news.empty():
            self._news.put(None)

    def work(self) -> None:
        self._factory = self._factory or pin_factory(self._chip)
        board = Board(self._pins, self._factory, self._news.put)
        shown, tunes = self.table.snapshot, deque[str]()
        with closing(board):
            self.show("ready", say("panel-ready"))
            while not self.stopping.is_set():
                press = None
                with suppress(Empty):
                    press = self._news.get(timeout=0 if tunes else _BLINK_SECONDS / 2)
                answer = self._obey(press) if press else None
                now = self.table.snapshot
                board.show(now.signals.tally, status=_status_lamp(now))
                if tune := answer or _tune(shown, now):
                    tunes.append(tune)
                shown = now
                if tunes and self._news.empty():  # Several cards at once must not wait for tunes.
                    board.play(tunes.popleft())

    def _obey(self, press: Press) -> str | None:
        """Acts on a button. Returns the tune that answers it, or None if the change has its own."""
        try:
            if isinstance(seat := press.button, int):
                seats = self.table.snapshot.signals.seats
                action = seats[seat][press.long] if seat < len(seats) else None
                return self._act(action, "win" if press.long else "card")
            if press.button == "seven":
                return self._move_on() if press.long else self._seven(press.at)
            return self._act({"type": "undo"}, "undo") if press.long else None
        except (StaleError, QuestionsOpenError):
            return "question"
        except CompanionError:
            return "refused"

    def _act(self, action: Json | None, tune: str | None) -> str | None:
        if action is None:
            return "refused"
        self.table.act(action, "gpio")
        return tune

    def _seven(self, now: float) -> str | None:
        """A press that follows one which counted nothing, with no throw between, always counts."""
        snapshot = self.table.snapshot
        action, (then, throws) = snapshot.signals.press, self._last_press
        if action and now - then <= AGAIN_SECONDS and throws == _throws(snapshot):
            action = {**action, "guard": False, "another": True}
        self._last_press = now, _throws(snapshot)
        return self._act(action, None)

    def _move_on(self) -> str:
        snapshot = self.table.snapshot
        if snapshot.signals.hold is None:
            snapshot, _ = self.table.start_game(self._next_game(snapshot.state["game"]))
        for action in snapshot.signals.hold or ():
            self.table.act(action, "gpio")
        return "start" if snapshot.signals.hold else "refused"

    def _next_game(self, last: Json | None) -> Json:
        """Seats those who are still here. Money is kept only if each of them has a button."""
        buttons, rematch = len(self._pins.seats), last["rematch"] if last else {}
        names = list(rematch.get("players", ()))
        spare = (f"Player {number}" for number in range(1, 10))
        while len(names) < max(_FEWEST_PLAYERS, 0 if last else buttons):
            names.append(next(n for n in spare if n.casefold() not in map(str.casefold, names)))
        if len(names) > buttons:
            return {**SCREENLESS, "players": names}
        options = (
            to_builtins(rematch["options"]) if rematch.get("kind") == SCREENLESS["kind"] else {}
        )
        return {**SCREENLESS, "players": names, "options": {**options, "money": True}}


def _throws(snapshot: Snapshot) -> tuple[int, int]:
    return snapshot.signals.rolls, len(snapshot.state["questions"])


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
