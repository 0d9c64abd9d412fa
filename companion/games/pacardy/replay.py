"""Adds to a game's events, and edits them. Every mend is an edit, and a replay of what followed.

A replay changes no event and drops none. One that has become illegal is kept as void.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy import effects
from companion.games.pacardy.events import (
    SEVEN,
    Departure,
    Event,
    Progress,
    Question,
    Recount,
    Roll,
    Start,
    Stop,
    ThrowEvent,
    Win,
    is_seven,
)
from companion.games.pacardy.state import Bookmarks, Entry, GameState, Pacardy, Seven

_SEVENS_BOOKMARKED = 60  # A screen needs no more of a hand than this, and each step stores them.


def _bookmarked(marks: Bookmarks, place: int, entry: Entry) -> Bookmarks:
    if isinstance(entry.event, Start | Win):
        marks = replace(marks, void_win=isinstance(entry.event, Win) and bool(entry.void))
    if entry.void:
        return marks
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
            return replace(marks, hand=place + 1, sevens=())
    return marks


def _card_win(following: Iterable[Event]) -> Win | None:
    """Returns the win on a Pacardy card that cancels a 7 which these events follow."""
    ending = next((e for e in following if is_seven(e) or isinstance(e, Start | Win)), None)
    return ending if isinstance(ending, Win) and ending.by_pacardy else None


def _sevens_of_hand(entries: Iterable[Entry]) -> list[Seven]:
    states = (entry.after for entry in entries if is_seven(entry.event))
    return [state.seven for state in states if state and state.seven]


def extend(game: Pacardy, events: Sequence[Event]) -> Pacardy:
    """Returns the game after more events, of which the illegal ones are void."""
    now, marks, kept = game.now, game.marks, len(game.entries)
    added: list[Entry] = []
    for number, event in enumerate(events):
        win = _card_win(islice(events, number + 1, None)) if is_seven(event) else None
        try:
            if isinstance(event, Roll) and win and win.seat in (None, *now.playing):
                after = effects.free_seven(now, event)
            elif isinstance(event, Stop):
                hand = islice(chain(game.entries, added), marks.hand, None)
                after = effects.stop(game, now, _sevens_of_hand(hand))
            else:
                after = effects.apply_event(game, now, event)
            added.append(Entry(event, None if after is now else after))
            now = after
        except IllegalError as error:
            added.append(Entry(event, void=str(error)))
        marks = _bookmarked(marks, kept + number, added[-1])
    return replace(game, entries=game.entries + tuple(added), marks=marks)


def append(game: Pacardy, event: Event) -> Pacardy:
    """Returns the game after an event that must be legal."""
    game = extend(game, [event])
    if reason := game.entries[-1].void:
        raise IllegalError(reason)
    return game


def add_throws(game: Pacardy, throws: Sequence[ThrowEvent]) -> Pacardy:
    """Adds throws to the hand in play. After a void win, they are the next hand's if it counts."""
    start = [Start(implied=True)] if throws and game.marks.void_win else []
    return extend(game, [*start, *throws])


def _cut(game: Pacardy, place: int) -> Pacardy:
    """Returns the game as it stood before the event at `place`."""
    start = next((n for n, event in backwards(game, end=place) if isinstance(event, Start)), 0)
    marks = Bookmarks(
        rolls=game.marks.rolls - sum(isinstance(e, Roll) for _, e in backwards(game, start)),
        questions=tuple(asked for asked in game.marks.questions if asked < start),
    )
    for number in range(start, place):
        marks = _bookmarked(marks, number, game.entries[number])
    return replace(game, entries=game.entries[:place], marks=marks)


def progress(now: GameState) -> Progress:
    return Progress(now.phase, now.hand, now.dealer, now.sevens)


def departure(now: GameState, seat: int) -> Departure:
    return Departure(seat, now.seats[seat].cents, now.coins[seat] if now.coins else None)


def events_from(game: Pacardy, place: int) -> list[Event]:
    return [_in_full(game, number) for number in range(place, len(game.entries))]


def _in_full(game: Pacardy, place: int) -> Event:
    """Returns an event with the facts that older formats left to the states around it."""
    event = game.entries[place].event
    if isinstance(event, Departure) and event.cents is None:
        return departure(state_before(game, place), event.seat)
    if isinstance(event, Recount) and event.during is None:
        then, now = state_before(game, place), state_before(game, place + 1)
        during = progress(replace(then, phase="playing") if event.in_play else then)
        agreed = (then.phase, then.cents) == (now.phase, event.cents)
        return replace(event, during=during, agreed=agreed, coins=now.coins)
    return event


def rewrite(game: Pacardy, place: int, events: Sequence[Event]) -> Pacardy:
    """Puts these events in the place of all those from `place` on."""
    if _card_win(events) != _card_win(entry.event for entry in game.entries[place:]):
        # The 7 before them is now cancelled, or no longer, so the replay starts there.
        seven = next((n for n, event in backwards(game, end=place) if is_seven(event)), place)
        place, events = seven, [*(_in_full(game, n) for n in range(seven, place)), *events]
    return extend(_cut(game, place), events)


def splice(game: Pacardy, place: int, removed: int, *events: Event) -> Pacardy:
    """Puts events in the place of others, and replays the rest."""
    return rewrite(game, place, [*events, *events_from(game, place + removed)])


def without(game: Pacardy, places: Sequence[int]) -> Pacardy:
    """Returns the game with the events at those places taken out."""
    first, gone = min(places), set(places)
    later = enumerate(events_from(game, first), first)
    return rewrite(game, first, [event for place, event in later if place not in gone])


def backwards(game: Pacardy, start: int = 0, end: int | None = None) -> Iterator[tuple[int, Event]]:
    """Yields each event that counts with its place, latest first."""
    for place in reversed(range(start, len(game.entries) if end is None else end)):
        if not (entry := game.entries[place]).void:
            yield place, entry.event


def state_before(game: Pacardy, place: int) -> GameState:
    states = (game.entries[earlier].after for earlier in reversed(range(place)))
    return next(filter(None, states), game.first)


def place_of(game: Pacardy, kind: type[ThrowEvent], number: int) -> int | None:
    """Returns the place of a roll or a question among the events, whether or not it counts."""
    for place in reversed(range(len(game.entries))):
        event = game.entries[place].event
        if isinstance(event, ThrowEvent) and type(event) is kind and event.id == number:
            return place
    return None


def places(game: Pacardy, kind: type[Event], start: int = 0, end: int | None = None) -> list[int]:
    """Returns the places of one kind of event, void or not, in the order of play."""
    return [
        n for n, entry in enumerate(game.entries[start:end], start) if type(entry.event) is kind
    ]


def hand_around(game: Pacardy, place: int) -> range:
    """Returns the places of the hand on the sheet that holds `place`, from its start on."""
    earlier = reversed(range(min(place + 1, len(game.entries))))
    first = next((n for n in earlier if isinstance(game.entries[n].event, Start)), 0)
    return range(first, next(iter(places(game, Start, place + 1)), len(game.entries)))


def last_win(game: Pacardy) -> tuple[int, Win] | None:
    earlier = backwards(game, end=game.marks.hand)
    return next(((place, event) for place, event in earlier if isinstance(event, Win)), None)


def rolls_of_hand(game: Pacardy, most: int) -> list[Roll]:
    """Returns the latest rolls that count in the hand in play, latest first."""
    rolls = (event for _, event in backwards(game, game.marks.hand) if isinstance(event, Roll))
    return list(islice(rolls, most))


def newest_throw(game: Pacardy) -> ThrowEvent | None:
    """Returns the latest throw that counts in the hand in play."""
    throws = (e for _, e in backwards(game, game.marks.hand) if isinstance(e, ThrowEvent))
    return next(throws, None)


def start_of_hand(game: Pacardy) -> Start | None:
    start = game.entries[game.marks.hand - 1].event if game.marks.hand else None
    return start if isinstance(start, Start) else None
