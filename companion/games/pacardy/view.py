"""Describes a game of Pacardy for the screens."""

from functools import lru_cache
from itertools import islice, takewhile
from math import ceil, inf

from msgspec.structs import asdict, replace

from companion.games.forms import FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.pacardy import throws
from companion.games.pacardy.coins import (
    NO_COINS,
    POT,
    WORTH,
    Coins,
    fewest_coins,
    pooled,
    stake_in_coins,
)
from companion.games.pacardy.payments import Move, can_give
from companion.games.pacardy.rows import Count, Roll, Start, Throw
from companion.games.pacardy.score import paid_out, ranking, winners
from companion.games.pacardy.shown import (
    Pacardy,
    Shown,
    could_save,
    newest_seven,
    should_hold,
    shown,
)
from companion.games.pacardy.standing import Score, Seat, Seven, price_of_seven
from companion.games.pacardy.summary import describe_roll, recap
from companion.games.reports import SENSORS
from companion.games.rows import Json, Row
from companion.games.rules import Context

CARDS = 56
FRESH_SECONDS = 8.0
"""A 7 fills the screen for this long."""
PAYING_SECONDS, WATCHED_PAYING_SECONDS = 20.0, 90.0
"""People pay until they throw again. With no sensor to see that, it is taken to be sooner."""
_RECENT_ROLLS = 12
_EARLY_ROLLS = 20  # A child who fiddles with the dice may get this far before anyone looks up.
_NEARLY_BROKE = 3  # A player is nearly broke if they could not stay in through this many 7s.


def deal(players: int) -> Json:
    each, aside = divmod(CARDS, max(players, 1))
    return {"each": each, "aside": aside}


GUIDE = {"deals": {n: deal(n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}}


def view(game: Pacardy) -> Json:
    now, final = game.score, paid_out(game.score)
    dealt, ending = now.dealt or now.playing, now.ending
    hand = _rows_of_hand(game)
    rolls = [row for row in hand if isinstance(row, Roll)]
    last = _roll_before(game, len(game.lines))
    vouched = any(isinstance(row, Start | Count) for row in hand) or any(r.cards for r in rolls)
    early = now.hand_is_open and not vouched and len(hand) <= _EARLY_ROLLS
    return {
        "options": now.options,
        "phase": now.phase,
        "hand": max(1, now.hand - 1) if ending and not now.dealt else now.hand,
        "order": now.order,
        "dealer": now.dealer,
        "starter": now.left_of(now.dealer, dealt),
        "deal": deal(len(dealt)),
        "last_hand": now.is_last_hand,
        "rolls": now.rolls,
        "last_roll": last and describe_roll(last),
        "recent": [describe_roll(roll) for roll in reversed(rolls[:_RECENT_ROLLS])],
        "throws": [_throw(t, hand) for t in throws.latest(game, throws.LAST_THROWS)][::-1],
        "early": early,
        "too_soon": early and _is_too_soon_to_win(now, rolls),
        "sevens": now.sevens,
        "next_price": now.next_price,
        "pot": _money(final, POT, final.pot) if now.options.money else None,
        "players": [_player(game, final, number) for number in range(len(now.seats))],
        "seven": now.seven and _seven(now, now.seven),
        **_change_of_money(game),
        "won": now.won and replace(now.won, cents=now.won.cents if now.options.money else None),
        "ended_by": ending and ending.cause,
        "winners": winners(now),
        "ranking": ending and ranking(now),
        "declared": ending.declared[0] if ending and ending.declared else None,
        "recap": ending and recap(game),
        "rematch": _rematch(game),
    }


def _rows_of_hand(game: Pacardy) -> list[Row]:
    """Returns the last rows of the hand in play, latest first."""
    now = game.score
    lines = takewhile(lambda line: line.score.dealt and line.score.won is now.won, game.backwards())
    return [line.row for line in islice(lines, _EARLY_ROLLS + 1)]


def _is_too_soon_to_win(now: Score, rolls: list[Roll]) -> bool:
    """A roll takes one card at most, so a win this soon is likelier to mean the hand before."""
    watched = all(roll.source in SENSORS for roll in rolls)
    return bool(now.won) and watched and len(rolls) < deal(len(now.dealt))["each"]


def _roll_before(game: Pacardy, end: int) -> Roll | None:
    if not game.score_before(end).rolls:
        return None
    return next(line.row for line in game.backwards(end) if isinstance(line.row, Roll))


def _throw(throw: Throw, hand: list[Row]) -> Json:
    total, dice = (throw.total, throw.dice) if isinstance(throw, Roll) else (None, None)
    known = {"id": throw.id, "total": total, "dice": dice, "source": throw.source}
    return known | {"this_hand": bool(hand) and throw.at >= hand[-1].at}


def _money(now: Score, holder: int, cents: int) -> Json:
    coins = now.coins and now.coins[holder]._asdict()
    return {"cents": cents if now.options.money else None, "coins": coins}


def _player(game: Pacardy, now: Score, number: int) -> Json:
    seat = now.seats[number]
    return {
        "name": game.names[number],
        **_money(now, number, seat.cents),
        "out": seat.out,
        "left": seat.left,
        "broke": seat.broke,
        "waiting": seat.waiting,
        "absent": seat.absent,
        "hands_won": seat.hands_won,
        "nearly_broke": _is_nearly_broke(now, seat),
    }


def _is_nearly_broke(now: Score, seat: Seat) -> bool:
    if not now.options.money or seat.out or now.ending:
        return False
    prices = (price_of_seven(now.sevens + 1 + later) for later in range(_NEARLY_BROKE))
    return seat.cents < sum(prices) + now.options.out_at_zero


def _change_of_money(game: Pacardy) -> Json:
    now, said = game.score, shown(game)
    right, coins = should_hold(now, said), now.options.coins
    owed = [was - cents for was, cents in zip(said.was or (), right.cents, strict=False)]
    return {
        "should_hold": {"players": right.cents, "pot": right.pot} if now.options.money else None,
        "was": said.was,
        "was_cause": said.cause,
        "owed": {"cents": owed} if said.cause == "fix" and coins else None,
        "errands": _errands(right, said, owed) if owed and coins else None,
        "last_fix": said.fix and replace(said.fix, message=game.named(said.fix.message)),
        "could_save": could_save(now, said),
        "ask_count": bool(now.ending) and coins and now.disputed and not said.counted,
    }


def _errands(now: Score, said: Shown, owed: list[int]) -> list[Json | None]:
    """Returns the coins that each seat puts in and takes out for the latest change of money."""
    if now.coins and said.cause == "seven" and now.seven and now.seven.moves:
        errands = _plan(now.seven.moves, len(now.seats))["shares"]
    elif now.coins and said.coins and said.cause in ("win", "pot"):
        purses = zip(said.coins, now.coins, strict=False)
        errands = [_errand(old.beyond(new), new.beyond(old)) for old, new in purses]
    else:  # Nobody knows who had paid what a correction takes back, or with which coins.
        kinds = stake_in_coins(max(seat.brought for seat in now.seats))
        errands = [_errand(*(fewest_coins(max(0, c), kinds) for c in (n, -n))) for n in owed]
    return [errand if cents else None for errand, cents in zip(errands, owed, strict=False)]


def _errand(give: Coins, take: Coins) -> Json:
    return {"give": give._asdict(), "take": take._asdict()}


def _seven(now: Score, seven: Seven) -> Json:
    moves = seven.moves if now.coins else None
    pot = seven.coins_before[POT] if now.coins and seven.coins_before else NO_COINS
    worths = zip(Coins._fields, WORTH, strict=True)
    change = {coin: worth - seven.price for coin, worth in worths if worth > seven.price}
    return {
        "roll_id": seven.roll_id,
        "price": seven.price,
        "seats": seven.seats,
        "paid": seven.paid if now.options.money else None,
        "pacardy": seven.pacardy,
        "broke": seven.broke,
        **_plan(moves, len(now.seats)),
        "change": change,
        "pot_change": {coin: cents for coin, cents in change.items() if can_give(pot, cents)},
    }


@lru_cache(maxsize=64)  # A 7 stays open, and so is described again, through every later roll.
def _plan(moves: tuple[Move, ...] | None, seats: int) -> Json:
    if moves is None:
        return {"moves": None, "shares": None}
    return {"moves": list(map(_move, moves)), "shares": [_share(moves, s) for s in range(seats)]}


def _move(move: Move) -> Json:
    giver, taker = ("pot" if holder == POT else holder for holder in move[:2])
    return {"from": giver, "to": taker, "coins": move.coins._asdict()}


def _share(moves: tuple[Move, ...], seat: int) -> Json | None:
    """Returns a seat's own part of some moves, or None if it has none."""
    own = [move for move in moves if seat in (move.giver, move.taker)]
    if not own:
        return None
    give = pooled([NO_COINS, *(move.coins for move in own if move.taker == POT)])
    take = pooled([NO_COINS, *(move.coins for move in own if move.giver == POT)])
    return _errand(give, take) | {"swap": any(POT not in (move.giver, move.taker) for move in own)}


def _rematch(game: Pacardy) -> Json:
    now, present = game.score, game.score.present
    seats = [seat for seat in now.order if seat in present]
    dealer = seats.index(now.left_of(now.dealer, present)) if seats else 0
    players = [game.names[seat] for seat in seats]
    return {"kind": "pacardy", "players": players, "options": replace(now.options, dealer=dealer)}


def live(game: Pacardy, context: Context) -> Json:
    now, said = game.score, shown(game)
    watched = context.watched_since <= said.called
    lengths = WATCHED_PAYING_SECONDS if watched else PAYING_SECONDS, FRESH_SECONDS
    paying, fresh = (max(0, said.called + s - context.time) if said.due else 0 for s in lengths)
    newest = newest_seven(game) if now.options.money else None
    moment = {
        "paying": paying > 0,
        "fresh": fresh > 0,
        "seconds": ceil(10 * (fresh or paying)) / 10,
        "tapped_on": said.screen if paying else None,
        "ask_card": newest.seats if newest else (),
        # With no sensor, a card may be for a 7 that has been rolled, and not yet entered.
        "ask_which_seven": context.watched_since == inf and now.phase == "playing" and not paying,
    }
    return {"questions": _questions(game), "due": said.due, "moment": moment}


def _questions(game: Pacardy) -> list[Json]:
    listed = []
    for index, question in throws.open_questions(game):
        after = _roll_before(game, index) if game.score_before(index).dealt else None
        fields = asdict(question)
        listed.append(
            {
                **{name: fields[name] for name in ("id", "guess", "source", "again", "skipped")},
                "message": question.reason,
                "throws_ago": sum(line.row.is_throw for line in game.lines[index + 1 :]),
                "after": after and describe_roll(after),
            }
        )
    return listed
