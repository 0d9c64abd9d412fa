"""Sums a game of Pacardy up, for its last screen and for the history."""

from collections import Counter

from msgspec.structs import asdict

from companion.games.pacardy.events import (
    Arrival,
    Recount,
    Return,
    Roll,
    Start,
    Stop,
    Win,
    is_seven,
)
from companion.games.pacardy.state import Pacardy
from companion.games.rules import Json
from companion.games.same_throw import SENSORS

_POINTS = {
    Roll: "7",
    Win: "hand won",
    Recount: "recount",
    Stop: "stopped",
    Arrival: "joined",
    Return: "came back",
}


def describe_roll(roll: Roll) -> Json:
    faces = {"dice": roll.dice, "total": roll.total, "read_as": roll.read_as}
    return {"roll_id": roll.id, **faces, "source": roll.source}


def record(game: Pacardy) -> Json:
    return asdict(game.record)


def _hands(game: Pacardy) -> list[list[Roll]]:
    """Returns the rolls that count, for each hand that does."""
    hands: list[list[Roll]] = []
    for entry in game.entries:
        if entry.void:
            continue
        if isinstance(entry.event, Start):
            hands.append([])
        elif isinstance(entry.event, Roll):
            hands[-1].append(entry.event)
    return hands


def rolls(game: Pacardy) -> list[Json]:
    hands = enumerate(_hands(game), 1)
    return [{**describe_roll(roll), "hand": number} for number, hand in hands for roll in hand]


def recap(game: Pacardy) -> Json:
    """Returns the game's records, such as its biggest pot. The earliest wins a tie."""
    states = (entry.after for entry in game.entries if isinstance(entry.event, Win))
    wins = [state.won for state in states if state and state.won]
    pots = [won for won in (*wins, game.now.last_pot) if won and won.cents and game.options.money]
    biggest = max(pots, key=lambda won: won.cents, default=None)
    sevens = [sum(map(is_seven, hand)) for hand in _hands(game)]
    most = max(sevens, default=0)
    return {
        "hands": len(wins) + (game.now.ended_by == "seven"),
        "biggest_pot": biggest and asdict(biggest),
        "most_sevens": {"hand": sevens.index(most) + 1, "count": most} if most else None,
    }


def charts(game: Pacardy) -> Json:
    """Returns everyone's money after each event that moved some, and each total's count.

    A latecomer has None until they come.
    """
    points, now = [(1, "start", game.first)], game.first
    for entry in game.entries:
        if entry.after and entry.after.seats != now.seats:
            points.append((now.hand, _POINTS.get(type(entry.event), "left"), entry.after))
        now = entry.after or now
    hands, absent = _hands(game), [None] * len(game.names)
    watched = [hand for hand in hands if hand and all(roll.source in SENSORS for roll in hand)]
    return {
        "money": [
            {
                "hand": hand,
                "what": what,
                "cents": (*then.cents, *absent)[: len(absent)],
                "pot": then.pot,
            }
            for hand, what, then in (points if game.options.money else [])
        ],
        "totals": _totals(hands),
        "sensor": {"hands": len(watched), "totals": _totals(watched)},
    }


def _totals(hands: list[list[Roll]]) -> dict[str, int]:
    counts = Counter(roll.total for hand in hands for roll in hand)
    return {str(total): counts[total] for total in range(2, 13)}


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


def came_late(game: Pacardy) -> list[int]:
    return list(range(len(game.first.seats), len(game.names)))
