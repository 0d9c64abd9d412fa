"""Reads past games, and counts each player's wins."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from companion.errors import IllegalError, NotFoundError
from companion.games.forms import name_key
from companion.games.game import Game
from companion.games.registry import GAMES, load
from companion.games.rows import Edit, Json, Row
from companion.storage import Store
from companion.table.snapshot import game_view
from companion.words import say


class History:
    """The game in play is listed too. Any thread may read this."""

    def __init__(self, store: Store, in_play: Callable[[], Game[Any] | None]) -> None:
        self._store, self._in_play = store, in_play

    def find(self, id: int) -> Game[Any]:
        if (game := self._in_play()) and game.setup.id == id:
            return game
        setup, edits = self._store.load(id)
        return load(setup, self._giving_way(edits))

    def _giving_way(self, edits: Iterable[Edit[Row]]) -> Iterator[Edit[Row]]:
        """Lets any tap go first, between one edit of a past game and the next."""
        for edit in edits:
            with self._store.lock:
                pass
            time.sleep(0)
            yield edit

    def games(self, limit: int, before: int | None = None) -> list[Json]:
        """Returns each game's summary, newest first."""
        return [_worded(summary) for summary in self._store.summaries(limit, before)]

    def summaries(self) -> list[Json]:
        return self.games(limit=-1)

    def summary(self, game: int) -> Json | None:
        return next((each for each in self.games(1, game + 1) if each["id"] == game), None)

    def game(self, id: int) -> Json:
        """Returns a game's summary, state, charts and rolls. A ruined game has only the summary."""
        game = None
        with suppress(NotFoundError):
            game = self.find(id)  # That comes first, since it may repair the summary.
        if (summary := self.summary(id)) is None:
            raise NotFoundError(say("game-not-found", game=str(id)))
        if game is None:
            return summary | {"game": None, "story": {}, "rolls": []}
        return summary | {"game": game_view(game), **game.rules.story(game)}

    def every_game(self) -> Iterator[Json]:
        for summary in self._store.summaries(-1):
            try:
                yield self.game(summary["id"])
            except NotFoundError:
                continue  # The game was deleted meanwhile.

    def rolls(self, game: int, limit: int, before: int | None = None) -> list[Json]:
        """Returns a page of a game's rolls, latest in play first.

        A missed roll has a late id, so `before` is found by its place.
        """
        rolls: list[Json] = self.game(game)["rolls"][::-1]
        if before is None:
            return rolls[:limit]
        place = next((n for n, roll in enumerate(rolls) if roll["roll_id"] == before), None)
        if place is None:
            return [roll for roll in rolls if roll["roll_id"] < before][:limit]
        return rolls[place + 1 : place + 1 + limit]

    def wins(self) -> list[Json]:
        """Returns everyone who has played, with their games that had a winner, and their wins."""
        merged: dict[str, str] = self._store.settings.get("merged_names", {})
        players: dict[str, Json] = {}
        others: dict[str, dict[str, str]] = {}
        for game in self._store.summaries(-1):
            for seat, typed in enumerate(game["players"]):
                name = merged.get(name_key(typed), typed)
                key = name_key(name)
                player = players.setdefault(key, {"name": name, "games": 0, "wins": 0})
                player["games"] += bool(game["winners"])
                player["wins"] += seat in game["winners"]
                if name_key(typed) != key:
                    others.setdefault(key, {}).setdefault(name_key(typed), typed)
        rows = [each | {"merged": list(others.get(k, {}).values())} for k, each in players.items()]
        return sorted(rows, key=lambda player: -player["wins"])

    def merge(self, name: str, into: str | None) -> None:
        """Counts a misspelt name's wins under another, or with None, under its own again."""
        key, merged = name_key(name), dict(self._store.settings.get("merged_names", {}))
        if into is None:
            merged.pop(key, None)
        else:
            known = {name_key(player["name"]): player["name"] for player in self.wins()}
            for each in (name, into):
                if name_key(each) not in known:
                    raise NotFoundError(say("wins-unknown-name", name=each[:40]))
            for game in self._store.summaries(-1):
                keys = {name_key(merged.get(name_key(n), n)) for n in game["players"]}
                if key != name_key(into) and {key, name_key(into)} <= keys:
                    raise IllegalError(say("wins-same-game", name=name, other=into))
            moved = [key, *(other for other, to in merged.items() if name_key(to) == key)]
            merged |= dict.fromkeys(moved, known[name_key(into)])
        self._store.set_settings(merged_names=merged)


def _worded(summary: Json) -> Json:
    unit = summary["unit"]
    scores = [
        str(say("history-score", unit=unit, count=n)) if n or (n == 0 and unit != "cards") else ""
        for n in summary["points"]
    ]
    rules = GAMES.get(summary["kind"])
    return summary | {"title": rules.title if rules else str(say("game-unknown")), "scores": scores}
