"""Keeps one running account of how the real money on the table differs from the game's.

Every change to a game passes through `carry`. People move coins when a 7 is called or a pot is
won, and at no other time. So whatever else a change does to anyone's money is owed, until someone
says that it is settled.
"""

from msgspec.structs import replace

from companion.games.pacardy import replay
from companion.games.pacardy.coins import Purses
from companion.games.pacardy.events import CoinsHeld, CoinsKept, Recount
from companion.games.pacardy.payments import can_follow
from companion.games.pacardy.state import Account, Call, GameState, Pacardy


def carry(before: Pacardy, after: Pacardy, call: Call | None) -> Pacardy:
    """Brings the account up to date with a change, of which people pay only `call` on the spot."""
    old, new = before.now, after.now
    after = replace(after, due=_due(before, after, call))
    if not (before.options.money and after.options.money):
        return after
    then, now = call or (old, old)
    if (old.seats, old.coins) == (new.seats, new.coins) and then == now:
        return after
    account = before.account or Account((0,) * len(old.seats), old.coins)
    cents = tuple(
        owed + old.cents_of(seat) - new.cents_of(seat) - then.cents_of(seat) + now.cents_of(seat)
        for seat, owed in enumerate(account.cents)
    )
    coins = _moved(account.coins, then.coins, now.coins)
    first = _must_settle_first(after, coins, then, now)
    same_call = call is not None and before.due is not None and before.due == after.due
    if (account.first and not same_call) or (first and now != new):
        # Play went past a payment that the coins did not allow, so nobody knows how it was made.
        coins, first = None, False
    if any(cents):
        return replace(after, account=Account(cents, coins, first))
    if coins and new.coins and coins != new.coins and not first:
        after = replay.extend(after, [CoinsKept(coins)])
    return replace(after, account=None)


def _moved(coins: Purses | None, old: Purses | None, new: Purses | None) -> Purses | None:
    """Returns the coins after the moves that lead from `old` to `new`."""
    if not (coins and old and new):
        return None
    return tuple(purse.minus(a).plus(b) for purse, a, b in zip(coins, old, new, strict=True))


def _must_settle_first(
    game: Pacardy, coins: Purses | None, then: GameState, now: GameState
) -> bool:
    """Says whether a call that leads to these coins needs some that only settling would bring."""
    if coins is None or then == now or coins == now.coins:
        return False
    if min(map(min, coins)) < 0:
        return True
    if now.seven is None or now.seven == then.seven or now.seven.moves is None:
        return False
    unpaid = _moved(coins, now.coins, replay.state_before(game, game.marks.sevens[-1]).coins)
    return unpaid is not None and not can_follow(unpaid, now.seven.moves)


def _due(before: Pacardy, after: Pacardy, call: Call | None) -> int | None:
    old, new = before.now, after.now
    if new.seven is None:
        return None
    if call is None:
        return after.due if (old.seats, old.seven) == (new.seats, new.seven) else None
    if new.seven.roll_id != (call[0].seven and call[0].seven.roll_id):
        return new.seven.roll_id
    return after.due


def differ_by_a_count(one: Pacardy, other: Pacardy) -> bool:
    """Says whether one game is the other after people counted their money or their coins."""
    return _counted(one, other.now) or _counted(other, one.now)


def _counted(game: Pacardy, earlier: GameState) -> bool:
    for place, event in replay.backwards(game):
        if game.entries[place].after and not isinstance(event, CoinsKept):
            then = replace(replay.state_before(game, place), coins=earlier.coins)
            return isinstance(event, Recount | CoinsHeld) and then == earlier
    return False


def hidden_by_recount(before: Pacardy, after: Pacardy) -> bool:
    """Says whether a change moved money before a recount that both games have."""
    old, new = _last_recount(before), _last_recount(after)
    return bool(old and new and old[0] == new[0] and old[1].seats != new[1].seats)


def _last_recount(game: Pacardy) -> tuple[tuple[int, ...], GameState] | None:
    """Returns what the latest recount since the last win found, and the state that it corrected."""
    win = replay.last_win(game)
    for place, event in replay.backwards(game, win[0] if win else 0):
        if isinstance(event, Recount):
            return event.cents, replay.state_before(game, place)
    return None
