"""Puts each throw that a sensor saw in its place, even when actions around it are undone.

An observation is a throw that Undo does not take back, such as an ordinary roll. It is stored with
its step, and put back into whatever state an undo or redo returns to.
"""

import heapq
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from companion.errors import QuestionsOpenError
from companion.games.pacardy import replay
from companion.games.pacardy.events import (
    CompactStruct,
    Question,
    Roll,
    Start,
    ThrowEvent,
    Win,
    is_seven,
    same,
)
from companion.games.pacardy.state import Pacardy, Waiting
from companion.games.rules import Step, passive_step

MOST_UNCOUNTED = 20
MOST_QUESTIONS = 20
STARTING_THROWS = 3
"""With `start_on_seven`, this many throws start a hand even if none may be a 7."""
_NEWEST_KEPT = 3  # This many of the newest uncounted rolls stay, whatever their totals.


class Observation(CompactStruct, frozen=True):
    """An observation is a new throw, or a better reading of an earlier one."""

    hand: int
    event: ThrowEvent | None
    instead_of: ThrowEvent | None = None
    uncounted: bool = False
    """Nobody had said that its hand had started.

    If the last win is undone, it belongs to the hand that then goes on.
    """
    start: int = 0
    """Its hand has the start with this id, whatever number a mend gives it."""


def observe(
    game: Pacardy, event: ThrowEvent | None, instead_of: ThrowEvent | None = None
) -> Step[Pacardy]:
    start = replay.start_of_hand(game) or Start(implied=True)
    seen = Observation(game.now.hand, event, instead_of, start.implied, start.id)
    return passive_step(place_waiting(note(game, seen)), msgspec.json.encode(seen))


def sensors_start(game: Pacardy) -> bool:
    """Says whether a 7 from a sensor would start the hand just now."""
    return game.options.start_on_seven and game.now.phase == "dealing" and not game.held


def note(game: Pacardy, seen: Observation) -> Pacardy:
    """Takes a throw in. One that belongs to a hand waits for `place_waiting`."""
    new = () if seen.event is None else (seen.event,)
    if seen.instead_of:
        return _start_if_due(_replaced(game, seen.instead_of, new))
    hand = min(seen.hand, game.now.hand) if seen.uncounted else seen.hand
    if seen.uncounted and (game.now.phase, game.now.hand) == ("dealing", hand):
        uncounted = new if game.held else game.uncounted + new
        return _start_if_due(_limit_uncounted(replace(game, uncounted=uncounted)))
    return replace(game, waiting=game.waiting + tuple(Waiting(hand, event) for event in new))


def _start_if_due(game: Pacardy) -> Pacardy:
    throws = game.uncounted
    may_cost = any(isinstance(throw, Question) or is_seven(throw) for throw in throws)
    if sensors_start(game) and (may_cost or len(throws) >= STARTING_THROWS):
        return start_hand(game, throws, implied=True)
    return game


def _replaced(game: Pacardy, old: ThrowEvent, new: tuple[ThrowEvent, ...]) -> Pacardy:
    for index, throw in enumerate(game.uncounted):
        if same(throw, old):
            throws = game.uncounted[:index] + new + game.uncounted[index + 1 :]
            return _limit_uncounted(replace(game, uncounted=throws))
    for index, waiting in enumerate(game.waiting):
        if same(waiting.event, old):
            added = tuple(Waiting(waiting.hand, event) for event in new)
            return replace(game, waiting=game.waiting[:index] + added + game.waiting[index + 1 :])
    place = replay.place_of(game, type(old), old.id)
    return game if place is None else replay.splice(game, place, 1, *new)


def _limit_uncounted(game: Pacardy) -> Pacardy:
    """Makes room for one more throw. Ordinary rolls go before any 7 does."""
    rolls = [throw for throw in game.uncounted if isinstance(throw, Roll)]
    doubts = [throw for throw in game.uncounted if isinstance(throw, Question)]
    dropped: ThrowEvent
    if len(rolls) > MOST_UNCOUNTED:
        dropped = min(rolls[:-_NEWEST_KEPT], key=is_seven)
    elif len(doubts) > MOST_QUESTIONS:
        dropped = doubts[0]
    else:
        return game
    kept = tuple(throw for throw in game.uncounted if throw is not dropped)
    return replace(game, uncounted=kept, unlisted_sevens=game.unlisted_sevens + is_seven(dropped))


def _limit_questions(game: Pacardy) -> Pacardy:
    """Drops the oldest questions beyond the limit. The oldest that stays says how many went."""
    asked = open_questions(game)
    if len(asked) <= MOST_QUESTIONS:
        return game
    dropped, (place, oldest) = dict(asked[:-MOST_QUESTIONS]), asked[-MOST_QUESTIONS]
    skipped = oldest.skipped + sum(1 + question.skipped for question in dropped.values())
    counted = replay.splice(game, place, 1, replace(oldest, skipped=skipped))
    return replay.without(counted, list(dropped))


def open_questions(game: Pacardy) -> list[tuple[int, Question]]:
    """Returns each open question with its place, oldest first."""
    asked = ((place, game.entries[place].event) for place in game.marks.questions)
    matter = game.now.ended_by in (None, "seven", "hand")
    return [(place, q) for place, q in asked if isinstance(q, Question) and matter]


def forget_uncounted(game: Pacardy) -> Pacardy:
    return replace(game, uncounted=(), unlisted_sevens=0)


def new_start(game: Pacardy, *, implied: bool) -> tuple[Pacardy, Start]:
    return replace(game, next_start=game.next_start + 1), Start(implied, game.next_start)


def start_hand(game: Pacardy, counted: Sequence[ThrowEvent], *, implied: bool = False) -> Pacardy:
    """Starts the hand with these throws and those that wait for it, in the order thrown."""
    started = replay.append(*new_start(forget_uncounted(game), implied=implied))
    waiting = [each.event for each in game.waiting if each.hand == game.now.hand]
    others = tuple(each for each in game.waiting if each.hand != game.now.hand)
    throws = list(heapq.merge(counted, waiting, key=_order))
    return _limit_questions(replay.extend(replace(started, waiting=others), throws))


def _order(throw: ThrowEvent) -> float:
    return throw.id if isinstance(throw, Roll) else throw.before_roll - 0.5


def place_waiting(game: Pacardy) -> Pacardy:
    """Puts each waiting throw at the end of its hand, if that has been started."""
    for hand in sorted({waiting.hand for waiting in game.waiting}):
        throws = [waiting.event for waiting in game.waiting if waiting.hand == hand]
        if (game.now.phase, game.now.hand) == ("playing", hand):
            game = _limit_questions(replay.add_throws(game, throws))
        elif (place := _win_of(game, hand)) is None:
            continue
        elif any(isinstance(throw, Question) for throw in throws):
            raise QuestionsOpenError("Answer the question about the dice before the hand ends.")
        else:
            game = replay.splice(game, place, 0, *throws)
        game = replace(game, waiting=tuple(w for w in game.waiting if w.hand != hand))
    return game


def _win_of(game: Pacardy, hand: int) -> int | None:
    if game.now.won is None or hand > game.now.won.hand:
        return None
    for place, event in replay.backwards(game):
        if isinstance(event, Win) and replay.state_before(game, place).hand == hand:
            return place
    return None
