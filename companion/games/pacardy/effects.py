"""Says what each event does to the state, as the rule book has it."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy import counts, seating
from companion.games.pacardy.coins import POT, pooled, share_out
from companion.games.pacardy.endings import (
    is_last_hand,
    over,
    pay_out,
    require_hand,
    require_in,
    require_not_over,
    require_present,
    richest_wins,
    unless_too_few,
    with_seat,
)
from companion.games.pacardy.events import (
    SEVEN,
    Arrival,
    Broke,
    CoinsHeld,
    CoinsKept,
    Declared,
    Departure,
    Event,
    Question,
    Recount,
    Return,
    Roll,
    Start,
    Win,
)
from companion.games.pacardy.payments import follow, plan
from companion.games.pacardy.state import GameState, Pacardy, Seven, Won


def apply_event(game: Pacardy, now: GameState, event: Event) -> GameState:
    """Returns the state after an event, or raises IllegalError. The game gives names and options.

    A stop, and a 7 on which someone went out, need more than that: see `stop` and `free_seven`.
    """
    return _RULES[type(event)](game, now, event)


def _start(game: Pacardy, now: GameState, event: Start) -> GameState:
    require_not_over(now)
    if now.phase != "dealing":
        raise IllegalError("The hand has already started.")
    return replace(now, phase="playing", opening=replace(now, won=None))


def _question(game: Pacardy, now: GameState, question: Question) -> GameState:
    require_hand(now)
    return now


def free_seven(now: GameState, roll: Roll) -> GameState:
    """Returns the state after a 7 that is tallied, but that nobody pays for."""
    require_hand(now)
    seven = Seven(roll.id, now.next_price, tuple(now.playing))
    return replace(now, sevens=now.sevens + 1, seven=seven)


def _roll(game: Pacardy, now: GameState, roll: Roll) -> GameState:
    require_hand(now)
    if roll.total != SEVEN:
        return now
    if not game.options.money:
        return free_seven(now, roll)
    price, playing = now.next_price, tuple(now.playing)
    owed = {s: min(price, now.seats[s].cents) for s in playing if s not in roll.cards}
    least = price + game.options.out_at_zero  # A payer needs this much to stay in.
    broke = tuple(seat for seat in owed if now.seats[seat].cents < least)
    moves = plan(now.coins, owed, now.present) if now.coins and game.options.coins else None
    paid = replace(
        now,
        seats=tuple(
            replace(seat, cents=seat.cents - owed.get(n, 0), broke=seat.broke or n in broke)
            for n, seat in enumerate(now.seats)
        ),
        pot=now.pot + sum(owed.values()),
        coins=None if moves is None or now.coins is None else follow(now.coins, moves),
        sevens=now.sevens + 1,
        seven=Seven(
            roll.id,
            price,
            playing,
            paid=tuple(owed.get(seat, 0) for seat in range(len(now.seats))),
            pacardy=tuple(seat for seat in playing if seat in roll.cards),
            broke=broke,
            moves=None if moves is None else tuple(moves),
        ),
    )
    return unless_too_few(game, paid, now, "seven")


def _win(game: Pacardy, now: GameState, win: Win) -> GameState:
    require_hand(now)
    now = replace(now, seven=None, won=Won(now.hand, win.seat, now.pot, win.by_pacardy))
    if win.seat is not None:
        require_in(game, now, win.seat)
        now = with_seat(now, win.seat, hands_won=now.seats[win.seat].hands_won + 1)
        now = pay_out(now, [win.seat])
    if is_last_hand(game, now):
        return richest_wins(game, now, "hand")
    now = replace(now, seats=tuple(replace(seat, waiting=False) for seat in now.seats))
    dealer = now.left_of(now.dealer)
    return replace(now, phase="dealing", hand=now.hand + 1, dealer=dealer, sevens=0, opening=None)


def stop(game: Pacardy, now: GameState, sevens: Sequence[Seven]) -> GameState:
    """Returns the state after the game is stopped in a hand that has had these 7s."""
    require_not_over(now)
    if opening := now.opening:
        cents = _refunded(now, opening, sevens)
        seats = tuple(
            replace(seat, cents=amount, broke=seat.broke and not (amount and game.options.money))
            for seat, amount in zip(now.seats, cents, strict=True)
        )
        pot = now.pot + sum(now.cents) - sum(cents)
        coins = None
        if now.coins and opening.coins:
            # The coins go back to where they lay at the hand's start, as far as they can.
            wanted = {**{seat: cents[seat] for seat in now.present}, POT: pot}
            start = list(now.coins)
            for holder in wanted:
                start[holder] = (opening.coins if holder < len(opening.seats) else start)[holder]
            coins = share_out(tuple(start), wanted, pooled([now.coins[n] for n in wanted]))
        now = replace(now, seats=seats, pot=pot, coins=coins, sevens=0, seven=None)
    return richest_wins(game, now, "stopped")


def _refunded(now: GameState, opening: GameState, sevens: Sequence[Seven]) -> list[int]:
    """Returns each seat's cents once those who are present have their payments back.

    A count may have left too little in the pot. Those whom it favoured most then get less.
    """
    refunds = dict.fromkeys(now.present, 0)
    for seven in sevens:
        for seat in refunds.keys() & seven.seats:
            refunds[seat] += seven.paid[seat] if seven.paid else 0
    gains = [cents - then for cents, then in zip(now.cents, opening.cents, strict=False)]
    for _ in range(sum(refunds.values()) - now.pot):
        refunds[max(filter(refunds.get, refunds), key=lambda s: gains[s] + refunds[s])] -= 1
    return [cents + refunds.get(seat, 0) for seat, cents in enumerate(now.cents)]


def _declared(game: Pacardy, now: GameState, declared: Declared) -> GameState:
    for seat in declared.seats:
        require_present(game, now, seat)
    return replace(over(now, list(declared.seats), "declared"), seven=None)


_RULES: dict[type[Event], Callable[[Pacardy, GameState, Any], GameState]] = {
    Start: _start,
    Roll: _roll,
    Question: _question,
    Win: _win,
    Declared: _declared,
    Recount: counts.recount,
    CoinsHeld: counts.coins_held,
    CoinsKept: counts.coins_kept,
    Departure: seating.leave,
    Arrival: seating.arrive,
    Return: seating.come_back,
    Broke: seating.go_broke,
}
