"""A game of Pacardy is a list of events, each with the state that it led to.

These structs are stored as they are. Add fields with defaults; rename or drop none.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from companion.games.pacardy.coins import POT, Purses
from companion.games.pacardy.events import CompactStruct, Event, Question, Roll, ThrowEvent
from companion.games.pacardy.payments import Move
from companion.games.reports import Dice
from companion.games.rules import Game, Options, Step

TOP_PRICE = 7
CARDS = 56


class PacardyOptions(Options, frozen=True, kw_only=True):
    """These options are chosen as a game starts."""

    hands: Annotated[int, Meta(ge=1, le=99)] | None = None
    out_at_zero: bool = True
    money: bool = True
    auto_start: bool = False


class Seat(CompactStruct, frozen=True):
    """A seat holds one player's money and wins."""

    cents: int
    broke: bool = False
    left: bool = False
    hands_won: int = 0

    @property
    def out(self) -> bool:
        return self.broke or self.left


class Seven(CompactStruct, frozen=True):
    """The open 7 is the latest of the hand, with who paid what for it."""

    roll_id: int
    price: int
    seats: tuple[int, ...]
    """These seats were still in just before it."""
    paid: tuple[int, ...] | None = None
    pacardy: tuple[int, ...] = ()
    broke: tuple[int, ...] = ()
    moves: tuple[Move, ...] | None = None


class Won(CompactStruct, frozen=True):
    """A hand was won by this player, for this many cents."""

    hand: int
    player: int | None
    cents: int
    by_pacardy: bool


Ending = Literal["seven", "hand", "stopped", "left", "recount"]


class GameState(CompactStruct, frozen=True):
    """A game state holds the money, the tally and the phase after some event."""

    phase: Literal["dealing", "playing", "over"]
    hand: int
    dealer: int
    seats: tuple[Seat, ...]
    coins: Purses | None
    pot: int = 0
    sevens: int = 0
    seven: Seven | None = None
    opening: "GameState | None" = None
    """This was the state as the hand began."""
    won: Won | None = None
    winners: tuple[int, ...] = ()
    ended_by: Ending | None = None

    @property
    def playing(self) -> list[int]:
        """These seats are still in."""
        return [number for number, seat in enumerate(self.seats) if not seat.out]

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.left]

    @property
    def next_price(self) -> int:
        return min(self.sevens + 1, TOP_PRICE)

    @property
    def mendable(self) -> bool:
        """A hand is mendable while its rolls can still be changed."""
        return self.phase == "playing" or self.ended_by == "seven"

    @property
    def win_mendable(self) -> bool:
        """The last finished hand's winner can be changed while this is true."""
        return self.won is not None and self.ended_by in (None, "hand", "seven")

    def cents_of(self, holder: int) -> int:
        return self.pot if holder == POT else self.seats[holder].cents

    def left_of(self, seat: int) -> int:
        """Returns the next seat that is in."""
        return min(self.playing or [seat], key=lambda other: (other - seat - 1) % len(self.seats))


class Entry(CompactStruct, frozen=True):
    """An entry is an event and the state that it led to."""

    event: Event
    after: GameState | None = None
    """The state is None if the event changed nothing."""


class Bookmarks(CompactStruct, frozen=True):
    """Bookmarks save a search through all the events. Each is a place in their list."""

    rolls: int = 0
    """This one is not a place, but the number of rolls."""
    last_change: int | None = field(default=None, name="standing")
    """The event here is the last that changed the state."""
    hand: int = 0
    """The event here is the first after the latest start or win."""
    sevens: tuple[int, ...] = ()
    questions: tuple[int, ...] = ()


class RecentThrow(CompactStruct, frozen=True):
    """A recent throw is remembered with who has reported it, and when."""

    event: ThrowEvent
    time: float
    sources: tuple[str, ...]
    names: tuple[str, ...] = ()
    """The sensors call it by these names."""
    tapped: float | None = None

    @property
    def total(self) -> int | None:
        return self.event.total if isinstance(self.event, Roll) else None

    @property
    def dice(self) -> Dice | None:
        return self.event.dice if isinstance(self.event, Roll) else None


class Waiting(CompactStruct, frozen=True):
    """A sensor's throw waits for its hand while that hand's start is undone."""

    hand: int
    event: ThrowEvent


class Account(CompactStruct, frozen=True):
    """The account says how the money on the table differs from the game's."""

    cents: tuple[int, ...]
    """Each seat must still put this much into the pot."""
    coins: Purses | None
    """These coins are really there, or it is None if that is not known."""
    first: bool = False
    """The latest 7 can be paid, or the pot taken, only after settling.

    `coins` counts it as done, and so may have counts below zero.
    """


class Pacardy(Game, frozen=True, kw_only=True, omit_defaults=True):
    """A game of Pacardy holds its options, its events and the throws that are not yet placed."""

    options: PacardyOptions
    first: GameState
    entries: tuple[Entry, ...] = field(default=(), name="trail")
    marks: Bookmarks = Bookmarks()
    next_roll: int = 1
    next_question: int = 1
    uncounted: tuple[Roll | Question, ...] = ()
    """The sensors saw these throws during the dealing."""
    unlisted_sevens: int = 0
    """There was no room in `uncounted` for this many 7s."""
    waiting: tuple[Waiting, ...] = ()
    recent_throws: tuple[RecentThrow, ...] = field(default=(), name="heard")
    lull: int | None = None
    """After this roll, the dice lay still for as long as a shuffle takes."""
    account: Account | None = None
    due: int | None = None
    """People are to pay for this 7 just now."""
    no_card: int | None = None
    """Those whom this 7 broke have said that they hold no card."""

    @property
    def now(self) -> GameState:
        place = self.marks.last_change
        return self.first if place is None else self.entries[place].after or self.first


Call = tuple[GameState, GameState]
"""A call is a payment that people are told to make at once: the states before and after it."""


class StepWithCall(Step[Pacardy], frozen=True):
    """A step of this kind also says which part of a mend people pay at once."""

    call: Call | None = None
