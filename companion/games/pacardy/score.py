"""The rule book: what each row does to the score. Money moves nowhere else."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy import rows
from companion.games.pacardy.coins import NO_COINS, Purses, exchanged, rearranged, stake_in_coins
from companion.games.pacardy.payments import follow, plan
from companion.games.pacardy.standing import Cause, Ending, Score, Seat, Seats, Seven, Won
from companion.games.rows import Declared, Name, Row, Stop
from companion.words import Message, say


def start(players: int, options: rows.PacardyOptions) -> Score:
    stake = options.stake * options.money
    purses = (stake_in_coins(stake),) * players + (NO_COINS,)
    return Score(
        options=options,
        seats=(Seat(stake, brought=stake),) * players,
        order=tuple(range(players)),
        dealer=options.dealer,
        coins=purses if options.coins else None,
    )


def score(now: Score, row: Row) -> tuple[Score, Message | None]:
    try:
        return _RULES[type(row)](now, row), None
    except IllegalError as void:
        if now.seven and rows.is_seven(row):
            now = replace(now, seven=replace(now.seven, overtaken=True))
        return now, void.message


def paid_out(now: Score) -> Score:
    """Returns the score once any last pot has been handed over."""
    if not (now.ending and now.ending.takers):
        return now
    return replace(_give_pot(now, now.ending.takers), ending=replace(now.ending, takers=()))


def winners(now: Score) -> Seats:
    if now.ending is None or now.ending.declared is not None:
        return (now.ending and now.ending.declared) or ()
    present, takers = now.ending.present, now.ending.takers
    if not now.options.money:
        standing = tuple(seat for seat in present if not now.seats[seat].broke)
        return standing if len(standing) == 1 else ()
    richest = set(_richest(paid_out(now), present))
    # Those who split the last pot share the win, whoever got an odd cent.
    return tuple(sorted(richest.union(takers) if richest.intersection(takers) else richest))


def ranking(now: Score) -> Seats:
    """Returns the winners first, then the others by their money, and last those who went home."""
    final, won = paid_out(now), winners(now)

    def place(number: int) -> tuple[bool, bool, int]:
        seat = final.seats[number]
        return number not in won, seat.left, -seat.cents * now.options.money

    return tuple(sorted((seat for seat in now.order if not now.seats[seat].absent), key=place))


# Throws and hands


def _start(now: Score, row: Row) -> Score:
    require_not_over(now)
    return now if now.dealt else replace(now, dealt=now.playing, opening_coins=now.coins)


def _question(now: Score, row: rows.Question) -> Score:
    return replace(_start(now, row), questions=(*now.questions, row.id))


def _roll(now: Score, row: rows.Roll) -> Score:
    now = replace(_start(now, row), rolls=now.rolls + 1)
    if row.total != rows.SEVEN:
        return now
    price, playing = now.next_price, now.playing
    if not now.options.money:
        return replace(now, sevens=now.sevens + 1, seven=Seven(row.id, price, playing))
    payers = [seat for seat in playing if seat not in row.cards]
    paid = tuple(min(price, cents) * (seat in payers) for seat, cents in enumerate(now.cents))
    broke = tuple(s for s in payers if now.seats[s].cents < price + now.options.out_at_zero)
    moves = plan(now.coins, paid, now.present) if now.coins else None
    carded = tuple(seat for seat in playing if seat in row.cards)
    after = replace(
        now,
        seats=tuple(
            replace(s, cents=s.cents - part, paid=s.paid + part, broke=s.broke or n in broke)
            for n, (s, part) in enumerate(zip(now.seats, paid, strict=True))
        ),
        pot=now.pot + sum(paid),
        coins=follow(now.coins, moves) if now.coins and moves is not None else None,
        sevens=now.sevens + 1,
        seven=Seven(row.id, price, playing, paid, carded, broke, moves, now.coins),
    )
    return _unless_too_few(after, now, "seven")


def _win(now: Score, row: rows.Win) -> Score:
    seven = now.seven
    if row.by_pacardy and seven and seven.paid and not seven.overtaken and now.hand_is_open:
        now = _refund(replace(now, ending=None), seven.paid, seven.seats, seven.coins_before)
    now = _start(now, row)
    if row.player is not None:
        require_in(now, row.player)
    elif now.options.money:
        raise IllegalError(say("void-no-winner"))
    return _end_hand(now, row)


def _end_hand(now: Score, win: rows.Win) -> Score:
    cents = now.pot if now.options.money else None
    now = replace(now, seven=None, won=Won(now.hand, win.player, cents, win.by_pacardy, win.late))
    if win.player is not None:
        now = now.with_seat(win.player, hands_won=now.seats[win.player].hands_won + 1)
        now = _give_pot(now, (win.player,))
    return _over(now, "hand") if now.is_last_hand else _next_hand(now)


def _next_hand(now: Score) -> Score:
    seats = tuple(replace(seat, waiting=False, paid=0) for seat in now.seats)
    now = replace(now, seats=seats, hand=now.hand + 1, dealt=(), sevens=0, ending=None)
    return _unless_too_few(replace(now, dealer=now.left_of(now.dealer, now.playing)), now, "hand")


# Endings


def _over(now: Score, cause: Cause, takers: Seats = ()) -> Score:
    return replace(now, ending=Ending(cause, now.present, takers))


def _unless_too_few(now: Score, before: Score, cause: Cause) -> Score:
    """Ends the game if fewer than two are in. If nobody is, the pot goes to who had most."""
    playing = now.playing
    if len(playing) < 2:
        among = [seat for seat in before.playing if seat in now.present]
        return _over(now, cause, playing or _richest(before, among or now.present))
    if now.dealt or now.dealer in playing:
        return now
    return replace(now, dealer=now.left_of(now.dealer, playing))


def _richest(now: Score, among: Sequence[int]) -> Seats:
    """Someone who is in with nothing still beats someone who is broke."""
    seats = {seat: now.seats[seat] for seat in among}
    ranks = {number: seat.cents or -seat.broke for number, seat in seats.items()}
    return tuple(seat for seat in among if ranks[seat] == max(ranks.values()))


def _stop(now: Score, row: Stop) -> Score:
    require_not_over(now)
    if now.dealt and now.options.money:
        now = _refund(now, [seat.paid for seat in now.seats], now.dealt, now.opening_coins)
    return _over(replace(now, sevens=0, seven=None), "stopped")


def _declared(now: Score, row: Declared) -> Score:
    for seat in row.players:
        require_present(now, seat)
    ending = now.ending if now.ending and now.options.money else Ending("declared", now.present)
    return replace(now, seven=None, ending=replace(ending, declared=row.players))


# Money


def _holding(now: Score, cents: Sequence[int]) -> Score:
    """Gives each seat these cents, and the pot the rest."""
    pot = now.pot + sum(now.cents) - sum(cents)
    seats = tuple(replace(seat, cents=held) for seat, held in zip(now.seats, cents, strict=True))
    coins = now.coins and rearranged(now.coins, (*cents, pot), now.present)
    return replace(now, seats=seats, pot=pot, coins=coins)


def _give_pot(now: Score, takers: Seats) -> Score:
    """Odd cents go one each, starting left of the dealer."""
    cents, (each, odd) = list(now.cents), divmod(now.pot, len(takers))
    for place, seat in enumerate(seat for seat in now.round_from(now.dealer) if seat in takers):
        cents[seat] += each + (place < odd)
    return _holding(now, cents)


def _refund(now: Score, paid: Sequence[int], were_in: Seats, coins_then: Purses | None) -> Score:
    """Gives back what each paid, as far as the pot goes, starting left of the dealer."""
    cents, pot = list(now.cents), now.pot
    for seat in now.round_from(now.dealer):
        back = min(paid[seat], pot)
        cents[seat], pot = cents[seat] + back, pot - back
    if now.coins and coins_then and [purse.cents for purse in coins_then] == [*cents, pot]:
        now = replace(now, coins=coins_then)
    now = _holding(now, cents)
    for seat in were_in:
        now = now.with_seat(seat, broke=now.options.out_at_zero and not cents[seat])
    return now


def _count(now: Score, row: rows.Count) -> Score:
    """A count is never too late: it decides again who is broke, and so whether the game is over."""
    require_money(now)
    counted, ending = _recounted(now, row), now.ending
    if ending is None:
        return _unless_too_few(counted, now, "recount")
    if ending.declared is None and (ending.takers or ending.cause in ("seven", "recount")):
        # Once the last pot is split among broke players, their money says nothing of who is in.
        goes_on = len(counted.playing) > 1 and now.playing
        if goes_on if row.ended else counted.playing:
            return _unless_too_few(replace(counted, ending=None), now, ending.cause)
    elif ending.declared is None and ending.cause == "hand":
        return counted if row.ended or counted.is_last_hand else _next_hand(counted)
    return _recounted(paid_out(now), row) if row.ended else counted


def _recounted(now: Score, row: rows.Count) -> Score:
    """The pot makes up the difference, and then the richest of those who did not count."""
    given = zip(enumerate(now.seats), row.cents, strict=False)
    found = {n: cents for (n, seat), cents in given if cents is not None and not seat.absent}
    cents = [found.get(seat, held) for seat, held in enumerate(now.cents)]
    total = now.pot + sum(now.cents)
    for seat in sorted(now.present, key=lambda seat: -now.seats[seat].cents):
        cents[seat] -= 0 if seat in found else min(cents[seat], max(0, sum(cents) - total))
    if sum(cents) > total:
        raise IllegalError(say("count-wrong-sum", counted=sum(cents), total=total))
    after = _holding(now, cents)
    for seat, held in enumerate(cents):
        if seat in found or held != now.seats[seat].cents:
            broke = not held and (now.seats[seat].broke or now.options.out_at_zero)
            after = after.with_seat(seat, broke=broke)
    seven = now.seven and replace(now.seven, counted=(*now.seven.counted, *found))
    return replace(after, seven=seven, disputed=True)


def _coin_count(now: Score, row: rows.CoinCount) -> Score:
    require_not_over(now)
    require_present(now, row.player)
    cents = now.seats[row.player].cents
    if row.coins.cents != cents:
        counted = row.coins.cents
        raise IllegalError(say("coins-wrong-sum", player=row.player, counted=counted, cents=cents))
    if now.coins is None:
        raise IllegalError(say("coins-not-followed"))
    if (coins := exchanged(now.coins, row.player, row.coins, now.present)) is None:
        raise IllegalError(say("coins-impossible"))
    return replace(now, coins=coins)


def _way(now: Score, row: rows.Way) -> Score:
    require_not_over(now)
    require_money(now)
    return replace(now, options=replace(now.options, money=row.money, bank=row.bank), coins=None)


# Who plays, and where they sit. Whoever came brought real money, even if the game proves over.


def _name(now: Score, row: Name) -> Score:
    new = range(len(now.seats), row.player + 1)
    coins = now.coins and (*now.coins[:-1], *[NO_COINS] * len(new), now.coins[-1])
    seats = now.seats + (Seat(absent=True),) * len(new)
    return replace(now, seats=seats, order=(*now.order, *new), coins=coins)


def _seated(now: Score, player: int, seat: Seat) -> Score:
    """Seats someone afresh, with the coins that they bring."""
    coins = now.coins
    purses = coins and (*coins[:player], stake_in_coins(seat.cents), *coins[player + 1 :])
    return replace(now, seats=(*now.seats[:player], seat, *now.seats[player + 1 :]), coins=purses)


def _absent(now: Score, row: rows.Absent) -> Score:
    require_present(now, row.player)
    if len(now.present) <= 2:
        raise IllegalError(say("void-too-few"))
    return _unless_too_few(_seated(now, row.player, Seat(absent=True)), now, "left")


def _join(now: Score, row: rows.Join) -> Score:
    _require_seat(now, row.player)
    order = [seat for seat in now.order if seat != row.player]
    order.insert(order.index(row.after) + 1 if row.after in order else len(order), row.player)
    cents = (row.cents or now.options.stake) * now.options.money
    seat = Seat(cents, brought=cents, waiting=now.phase != "dealing")
    return _seated(replace(now, order=tuple(order)), row.player, seat)


def _leave(now: Score, row: rows.Leave) -> Score:
    require_present(now, row.player)
    gone = now.with_seat(row.player, left=True, waiting=False)
    if now.ending and now.ending.declared is not None:
        return gone  # It can't change who won.
    require_not_over(now)
    waiting = any(seat.waiting and not seat.broke for seat in gone.seats)
    if len(gone.playing) == 1 and waiting:
        return _end_hand(gone, rows.Win(gone.playing[0]))
    gone = _unless_too_few(gone, now, "left")
    return replace(gone, seven=None) if gone.ending else gone


def _rejoin(now: Score, row: rows.Rejoin) -> Score:
    _require_seat(now, row.player)
    if not now.seats[row.player].left:
        raise IllegalError(say("void-not-gone", player=row.player))
    return now.with_seat(row.player, left=False, waiting=now.phase != "dealing")


def _broke(now: Score, row: rows.Broke) -> Score:
    require_not_over(now)
    require_no_money(now)
    require_present(now, row.player)
    out = now.with_seat(row.player, broke=True)
    if not now.dealt and now.options.hands is None:
        return _over(out, "broke")  # The hand that broke them was the last.
    return _unless_too_few(out, now, "broke")


def _order(now: Score, row: rows.Order) -> Score:
    require_not_over(now)
    seats = (seat for seat in (*row.order, *now.order) if seat in now.order)
    return replace(now, order=tuple(dict.fromkeys(seats)))


def _dealer(now: Score, row: rows.Dealer) -> Score:
    require_not_over(now)
    require_in(now, row.player)
    return replace(now, dealer=row.player)


# What makes a row void


def require_not_over(now: Score) -> None:
    if now.ending:
        raise IllegalError(say("void-game-over"))


def require_money(now: Score) -> None:
    if not now.options.money:
        raise IllegalError(say("void-tally-only"))


def require_no_money(now: Score) -> None:
    if now.options.money:
        raise IllegalError(say("void-money-kept"))


def _require_seat(now: Score, seat: int) -> None:
    if seat >= len(now.seats):
        raise IllegalError(say("void-absent", player=seat))


def require_present(now: Score, seat: int) -> None:
    if seat >= len(now.seats) or now.seats[seat].absent:
        raise IllegalError(say("void-absent", player=seat))
    if now.seats[seat].left:
        raise IllegalError(say("void-gone", player=seat))


def require_in(now: Score, seat: int) -> None:
    require_present(now, seat)
    if now.seats[seat].broke:
        raise IllegalError(say("void-broke", player=seat))
    if now.seats[seat].waiting:
        raise IllegalError(say("void-waiting", player=seat))


_RULES: dict[type[Row], Callable[[Score, Any], Score]] = {
    rows.Start: _start,
    rows.Question: _question,
    rows.Roll: _roll,
    rows.Win: _win,
    Stop: _stop,
    Declared: _declared,
    rows.Count: _count,
    rows.CoinCount: _coin_count,
    rows.Way: _way,
    Name: _name,
    rows.Absent: _absent,
    rows.Join: _join,
    rows.Leave: _leave,
    rows.Rejoin: _rejoin,
    rows.Broke: _broke,
    rows.Order: _order,
    rows.Dealer: _dealer,
}
