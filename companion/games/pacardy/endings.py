"""Says when a game ends and who wins it, for every event that can bring that about."""

from typing import Any

from msgspec.structs import replace

from companion.errors import IllegalError
from companion.games.pacardy.coins import POT, share_out
from companion.games.pacardy.state import Ending, GameState, Pacardy, Won


def with_seat(now: GameState, number: int, **changes: Any) -> GameState:
    seats = list(now.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(now, seats=tuple(seats))


def require_present(game: Pacardy, now: GameState, seat: int) -> None:
    if seat >= len(now.seats):
        raise IllegalError(f"{game.names[seat]} had not come yet.")
    if now.seats[seat].left:
        raise IllegalError(f"{game.names[seat]} has gone home.")


def require_in(game: Pacardy, now: GameState, seat: int) -> None:
    require_present(game, now, seat)
    if now.seats[seat].broke:
        raise IllegalError(f"{game.names[seat]} is broke.")
    if now.seats[seat].waiting:
        raise IllegalError(f"{game.names[seat]} is not dealt in until the next hand.")


def require_not_over(now: GameState) -> None:
    if now.phase == "over":
        raise IllegalError("The game is over.")


def require_hand(now: GameState) -> None:
    require_not_over(now)
    if now.phase == "dealing":
        raise IllegalError("The hand has not started.")


def is_last_hand(game: Pacardy, now: GameState) -> bool:
    hands = game.options.hands
    return any(seat.broke for seat in now.seats) if hands is None else now.hand >= hands


def unless_too_few(game: Pacardy, now: GameState, before: GameState, cause: Ending) -> GameState:
    """Ends the game if fewer than two players are in. If nobody is, the last leaders win."""
    if len(now.playing) > 1:
        return now if now.phase == "playing" else replace(now, dealer=now.left_of(now.dealer - 1))
    winners = now.playing or leaders(game, before, now.present)
    taker = winners[0] if len(winners) == 1 else None
    last_pot = Won(now.hand, taker, now.pot, by_pacardy=False) if now.pot else None
    return over(replace(pay_out(now, winners), last_pot=last_pot), winners, cause)


def leaders(game: Pacardy, now: GameState, among: list[int]) -> list[int]:
    """Returns those who have the most. Nobody who is out comes before someone who is in."""
    scores = [(not s.out, s.cents if game.options.money else s.hands_won) for s in now.seats]
    best = max(scores[seat] for seat in among)
    return [seat for seat in among if scores[seat] == best]


def pay_out(now: GameState, takers: list[int]) -> GameState:
    """Splits the pot. Odd cents go one each, starting left of the dealer."""
    seats, (each, odd) = list(now.seats), divmod(now.pot, len(takers))
    for place, seat in enumerate(sorted(takers, key=lambda s: (s - now.dealer - 1) % len(seats))):
        seats[seat] = replace(seats[seat], cents=seats[seat].cents + each + (place < odd))
    cents = {seat: seats[seat].cents for seat in takers}
    coins = now.coins and share_out(now.coins, {**cents, POT: 0})
    return replace(now, seats=tuple(seats), pot=0, coins=coins)


def over(now: GameState, winners: list[int], cause: Ending | None) -> GameState:
    hand = max(1, now.hand - 1) if now.phase == "dealing" else now.hand
    return replace(now, phase="over", hand=hand, winners=tuple(winners), ended_by=cause)


def richest_wins(game: Pacardy, now: GameState, cause: Ending | None) -> GameState:
    return over(now, leaders(game, now, now.present), cause)
