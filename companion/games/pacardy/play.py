"""Hands each action and report to its rule, and has the rules that mend and throw nothing."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import astuple, replace

from companion.errors import IllegalError
from companion.games.forms import MOST_PLAYERS, Action, EndGame, clean_names
from companion.games.pacardy import account, actions, dealing, mends, observations, replay, throws
from companion.games.pacardy.coins import Coins
from companion.games.pacardy.endings import require_not_over, require_present
from companion.games.pacardy.events import (
    Arrival,
    Broke,
    CoinsHeld,
    Declared,
    Recount,
    Return,
    Stop,
)
from companion.games.pacardy.moment import mended, tidied
from companion.games.pacardy.state import Pacardy
from companion.games.pacardy.undo import COUNT, Note
from companion.games.reports import Report
from companion.games.rules import Moment, Step, passive_step

_NEED_MONEY = (
    *(actions.PlayPacardy, actions.EnterCoins, actions.Adjust),
    *(actions.TallyOnly, actions.UseBank),
)
_NEED_NO_MONEY = (actions.GoBroke, actions.DeclareWinner)


def apply(game: Pacardy, action: Action, moment: Moment) -> Step[Pacardy]:
    if isinstance(action, _NEED_MONEY) and not game.options.money:
        raise IllegalError("This game keeps only the tally, so it has no money or cards to follow.")
    if isinstance(action, _NEED_NO_MONEY) and game.options.money:
        raise IllegalError("The table keeps this game's money, so that follows from its score.")
    return _accounted(game, lambda opened: _ACTIONS[type(action)](opened, action, moment))


def on_report(game: Pacardy, report: Report, moment: Moment) -> Step[Pacardy]:
    return _accounted(game, lambda opened: throws.on_report(opened, report, moment))


def correct_winner(game: Pacardy, seat: int) -> Step[Pacardy]:
    return apply(game, actions.DeclareWinner(player=seat), Moment())


def _accounted(game: Pacardy, change: Callable[[Pacardy], Step[Pacardy]]) -> Step[Pacardy]:
    opened = account.opened(game)
    step = change(opened)
    if step.game is opened:
        return replace(step, game=game)
    return replace(step, game=tidied(opened, observations.place_waiting(step.game)))


def _no_card(game: Pacardy, action: actions.NoCard, moment: Moment) -> Step[Pacardy]:
    return passive_step(account.tell_last_pot(game, replace(game, no_card=mends.open_seven(game))))


def _settled(game: Pacardy, action: actions.Settled, moment: Moment) -> Step[Pacardy]:
    if not (account.owed(game) or game.mend):
        return passive_step(game)
    settled, mend = account.settle(game, action.player), None
    if game.mend and action.player is not None:
        late = tuple(c * (seat != action.player) for seat, c in enumerate(game.mend.late or ()))
        if any(late) or account.owed(settled):
            mend = replace(game.mend, late=late if any(late) else None)
    return Step(replace(settled, mend=mend), undoable=False, revises=bool(account.owed(game)))


def _counted(before: Pacardy, after: Pacardy, text: str, *, revises: bool = True) -> Step[Pacardy]:
    gains = account.told_since(before, after)
    return Step(after, text, revises=revises, note=Note(told=gains).stored())


def _coins(game: Pacardy, action: actions.EnterCoins, moment: Moment) -> Step[Pacardy]:
    if game.options.bank:
        raise IllegalError("The table is the bank, so nobody holds coins.")
    after = replay.append(game, CoinsHeld(action.player, Coins(*astuple(action.coins))))
    text = f"counting {game.names[action.player]}’s coins"
    return _counted(game, account.settle(after, action.player), text)


def _adjust(game: Pacardy, action: actions.Adjust, moment: Moment) -> Step[Pacardy]:
    now = game.now
    for name, seat, cents in zip(game.names, now.seats, action.cents, strict=True):
        if seat.left and cents != seat.cents:
            raise IllegalError(f"{name} went home with {seat.cents}¢, and that can't change.")
    after, agrees = replace(game, due=None, mend=None), action.cents == now.cents
    if not agrees:
        after = replay.append(after, Recount(action.cents, action.short, replay.progress(now)))
    elif now.seven and account.could_save(game):
        after = replace(after, no_card=now.seven.roll_id)
    revises = not agrees or bool(account.owed(game))
    return _counted(game, account.settle(after), COUNT, revises=revises)


def _leave(game: Pacardy, action: actions.Leave, moment: Moment) -> Step[Pacardy]:
    seat, name = action.player, game.names[action.player]
    require_not_over(game.now)
    require_present(game, game.now, seat)
    if game.now.seats[seat].broke:
        raise IllegalError(f"{name} is broke.")
    left = account.tell_last_pot(game, replay.append(game, replay.departure(game.now, seat)))
    return Step(account.settle(left, seat), f"{name} going home")


def _join(game: Pacardy, action: actions.Join, moment: Moment) -> Step[Pacardy]:
    require_not_over(game.now)
    if len(game.names) == MOST_PLAYERS:
        raise IllegalError(f"A game has room for {MOST_PLAYERS} players, and all seats are taken.")
    names = clean_names([*game.names, action.name])
    cents = (action.cents or game.options.stake) if game.options.money else 0
    return Step(replay.append(replace(game, names=names), Arrival(cents)), f"{names[-1]} joining")


def _rejoin(game: Pacardy, action: actions.Rejoin, moment: Moment) -> Step[Pacardy]:
    name = game.names[action.player]
    require_not_over(game.now)
    if not game.now.seats[action.player].left:
        raise IllegalError(f"{name} has not gone home.")
    return Step(replay.append(game, Return(action.player)), f"{name} coming back")


def _broke(game: Pacardy, action: actions.GoBroke, moment: Moment) -> Step[Pacardy]:
    if game.now.seats[action.player].broke:
        return passive_step(game)
    name = game.names[action.player]
    return Step(replay.append(game, Broke(action.player)), f"{name} being broke")


def _declare_winner(game: Pacardy, action: actions.DeclareWinner, moment: Moment) -> Step[Pacardy]:
    seats = tuple(sorted({action.player, *action.level}))
    if (game.now.ended_by, game.now.winners) == ("declared", seats):
        return passive_step(game)
    declared = replay.append(observations.forget_uncounted(game), Declared(seats))
    return Step(declared, f"{' and '.join(game.names[seat] for seat in seats)} winning")


def _tally_only(game: Pacardy, action: actions.TallyOnly, moment: Moment) -> Step[Pacardy]:
    require_not_over(game.now)
    tally = replace(game, options=replace(game.options, money=False, bank=False))
    # No replay of a 7 will break anyone now, so those who are broke are written down.
    broke = [Broke(number) for number, seat in enumerate(game.now.seats) if seat.broke]
    return Step(replay.extend(tally, broke), "switching to Tally only")


def _use_bank(game: Pacardy, action: actions.UseBank, moment: Moment) -> Step[Pacardy]:
    require_not_over(game.now)
    if game.options.bank:
        return passive_step(game)
    return Step(
        replace(game, options=replace(game.options, bank=True)), "making the table the bank"
    )


def _end_game(game: Pacardy, action: EndGame, moment: Moment) -> Step[Pacardy]:
    stopped = replay.append(observations.forget_uncounted(game), Stop())
    if game.now.sevens:
        sentence = f"Hand {game.now.hand} was not finished, so what was paid in it goes back."
        if stopped.now.pot and game.options.money:
            sentence += f" The other {stopped.now.pot}¢ in the pot is nobody’s."
        stopped = mended(game, stopped, sentence)
    return Step(stopped, "stopping the game", mends=True)


_ACTIONS: dict[type[Action], Callable[[Pacardy, Any, Moment], Step[Pacardy]]] = {
    actions.StartHand: dealing.start_hand,
    actions.NotStarted: lambda game, *_: passive_step(observations.forget_uncounted(game)),
    actions.StillDealing: dealing.still_dealing,
    actions.PlayOn: lambda game, *_: passive_step(replace(game, lull=None)),
    actions.EnterRoll: throws.enter,
    actions.Answer: throws.answer,
    actions.DismissQuestions: throws.dismiss_all,
    actions.PlayPacardy: mends.pacardy,
    actions.WinHand: mends.win_hand,
    actions.CorrectWin: mends.correct_win,
    actions.Correct: mends.correct,
    actions.InsertRoll: mends.insert_roll,
    actions.StartAt: mends.start_at,
    actions.NoCard: _no_card,
    actions.Settled: _settled,
    actions.EnterCoins: _coins,
    actions.Adjust: _adjust,
    actions.Leave: _leave,
    actions.Join: _join,
    actions.Rejoin: _rejoin,
    actions.GoBroke: _broke,
    actions.DeclareWinner: _declare_winner,
    actions.TallyOnly: _tally_only,
    actions.UseBank: _use_bank,
    EndGame: _end_game,
}
