"""How a game of Pacardy stands after some rows. None of this is stored."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.games.pacardy.coins import Purses
from companion.games.pacardy.payments import Move
from companion.games.pacardy.rows import PacardyOptions

TOP_PRICE = 7

Seats = tuple[int, ...]
Cause = Literal["seven", "hand", "stopped", "left", "recount", "broke", "declared"]


def price_of_seven(nth: int) -> int:
    """Returns what the nth 7 of a hand costs each player, in cents."""
    return min(nth, TOP_PRICE)


class Seat(Struct, frozen=True):
    cents: int = 0
    brought: int = 0
    """The stake that they came with, which says what kinds of coins the game has."""
    broke: bool = False
    left: bool = False
    waiting: bool = False
    """They came during a hand, and are dealt in at the next."""
    absent: bool = False
    """They never played, or have not come yet."""
    hands_won: int = 0
    paid: int = 0
    """What this hand's 7s have cost them, which a stop gives back."""

    @property
    def out(self) -> bool:
        return self.broke or self.left or self.waiting or self.absent


class Seven(Struct, frozen=True):
    """The hand's latest 7, which is open for Pacardy cards."""

    roll_id: int
    price: int
    seats: Seats
    """Those who were in just before it."""
    paid: tuple[int, ...] | None = None
    pacardy: Seats = ()
    broke: Seats = ()
    moves: tuple[Move, ...] | None = None
    coins_before: Purses | None = None
    counted: Seats = ()
    """These seats have counted their money since."""
    overtaken: bool = False
    """A void 7 has followed, so a win on a card is about that one."""


class Won(Struct, frozen=True):
    hand: int
    player: int | None
    cents: int | None
    by_pacardy: bool = False
    late: bool = False


class Ending(Struct, frozen=True):
    cause: Cause
    present: Seats
    """Only they can win."""
    takers: Seats = ()
    """Who gets the last pot. It stays in the middle, so that a late card takes nothing back."""
    declared: Seats | None = None


class Score(Struct, frozen=True, kw_only=True):
    options: PacardyOptions
    seats: tuple[Seat, ...]
    order: Seats
    dealer: int
    coins: Purses | None
    pot: int = 0
    hand: int = 1
    dealt: Seats = ()
    """Who was dealt this hand. It is empty until the hand starts."""
    opening_coins: Purses | None = None
    sevens: int = 0
    seven: Seven | None = None
    won: Won | None = None
    ending: Ending | None = None
    rolls: int = 0
    questions: tuple[int, ...] = ()
    disputed: bool = False
    """A count has disagreed with the screen."""

    @property
    def phase(self) -> str:
        return "over" if self.ending else "playing" if self.dealt else "dealing"

    @property
    def playing(self) -> Seats:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.out)

    @property
    def present(self) -> Seats:
        return tuple(n for n, seat in enumerate(self.seats) if not (seat.left or seat.absent))

    @property
    def cents(self) -> tuple[int, ...]:
        return tuple(seat.cents for seat in self.seats)

    @property
    def next_price(self) -> int:
        return price_of_seven(self.sevens + 1)

    @property
    def is_last_hand(self) -> bool:
        hands = self.options.hands
        return any(seat.broke for seat in self.seats) if hands is None else self.hand >= hands

    @property
    def hand_is_open(self) -> bool:
        """A hand is in play, or would be if a card or a count took back the game's end."""
        if self.ending and self.ending.declared is None:
            return bool(self.dealt) and self.ending.cause in ("seven", "recount")
        return self.phase == "playing"

    def round_from(self, seat: int) -> Seats:
        """Returns every seat in the order of play, starting to the left of this one."""
        start = self.order.index(seat) + 1
        return self.order[start:] + self.order[:start]

    def left_of(self, seat: int, among: Seats) -> int:
        return next((other for other in self.round_from(seat) if other in among), seat)

    def with_seat(self, number: int, **changes: Any) -> "Score":
        seat = replace(self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
