"""Lays a game out as the pad that the pencil kept: hand by hand, with a row for each event."""

from collections.abc import Container

from msgspec.structs import asdict

from companion.games.pacardy import account
from companion.games.pacardy.events import (
    Arrival,
    Broke,
    Declared,
    Departure,
    Question,
    Recount,
    Return,
    Roll,
    Start,
    Stop,
    Win,
    is_seven,
)
from companion.games.pacardy.state import Entry, GameState, Pacardy
from companion.games.pacardy.summary import describe_roll
from companion.games.rules import Json


def sheet(game: Pacardy, pictured: Container[int]) -> Json:
    money, now = game.options.money, game.first
    before: list[Json] = []
    hands: list[Json] = []
    rows = before
    for entry in game.entries:
        event, then, now = entry.event, now, entry.after or now
        if isinstance(event, Start):
            rows = []
            number = len(hands) + 1
            hands.append(
                {"hand": number, "void": entry.void, "rows": rows, "win": None, "after": []}
            )
        elif isinstance(event, Win):
            cents = now.won.cents if now.won and money and not entry.void else None
            win = {"player": event.seat, "cents": cents, "by_pacardy": event.by_pacardy}
            hands[-1]["win"], rows = {**win, "void": entry.void}, hands[-1]["after"]
        elif row := _row(entry, then, money=money):
            picture = {"picture": event.id in pictured} if isinstance(event, Roll) else {}
            rows.append({**row, **picture, "void": entry.void})
        if hands and (isinstance(event, Win) or hands[-1]["win"] is None):
            pot = hands[-1]["win"]["cents"] if hands[-1]["win"] else now.pot
            hands[-1] |= {"pot": pot if money else None, "cents": now.cents if money else None}
    last_pot = game.now.last_pot
    return {
        "money": money,
        "phase": game.now.phase,
        "winners": game.now.winners,
        "last_pot": asdict(last_pot) if last_pot and not account.could_save(game) else None,
        "before": before,
        "hands": hands,
    }


def _row(entry: Entry, then: GameState, *, money: bool) -> Json | None:
    event, now = entry.event, entry.after or then
    if isinstance(event, Roll):
        seven = _seven(event, entry.after, now, money=money) if is_seven(event) else None
        return {"kind": "roll", **describe_roll(event), "seven": seven}
    row: Json | None = None
    match event:
        case Question():
            row = {"kind": "question", "id": event.id}
        case Recount() if money:
            row = {"kind": "count", "cents": event.cents}
        case Departure(seat=seat):
            row = {"kind": "leave", "player": seat, "cents": now.cents[seat] if money else None}
            row["left_behind"] = then.cents[seat] - now.cents[seat]
        case Arrival(cents=cents):
            row = {"kind": "join", "player": len(now.seats) - 1, "cents": cents if money else None}
        case Return(seat=seat) | Broke(seat=seat):
            row = {"kind": event.__struct_config__.tag, "player": seat}
        case Declared(seats=seats):
            row = {"kind": "declared", "player": seats[0], "level": seats[1:]}
        case Stop():
            row = {"kind": "stop"}
    return row


def _seven(roll: Roll, after: GameState | None, now: GameState, *, money: bool) -> Json:
    """Describes a 7. A void one has no price, and anyone who was present may have a card on it."""
    seven = after and after.seven
    return {
        "price": seven and seven.price,
        "seats": seven.seats if seven else now.present,
        "pacardy": roll.cards,
        "paid": seven.paid if seven and money else None,
        "broke": seven.broke if seven else (),
        "cancelled": bool(seven and money and seven.paid is None),
    }
