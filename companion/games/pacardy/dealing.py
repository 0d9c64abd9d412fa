"""Tells the shuffle from play: starts a hand, takes a false start back, and notices a lull."""

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy import account, actions, observations, replay
from companion.games.pacardy.endings import require_not_over
from companion.games.pacardy.events import Question, Roll, Start, ThrowEvent, Win, is_seven
from companion.games.pacardy.moment import mend_of
from companion.games.pacardy.recent import recall
from companion.games.pacardy.state import Pacardy
from companion.games.pacardy.undo import Note
from companion.games.rules import Moment, Step, passive_step

LULL_SECONDS = 45.0
"""A lull is longer than a player dithers over a card, and shorter than a shuffle and a deal."""
BROKEN_LULL_SECONDS = 60.0
"""A pause with one roll in it must be this long, since two slow turns also look like that."""
AUTO_START_ROLLS, AUTO_START_SECONDS = 3, 30.0


def start_with(
    game: Pacardy, counted: list[ThrowEvent], moment: Moment | None, *, implied: bool = False
) -> Step[Pacardy]:
    """Starts the hand with these throws. Their 7s are owed, but a moment calls the last."""
    started = observations.start_hand(game, counted, implied=implied)
    last = counted[-1] if counted else None
    if moment and isinstance(last, Roll) and is_seven(last):
        started = account.tell_seven(game, started, last, moment.time)
    owes = started.now.sevens > (started.due is not None)
    if owes:
        sentence = f"Hand {game.now.hand} had begun earlier."
        started = replace(started, mend=mend_of(game, started, sentence))
    return Step(started, f"starting hand {game.now.hand}", mends=owes)


def start_hand(game: Pacardy, action: actions.StartHand, moment: Moment) -> Step[Pacardy]:
    require_not_over(game.now)
    if game.now.phase == "playing":
        raise IllegalError("The hand has already started.")
    rolls = {throw.id: n for n, throw in enumerate(game.uncounted) if isinstance(throw, Roll)}
    first: int | None = 0 if action.all else len(game.uncounted)
    if action.from_roll_id:
        first = rolls.get(action.from_roll_id)
    elif action.count:
        first = list(rolls.values())[-action.count] if action.count <= len(rolls) else None
    if first is None:
        raise IllegalError(f"The sensors have only {len(rolls)} uncounted rolls to start from.")
    return start_with(game, list(game.uncounted[first:]), moment if action.call else None)


def still_dealing(game: Pacardy, action: actions.StillDealing, moment: Moment) -> Step[Pacardy]:
    held = replace(observations.forget_uncounted(game), held=True, lull=None, waiting=())
    if game.now.phase == "dealing":
        return passive_step(held)
    hand = replay.hand_around(game, len(game.entries))
    if not game.now.mendable:
        raise IllegalError("The game is over.")
    if replay.places(game, Win, hand.start):
        raise IllegalError("That hand has a winner. Mend it on the score sheet.")
    idle = [n for kind in (Start, Roll, Question) for n in replay.places(game, kind, hand.start)]
    after = account.tell_hand_is_void(game, replay.without(held, idle))
    gains = account.told_since(game, after)
    mend = None
    if game.now.sevens:
        sevens = "That 7 does" if game.now.sevens == 1 else f"Those {game.now.sevens} sevens do"
        mend = mend_of(game, after, f"Still dealing. {sevens} not count.", late=gains)
    note = Note(told=gains).stored()
    return Step(replace(after, mend=mend or game.mend), "“Still dealing”", mends=True, note=note)


def auto_start(step: Step[Pacardy], moment: Moment) -> Step[Pacardy]:
    """Starts the hand once rolls come at the pace of play, and asks about any 7 before them."""
    game = step.game
    quick = [t for t in game.uncounted if moment.time - recall(game, t).time <= AUTO_START_SECONDS]
    if game.held or sum(isinstance(throw, Roll) for throw in quick) < AUTO_START_ROLLS:
        return step
    earlier: list[ThrowEvent] = []
    for throw in game.uncounted:
        if isinstance(throw, Roll) and is_seven(throw) and throw not in quick:
            reason = "this 7 was rolled before the hand seemed to start"
            earlier.append(Question(game.next_question, throw.dice, reason, throw.source, throw.id))
            game = replace(game, next_question=game.next_question + 1)
    started = start_with(game, [*earlier, *quick], moment, implied=True)
    return replace(started, observation=step.observation, question=step.question, roll=step.roll)


def note_lull(game: Pacardy, moment: Moment, watched_since: float) -> Pacardy:
    """Notes a pause as long as a shuffle before a new throw, if a sensor watched all through it."""
    if game.now.phase != "playing" or not game.recent_throws:
        return game
    times = sorted((max(watched_since, throw.time) for throw in game.recent_throws), reverse=True)
    still = [moment.time - time for time in times[:2]]
    if still[0] < LULL_SECONDS and still[-1] < BROKEN_LULL_SECONDS:
        return game
    rolls = [roll.id for roll in replay.rolls_of_hand(game, 3)]
    if game.lull in rolls[1:2]:
        return game  # It is the same pause, with an idle roll in it.
    if still[0] >= LULL_SECONDS:
        return replace(game, lull=next(iter(rolls), None))
    # A long pause before the last roll has been noted already, and may have been answered.
    broken = still[1] - still[0] < LULL_SECONDS and len(rolls) > 1 and game.lull not in rolls
    return replace(game, lull=rolls[1]) if broken else game
