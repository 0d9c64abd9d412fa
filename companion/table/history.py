"""Reads past games from the log."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Raw
from msgspec.json import decode

from companion.errors import NotFoundError
from companion.games.forms import name_key
from companion.games.rules import Json
from companion.storage import Position, Store


class History:
    """The game in play is listed too. Any thread may read this."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def games(self, limit: int, before: int | None = None) -> list[Raw]:
        """Returns each game's summary as JSON, newest first."""
        with self._store.lock:
            return [Raw(summary) for summary in self._store.summaries(limit, before)]

    def summaries(self) -> list[Json]:
        return [decode(summary) for summary in self.games(limit=-1)]

    def _read(self, game: int) -> tuple[Json, Position | None]:
        """Returns a game's summary and its last position. A ruined game has only the summary."""
        position = None
        with self._store.lock:
            with suppress(NotFoundError):
                position = self._store.last_position(game)
            summary = next(map(decode, self.games(1, game + 1)), None)
        if summary is None or summary["id"] != game:
            raise NotFoundError(f"There is no game {game}.")
        return summary, position

    def game(self, game: int) -> Json:
        """Returns a game's summary, last state, charts, and rolls in the order of play."""
        summary, position = self._read(game)
        if position is None:
            return summary | {"game": None, "story": {}, "rolls": []}
        rules, state = position.rules, position.game
        more = {"game": position.view, "story": rules.charts(state), "rolls": rules.rolls(state)}
        return summary | more

    def every_game(self) -> Iterator[Json]:
        for summary in self.summaries():
            try:
                yield self.game(summary["id"])
            except NotFoundError:
                continue  # The game was deleted meanwhile.

    def rolls(self, game: int, limit: int, before: int | None = None) -> list[Json]:
        """Returns a page of a game's rolls, latest in play first.

        A missed roll has a late id, so `before` is found by its place.
        """
        _, position = self._read(game)
        rolls = position.rules.rolls(position.game)[::-1] if position else []
        if before is None:
            return rolls[:limit]
        place = next((n for n, roll in enumerate(rolls) if roll["roll_id"] == before), None)
        if place is None:
            return [roll for roll in rolls if roll["roll_id"] < before][:limit]
        return rolls[place + 1 : place + 1 + limit]

    def wins(self) -> list[Json]:
        """Returns everyone who has played, with their games that had a winner, and their wins."""
        players: dict[str, Json] = {}
        for game in self.summaries():
            for seat, name in enumerate(game["players"]):
                player = players.setdefault(name_key(name), {"name": name, "games": 0, "wins": 0})
                player["games"] += bool(game["winners"])
                player["wins"] += seat in game["winners"]
        return sorted(players.values(), key=lambda player: -player["wins"])
