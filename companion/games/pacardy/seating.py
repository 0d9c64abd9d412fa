"""Says what it does to the state when someone comes, goes home, or is said to be broke.

People came and went with real money, so those events count whatever is mended before them.
"""

from msgspec.structs import replace

from companion.games.pacardy.coins import POT, stake_in_coins
from companion.games.pacardy.counts import exchanged
from companion.games.pacardy.endings import (
    require_not_over,
    require_present,
    richest_wins,
    unless_too_few,
    with_seat,
)
from companion.games.pacardy.events import Arrival, Broke, Departure, Return
from companion.games.pacardy.state import GameState, Pacardy, Seat


def arrive(game: Pacardy, now: GameState, arrival: Arrival) -> GameState:
    seat = Seat(arrival.cents, waiting=now.phase != "dealing")
    coins = now.coins and (*now.coins[:POT], stake_in_coins(arrival.cents), now.coins[POT])
    return replace(now, seats=(*now.seats, seat), coins=coins)


def come_back(game: Pacardy, now: GameState, back: Return) -> GameState:
    return with_seat(now, back.seat, left=False, waiting=now.phase != "dealing")


def leave(game: Pacardy, now: GameState, departure: Departure) -> GameState:
    seat = departure.seat
    gone = with_seat(now, seat, left=True, broke=False, waiting=False)
    if departure.cents is not None and game.options.money:
        gone = _made_up(gone, seat, departure.cents)
        if gone.coins and (gone.coins[seat], gone.cents) != (departure.coins, now.cents):
            gone = replace(gone, coins=departure.coins and exchanged(gone, seat, departure.coins))
    if now.phase == "over":
        return richest_wins(game, gone, now.ended_by)
    gone = unless_too_few(game, gone, now, "left")
    return replace(gone, seven=None) if gone.phase == "over" else gone


def _made_up(now: GameState, seat: int, took: int) -> GameState:
    """Leaves a seat with what it really took home, which a mend may have made too much or little.

    The difference falls to the pot. Once that has been won, it falls to its winner, and beyond what
    they have to the richest.
    """
    surplus = now.seats[seat].cents - took
    now = with_seat(now, seat, cents=took)
    if now.phase == "playing" or surplus < 0:
        share = max(surplus, -now.pot)
        now, surplus = replace(now, pot=now.pot + share), surplus - share
    winners = now.winners or (now.won and now.won.player,)
    for other in sorted(now.present, key=lambda s: (s not in winners, -now.seats[s].cents)):
        if share := max(surplus, -now.seats[other].cents):
            cents = now.seats[other].cents + share
            now, surplus = with_seat(now, other, cents=cents), surplus - share
    return now


def go_broke(game: Pacardy, now: GameState, broke: Broke) -> GameState:
    require_not_over(now)
    require_present(game, now, broke.seat)
    out = with_seat(now, broke.seat, broke=True)
    if now.phase == "dealing" and game.options.hands is None:
        return richest_wins(game, out, "broke")  # The hand that broke them was the last.
    return unless_too_few(game, out, now, "broke")
