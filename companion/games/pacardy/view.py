"""A game of Pacardy as the screens and the history get it."""

from itertools import islice

from msgspec.structs import asdict

from companion.games.pacardy import trail
from companion.games.pacardy.coins import POT, WORTH, Coins
from companion.games.pacardy.state import (
    CARDS,
    SEVEN,
    Pacardy,
    Question,
    Recount,
    Roll,
    Seven,
    Standing,
    Start,
    Stop,
    Win,
)
from companion.games.rules import Json, Signals

_RECENT_ROLLS = 12
_LULL_ASKED_FOR = 30  # rolls; a table that has played on for that long has given its answer


def deal(players: int) -> Json:
    each, aside = divmod(CARDS, max(players, 1))
    return {"each": each, "aside": aside}


def _roll(roll: Roll) -> Json:
    return {"roll_id": roll.id, "dice": roll.dice, "total": roll.total, "source": roll.source}


def _money(game: Pacardy, holder: int) -> Json:
    now = game.now
    cents = now.pot if holder == POT else now.seats[holder].cents
    coins = now.coins[holder]._asdict() if now.coins else None
    return {"cents": cents if game.options.money else None, "coins": coins}


def _seven(seven: Seven, *, with_plan: bool) -> Json:
    def holder(number: int) -> int | str:
        return "pot" if number == POT else number

    moves = None
    if with_plan and seven.moves is not None:
        moves = [
            {"from": holder(giver), "to": holder(taker), "coins": coins._asdict()}
            for giver, taker, coins in seven.moves
        ]
    worths = zip(Coins._fields, WORTH, strict=True)
    change = {coin: worth - seven.price for coin, worth in worths if worth > seven.price}
    return {**asdict(seven), "moves": moves, "change": change}


def _hand_sevens(game: Pacardy) -> list[Json]:
    standings = (game.trail[place].after for place in game.marks.sevens if game.options.money)
    return [
        {name: getattr(now.seven, name) for name in ("roll_id", "price", "seats", "pacardy")}
        for now in standings
        if now
    ]


def view(game: Pacardy) -> Json:
    now, money = game.now, game.options.money
    in_hand = (e for _, e in trail.backwards(game, game.marks.hand) if isinstance(e, Roll))
    latest = list(islice(in_hand, _LULL_ASKED_FOR))
    last = next((e for _, e in trail.backwards(game) if isinstance(e, Roll)), None)
    lull = now.mendable and any(roll.id == game.lull for roll in latest)
    return {
        "options": game.options,
        "phase": now.phase,
        "hand": now.hand,
        "dealer": now.dealer,
        "starter": (now.opening or now).left_of(now.dealer),
        "deal": deal(len((now.opening or now).playing)),
        "last_hand": _is_last_hand(game, now),
        "rolls": game.marks.rolls,
        "last_roll": last and _roll(last),
        "recent": [_roll(roll) for roll in reversed(latest[:_RECENT_ROLLS])],
        "uncounted": [_roll(roll) for roll in game.uncounted if now.phase == "dealing"],
        "lull": {"after_roll_id": game.lull} if lull else None,
        "sevens": now.sevens,
        "next_price": now.next_price,
        "pot": _money(game, POT) if money else None,
        "players": [
            {
                "name": name,
                **_money(game, number),
                "out": seat.out,
                "left": seat.left,
                "hands_won": seat.hands_won,
            }
            for number, (name, seat) in enumerate(zip(game.names, now.seats, strict=True))
        ],
        "seven": now.seven and _seven(now.seven, with_plan=now.coins is not None),
        "hand_sevens": _hand_sevens(game),
        "mendable": now.mendable,
        "won": now.won and {**asdict(now.won), "cents": now.won.cents if money else None},
        "ended_by": now.ended_by,
        "winners": now.winners,
    }


def _is_last_hand(game: Pacardy, now: Standing) -> bool:
    hands = game.options.hands
    return any(seat.broke for seat in now.seats) if hands is None else now.hand == hands


def questions(game: Pacardy) -> list[Json]:
    asked = (game.trail[place].event for place in game.marks.questions)
    return [asdict(q) for q in asked if isinstance(q, Question) and game.now.phase == "playing"]


def signals(game: Pacardy) -> Signals:
    """A long press moves on to the next hand, unless a pot needs a winner's name first."""
    now, hold = game.now, list[Json]()
    if now.phase == "playing" and not game.options.money:
        hold += ({"type": "answer", "question": q["id"], "dismiss": True} for q in questions(game))
        hold.append({"type": "win_hand"})
    if now.phase == "dealing" or (hold and not _is_last_hand(game, now)):
        hold.append({"type": "start_hand"})
    return Signals(
        rolling=now.phase == "playing",
        tally=0 if now.phase == "over" else now.sevens,
        rolls=game.marks.rolls,
        press={"type": "roll", "total": SEVEN},
        hold=None if now.phase == "over" else tuple(hold),
    )


def rolls(game: Pacardy) -> list[Json]:
    listed, hand = [], 0
    for entry in game.trail:
        hand += isinstance(entry.event, Start)
        if isinstance(entry.event, Roll):
            listed.append({**_roll(entry.event), "hand": hand})
    return listed


def story(game: Pacardy) -> Json:
    """Everyone's money after each event that moved some, and how often each total came up."""
    names = {Roll: "7", Win: "hand won", Recount: "recount", Stop: "stopped"}
    points, now = [(1, "start", game.first)], game.first
    for entry in game.trail:
        if entry.after and entry.after.seats != now.seats:
            points.append((now.hand, names.get(type(entry.event), "left"), entry.after))
        now = entry.after or now
    totals = [roll["total"] for roll in rolls(game)]
    return {
        "money": [
            {"hand": hand, "what": what, "cents": [s.cents for s in then.seats], "pot": then.pot}
            for hand, what, then in (points if game.options.money else [])
        ],
        "totals": {str(total): totals.count(total) for total in range(2, 13)},
    }


def settle(before: Pacardy, after: Pacardy) -> str | None:
    parts = []
    for name, old, new in zip(after.names, before.now.seats, after.now.seats, strict=True):
        if gain := new.cents - old.cents:
            parts.append(f"{name} takes {gain}¢ back" if gain > 0 else f"{name} adds {-gain}¢")
    return "; ".join(parts) + "." if parts else None


def scores(game: Pacardy) -> list[str]:
    if game.options.money:
        return [f"{seat.cents}¢" for seat in game.now.seats]
    return [f"{s.hands_won} hand{'' if s.hands_won == 1 else 's'}" for s in game.now.seats]


def points(game: Pacardy) -> list[int | None]:
    return [seat.cents if game.options.money else seat.hands_won for seat in game.now.seats]


def unit(game: Pacardy) -> str:
    return "cents" if game.options.money else "hands"


def went_home(game: Pacardy) -> list[int]:
    return [number for number, seat in enumerate(game.now.seats) if seat.left]
