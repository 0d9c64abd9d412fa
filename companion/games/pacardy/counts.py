"""Says what it does to the state when people count their money or their coins."""

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy.coins import POT, Coins, Purses, pooled, share_out
from companion.games.pacardy.endings import (
    require_not_over,
    require_present,
    richest_wins,
    unless_too_few,
)
from companion.games.pacardy.events import CoinsHeld, CoinsKept, Progress, Recount
from companion.games.pacardy.state import GameState, Pacardy, Seat


def recount(game: Pacardy, now: GameState, count: Recount) -> GameState:
    if count.agreed or not game.options.money:
        return now
    if now.phase == "over" and count.during and count.during.phase != "over":
        now = _revived(now, count.during)
    seats: list[Seat] = []
    for seat, cents in zip(now.seats, count.cents, strict=True):
        broke = not cents and (seat.broke or game.options.out_at_zero)
        seats.append(seat if seat.left else replace(seat, cents=cents, broke=broke))
    total = now.pot + sum(now.cents)
    pot = total - sum(seat.cents for seat in seats)
    if pot < 0 or (now.phase == "over" and pot not in (0, now.pot) and not count.short):
        raise IllegalError(f"That comes to {total - pot}¢, but the game has {total}¢. Count again.")
    counted = replace(now, seats=tuple(seats), pot=pot, coins=count.coins)
    if not _coins_add_up(counted):
        wanted = {holder: counted.cents_of(holder) for holder in (*now.present, POT)}
        counted = replace(counted, coins=now.coins and share_out(now.coins, wanted))
    if now.phase == "over":
        return richest_wins(game, counted, now.ended_by)
    return unless_too_few(game, counted, now, "recount")


def _revived(now: GameState, during: Progress) -> GameState:
    """Takes up play where the count was made, in a game that a mend has ended before it."""
    same_hand = now.ended_by == "seven" and (now.hand, "playing") == (during.hand, during.phase)
    now = replace(now, phase=during.phase, winners=(), ended_by=None, last_pot=None)
    if same_hand:
        return replace(now, sevens=max(now.sevens, during.sevens))
    now = replace(now, hand=during.hand, dealer=during.dealer, sevens=during.sevens, seven=None)
    opening = replace(now, opening=None, won=None) if during.phase == "playing" else None
    return replace(now, opening=opening)


def coins_held(game: Pacardy, now: GameState, held: CoinsHeld) -> GameState:
    require_not_over(now)
    require_present(game, now, held.seat)
    name, cents = game.names[held.seat], now.seats[held.seat].cents
    if held.coins.cents != cents:
        raise IllegalError(f"Those coins make {held.coins.cents}¢, but {name} has {cents}¢.")
    if now.coins is None:
        raise IllegalError("The coins are no longer followed, since exact change ran out.")
    if (coins := exchanged(now, held.seat, held.coins)) is None:
        raise IllegalError("The table's other coins could not make up everyone else's money.")
    return replace(now, coins=coins)


def exchanged(now: GameState, seat: int, coins: Coins) -> Purses | None:
    """Returns the purses after a seat gets these coins from the pot or from other seats."""
    if now.coins is None:
        return None
    others = [other for other in now.present if other != seat]
    spare = now.coins[seat].minus(coins)
    for holders in ([POT], *([other] for other in others), [*others, POT]):
        pool = pooled([spare, *(now.coins[holder] for holder in holders)])
        cents = {holder: now.cents_of(holder) for holder in holders}
        if pool.cents == sum(cents.values()) and (shared := share_out(now.coins, cents, pool)):
            purses = (*shared[:seat], coins, *shared[seat + 1 :])
            if _coins_add_up(replace(now, coins=purses)):
                return purses
    return None


def coins_kept(game: Pacardy, now: GameState, kept: CoinsKept) -> GameState:
    if not _coins_add_up(now := replace(now, coins=kept.coins)):
        raise IllegalError("Those coins no longer make everyone's money.")
    return now


def _coins_add_up(now: GameState) -> bool:
    return now.coins is not None and tuple(purse.cents for purse in now.coins[:POT]) == now.cents
