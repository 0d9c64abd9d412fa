"""Leads from one position of a game to the next, by its rules or by undo and redo."""

from msgspec.structs import replace

from companion.errors import IllegalError, StaleError
from companion.games.forms import Action
from companion.games.rules import Game, Step
from companion.storage import Position, Store, UndoLink


class Undo(Action, frozen=True, tag="undo"):
    """A player takes back the latest action that stands."""


class Redo(Action, frozen=True, tag="redo"):
    """A player restores the action that was last taken back."""


class Resume(Action, frozen=True, tag="resume"):
    """A player says that a game left from another evening goes on."""


ACTIONS = (Undo, Redo, Resume)
"""The table carries out these actions itself, whatever the game."""


def require_current(position: Position | None, action: Action) -> Position:
    """Returns the position, if it is still the one that the sender was looking at."""
    now = (position.id, position.mark.revision) if position else (None, None)
    if any(
        seen not in (None, n) for seen, n in zip((action.game, action.revision), now, strict=True)
    ):
        raise StaleError("The game has moved on since you looked. Look again, and then act.")
    if position is None:
        raise IllegalError("No game has been started.")
    return position


def advance(position: Position, step: Step[Game], time: float, date: float) -> Position:
    mark = replace(
        position.mark, revision=position.mark.revision + step.revises, time=time, date=date
    )
    if step.undoable:
        mark = replace(mark, undo=UndoLink(position.step, step.text), redo=None)
    return Position(position.id, position.step + 1, position.rules, step.game, mark)


def undo_or_redo(
    store: Store, position: Position, action: Undo | Redo, time: float, date: float
) -> tuple[Position, UndoLink]:
    """Returns to the step before an action, or before its undo. Gives the link to that step too."""
    undoing = isinstance(action, Undo)
    link = position.mark.undo if undoing else position.mark.redo
    if link is None:
        raise IllegalError(f"There is nothing to {'undo' if undoing else 'redo'}.")
    then = store.position_at(link.step)
    seen = store.observations(link.step)
    game = position.rules.rewind(position.game, then.game, seen, undoing=undoing)
    mark = replace(then.mark, revision=position.mark.revision + 1, time=time, date=date)
    if undoing:
        mark = replace(mark, redo=UndoLink(position.step, link.text))
    return Position(position.id, position.step + 1, position.rules, game, mark), link
