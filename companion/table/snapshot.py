"""Gathers the state that every screen gets, and serialises it once."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from companion.games.rules import Json, Signals
from companion.storage import Store
from companion.table.pictures import Pictures
from companion.table.sources import SourceStatus


class Snapshot(NamedTuple):
    """Every screen gets these same bytes, so more screens cost no more serialising."""

    version: int
    state: Json
    json: bytes
    signals: Signals


class Change(NamedTuple):
    """A change tells the screens what last happened in the game, so that they can call it out."""

    type: str
    text: str = ""
    settle: str | None = None
    covered: bool = False


Listener = Callable[[Snapshot], None]


class Publisher:
    """Listeners hear only of a state that differs from the last, so publishing again is cheap."""

    def __init__(self, store: Store, pictures: Pictures, *, simulated: bool) -> None:
        self._store, self._pictures, self._simulated = store, pictures, simulated
        self._change: Json | None = None
        self._shown: Json = {}
        self.listeners: list[Listener] = []
        self.sources: dict[str, SourceStatus] = {}
        self.snapshot = Snapshot(0, {}, b"", Signals())

    def publish(self, moment: Json | None, *, idle: bool, change: Change | None = None) -> Snapshot:
        version, position = self.snapshot.version + 1, self._store.position
        self._pictures.keep_only(position.id if position else 0)
        if change:
            self._change = {"version": version, **change._asdict()}
        questions = position.rules.questions(position.game) if position else []
        undo, redo = (position.mark.undo, position.mark.redo) if position else (None, None)
        shown = {
            "sources": list(self.sources.values()),
            "questions": [{**q, "picture": self._picture_address(q["id"])} for q in questions],
            "game": position and position.view,
            "due": position.rules.due(position.game) if position and not idle else None,
            "moment": moment and {**moment, "seconds": None},  # Time alone makes no new version.
            "undo": undo and undo.text,
            "redo": redo and redo.text,
            "last_game": self._last_game(),
            "change": self._change,
            "notices": [{"code": c, "text": text} for c, text in self._store.notices.items()],
            "code_version": self._store.settings.get("code_version", 0),
            "simulated": self._simulated,
            "idle": idle,
        }
        if shown != self._shown:
            self._shown = shown
            state = {"epoch": self._store.epoch, "version": version, **shown, "moment": moment}
            signals = position.rules.signals(position.game) if position else Signals()
            signals = replace(signals, rolling=signals.rolling and not idle)
            self.snapshot = Snapshot(version, state, msgspec.json.encode(state), signals)
            for listener in self.listeners:
                listener(self.snapshot)
        return self.snapshot

    def _last_game(self) -> Json | None:
        """Offers the game that this one replaced, until something happens in this one."""
        now, before = self._store.position, self._store.game_before
        if not now or not before or now.mark.revision or now.rules.rolls(now.game):
            return None
        return {name: before[name] for name in ("id", "kind", "title", "players", "phase")}

    def _picture_address(self, question: int) -> str | None:
        pictures = self._pictures.questions
        return f"/api/questions/{question}/picture" if question in pictures else None
