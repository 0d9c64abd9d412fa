"""Turns each action and report into new events, or an edit of the events so far."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import astuple, replace

from companion.errors import IllegalError, QuestionsOpenError
from companion.games.forms import Action, EndGame
from companion.games.pacardy import account, actions, observations, replay, throws
from companion.games.pacardy.coins import Coins
from companion.games.pacardy.effects import require_present
from companion.games.pacardy.events import (
    SEVEN,
    CoinsHeld,
    Departure,
    Event,
    Question,
    Recount,
    Roll,
    Start,
    Stop,
    Win,
    is_seven,
)
from companion.games.pacardy.state import Pacardy, StepWithCall
from companion.games.pacardy.throws import new_roll, with_article
from companion.games.reports import Report
from companion.games.rules import Moment, Step, passive_step

_NEED_MONEY = (actions.PlayPacardy, actions.EnterCoins, actions.Adjust, actions.TallyOnly)


def apply(game: Pacardy, action: Action, moment: Moment) -> Step[Pacardy]:
    if isinstance(action, _NEED_MONEY) and not game.options.money:
        raise IllegalError("This game keeps only the tally, so it has no money or cards to follow.")
    if isinstance(action, actions.EnterRoll):
        return _accounted(game, throws.enter(game, action, moment))
    if isinstance(action, actions.Answer):
        return _accounted(game, _answer(game, action, moment))
    return _accounted(game, _ACTIONS[type(action)](game, action))


def on_report(game: Pacardy, report: Report, moment: Moment) -> Step[Pacardy]:
    return _accounted(game, throws.on_report(game, report, moment))


def _accounted(before: Pacardy, step: Step[Pacardy]) -> Step[Pacardy]:
    """Brings the account up to date. People pay at once for any step that is not a mend."""
    if step.game.entries is before.entries:
        return step
    call = step.call if isinstance(step, StepWithCall) else None
    if not step.mends:
        call = (before.now, step.game.now)
    return replace(step, game=account.carry(before, observations.place_waiting(step.game), call))


def _require_mendable(game: Pacardy) -> None:
    if game.now.phase == "dealing":
        raise IllegalError("No hand is in play. To change the last one, undo its winner.")
    if not game.now.mendable:
        raise IllegalError("The game is over. To change its last hand, undo its end.")


def _find_roll(game: Pacardy, roll_id: int) -> tuple[int, Roll]:
    _require_mendable(game)
    place = replay.place_of(game, Roll, roll_id)
    if place is None or not isinstance(roll := game.entries[place].event, Roll):
        raise IllegalError(f"Roll {roll_id} is not in this hand.")
    return place, roll


def _place_after(game: Pacardy, roll_id: int) -> int:
    _require_mendable(game)
    return _find_roll(game, roll_id)[0] + 1 if roll_id else game.marks.hand


def _find_seven(game: Pacardy, roll_id: int | None, seat: int | None) -> tuple[int, Roll]:
    """Finds a 7 of this hand, by default the open one, that the seat could cover with a card."""
    if roll_id is None:
        if game.now.seven is None:
            raise IllegalError("There is no open 7 to play a Pacardy card on.")
        roll_id = game.now.seven.roll_id
    place, roll = _find_roll(game, roll_id)
    after = game.entries[place].after
    if after is None or after.seven is None:
        raise IllegalError(f"Roll {roll_id} was {with_article(roll.total)}, not a 7.")
    if seat is not None and seat not in after.seven.seats:
        raise IllegalError(f"{game.names[seat]} was no longer playing at that 7.")
    return place, roll


def _start_hand(game: Pacardy, action: actions.StartHand) -> Step[Pacardy]:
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
    counted = list(game.uncounted[first:])
    if action.call and counted:
        return throws.start_and_call(game, counted)
    started = observations.start_hand(game, counted)
    return Step(started, f"starting hand {game.now.hand}", mends=started.now.sevens > 0)


def _pacardy(game: Pacardy, action: actions.PlayPacardy) -> Step[Pacardy]:
    place, roll = _find_seven(game, action.roll_id, action.player)
    if (action.player in roll.cards) == action.played:
        return passive_step(game)
    cards = tuple(sorted(set(roll.cards) ^ {action.player}))
    card = f"{game.names[action.player]}’s Pacardy card"
    after = replay.splice(game, place, 1, replace(roll, cards=cards))
    call = (game.now, after.now) if place == game.marks.sevens[-1] else None
    return StepWithCall(
        after, card if action.played else f"taking back {card}", mends=True, call=call
    )


def _no_card(game: Pacardy, action: actions.NoCard) -> Step[Pacardy]:
    return passive_step(replace(game, no_card=_find_seven(game, None, None)[1].id))


def _cancel_seven(game: Pacardy, seat: int | None, *, cancelled: bool = True) -> Pacardy:
    place, roll = _find_seven(game, None, seat)
    return replay.splice(game, place, 1, replace(roll, cancelled=cancelled))


def _win_hand(game: Pacardy, action: actions.WinHand) -> Step[Pacardy]:
    if observations.open_questions(game):
        raise QuestionsOpenError("Answer the question about the dice first: it may have been a 7.")
    if action.player is not None:
        require_present(game, game.now, action.player)
    end = len(game.entries)
    if action.after_roll_id is not None:
        later = range(_place_after(game, action.after_roll_id), end)
        end = next((place for place in later if isinstance(game.entries[place].event, Roll)), end)
    moved, then = replay.events_from(game, end), replace(replay.cut(game, end), lull=None)
    if action.by_pacardy:
        then = _cancel_seven(then, action.player)
    win = Win(action.player, action.by_pacardy)
    won = replay.replay(then, [win], _as_next_hand(replay.extend(then, [win]), moved))
    call = None
    if (found := replay.last_win(won)) and not replay.recounted_after(won, found[0]):
        call = (replay.state_before(won, found[0]), replay.state_before(won, found[0] + 1))
    who = "the end of" if action.player is None else f"{game.names[action.player]} winning"
    mends = bool(moved) or action.by_pacardy
    return StepWithCall(won, f"{who} hand {game.now.hand}", mends=mends, call=call)


def _as_next_hand(won: Pacardy, moved: list[Event]) -> list[Event]:
    """Moves what followed a forgotten win into the next hand.

    If the game ended with that win, only a recount can still matter.
    """
    return [Start(implied=True), *moved] if moved and won.now.phase == "dealing" else moved


def _correct_win(game: Pacardy, action: actions.CorrectWin) -> Step[Pacardy]:
    found = replay.last_win(game)
    if found is None or not game.now.win_mendable:
        raise IllegalError("There is no winner of a hand to change.")
    (place, old), later = found, replay.events_from(game, found[0] + 1)
    then = replay.cut(game, place)
    if old.by_pacardy:
        then = _cancel_seven(then, None, cancelled=False)
    text = f"changing the winner of hand {then.now.hand}"
    if action.strike:
        later = [event for event in later if not isinstance(event, Start)]
        joined = replay.replay(observations.forget_uncounted(then), (), [*later, *game.uncounted])
        return Step(joined, text, mends=True)
    seat = old.seat if action.player is None else action.player
    win = Win(seat, old.by_pacardy if action.by_pacardy is None else action.by_pacardy)
    if win == old:
        return passive_step(game)
    if seat is not None and seat != old.seat:
        require_present(game, game.now, seat)
    if win.by_pacardy:
        then = _cancel_seven(then, seat)
    return Step(replay.replay(then, [win], later), text, mends=True)


def _correct(game: Pacardy, action: actions.Correct) -> Step[Pacardy]:
    place, roll = _find_roll(game, action.roll_id)
    if action.strike:
        return Step(
            replay.splice(game, place, 1), f"removing {with_article(roll.total)}", mends=True
        )
    right = replace(roll, total=action.sum, dice=action.dice)
    game = throws.note_replaced(replay.splice(game, place, 1, right), roll, right)
    return Step(
        game, f"changing {with_article(roll.total)} to {with_article(right.total)}", mends=True
    )


def _insert_roll(game: Pacardy, action: actions.InsertRoll) -> Step[Pacardy]:
    place = _place_after(game, action.after_roll_id)
    game, roll = new_roll(game, action.sum, action.dice, "manual")
    return Step(replay.splice(game, place, 0, roll), f"adding a missed {roll.total}", mends=True)


def _answer(game: Pacardy, action: actions.Answer, moment: Moment) -> Step[Pacardy]:
    asked = [each for each in observations.open_questions(game) if each[1].id == action.question]
    if action.dismiss or not asked:
        return _dismiss(game, asked)
    place, question = asked[0]
    game, roll = new_roll(game, action.sum, action.dice, question.source)
    late = roll.total == SEVEN and throws.is_late(game, place)
    game = throws.note_replaced(throws.note_tapped(game, question, moment), question, roll)
    return Step(replay.splice(game, place, 1, roll), f"the answer “{roll.total}”", mends=late)


def _dismiss_questions(game: Pacardy, action: actions.DismissQuestions) -> Step[Pacardy]:
    last = action.up_to or game.next_question
    return _dismiss(game, [(n, q) for n, q in observations.open_questions(game) if q.id <= last])


def _dismiss(game: Pacardy, asked: list[tuple[int, Question]]) -> Step[Pacardy]:
    if not asked:
        raise IllegalError("That question is no longer open.")
    for _, question in asked:
        game = throws.note_replaced(game, question, None)
    return Step(observations.without(game, [place for place, _ in asked]), "the answer “Not a 7”")


def _settled(game: Pacardy, action: actions.Settled) -> Step[Pacardy]:
    if game.account is None:
        return passive_step(game)
    return Step(replace(game, account=None), undoable=False)


def _coins(game: Pacardy, action: actions.EnterCoins) -> Step[Pacardy]:
    held = CoinsHeld(action.player, Coins(*astuple(action.coins)))
    return Step(replay.extend(game, [held]), f"counting {game.names[action.player]}’s coins")


def _adjust(game: Pacardy, action: actions.Adjust) -> Step[Pacardy]:
    for name, seat, cents in zip(game.names, game.now.seats, action.cents, strict=True):
        if seat.left and cents != seat.cents:
            raise IllegalError(f"{name} went home with {seat.cents}¢, and that can't change.")
    counted = replay.extend(replace(game, due=None), [Recount(action.cents, action.short)])
    return Step(counted, "the count")


def _leave(game: Pacardy, action: actions.Leave) -> Step[Pacardy]:
    left = replay.extend(game, [Departure(action.player)])
    return Step(left, f"{game.names[action.player]} going home")


def _tally_only(game: Pacardy, action: actions.TallyOnly) -> Step[Pacardy]:
    if game.now.phase == "over":
        raise IllegalError("The game is over.")
    options = replace(game.options, money=False)
    return Step(replace(game, options=options), "switching to Tally only")


def _end_game(game: Pacardy, action: EndGame) -> Step[Pacardy]:
    paid = [0] * len(game.names)
    for entry in game.entries[game.marks.hand :]:
        if is_seven(entry.event) and entry.after and entry.after.seven:
            for seat, cents in enumerate(entry.after.seven.paid or ()):
                paid[seat] += cents
    stopped = replay.extend(observations.forget_uncounted(game), [Stop(tuple(paid))])
    return Step(stopped, "stopping the game", mends=True)


_ACTIONS: dict[type[Action], Callable[[Pacardy, Any], Step[Pacardy]]] = {
    actions.StartHand: _start_hand,
    actions.NotStarted: lambda game, action: passive_step(observations.forget_uncounted(game)),
    actions.PlayPacardy: _pacardy,
    actions.NoCard: _no_card,
    actions.WinHand: _win_hand,
    actions.PlayOn: lambda game, action: passive_step(replace(game, lull=None)),
    actions.CorrectWin: _correct_win,
    actions.Correct: _correct,
    actions.InsertRoll: _insert_roll,
    actions.DismissQuestions: _dismiss_questions,
    actions.Settled: _settled,
    actions.EnterCoins: _coins,
    actions.Adjust: _adjust,
    actions.Leave: _leave,
    actions.TallyOnly: _tally_only,
    EndGame: _end_game,
}
