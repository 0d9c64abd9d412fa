"""Leads from one position of a game to the next, by its rules or by undo and redo."""

from msgspec.structs import replace

from companion.errors import IllegalError, StaleError
from companion.games.forms import Action, Form, SenderId
from companion.games.rules import Game, Moment, Rewind, Step
from companion.storage import Position, Store, UndoLink


class Undo(Action, frozen=True, tag="undo"):
    """A sensor's ordinary rolls and questions are no actions, so they stay."""


class Redo(Action, frozen=True, tag="redo"):
    """Any new action ends what can be redone, but a sensor's ordinary roll does not."""


class Resume(Action, frozen=True, tag="resume"):
    """A game left from another evening goes on, and its sensors count again."""


class Reopening(Form, frozen=True):
    """Both fields mean what they do for a new game."""

    id: SenderId | None = None
    replaces: int | None = None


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
        mark = replace(mark, undo=UndoLink(position.step, step.text, step.note), redo=None)
    return Position(position.id, position.step + 1, position.rules, step.game, mark)


def undo_or_redo(
    store: Store, position: Position, action: Undo | Redo, moment: Moment, date: float
) -> tuple[Position, UndoLink, bool]:
    """Returns to the step before an action, or before its undo.

    It also gives the link to that step, and whether going there is a mend.
    """
    undoing = isinstance(action, Undo)
    link = position.mark.undo if undoing else position.mark.redo
    if link is None:
        raise IllegalError(f"There is nothing to {'undo' if undoing else 'redo'}.")
    then = store.position_at(link.step)
    how = Rewind(undoing, link.text, link.note, store.observations(link.step), moment)
    step = position.rules.rewind(position.game, then.game, how)
    mark = replace(then.mark, revision=position.mark.revision + 1, time=moment.time, date=date)
    if undoing:
        mark = replace(mark, redo=replace(link, step=position.step))
    after = Position(position.id, position.step + 1, position.rules, step.game, mark)
    return after, link, step.mends
