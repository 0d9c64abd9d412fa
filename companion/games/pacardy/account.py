"""Works out what is owed: what each seat was told, less what it should hold.

What it should hold follows from the events. What it was told is written down here as it is said,
by the functions named `tell`. A mend tells nobody anything, so whatever it changes is owed.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from companion.games.pacardy import replay
from companion.games.pacardy.coins import POT, Purses
from companion.games.pacardy.events import Departure, Recount, Roll, Win
from companion.games.pacardy.payments import follow
from companion.games.pacardy.state import GameState, Holdings, Pacardy, Seven, Told

Cents = tuple[int, ...]


def plus(one: Iterable[int], other: Iterable[int]) -> Cents:
    return tuple(a + b for a, b in zip_longest(one, other, fillvalue=0))


def minus(one: Iterable[int], other: Iterable[int]) -> Cents:
    return plus(one, (-cents for cents in other))


def could_save(game: Pacardy) -> tuple[int, ...]:
    """Returns the seats that the open 7 broke, until they or a count say that it stands."""
    seven = game.now.seven
    if not (seven and seven.broke and game.now.mendable and game.options.money):
        return ()
    later = (event for _, event in replay.backwards(game, game.marks.sevens[-1]))
    closed = game.no_card == seven.roll_id or any(isinstance(e, Recount) for e in later)
    return () if closed else tuple(seat for seat in seven.broke if game.now.seats[seat].broke)


def should_hold(game: Pacardy) -> Holdings:
    """Returns the game's money, but without a last pot that a card could still win back."""
    now = game.now
    if now.ended_by != "seven" or not now.seven or not could_save(game):
        return _holdings(now)
    place = game.marks.sevens[-1]
    paid_out = replay.state_before(game, place + 1)
    paid = _after_paying(replay.state_before(game, place), now.seven)
    waiting = _moved(_holdings(now), _holdings(paid_out), paid)
    return waiting if min(waiting.cents) >= 0 else _holdings(now)


def told(game: Pacardy) -> Told:
    if game.told:
        return game.told
    right = should_hold(game)
    if stored := game.account:
        held = Holdings(plus(game.now.cents, stored.cents), stored.coins)
        held = _moved(held, _holdings(game.now), right)
        return Told(held.cents, held.coins, stored.cents)
    return Told(right.cents, right.coins)


def told_since(before: Pacardy, after: Pacardy) -> Cents:
    """Returns how much more each seat has been told that it holds."""
    return minus(told(after).cents, told(before).cents)


def owed(game: Pacardy) -> Cents | None:
    """Returns what each seat must put into the pot, if it has done all that it was told."""
    if not (game.options.coins and (game.told or game.account)):
        return None
    cents = minus(told(game).cents, should_hold(game).cents)
    return cents if any(cents) else None


def opened(game: Pacardy) -> Pacardy:
    """Writes out what people were told, so that a change to the events leaves it as it is."""
    return replace(game, told=told(game), account=None)


def closed(before: Pacardy, after: Pacardy) -> Pacardy:
    """Ends a change to an opened game. What people were told is kept only if something is owed."""
    after = _with_seats_of_game(after)
    cents, old, new = owed(after), before.now, after.now
    if cents is None:
        return replace(after, told=None)
    earlier = told(after).earlier
    if new.phase == "dealing":
        earlier = cents
    elif old.opening and new.opening and old.hand == new.hand:
        changes = zip(old.opening.cents, new.opening.cents, strict=False)
        earlier = plus(earlier, (was - now for was, now in changes))
    shared = _shared_entries(before, after)
    events = (entry.event for game in (before, after) for entry in game.entries[shared:])
    takers = {event.seat for event in events if isinstance(event, Win)}
    takers |= {*told(after).pots, *_last_takers(before), *_last_takers(after)}
    pots = tuple(seat for seat, amount in enumerate(cents) if amount and seat in takers)
    return replace(after, told=replace(told(after), earlier=earlier[: len(cents)], pots=pots))


def _last_takers(game: Pacardy) -> tuple[int, ...]:
    """Returns those who take the pot of a hand that the end of the game has cut short."""
    cut_short = game.now.ended_by in ("seven", "left", "recount") and not could_save(game)
    return game.now.winners if cut_short else ()


def _shared_entries(before: Pacardy, after: Pacardy) -> int:
    """Returns how many entries a change has left alone, in a time that grows only with the rest."""
    shared = min(len(before.entries), len(after.entries))
    while shared and before.entries[shared - 1] is not after.entries[shared - 1]:
        shared -= 1
    return shared


def _with_seats_of_game(game: Pacardy) -> Pacardy:
    """Adds a latecomer, who holds what they brought, or drops one whose coming was undone."""
    said, seats = told(game), len(game.names)
    if len(said.cents) == seats:
        return game
    right = should_hold(game)
    cents = (*said.cents, *right.cents[len(said.cents) :])[:seats]
    coins = None
    if said.coins and right.coins and len(said.cents) < seats:
        coins = (*said.coins[:POT], *right.coins[len(said.cents) : POT], said.coins[POT])
    return replace(game, told=replace(said, cents=cents, coins=coins))


def tell_seven(before: Pacardy, after: Pacardy, roll: Roll, time: float) -> Pacardy:
    """Calls a 7 as it is rolled: each seat pays its price."""
    place = replay.place_of(after, Roll, roll.id)
    paid = None if place is None else after.entries[place].after
    if place is None or paid is None or paid.seven is None:
        return after
    then = replay.state_before(after, place)
    after = _tell(before, after, _holdings(then), _after_paying(then, paid.seven))
    return replace(after, due=roll.id, called=time)


def tell_card(before: Pacardy, after: Pacardy, roll_id: int, seat: int) -> Pacardy | None:
    """Lets a seat's own payment follow its card on the open 7. None means that this is a mend."""
    seven = before.now.seven
    if not seven or seven.roll_id != roll_id or (before.due != roll_id and owed(before)):
        return None
    place = replay.place_of(after, Roll, roll_id)
    paid = None if place is None else replay.state_before(after, place + 1).seven
    if place is None or not (paid and paid.paid and seven.paid) or is_fixed(after, place, seat):
        return None
    return tell_cents(after, (0,) * seat + (seven.paid[seat] - paid.paid[seat],))


def tell_win(before: Pacardy, after: Pacardy, place: int) -> Pacardy:
    """Has the winner at that place take the hand's pot, unless a count has said what they hold."""
    now = after.entries[place].after
    if not (now and now.won) or now.won.player is None or is_fixed(after, place, now.won.player):
        return after
    return _tell(before, after, _holdings(replay.state_before(after, place)), _holdings(now))


def tell_last_pot(before: Pacardy, after: Pacardy) -> Pacardy:
    """Has the winners take the pot, if the game has just ended for good with no other change."""
    then, now = should_hold(before), should_hold(after)
    return after if then.cents == now.cents else _tell(before, after, then, now)


def tell_cents(game: Pacardy, gains: Sequence[int]) -> Pacardy:
    said = told(game)
    if not any(gains):
        return game
    return replace(game, told=replace(said, cents=plus(said.cents, gains), coins=None))


def tell_hand_is_void(before: Pacardy, after: Pacardy) -> Pacardy:
    """Leaves owed only what was owed apart from the throws of the hand in play."""
    earlier = told(before).earlier
    return tell_cents(settle(after), earlier)


def settle(game: Pacardy, seat: int | None = None) -> Pacardy:
    """Takes it as said that one seat, or each, holds what it should."""
    right, said = should_hold(game), told(game)
    if seat is None:
        return replace(game, told=Told(right.cents, right.coins))
    coins = None
    if said.coins and right.coins:
        purses = list(said.coins)
        purses[seat] = right.coins[seat]
        purses[POT] = purses[POT].plus(said.coins[seat]).minus(right.coins[seat])
        coins = _if_possible(tuple(purses))
    cents = (*said.cents[:seat], right.cents[seat], *said.cents[seat + 1 :])
    earlier = tuple(0 if other == seat else part for other, part in enumerate(said.earlier))
    return replace(game, told=Told(cents, coins, earlier, said.pots))


def _tell(before: Pacardy, after: Pacardy, then: Holdings, now: Holdings) -> Pacardy:
    """Tells people to move money. If some was owed, nobody knows which coins they will use."""
    said = told(after)
    moved = _moved(said, then, now)
    coins = None if owed(before) else moved.coins
    return replace(after, told=replace(said, cents=moved.cents, coins=coins))


def is_fixed(game: Pacardy, place: int, seat: int) -> bool:
    """Says whether a count, or going home, has since said what a seat holds."""
    return any(
        _is_real_count(event) or (isinstance(event, Departure) and event.seat == seat)
        for _, event in replay.backwards(game, place)
    )


def _is_real_count(event: object) -> bool:
    return isinstance(event, Recount) and not event.agreed


def covered_by_count(before: Pacardy, after: Pacardy) -> bool:
    """Says whether a change moved money before a count that both games have."""
    shared = _shared_entries(before, after)
    old, new = (
        [
            (event.cents, replay.state_before(game, place).cents)
            for place, event in enumerate(replay.events_from(game, shared), shared)
            if isinstance(event, Recount) and _is_real_count(event)
        ]
        for game in (before, after)
    )
    return any(a[0] == b[0] and a[1] != b[1] for a, b in zip(old, new, strict=False))


def departures_that_stand(before: Pacardy, after: Pacardy) -> list[Departure]:
    """Returns those who went home with money that a change would otherwise have moved."""
    shared = _shared_entries(before, after)
    old, new = (
        [
            (event, replay.state_before(game, place).cents[event.seat])
            for place, event in enumerate(replay.events_from(game, shared), shared)
            if isinstance(event, Departure) and game.options.money
        ]
        for game in (before, after)
    )
    return [a[0] for a, b in zip(old, new, strict=False) if a[0] == b[0] and a[1] != b[1]]


def _holdings(now: GameState) -> Holdings:
    return Holdings(now.cents, now.coins)


def _after_paying(then: GameState, seven: Seven) -> Holdings:
    coins = follow(then.coins, seven.moves) if then.coins and seven.moves is not None else None
    return Holdings(minus(then.cents, seven.paid or ()), coins)


def _moved(held: Holdings, then: Holdings, now: Holdings) -> Holdings:
    """Returns the holdings after the moves that lead from `then` to `now`."""
    coins = None
    if held.coins and then.coins and now.coins and len(held.coins) == len(then.coins):
        purses = zip(held.coins, then.coins, now.coins, strict=True)
        coins = _if_possible(tuple(purse.minus(a).plus(b) for purse, a, b in purses))
    return Holdings(plus(held.cents, minus(now.cents, then.cents)), coins)


def _if_possible(purses: Purses) -> Purses | None:
    return purses if min(map(min, purses)) >= 0 else None
