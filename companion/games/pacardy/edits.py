"""Says which edit each action makes, and has those about players and their money."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import astuple

from companion.errors import IllegalError
from companion.games.forms import MOST_PLAYERS, Action, EndGame, bad_field, check_seat, clean_names
from companion.games.pacardy import actions, corrections, rows, throws
from companion.games.pacardy.coins import Coins
from companion.games.pacardy.score import (
    paid_out,
    require_money,
    require_no_money,
    require_not_over,
    require_present,
    score,
)
from companion.games.pacardy.shown import Pacardy, could_save, should_hold, shown
from companion.games.rows import NO_CHANGE, Declared, Edit, Name, Row, Stop
from companion.games.rules import Context
from companion.words import say


def _start_hand(game: Pacardy, action: actions.StartHand, context: Context) -> Edit[Row]:
    if game.score.phase == "playing":
        raise IllegalError(say("hand-started"))
    return game.adding(rows.Start(), say("undo-start", hand=game.score.hand))


def _no_card(game: Pacardy, action: actions.NoCard, context: Context) -> Edit[Row]:
    corrections.open_seven(game)
    asked = could_save(game.score, shown(game))
    seats = tuple(seat for seat in asked if action.player in (None, seat))
    return Edit(effect="play", confirmed=seats) if seats else NO_CHANGE


def _settled(game: Pacardy, action: actions.Settled, context: Context) -> Edit[Row]:
    return Edit(effect="clear") if shown(game).was or shown(game).fix else NO_CHANGE


def _is_ended(game: Pacardy) -> bool:
    return bool(game.score.ending) and not could_save(game.score, shown(game))


def _adjust(game: Pacardy, action: actions.Adjust, context: Context) -> Edit[Row]:
    now, seats = game.score, tuple(range(len(game.names)))
    require_money(now)
    if len(action.cents) != len(seats):
        raise bad_field("`cents`", f"it needs one number for each of the {len(seats)} seats")
    for seat, cents in enumerate(action.cents):
        if cents and now.seats[seat].absent:
            require_present(now, seat)
    if action.cents in (should_hold(now, shown(game)).cents, paid_out(now).cents):
        return Edit(effect="clear", confirmed=seats)
    found = tuple(None if now.seats[seat].absent else action.cents[seat] for seat in seats)
    count = rows.Count(found, _is_ended(game))
    edit = game.adding(count, say("undo-count"), effect="clear", confirmed=seats)
    after = score(now, count)[0]
    if (
        count.ended
        and after.ending
        and after.pot not in (0, paid_out(now).pot)
        and not action.short
    ):
        total = now.pot + sum(now.cents)
        raise IllegalError(say("count-wrong-sum", counted=sum(action.cents), total=total))
    return edit


def _count_player(game: Pacardy, action: actions.CountPlayer, context: Context) -> Edit[Row]:
    seat, index = action.player, len(game.lines)
    then, screen = game.score, should_hold(game.score, shown(game))
    # Someone broke who got none of the last pot still holds what they held before it was given.
    takers = then.ending.takers if then.ending else ()
    ended = _is_ended(game) and not (takers and seat not in takers and then.seats[seat].broke)
    if action.before_roll_id:
        index, ended = corrections.find_roll(game, action.before_roll_id)[0], False
        then = screen = game.score_before(index)
    require_money(game.score)
    if then.seats[seat].absent:
        require_present(then, seat)
    if screen.seats[seat].cents == action.cents:
        return Edit(effect="clear", confirmed=() if action.before_roll_id else (seat,))
    count = rows.Count(
        tuple(action.cents if n == seat else None for n in range(len(game.names))), ended
    )
    if void := score(then, count)[1]:
        raise IllegalError(void)
    label = say("undo-count-player", player=seat)
    return Edit(put=game.placed(count, before=index), effect="clear", label=label)


def _coins(game: Pacardy, action: actions.EnterCoins, context: Context) -> Edit[Row]:
    require_money(game.score)
    if game.score.options.bank:
        raise IllegalError(say("coins-bank"))
    count = rows.CoinCount(action.player, Coins(*astuple(action.coins)))
    return game.adding(count, say("undo-coins", player=action.player), effect="clear")


def _join(game: Pacardy, action: actions.Join, context: Context) -> Edit[Row]:
    seat = len(game.names)
    check_seat(action.after, seat, "after")
    require_not_over(game.score)
    if seat == MOST_PLAYERS:
        raise IllegalError(say("seats-full", most=MOST_PLAYERS))
    name = clean_names([*game.names, action.name])[-1]
    put = game.placed(Name(seat, name), rows.Join(seat, action.cents or 0, action.after))
    return Edit(put=put, effect="clear", label=say("undo-join", name=name))


def _leave(game: Pacardy, action: actions.Leave, context: Context) -> Edit[Row]:
    seat = action.player
    require_not_over(game.score)
    if game.score.seats[seat].broke:
        raise IllegalError(say("void-broke", player=seat))
    return game.adding(rows.Leave(seat), say("undo-leave", player=seat), effect="play")


def _rejoin(game: Pacardy, action: actions.Rejoin, context: Context) -> Edit[Row]:
    require_not_over(game.score)
    label = say("undo-rejoin", player=action.player)
    return game.adding(rows.Rejoin(action.player), label, effect="clear")


def _absent(game: Pacardy, action: actions.MarkAbsent, context: Context) -> Edit[Row]:
    seat, label = action.player, say("undo-absent", player=action.player)
    every = [line.row for line in game.lines]
    if game.score.seats[seat].absent:
        return NO_CHANGE
    if any(_vouches_for(row, seat) for row in every):
        raise IllegalError(say("absent-played", player=seat))
    if coming := [row.id for row in every if isinstance(row, rows.Join) and row.player == seat]:
        return Edit(remove=tuple(coming), label=label)
    if void := score(game.score_before(sum(row.from_start for row in every)), rows.Absent(seat))[1]:
        raise IllegalError(void)
    return Edit(put=game.placed(rows.Absent(seat)), label=label)


def _vouches_for(row: Row, seat: int) -> bool:
    match row:
        case rows.Win() | rows.CoinCount():
            return row.player == seat
        case rows.Count():
            return seat < len(row.cents) and row.cents[seat] is not None
        case Declared():
            return seat in row.players
    return False


def _reorder(game: Pacardy, action: actions.Reorder, context: Context) -> Edit[Row]:
    seats = set(action.order)
    if len(seats) < len(action.order) or not {*game.score.present} <= seats <= {*game.score.order}:
        raise bad_field("`order`", "it needs each seat that is present, once")
    return game.adding(rows.Order(action.order), say("undo-reorder"))


def _set_dealer(game: Pacardy, action: actions.SetDealer, context: Context) -> Edit[Row]:
    return game.adding(rows.Dealer(action.player), say("undo-dealer", player=action.player))


def _broke(game: Pacardy, action: actions.GoBroke, context: Context) -> Edit[Row]:
    require_no_money(game.score)
    if game.score.seats[action.player].broke:
        return NO_CHANGE
    return game.adding(rows.Broke(action.player), say("undo-broke", player=action.player))


def _declare_winner(game: Pacardy, action: actions.DeclareWinner, context: Context) -> Edit[Row]:
    seats, ending = tuple(sorted({action.player, *action.level})), game.score.ending
    check_seat(seats[-1], len(game.names), "level")
    require_no_money(game.score)
    if ending and ending.declared == seats:
        return NO_CHANGE
    return game.adding(Declared(seats), say("undo-declared", players=seats))


def _use_bank(game: Pacardy, action: actions.UseBank, context: Context) -> Edit[Row]:
    edit = game.adding(rows.Way(money=True, bank=True), say("undo-bank"))
    return NO_CHANGE if game.score.options.bank else edit


def _tally_only(game: Pacardy, action: actions.TallyOnly, context: Context) -> Edit[Row]:
    return game.adding(rows.Way(money=False, bank=False), say("undo-tally"))


EDITS: dict[type[Action], Callable[[Pacardy, Any, Context], Edit[Row]]] = {
    actions.StartHand: _start_hand,
    actions.EnterRoll: throws.enter,
    actions.Answer: throws.answer,
    actions.DismissQuestions: throws.dismiss_all,
    actions.PlayPacardy: corrections.pacardy,
    actions.WinHand: corrections.win_hand,
    actions.CorrectWin: corrections.correct_win,
    actions.Correct: corrections.correct,
    actions.InsertRoll: corrections.insert_roll,
    actions.RemoveRow: corrections.remove_row,
    actions.StartAt: corrections.start_at,
    actions.StillDealing: corrections.still_dealing,
    actions.NoCard: _no_card,
    actions.Settled: _settled,
    actions.Adjust: _adjust,
    actions.CountPlayer: _count_player,
    actions.EnterCoins: _coins,
    actions.Join: _join,
    actions.Leave: _leave,
    actions.Rejoin: _rejoin,
    actions.MarkAbsent: _absent,
    actions.Reorder: _reorder,
    actions.SetDealer: _set_dealer,
    actions.GoBroke: _broke,
    actions.DeclareWinner: _declare_winner,
    actions.UseBank: _use_bank,
    actions.TallyOnly: _tally_only,
    EndGame: lambda game, *_: game.adding(Stop(), say("undo-stop")),
}
