"""The requests that the Table carries out itself, whatever the game."""

from typing import Any

from companion.errors import IllegalError
from companion.games.forms import Action, Form, SenderId
from companion.games.game import Game
from companion.games.rows import Edit, Row
from companion.words import say


class Undo(Action, frozen=True, tag="undo"):
    """It passes over a sensor's questions, and its rolls other than 7."""


class Redo(Action, frozen=True, tag="redo"):
    """It works until the next edit that can be undone, so a sensor's ordinary roll keeps it."""


class Resume(Action, frozen=True, tag="resume"):
    """A game left from another evening goes on, or one that was reopened to be fixed."""


class Reopening(Form, frozen=True):
    """`id` makes a retry safe, and `replaces` is the game that the sender saw in play."""

    id: SenderId | None = None
    replaces: int | None = None


ACTIONS = (Undo, Redo, Resume)


def inverse_edit(game: Game[Any], action: Undo | Redo) -> Edit[Row]:
    undoing = isinstance(action, Undo)
    if stack := game.undo if undoing else game.redo:
        return stack[-1]
    raise IllegalError(say("undo-nothing") if undoing else say("redo-nothing"))
