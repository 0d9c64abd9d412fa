"""Remembers who has reported each of the last few throws, and when."""

from itertools import islice

from msgspec.structs import replace

from companion.games.pacardy import replay
from companion.games.pacardy.events import Question, ThrowEvent, Win, is_seven, same
from companion.games.pacardy.state import Pacardy, RecentThrow
from companion.games.rules import Moment

_RECENT_THROWS = 6  # A sensor's second report of a throw comes well within this many throws.
_RECENT_EVENTS = 40  # Those throws are among this many events, whatever else was tapped.
_LONG_AGO = -1e9


def note_replaced(game: Pacardy, old: ThrowEvent, new: ThrowEvent | None) -> Pacardy:
    """Remembers that a recent throw is now another event, or was none."""
    recent_throws = []
    for throw in game.recent_throws:
        if not same(throw.event, old):
            recent_throws.append(throw)
        elif new is not None:
            recent_throws.append(replace(throw, event=new))
    return replace(game, recent_throws=tuple(recent_throws))


def note_recent(game: Pacardy, throw: RecentThrow) -> Pacardy:
    """Notes a new throw, or more about a recent one."""
    throws = [throw if same(other.event, throw.event) else other for other in game.recent_throws]
    throws += [] if throw in throws else [throw]
    return replace(game, recent_throws=tuple(throws[-_RECENT_THROWS:]))


def after_rewind(game: Pacardy, to: Pacardy) -> tuple[RecentThrow, ...]:
    """Returns all that is remembered now, and the questions that an undo opens again."""
    known = [throw.event for throw in game.recent_throws]
    reopened = (
        throw
        for throw in to.recent_throws
        if isinstance(throw.event, Question) and not any(same(e, throw.event) for e in known)
    )
    return (*reopened, *game.recent_throws)[-2 * _RECENT_THROWS :]


def recall(game: Pacardy, event: ThrowEvent) -> RecentThrow:
    """Returns what is remembered of a throw, with the event as it stands now."""
    known = next((throw for throw in game.recent_throws if same(throw.event, event)), None)
    return replace(known, event=event) if known else RecentThrow(event, _LONG_AGO, (event.source,))


def note_tapped(game: Pacardy, event: ThrowEvent, moment: Moment) -> Pacardy:
    """Remembers that a person has confirmed a throw."""
    throw = recall(game, event)
    sources = (*throw.sources, moment.source)
    return note_recent(game, replace(throw, sources=sources, tapped=moment.time))


def current(game: Pacardy, event: ThrowEvent) -> ThrowEvent | None:
    """Returns a recent throw as it stands now, unless it has been taken back."""
    counted = (e for _, e in islice(replay.backwards(game), _RECENT_EVENTS))
    for throws in (game.uncounted, counted):
        for throw in throws:
            if isinstance(throw, ThrowEvent) and same(throw, event):
                return throw
    return None


def standing(game: Pacardy) -> list[RecentThrow]:
    """Returns the recent throws that have not been taken back."""
    events = (current(game, throw.event) for throw in game.recent_throws)
    return [recall(game, event) for event in events if event]


def newest(game: Pacardy) -> RecentThrow | None:
    """Returns the throw that the dice on the table may still show.

    That is the last of the hand in play, or the 7 on which the last hand was won. Any other hand
    ended on a roll that need not have been seen.
    """
    if game.now.phase == "dealing" and game.uncounted:
        return recall(game, game.uncounted[-1])
    won = False
    for _, event in replay.backwards(game):
        if isinstance(event, ThrowEvent):
            return recall(game, event) if not won or is_seven(event) else None
        if isinstance(event, Win):
            if won or not event.by_pacardy:
                return None
            won = True
    return None
