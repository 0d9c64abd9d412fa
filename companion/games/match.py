"""Offers the rules to a program of one's own, with no table, disk or sensors."""

from collections.abc import Sequence
from typing import Any

import msgspec

from companion.games.forms import parse
from companion.games.registry import NewGame, apply, check, parse_action, set_up, view
from companion.games.rules import Game, Json, Moment, Rules


class Match:
    """A match is one moment of a game. `play` gives the next, so keep this one to undo."""

    def __init__(self, rules: Rules[Any], game: Game) -> None:
        self._rules, self._game = rules, game

    def play(self, type: str, **fields: Any) -> "Match":
        """Returns the game after an action, which is given as to `POST /api/actions`.

        Raises MalformedError or IllegalError.
        """
        action = parse_action({**fields, "type": type}, self._rules, ())
        check(self._rules, self._game, action)
        return Match(self._rules, apply(self._rules, self._game, action, Moment()).game)

    @property
    def state(self) -> Json:
        """The state is the game as `GET /api/state` gives it, without `id` and `revision`."""
        return msgspec.json.decode(msgspec.json.encode(view(self._rules, self._game)), type=Json)


def new_game(kind: str, players: Sequence[str], **options: Any) -> Match:
    """Starts a game of "pacardy" or "tough_luck". Raises MalformedError."""
    body = {"kind": kind, "players": players, "options": options}
    return Match(*set_up(parse(body, NewGame, "the game")))
