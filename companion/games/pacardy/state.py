"""A game of Pacardy is a list of events, each with the state that it led to.

These structs are stored as they are. Add fields with defaults; rename or drop none.
"""

from typing import Annotated, Literal

from msgspec import Meta

from companion.games.pacardy.change import Move
from companion.games.pacardy.coins import POT, Purses
from companion.games.pacardy.events import Event, Question, Record, Roll, Throw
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


class Seat(Record, frozen=True):
    """A seat holds one player's money and wins."""

    cents: int
    broke: bool = False
    left: bool = False
    hands_won: int = 0

    @property
    def out(self) -> bool:
        return self.broke or self.left


class Seven(Record, frozen=True):
    """The open 7 is the latest of the hand, with who paid what for it."""

    roll_id: int
    price: int
    seats: tuple[int, ...]
    """Who was in just before it."""
    paid: tuple[int, ...] | None = None
    pacardy: tuple[int, ...] = ()
    broke: tuple[int, ...] = ()
    moves: tuple[Move, ...] | None = None


class Won(Record, frozen=True):
    """This says who won the last finished hand, and how much."""

    hand: int
    player: int | None
    cents: int
    by_pacardy: bool


Ending = Literal["seven", "hand", "stopped", "left", "recount"]


class GameState(Record, frozen=True):
    """This is where a game stands after some event."""

    phase: Literal["dealing", "playing", "over"]
    hand: int
    dealer: int
    seats: tuple[Seat, ...]
    coins: Purses | None
    pot: int = 0
    sevens: int = 0
    seven: Seven | None = None
    opening: "GameState | None" = None
    """As this hand began."""
    won: Won | None = None
    winners: tuple[int, ...] = ()
    ended_by: Ending | None = None

    @property
    def playing(self) -> list[int]:
        """The seats that are in."""
        return [number for number, seat in enumerate(self.seats) if not seat.out]

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.left]

    @property
    def next_price(self) -> int:
        return min(self.sevens + 1, TOP_PRICE)

    @property
    def mendable(self) -> bool:
        """Whether this hand's rolls can still be changed."""
        return self.phase == "playing" or self.ended_by == "seven"

    @property
    def win_mendable(self) -> bool:
        """Whether the last finished hand's winner can still be changed."""
        return self.won is not None and self.ended_by in (None, "hand", "seven")

    def cents_of(self, holder: int) -> int:
        return self.pot if holder == POT else self.seats[holder].cents

    def left_of(self, seat: int) -> int:
        """The next seat that is in."""
        return min(self.playing or [seat], key=lambda other: (other - seat - 1) % len(self.seats))


class Entry(Record, frozen=True):
    """An entry is an event and the state that it led to."""

    event: Event
    after: GameState | None = None
    """None if the event changed nothing."""


class Bookmarks(Record, frozen=True):
    """Bookmarks save a walk along all the events. Each is a place in their list."""

    rolls: int = 0
    """How many rolls there are, which is no place."""
    standing: int | None = None
    """The last event that changed the state."""
    hand: int = 0
    """The first event after the latest start or win."""
    sevens: tuple[int, ...] = ()
    questions: tuple[int, ...] = ()


class RecentThrow(Record, frozen=True):
    """A recent throw is remembered with who has reported it, and when."""

    event: Throw
    time: float
    sources: tuple[str, ...]
    names: tuple[str, ...] = ()
    """What the sensors call it."""
    tapped: float | None = None

    @property
    def total(self) -> int | None:
        return self.event.total if isinstance(self.event, Roll) else None

    @property
    def dice(self) -> Dice | None:
        return self.event.dice if isinstance(self.event, Roll) else None


class Waiting(Record, frozen=True):
    """A sensor's throw waits for its hand while that hand's start is undone."""

    hand: int
    event: Throw


class Account(Record, frozen=True):
    """The account says how the money on the table differs from the game's."""

    cents: tuple[int, ...]
    """What each seat must still put into the pot."""
    coins: Purses | None
    """The coins that are really there, if that is known."""
    first: bool = False
    """Whether the latest 7 can be paid, or the pot taken, only after settling. `coins` counts it as
    done, and so may have counts below zero."""


class Pacardy(Game, frozen=True, kw_only=True, omit_defaults=True):
    """This is a whole game of Pacardy."""

    options: PacardyOptions
    first: GameState
    trail: tuple[Entry, ...] = ()
    marks: Bookmarks = Bookmarks()
    next_roll: int = 1
    next_question: int = 1
    uncounted: tuple[Roll | Question, ...] = ()
    """What the sensors have seen during the dealing."""
    unlisted_sevens: int = 0
    """How many uncounted 7s there was no room for."""
    waiting: tuple[Waiting, ...] = ()
    heard: tuple[RecentThrow, ...] = ()
    lull: int | None = None
    """The roll after which the dice lay still for as long as a shuffle takes."""
    account: Account | None = None
    due: int | None = None
    """The 7 that people are to pay for just now."""
    no_card: int | None = None
    """The 7 for which those whom it broke have said that they hold no card."""

    @property
    def now(self) -> GameState:
        place = self.marks.standing
        return self.first if place is None else self.trail[place].after or self.first


Call = tuple[GameState, GameState]
"""The states before and after a payment that people are told to make as it happens."""


class Outcome(Step[Pacardy], frozen=True):
    """An outcome is a step that also says which part of a mend is paid on the spot."""

    call: Call | None = None
