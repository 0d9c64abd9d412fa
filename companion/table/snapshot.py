"""Gathers the state that every screen gets, and serialises it once."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from companion.games.game import Game
from companion.games.rows import Edit, Json, Row
from companion.games.rules import Context, Signals
from companion.storage import Store
from companion.table.pictures import Pictures
from companion.table.sources import SourceStatus
from companion.words import Message

_HANDS_APART = 10_000  # More than any game has, so that `Signals.hand` differs between games.


class Snapshot(NamedTuple):
    """Every screen gets these same bytes, so more screens cost no more serialising."""

    version: int
    state: Json
    json: bytes
    signals: Signals
    events: tuple[Json, ...] = ()
    """What this version newly brought about."""


class Change(NamedTuple):
    """What last happened in the game, so that a screen can call it out."""

    type: str
    message: Message | None = None
    events: tuple[Json, ...] = ()


Listener = Callable[[Snapshot], None]


def game_view(game: Game[Any]) -> Json:
    return {"id": game.setup.id, "revision": game.revision, **game.view}


def events_of(before: Game[Any], after: Game[Any], edit: Edit[Row]) -> tuple[Json, ...]:
    events = after.rules.events(before, after, edit)
    old, new = ((game.view["phase"], game.view["winners"]) for game in (before, after))
    if new != old and after.view["phase"] == "over":
        winners = after.rules.result(after).winners
        player = winners[0] if len(winners) == 1 else None
        cents = None if player is None else after.view["players"][player].get("cents")
        events.append({"event": "over", "player": player, "cents": cents})
    return tuple(event | {"game": after.setup.id} for event in events)


class Publisher:
    """Listeners hear only of a state that differs from the last, so publishing again is cheap."""

    def __init__(self, store: Store, pictures: Pictures, *, simulated: bool) -> None:
        self._store, self._pictures, self._simulated = store, pictures, simulated
        self._change: Json | None = None
        self._shown: Json = {}
        self.listeners: list[Listener] = []
        self.sources: dict[str, SourceStatus] = {}
        self.snapshot = Snapshot(0, {}, b"", Signals())

    def publish(
        self, game: Game[Any] | None, context: Context, change: Change | None, **more: Any
    ) -> float:
        """Returns the seconds after which time alone changes the state, or 0."""
        version, idle = self.snapshot.version + 1, more["idle"]
        if change:
            words = {"text": str(change.message or ""), "message": change.message}
            self._change = {"version": version, "type": change.type, **words}
        live = game.rules.live(game, context) if game else {}
        moment = live.get("moment")
        steps = {way: _step(game, way) if game else None for way in ("undo", "redo")}
        shown = {
            "sources": list(self.sources.values()),
            "questions": [self._question(game, each) for each in live["questions"]] if game else [],
            "game": game and game_view(game),
            "due": None if idle else live.get("due"),
            "moment": moment and {**moment, "seconds": None},  # Time alone makes no new version.
            **{way: step and str(step["message"]) for way, step in steps.items()},
            "steps": steps,
            "change": self._change,
            "notices": [
                {"code": code, "text": str(message), "message": message}
                for code, message in self._store.notices.items()
            ],
            "code_version": self._store.settings.get("code_version", 0),
            "simulated": self._simulated,
            **more,
        }
        if shown != self._shown:
            self._shown, events = shown, change.events if change else ()
            state = {"epoch": self._store.epoch, "version": version, **shown}
            state |= {"moment": moment, "events": events}
            signals = _signals(game, moment or {}, idle=idle) if game else Signals()
            self.snapshot = Snapshot(version, state, msgspec.json.encode(state), signals, events)
            for listener in self.listeners:
                listener(self.snapshot)
        return float(moment["seconds"]) if moment else 0.0

    def _question(self, game: Game[Any], question: Json) -> Json:
        pictured = question["id"] in self._pictures.of(game.setup.id)
        address = f"/api/questions/{question['id']}/picture" if pictured else None
        return {**question, "reason": str(question["message"] or ""), "picture": address}


def _step(game: Game[Any], way: str) -> Json | None:
    stack: tuple[Edit[Row], ...] = getattr(game, way)
    if not stack or not stack[-1].label:
        return None
    return {"message": game.named(stack[-1].label), "screen": stack[-1].screen}


def _signals(game: Game[Any], moment: Json, *, idle: bool) -> Signals:
    signals = game.rules.signals(game, moment)
    hand = game.setup.id * _HANDS_APART + signals.hand
    return replace(signals, rolling=signals.rolling and not idle, hand=hand)
