"""Puts each throw that a sensor saw in its place, even when actions around it are undone.

An observation is a throw that Undo does not take back, such as an ordinary roll. It is stored with
its step, and put back into whatever state an undo or redo returns to.
"""

import heapq
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from companion.errors import QuestionsOpenError
from companion.games.pacardy import account, replay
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


def observe(
    game: Pacardy, event: ThrowEvent | None, instead_of: ThrowEvent | None = None
) -> Step[Pacardy]:
    start = game.entries[game.marks.hand - 1].event if game.marks.hand else None
    unstarted = not isinstance(start, Start) or start.implied
    seen = Observation(game.now.hand, event, instead_of, unstarted)
    return passive_step(place_waiting(_note(game, seen)), msgspec.json.encode(seen))


def _note(game: Pacardy, seen: Observation) -> Pacardy:
    new = () if seen.event is None else (seen.event,)
    if seen.instead_of:
        return _replaced(game, seen.instead_of, new)
    hand = min(seen.hand, game.now.hand) if seen.uncounted else seen.hand
    if seen.uncounted and (game.now.phase, game.now.hand) == ("dealing", hand):
        return _limit_uncounted(replace(game, uncounted=game.uncounted + new))
    return replace(game, waiting=game.waiting + tuple(Waiting(hand, event) for event in new))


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
    return without(replay.splice(game, place, 1, replace(oldest, skipped=skipped)), list(dropped))


def open_questions(game: Pacardy) -> list[tuple[int, Question]]:
    """Returns each open question with its place, oldest first."""
    asked = ((place, game.entries[place].event) for place in game.marks.questions)
    return [(place, q) for place, q in asked if isinstance(q, Question) and game.now.mendable]


def without(game: Pacardy, places: Sequence[int]) -> Pacardy:
    """Returns the game with the events at those places taken out."""
    first = min(places)
    later = enumerate(replay.events_from(game, first), first)
    return replay.replay(replay.cut(game, first), (), [e for n, e in later if n not in places])


def forget_uncounted(game: Pacardy) -> Pacardy:
    return replace(game, uncounted=(), unlisted_sevens=0)


def start_hand(game: Pacardy, counted: Sequence[ThrowEvent], *, implied: bool = False) -> Pacardy:
    """Starts the hand with these throws and those that wait for it, in the order thrown."""
    started = replay.extend(forget_uncounted(game), [Start(implied)])
    waiting = [each.event for each in game.waiting if each.hand == game.now.hand]
    others = tuple(each for each in game.waiting if each.hand != game.now.hand)
    throws = heapq.merge(counted, waiting, key=_order)
    return _limit_questions(replay.extend(replace(started, waiting=others), throws, lenient=True))


def _order(throw: ThrowEvent) -> float:
    return throw.id if isinstance(throw, Roll) else throw.before_roll - 0.5


def place_waiting(game: Pacardy) -> Pacardy:
    """Puts each waiting throw at the end of its hand, if that has been started."""
    for hand in sorted({waiting.hand for waiting in game.waiting}):
        throws = [waiting.event for waiting in game.waiting if waiting.hand == hand]
        if (game.now.phase, game.now.hand) == ("playing", hand):
            game = _limit_questions(replay.extend(game, throws, lenient=True))
        elif (place := _win_of(game, hand)) is None:
            continue
        elif any(isinstance(throw, Question) for throw in throws):
            raise QuestionsOpenError("Answer the question about the dice before the hand ends.")
        else:
            game = replay.replay(
                replay.cut(game, place), (), [*throws, *replay.events_from(game, place)]
            )
        game = replace(game, waiting=tuple(w for w in game.waiting if w.hand != hand))
    return game


def _win_of(game: Pacardy, hand: int) -> int | None:
    if game.now.won is None or hand > game.now.won.hand:
        return None
    for place, event in replay.backwards(game):
        if isinstance(event, Win) and replay.state_before(game, place).hand == hand:
            return place
    return None


def rewind(game: Pacardy, to: Pacardy, observations: Sequence[bytes], *, undoing: bool) -> Pacardy:
    """Returns the state `to`, with the ids, the account and the throws that undo leaves alone."""
    only_counted = account.differ_by_a_count(game, to)
    call = (game.now, to.now) if only_counted else None
    to = replace(
        to,
        next_roll=game.next_roll,
        next_question=game.next_question,
        recent_throws=game.recent_throws,
        lull=to.lull or game.lull,
        account=game.account,
        due=game.due,
    )
    for stored in observations:
        seen = msgspec.json.decode(stored, type=Observation)
        if undoing and seen.uncounted and to.now.phase == "over":
            continue  # A 7 had ended the game, so no hand goes on.
        if undoing and seen.hand < to.now.hand:
            # Two hands had been joined into one, and this throw belongs to the later one.
            seen = replace(seen, hand=to.now.hand)
        to = _note(to, seen)
    return account.carry(game, place_waiting(to), call)
