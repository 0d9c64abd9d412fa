"""Counts coins, and shares them out so that each holder has a given sum."""

from collections.abc import Sequence
from typing import NamedTuple


class Coins(NamedTuple):
    quarters: int = 0
    dimes: int = 0
    nickels: int = 0
    pennies: int = 0

    @property
    def cents(self) -> int:
        return 25 * self.quarters + 10 * self.dimes + 5 * self.nickels + self.pennies

    def plus(self, other: "Coins") -> "Coins":
        return Coins(*(a + b for a, b in zip(self, other, strict=True)))

    def minus(self, other: "Coins") -> "Coins":
        return Coins(*(a - b for a, b in zip(self, other, strict=True)))

    def beyond(self, other: "Coins") -> "Coins":
        """Returns the coins that these have and the others lack."""
        return Coins(*(max(a - b, 0) for a, b in zip(self, other, strict=True)))


NO_COINS = Coins()
WORTH = Coins(25, 10, 5, 1)

Purses = tuple[Coins, ...]
"""Purses are each seat's coins, and then the pot's."""
POT = -1


def stake_in_coins(cents: int) -> Coins:
    """Returns a stake with enough small change to pay for 7s. For 125¢, that is the box's."""
    pennies = min(cents, 10 + cents % 5)
    quarters = max(0, (cents - pennies - 65) // 25)
    rest = cents - pennies - 25 * quarters
    dimes = max(0, (rest - 20) // 10)
    return Coins(quarters, dimes, (rest - 10 * dimes) // 5, pennies)


def fewest_coins(cents: int, kinds: Coins) -> Coins:
    """Makes a sum from pennies, and from any other kind of which `kinds` has some."""
    large = []
    for worth, some in zip(WORTH[:-1], kinds, strict=False):
        large.append(cents // worth if some else 0)
        cents -= worth * large[-1]
    return Coins(*large)._replace(pennies=cents)


def pooled(purses: Sequence[Coins]) -> Coins:
    return Coins(*map(sum, zip(*purses, strict=True)))


def share_out(purses: Purses, cents: dict[int, int], pool: Coins | None = None) -> Purses | None:
    """Deals the named holders' coins (or `pool`) among them again, so that each has their `cents`.

    It leaves coins where they are if it can, and gives None only if there is no way at all.
    """
    held = [purses[holder] for holder in cents]
    pool = pooled(held) if pool is None else pool
    # Odd cents take pennies. The other pennies go in fives, and so serve as nickels.
    spare = pool.pennies - sum(amount % 5 for amount in cents.values())
    if spare < 0 or min(pool) < 0:
        return None
    fives = [amount // 5 for amount in cents.values()]
    quarters = _place_quarters(fives, held, pool.quarters, pool.nickels + spare // 5)
    if quarters is None:
        return None
    fives = [left - 5 * count for left, count in zip(fives, quarters, strict=True)]
    dimes = _fill([left // 2 for left in fives], [purse.dimes for purse in held], pool.dimes)
    fives = [left - 2 * count for left, count in zip(fives, dimes, strict=True)]
    nickels = _fill(fives, [purse.nickels for purse in held], pool.nickels)
    shared = list(purses)
    for (holder, amount), *large in zip(cents.items(), quarters, dimes, nickels, strict=True):
        shared[holder] = Coins(*large)._replace(pennies=amount - Coins(*large).cents)
    return tuple(shared)


def rearranged(purses: Purses, cents: Sequence[int], present: Sequence[int]) -> Purses | None:
    """Returns purses that hold these sums, the pot's last. It disturbs as few seats as it can."""
    changed = [seat for seat, purse in enumerate(purses[:POT]) if purse.cents != cents[seat]]
    if not changed:
        return purses
    for holders in ([*changed, POT], [*changed, *present, POT]):
        if shared := share_out(purses, {holder: cents[holder] for holder in holders}):
            return shared
    return None


def exchanged(purses: Purses, seat: int, coins: Coins, present: Sequence[int]) -> Purses | None:
    """Returns the purses after a seat swaps its coins for these, with the pot or other seats."""
    others = [other for other in present if other != seat]
    spare = purses[seat].minus(coins)
    for holders in ([POT], *([other] for other in others), [*others, POT]):
        pool = pooled([spare, *(purses[holder] for holder in holders)])
        if shared := share_out(purses, {holder: purses[holder].cents for holder in holders}, pool):
            return (*shared[:seat], coins, *shared[seat + 1 :])
    return None


def _place_quarters(
    fives: list[int], held: list[Coins], quarters: int, nickels: int
) -> tuple[int, ...] | None:
    """Returns each holder's quarters, leaving a nickel for every sum that dimes can't finish."""
    # This maps the quarters and nickels used so far to the fewest coins moved, and each holder's
    # quarters.
    ways: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}
    for amount, purse in zip(fives, held, strict=True):
        further: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {}
        for (used, odd), (moved, counts) in ways.items():
            for count in range(min(amount // 5, quarters - used) + 1):
                key = (used + count, odd + (amount - count) % 2)
                way = (moved + abs(count - purse.quarters), (*counts, count))
                if key[1] <= nickels and (key not in further or way < further[key]):
                    further[key] = way
        ways = further
    complete = [way for (used, _), way in ways.items() if used == quarters]
    return min(complete)[1] if complete else None


def _fill(room: list[int], had: list[int], total: int) -> list[int]:
    """Returns counts within `room` that add up to `total`, and are close to `had`."""
    counts = [min(pair) for pair in zip(room, had, strict=True)]
    for index in reversed(range(len(counts))):
        counts[index] = max(0, min(room[index], counts[index] + total - sum(counts)))
    return counts
