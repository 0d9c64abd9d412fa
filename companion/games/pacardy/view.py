"""Describes a game of Pacardy as the screens and the devices get it."""

from collections.abc import Sequence

from msgspec.structs import asdict

from companion.games.pacardy import account, replay
from companion.games.pacardy.coins import NO_COINS, POT, WORTH, Coins, pooled
from companion.games.pacardy.endings import is_last_hand
from companion.games.pacardy.events import SEVEN, Question, Recount, Roll, ThrowEvent, Win, is_seven
from companion.games.pacardy.observations import open_questions, sensors_start
from companion.games.pacardy.payments import Move, can_give, through_pot
from companion.games.pacardy.state import CARDS, TOP_PRICE, Pacardy, Seat, Seven, Won
from companion.games.pacardy.summary import describe_roll, recap
from companion.games.rules import Json, Signals

_RECENT_ROLLS = 12
_EARLY_ROLLS = 20  # A child who fiddles with the dice may get this far before anyone looks up.
_LULL_ASKED_FOR = 15  # A table that has played on for this many rolls has given its answer.
_NEARLY_BROKE = 3  # A player is nearly broke if they could not stay in through this many 7s.


def deal(players: int) -> Json:
    each, aside = divmod(CARDS, max(players, 1))
    return {"each": each, "aside": aside}


def view(game: Pacardy) -> Json:
    now, money = game.now, game.options.money
    latest = replay.rolls_of_hand(game, _EARLY_ROLLS + 1)
    last = _roll_before(game, len(game.entries))
    pauses = (roll for roll in latest[:_LULL_ASKED_FOR] if roll.id == game.lull and now.mendable)
    lull = next(pauses, None)
    uncounted = game.uncounted if now.phase == "dealing" else ()
    return {
        "options": game.options,
        "phase": now.phase,
        "hand": now.hand,
        "dealer": now.dealer,
        "starter": (now.opening or now).left_of(now.dealer),
        "deal": deal(len((now.opening or now).playing)),
        "last_hand": is_last_hand(game, now),
        "rolls": game.marks.rolls,
        "last_roll": last and describe_roll(last),
        "recent": [describe_roll(roll) for roll in reversed(latest[:_RECENT_ROLLS])],
        "uncounted": [describe_roll(throw) for throw in uncounted if isinstance(throw, Roll)],
        "uncounted_doubts": sum(isinstance(throw, Question) for throw in uncounted),
        "unlisted_sevens": game.unlisted_sevens if uncounted else 0,
        "lull": lull and {"after_roll_id": lull.id},
        "lull_ask_card": _could_have_covered(game, lull) if lull else (),
        "early": _is_early(game, latest),
        "held": game.held,
        "sevens": now.sevens,
        "next_price": now.next_price,
        "pot": _money(game, POT) if money else None,
        "players": [
            {
                "name": name,
                **_money(game, number),
                "out": seat.out,
                "left": seat.left,
                "broke": seat.broke,
                "waiting": seat.waiting,
                "hands_won": seat.hands_won,
                "nearly_broke": _is_nearly_broke(game, seat),
            }
            for number, (name, seat) in enumerate(zip(game.names, now.seats, strict=True))
        ],
        "seven": now.seven and _seven(game, now.seven),
        "could_save": account.could_save(game),
        "hand_sevens": _hand_sevens(game),
        "owed": _owed(game),
        "should_hold": _should_hold(game),
        "mendable": now.mendable,
        "won": now.won and _won(game, now.won),
        "win_mendable": now.won is not None and now.ended_by in (None, "hand", "seven"),
        "ended_by": now.ended_by,
        "winners": now.winners,
        "declared": now.winners[0] if now.ended_by == "declared" else None,
        "recap": recap(game) if now.phase == "over" else None,
    }


def _roll_before(game: Pacardy, end: int, start: int = 0) -> Roll | None:
    return next((e for _, e in replay.backwards(game, start, end) if isinstance(e, Roll)), None)


def _money(game: Pacardy, holder: int) -> Json:
    if not game.options.money:
        return {"cents": None, "coins": None}
    coins = game.now.coins if game.options.coins else None
    return {"cents": game.now.cents_of(holder), "coins": coins and coins[holder]._asdict()}


def _could_have_covered(game: Pacardy, roll: Roll) -> tuple[int, ...]:
    place = replay.place_of(game, Roll, roll.id)
    then = game.entries[place].after if place is not None and game.options.money else None
    return then.seven.seats if then and then.seven else ()


def _is_early(game: Pacardy, latest: list[Roll]) -> bool:
    """Says whether the hand may be idle rolls: nobody started it, played a card or counted."""
    start = replay.start_of_hand(game)
    if not (start and start.implied and game.now.mendable) or len(latest) > _EARLY_ROLLS:
        return False
    events = (entry.event for entry in game.entries[game.marks.hand :])
    real = any(isinstance(event, Win | Recount) for event in events)
    return not real and not any(roll.cards for roll in latest)


def _is_nearly_broke(game: Pacardy, seat: Seat) -> bool:
    if not game.options.money or seat.out or game.now.phase == "over":
        return False
    prices = (min(game.now.next_price + later, TOP_PRICE) for later in range(_NEARLY_BROKE))
    return seat.cents < sum(prices) + game.options.out_at_zero


def _moves(moves: Sequence[Move]) -> list[Json]:
    def holder(number: int) -> int | str:
        return "pot" if number == POT else number

    return [
        {"from": holder(giver), "to": holder(taker), "coins": coins._asdict()}
        for giver, taker, coins in moves
    ]


def _share(moves: Sequence[Move], seat: int) -> Json | None:
    """Returns a seat's own part of some moves, or None if it has none."""
    own = [move for move in moves if seat in (move.giver, move.taker)]
    if not own:
        return None
    return {
        "give": pooled([NO_COINS, *(move.coins for move in own if move.taker == POT)])._asdict(),
        "take": pooled([NO_COINS, *(move.coins for move in own if move.giver == POT)])._asdict(),
        "swap": any(POT not in (move.giver, move.taker) for move in own),
    }


def _plan(game: Pacardy, moves: Sequence[Move] | None) -> Json:
    if moves is None:
        return {"moves": None, "shares": None}
    shares = [_share(moves, seat) for seat in range(len(game.names))]
    return {"moves": _moves(moves), "shares": shares}


def _seven(game: Pacardy, seven: Seven) -> Json:
    money = game.options.money
    before, moves = replay.state_before(game, game.marks.sevens[-1]).coins, seven.moves
    if not (game.options.coins and game.now.coins):
        before, moves = None, None
    worths = zip(Coins._fields, WORTH, strict=True)
    change = {coin: worth - seven.price for coin, worth in worths if worth > seven.price}
    pot = before[POT] if before else NO_COINS
    return {
        **asdict(seven),
        "paid": account.plus(seven.paid, [0] * len(game.names)) if money and seven.paid else None,
        **_plan(game, moves),
        "change": change,
        "pot_change": {coin: cents for coin, cents in change.items() if can_give(pot, cents)},
    }


def _hand_sevens(game: Pacardy) -> list[Json]:
    states = (game.entries[place].after for place in game.marks.sevens if game.options.money)
    return [
        {name: getattr(now.seven, name) for name in ("roll_id", "price", "seats", "pacardy")}
        for now in states
        if now
    ]


def _owed(game: Pacardy) -> Json | None:
    if (cents := account.owed(game)) is None:
        return None
    held, right = account.told(game).coins, account.should_hold(game).coins
    if game.account:
        held, right = game.account.coins, game.now.coins
    moves = through_pot(held, right) if held and right else None
    return {"cents": cents, **_plan(game, moves), "first": False, "pots": account.told(game).pots}


def _should_hold(game: Pacardy) -> Json | None:
    if not game.options.money:
        return None
    cents = account.should_hold(game).cents
    return {"players": cents, "pot": game.now.pot + sum(game.now.cents) - sum(cents)}


def _won(game: Pacardy, won: Won) -> Json:
    after_seven, found = False, replay.last_win(game)
    if game.options.money and found:
        seven = replay.state_before(game, found[0]).seven
        after_seven = bool(seven) and is_seven(_roll_before(game, found[0]))
    cents = won.cents if game.options.money else None
    late = bool(found and found[1].late)
    return {**asdict(won), "cents": cents, "after_seven": after_seven, "late": late}


def questions(game: Pacardy) -> list[Json]:
    listed = []
    for place, question in open_questions(game):
        after = _roll_before(game, place, game.marks.hand if place >= game.marks.hand else 0)
        names = ("id", "guess", "reason", "source", "again", "skipped")
        listed.append(
            {
                **{name: getattr(question, name) for name in names},
                "throws_ago": sum(
                    isinstance(e.event, ThrowEvent) for e in game.entries[place + 1 :]
                ),
                "after": after and describe_roll(after),
            }
        )
    return listed


def due(game: Pacardy) -> int | None:
    return game.due


def signals(game: Pacardy) -> Signals:
    """Sets the panel's lamps and buttons.

    A long press moves on to the next hand, unless a pot needs a winner's name first.
    """
    now, hold = game.now, list[Json]()
    if now.phase == "playing" and not game.options.money:
        hold += [{"type": "dismiss_questions"}] if game.marks.questions else []
        hold.append({"type": "win_hand"})
    if now.phase == "dealing" or (hold and not is_last_hand(game, now)):
        hold.append({"type": "start_hand"})
    return Signals(
        rolling=now.phase == "playing" or sensors_start(game),
        tally=0 if now.phase == "over" else now.sevens,
        rolls=game.marks.rolls,
        press={"type": "roll", "total": SEVEN, "guard": True},
        hold=None if now.phase == "over" else tuple(hold),
    )


def describe_mend(before: Pacardy, after: Pacardy) -> str | None:
    """Says what one mend does to everyone's money."""
    if not (before.options.coins and after.options.coins):
        return None
    parts = []
    held = (account.should_hold(game).cents for game in (before, after))
    for name, old, new in zip(after.names, *held, strict=False):
        if gain := new - old:
            parts.append(f"{name} takes {gain}¢ back" if gain > 0 else f"{name} adds {-gain}¢")
    return "; ".join(parts) + "." if parts else None
