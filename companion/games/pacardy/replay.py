"""Adds to a game's events, and edits them. Every mend is an edit, and a replay of what followed."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy.effects import apply_event
from companion.games.pacardy.events import (
    SEVEN,
    Departure,
    Event,
    Question,
    Recount,
    Roll,
    Start,
    ThrowEvent,
    Win,
)
from companion.games.pacardy.state import Bookmarks, Entry, GameState, Pacardy

_SEVENS_BOOKMARKED = 60  # No hand that money lasts through has more, even with cards.


def _bookmarked(marks: Bookmarks, place: int, entry: Entry) -> Bookmarks:
    if entry.after is not None:
        marks = replace(marks, last_change=place)
    match entry.event:
        case Roll(total=total) if total == SEVEN:
            sevens = (*marks.sevens, place)[-_SEVENS_BOOKMARKED:]
            return replace(marks, rolls=marks.rolls + 1, sevens=sevens)
        case Roll():
            return replace(marks, rolls=marks.rolls + 1)
        case Question():
            return replace(marks, questions=(*marks.questions, place))
        case Start() | Win():
            return replace(marks, hand=place + 1, sevens=(), questions=())
    return marks


def extend(game: Pacardy, events: Iterable[Event], *, lenient: bool = False) -> Pacardy:
    """Returns the game after more events.

    An illegal one is an error. If `lenient`, it is left out, unless it is a player going home.
    """
    now, marks = game.now, game.marks
    added: list[Entry] = []
    for event in events:
        try:
            after = apply_event(game, now, event)
        except IllegalError:
            if lenient and not isinstance(event, Departure):
                continue
            raise
        if isinstance(event, Roll) and event.cards and not event.cancelled:
            covered = after.seven.pacardy if after.seven and event.total == SEVEN else ()
            event = replace(event, cards=covered)
        added.append(Entry(event, None if after is now else after))
        now, marks = after, _bookmarked(marks, len(game.entries) + len(added) - 1, added[-1])
    return replace(game, entries=game.entries + tuple(added), marks=marks)


def cut(game: Pacardy, place: int) -> Pacardy:
    """Returns the game as it stood before the event at `place`."""
    start = next((n for n, event in backwards(game, end=place) if isinstance(event, Start)), 0)
    later_rolls = sum(isinstance(entry.event, Roll) for entry in game.entries[start:])
    marks = Bookmarks(rolls=game.marks.rolls - later_rolls)
    for number in range(start, place):
        marks = _bookmarked(marks, number, game.entries[number])
    return replace(game, entries=game.entries[:place], marks=marks)


def events_from(game: Pacardy, place: int) -> list[Event]:
    """Returns the events from a place on, with the facts that no replay may change filled in."""
    events: list[Event] = []
    for number in range(place, len(game.entries)):
        event = game.entries[number].event
        if isinstance(event, Departure) and event.cents is None:
            then = state_before(game, number)
            coins = then.coins[event.seat] if then.coins else None
            event = replace(event, cents=then.seats[event.seat].cents, coins=coins)
        elif isinstance(event, Recount) and event.coins is None:
            in_play = event.in_play or state_before(game, number).phase == "playing"
            event = replace(event, in_play=in_play, coins=state_before(game, number + 1).coins)
        events.append(event)
    return events


def replay(game: Pacardy, edits: Sequence[Event], later: Sequence[Event]) -> Pacardy:
    """Returns the game after `edits`, and after those `later` events that are still legal.

    Where the edits would keep a player from going home with what they took, that player is taken
    out of the game before the edits.
    """
    edited = extend(game, edits)
    try:
        return extend(edited, later, lenient=True)
    except IllegalError:
        departures = [event for event in later if isinstance(event, Departure)]
        others = [event for event in later if not isinstance(event, Departure)]
        return extend(extend(game, [*departures, *edits]), others, lenient=True)


def splice(game: Pacardy, place: int, removed: int, *events: Event) -> Pacardy:
    """Puts events in the place of others, and replays the rest."""
    return replay(cut(game, place), events, events_from(game, place + removed))


def backwards(game: Pacardy, start: int = 0, end: int | None = None) -> Iterator[tuple[int, Event]]:
    """Yields each place and its event, latest first."""
    for place in reversed(range(start, len(game.entries) if end is None else end)):
        yield place, game.entries[place].event


def state_before(game: Pacardy, place: int) -> GameState:
    states = (game.entries[earlier].after for earlier in reversed(range(place)))
    return next(filter(None, states), game.first)


def place_of(game: Pacardy, kind: type[ThrowEvent], number: int) -> int | None:
    """Returns the place of a roll or question of this hand among the events."""
    for place, event in backwards(game, game.marks.hand):
        if isinstance(event, ThrowEvent) and type(event) is kind and event.id == number:
            return place
    return None


def last_win(game: Pacardy) -> tuple[int, Win] | None:
    earlier = backwards(game, end=game.marks.hand)
    return next(((place, event) for place, event in earlier if isinstance(event, Win)), None)


def recounted_after(game: Pacardy, place: int) -> bool:
    return any(isinstance(event, Recount) for _, event in backwards(game, place))
