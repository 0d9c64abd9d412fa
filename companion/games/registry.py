"""Lists the games that there are, and turns plain data into their actions."""

from typing import Any

from msgspec import field
from msgspec.structs import replace

from companion.errors import IllegalError, MalformedError
from companion.games.forms import (
    MOST_PLAYERS,
    Action,
    Form,
    SeatNumber,
    SenderId,
    check_seat,
    clean_names,
    parse,
)
from companion.games.pacardy import PacardyRules
from companion.games.rules import Game, Json, Moment, Rules, Step
from companion.games.tough_luck import ToughLuckRules

_ALL: tuple[Rules[Any], ...] = (PacardyRules(), ToughLuckRules())
GAMES = {rules.kind: rules for rules in _ALL}

SCREENLESS: Json = {"kind": PacardyRules.kind, "options": {"money": False}}
"""A table that has only buttons plays this game."""


class NewGame(Form, frozen=True):
    """The `options` are checked later, against those of the `kind`."""

    kind: str
    players: list[str]
    options: Json | None = field(default_factory=dict)
    id: SenderId | None = None
    replaces: int | None = None
    """The sender saw this game in play, or none if it is 0. No other may be lost to the new one."""


class Rename(Action, frozen=True, tag="rename"):
    """Any game takes this action, at any time."""

    player: SeatNumber
    name: str


def set_up(new: NewGame) -> tuple[Rules[Any], Game]:
    if new.kind not in GAMES:
        raise MalformedError(f"`kind` must be {' or '.join(GAMES)}.")
    rules, names = GAMES[new.kind], clean_names(new.players)
    options = parse(new.options or {}, rules.options, "the options")
    check_seat(options.dealer, len(names), "dealer")
    return rules, rules.start(names, options)


def colours(game: Game) -> tuple[int, ...]:
    """Returns each player's colour. Whoever was given none has the first that is free."""
    free = [colour for colour in range(MOST_PLAYERS) if colour not in game.colours]
    return (*game.colours, *free)[: len(game.names)]


def view(rules: Rules[Any], game: Game) -> Json:
    """Returns the game as the screens get it."""
    return {"kind": rules.kind, **rules.view(game), "colours": colours(game)}


def type_of(action: type[Action]) -> str:
    return str(action.__struct_config__.tag)


def parse_action(body: Any, rules: Rules[Any] | None, extra: tuple[type[Action], ...]) -> Action:
    """Parses an action of any game, or one of `extra`. Where names clash, `rules` come first."""
    if not isinstance(body, dict) or not isinstance(body.get("type"), str):
        raise MalformedError("An action must be an object with a `type`.")
    own = (form for each in (rules, *_ALL) if each for form in each.actions)
    forms: list[type[Action]] = [*extra, Rename, *own]
    for form in forms:
        if type_of(form) == body["type"]:
            return parse(body, form, "the action")
    raise MalformedError(f"There is no action of the type `{body['type'][:40]}`.")


def check(rules: Rules[Any], game: Game, action: Action) -> None:
    """Raises MalformedError if the action can't fit this game's seats."""
    if isinstance(action, Rename):
        check_seat(action.player, len(game.names))
    elif isinstance(action, rules.actions):
        rules.check(game, action)


def apply(rules: Rules[Any], game: Game, action: Action, moment: Moment) -> Step[Game]:
    """Returns the step that an action leads to. Raises IllegalError if it is another game's."""
    if isinstance(action, Rename):
        names = list(game.names)
        names[action.player] = action.name
        renamed = replace(game, names=clean_names(names))
        return Step(renamed, f"renaming {game.names[action.player]}")
    if not isinstance(action, rules.actions):
        raise IllegalError(f"`{type_of(type(action))}` is not an action of {rules.title}.")
    return rules.apply(game, action, moment)
