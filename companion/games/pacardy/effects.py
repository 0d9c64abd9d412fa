"""Says what each event does to the state, as the rule book has it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy.coins import POT, Coins, Purses, pooled, share_out
from companion.games.pacardy.events import (
    SEVEN,
    CoinsHeld,
    CoinsKept,
    Departure,
    Event,
    Question,
    Recount,
    Roll,
    Start,
    Stop,
    Win,
)
from companion.games.pacardy.payments import follow, plan
from companion.games.pacardy.state import Ending, GameState, Pacardy, Seat, Seven, Won


def apply_event(game: Pacardy, now: GameState, event: Event) -> GameState:
    """Returns the state after an event. The game gives only the names and options."""
    if now.phase == "over" and not isinstance(event, Recount | CoinsKept):
        raise IllegalError("The game is over.")
    if now.phase == "dealing" and isinstance(event, Roll | Question | Win):
        raise IllegalError("The hand has not started.")
    return _RULES[type(event)](game, now, event)


def _start(game: Pacardy, now: GameState, event: Start) -> GameState:
    if now.phase != "dealing":
        raise IllegalError("The hand has already started.")
    return replace(now, phase="playing", opening=replace(now, won=None))


def _roll(game: Pacardy, now: GameState, roll: Roll) -> GameState:
    if roll.total != SEVEN:
        return now
    seven = Seven(roll.id, now.next_price, tuple(now.playing))
    if not game.options.money or roll.cancelled:
        return replace(now, sevens=now.sevens + 1, seven=seven)
    payers = [seat for seat in seven.seats if seat not in roll.cards]
    owed = {seat: min(seven.price, now.seats[seat].cents) for seat in payers}
    least = seven.price + game.options.out_at_zero  # A payer needs this much to stay in.
    broke = tuple(seat for seat in payers if now.seats[seat].cents < least)
    moves = None if now.coins is None else plan(now.coins, owed, now.present)
    paid = replace(
        now,
        seats=tuple(
            replace(seat, cents=seat.cents - owed.get(n, 0), broke=seat.broke or n in broke)
            for n, seat in enumerate(now.seats)
        ),
        pot=now.pot + sum(owed.values()),
        coins=None if moves is None or now.coins is None else follow(now.coins, moves),
        sevens=now.sevens + 1,
        seven=replace(
            seven,
            paid=tuple(owed.get(seat, 0) for seat in range(len(now.seats))),
            pacardy=tuple(seat for seat in seven.seats if seat in roll.cards),
            broke=broke,
            moves=None if moves is None else tuple(moves),
        ),
    )
    return _unless_too_few(game, paid, now, "seven")


def _unless_too_few(game: Pacardy, now: GameState, before: GameState, cause: Ending) -> GameState:
    """Ends the game if fewer than two players are in. If nobody is, the last leaders win."""
    if len(now.playing) > 1:
        return now if now.phase == "playing" else replace(now, dealer=now.left_of(now.dealer - 1))
    winners = now.playing or _leaders(game, before, before.playing)
    return _over(_pay_out(now, winners), winners, cause)


def _leaders(game: Pacardy, now: GameState, among: list[int]) -> list[int]:
    scores = [seat.cents if game.options.money else seat.hands_won for seat in now.seats]
    best = max(scores[seat] for seat in among)
    return [seat for seat in among if scores[seat] == best]


def _pay_out(now: GameState, takers: list[int]) -> GameState:
    """Splits the pot. Odd cents go one each, starting left of the dealer."""
    seats, (each, odd) = list(now.seats), divmod(now.pot, len(takers))
    for place, seat in enumerate(sorted(takers, key=lambda s: (s - now.dealer - 1) % len(seats))):
        seats[seat] = replace(seats[seat], cents=seats[seat].cents + each + (place < odd))
    cents = {seat: seats[seat].cents for seat in takers}
    coins = now.coins and share_out(now.coins, {**cents, POT: 0})
    return replace(now, seats=tuple(seats), pot=0, coins=coins)


def _over(now: GameState, winners: list[int], cause: Ending | None) -> GameState:
    hand = max(1, now.hand - 1) if now.phase == "dealing" else now.hand
    return replace(now, phase="over", hand=hand, winners=tuple(winners), ended_by=cause)


def _with_seat(now: GameState, number: int, **changes: Any) -> GameState:
    seats = list(now.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(now, seats=tuple(seats))


def require_present(game: Pacardy, now: GameState, seat: int) -> None:
    if now.seats[seat].left:
        raise IllegalError(f"{game.names[seat]} has gone home.")


def _require_in(game: Pacardy, now: GameState, seat: int) -> None:
    require_present(game, now, seat)
    if now.seats[seat].broke:
        raise IllegalError(f"{game.names[seat]} is broke.")


def _win(game: Pacardy, now: GameState, win: Win) -> GameState:
    now = replace(now, seven=None, won=Won(now.hand, win.seat, now.pot, win.by_pacardy))
    if win.seat is not None:
        _require_in(game, now, win.seat)
        now = _with_seat(now, win.seat, hands_won=now.seats[win.seat].hands_won + 1)
        now = _pay_out(now, [win.seat])
    hands = game.options.hands
    if now.hand == hands or (hands is None and any(seat.broke for seat in now.seats)):
        return _over(now, _leaders(game, now, now.present), "hand")
    dealer = now.left_of(now.dealer)
    return replace(now, phase="dealing", hand=now.hand + 1, dealer=dealer, sevens=0, opening=None)


def _stop(game: Pacardy, now: GameState, stop: Stop) -> GameState:
    if opening := now.opening:
        cents = _refunded(now, opening, stop.paid)
        seats = tuple(
            replace(seat, cents=amount, broke=seat.broke and not amount)
            for seat, amount in zip(now.seats, cents, strict=True)
        )
        pot = now.pot + sum(seat.cents for seat in now.seats) - sum(cents)
        coins = None
        if now.coins and opening.coins:
            # The coins go back to where they lay at the hand's start, as far as they can.
            wanted = {**{seat: cents[seat] for seat in now.present}, POT: pot}
            start = list(now.coins)
            for holder in wanted:
                start[holder] = opening.coins[holder]
            coins = share_out(tuple(start), wanted, pooled([now.coins[n] for n in wanted]))
        now = replace(now, seats=seats, pot=pot, coins=coins, sevens=0, seven=None)
    return _over(now, _leaders(game, now, now.present), "stopped")


def _refunded(now: GameState, opening: GameState, paid: tuple[int, ...]) -> list[int]:
    """Returns each seat's cents once those who are present have their payments back.

    A recount may have left too little in the pot. Those whom it favoured most then get less.
    """
    refunds = {seat: paid[seat] for seat in now.present}
    gains = [seat.cents - then.cents for seat, then in zip(now.seats, opening.seats, strict=True)]
    for _ in range(sum(refunds.values()) - now.pot):
        refunds[max(filter(refunds.get, refunds), key=lambda s: gains[s] + refunds[s])] -= 1
    return [seat.cents + refunds.get(number, 0) for number, seat in enumerate(now.seats)]


def _leave(game: Pacardy, now: GameState, departure: Departure) -> GameState:
    """Sends a player home.

    In a replay, they keep what they really took, and the pot makes up the difference.
    """
    seat = departure.seat
    _require_in(game, now, seat)
    gone = _with_seat(now, seat, left=True)
    if departure.cents is not None:
        pot = now.pot + now.seats[seat].cents - departure.cents
        if pot < 0:
            raise IllegalError(f"{game.names[seat]} went home with that money.")
        gone = replace(_with_seat(gone, seat, cents=departure.cents), pot=pot)
        gone = replace(gone, coins=departure.coins and _exchanged(gone, seat, departure.coins))
    gone = _unless_too_few(game, gone, now, "left")
    return replace(gone, seven=None) if gone.phase == "over" else gone


def _recount(game: Pacardy, now: GameState, recount: Recount) -> GameState:
    if recount.in_play and now.ended_by == "seven":
        now = replace(now, phase="playing", winners=(), ended_by=None)
    seats: list[Seat] = []
    for seat, cents in zip(now.seats, recount.cents, strict=True):
        broke = not cents and (seat.broke or game.options.out_at_zero)
        seats.append(seat if seat.left else replace(seat, cents=cents, broke=broke))
    total = now.pot + sum(seat.cents for seat in now.seats)
    pot = total - sum(seat.cents for seat in seats)
    if pot < 0 or (now.phase == "over" and pot not in (0, now.pot) and not recount.short):
        raise IllegalError(f"That comes to {total - pot}¢, but the game has {total}¢. Count again.")
    counted = replace(now, seats=tuple(seats), pot=pot, coins=recount.coins)
    if not _coins_add_up(counted):
        wanted = {holder: counted.cents_of(holder) for holder in (*now.present, POT)}
        counted = replace(counted, coins=now.coins and share_out(now.coins, wanted))
    if now.phase == "over":
        return _over(counted, _leaders(game, counted, now.present), now.ended_by)
    return _unless_too_few(game, counted, now, "recount")


def _coins_held(game: Pacardy, now: GameState, held: CoinsHeld) -> GameState:
    require_present(game, now, held.seat)
    name, cents = game.names[held.seat], now.seats[held.seat].cents
    if held.coins.cents != cents:
        raise IllegalError(f"Those coins make {held.coins.cents}¢, but {name} has {cents}¢.")
    if now.coins is None:
        raise IllegalError("The coins are no longer followed, since exact change ran out.")
    if (coins := _exchanged(now, held.seat, held.coins)) is None:
        raise IllegalError("The table's other coins could not make up everyone else's money.")
    return replace(now, coins=coins)


def _exchanged(now: GameState, seat: int, coins: Coins) -> Purses | None:
    """Returns the purses after a seat gets these coins from the pot or from other seats."""
    if now.coins is None:
        return None
    others = [other for other in now.present if other != seat]
    spare = now.coins[seat].minus(coins)
    for holders in ([POT], *([other] for other in others), [*others, POT]):
        pool = pooled([spare, *(now.coins[holder] for holder in holders)])
        cents = {holder: now.cents_of(holder) for holder in holders}
        if pool.cents == sum(cents.values()) and (shared := share_out(now.coins, cents, pool)):
            return (*shared[:seat], coins, *shared[seat + 1 :])
    return None


def _coins_kept(game: Pacardy, now: GameState, kept: CoinsKept) -> GameState:
    if not _coins_add_up(now := replace(now, coins=kept.coins)):
        raise IllegalError("Those coins no longer make everyone's money.")
    return now


def _coins_add_up(now: GameState) -> bool:
    if now.coins is None:
        return False
    return all(now.coins[number].cents == seat.cents for number, seat in enumerate(now.seats))


_RULES: dict[type[Event], Callable[[Pacardy, GameState, Any], GameState]] = {
    Start: _start,
    Roll: _roll,
    Question: lambda game, now, question: now,
    Recount: _recount,
    CoinsHeld: _coins_held,
    CoinsKept: _coins_kept,
    Departure: _leave,
    Win: _win,
    Stop: _stop,
}
