"""A game of Pacardy is a list of events, each with the state that it led to.

These structs are stored as they are. Add fields with defaults; rename or drop none.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from companion.games.pacardy.coins import POT, Purses
from companion.games.pacardy.events import CompactStruct, Event, Phase, Question, Roll, ThrowEvent
from companion.games.pacardy.payments import Move
from companion.games.reports import Dice
from companion.games.rules import Game, Options

TOP_PRICE = 7
CARDS = 56


class PacardyOptions(Options, frozen=True, kw_only=True):
    hands: Annotated[int, Meta(ge=1, le=99)] | None = None
    out_at_zero: bool = True
    money: bool = True
    auto_start: bool = False
    start_on_seven: bool = False
    stake: Annotated[int, Meta(ge=25, le=500)] = 125
    bank: bool = False

    def __post_init__(self) -> None:
        if self.bank and not self.money:
            raise ValueError("A `bank` keeps the money, so it needs `money`")

    @property
    def coins(self) -> bool:
        """People handle real money that the table follows, so the two can differ."""
        return self.money and not self.bank


class Seat(CompactStruct, frozen=True):
    cents: int
    broke: bool = False
    left: bool = False
    hands_won: int = 0
    waiting: bool = False
    """They came during a hand, and are dealt in at the next."""

    @property
    def out(self) -> bool:
        return self.broke or self.left or self.waiting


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
    hand: int
    player: int | None
    cents: int
    by_pacardy: bool


Ending = Literal["seven", "hand", "stopped", "left", "recount", "broke", "declared"]


class GameState(CompactStruct, frozen=True):
    """Its money follows from the events alone, whatever people were told to pay."""

    phase: Phase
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
    last_pot: Won | None = None
    """The game ended in a hand that nobody had won. With no player, this pot was shared."""

    @property
    def playing(self) -> list[int]:
        """These seats are still in."""
        return [number for number, seat in enumerate(self.seats) if not seat.out]

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.left]

    @property
    def cents(self) -> tuple[int, ...]:
        return tuple(seat.cents for seat in self.seats)

    @property
    def next_price(self) -> int:
        return min(self.sevens + 1, TOP_PRICE)

    @property
    def mendable(self) -> bool:
        """A hand is in play, or would be if the 7 that ended the game were mended."""
        return self.phase == "playing" or self.ended_by == "seven"

    def cents_of(self, holder: int) -> int:
        return self.pot if holder == POT else self.seats[holder].cents

    def left_of(self, seat: int) -> int:
        """Returns the next seat that is in."""
        return min(self.playing or [seat], key=lambda other: (other - seat - 1) % len(self.seats))


class Entry(CompactStruct, frozen=True):
    """Each event keeps the state that it led to, so a mend replays only what follows it."""

    event: Event
    after: GameState | None = None
    """The state is None if the event changed nothing."""
    void: str = ""
    """The event is illegal here, for this reason, and has no effect until a mend makes it legal."""


class Bookmarks(CompactStruct, frozen=True):
    """Bookmarks save a search through all the events. Each is a place in their list."""

    rolls: int = 0
    """This one is not a place, but the number of rolls that count."""
    last_change: int | None = field(default=None, name="standing")
    """The event here is the last that changed the state."""
    hand: int = 0
    """The event here is the first after the latest start or win that counts."""
    sevens: tuple[int, ...] = ()
    questions: tuple[int, ...] = ()
    void_win: bool = False
    """The latest hand on the sheet has a win that does not count."""


class RecentThrow(CompactStruct, frozen=True):
    """It serves as a `same_throw.KnownThrow`, and outlasts an undo, since the dice were thrown."""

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

    @property
    def again(self) -> bool:
        return isinstance(self.event, Question) and self.event.again


class Waiting(CompactStruct, frozen=True):
    """A sensor's throw waits for its hand while that hand's start is undone."""

    hand: int
    event: ThrowEvent


class Holdings(CompactStruct, frozen=True):
    """`coins` is None where nobody knows which coins make up the cents."""

    cents: tuple[int, ...]
    coins: Purses | None = None


class Told(Holdings, frozen=True):
    """Each seat would hold this if it had done all that the table told it."""

    earlier: tuple[int, ...] = ()
    """This much of what each seat owes does not come from the throws of the hand in play."""
    pots: tuple[int, ...] = ()
    """What these seats owe may come from a pot, and so is no matter of having paid for a 7."""


class Account(CompactStruct, frozen=True):
    """Format 2 stored what each seat owed, and the coins that were really there."""

    cents: tuple[int, ...]
    coins: Purses | None


class Mend(CompactStruct, frozen=True):
    """The screens speak of the latest mend until money moves again and nothing is owed."""

    text: str
    covered: bool = False
    """It changed money that a later count had already put right."""
    late: tuple[int, ...] | None = None
    """Each seat gets this back if it had paid. That is told, and so it is not owed."""
    alone: tuple[int, ...] = ()
    """Whatever these seats have to put right comes from this mend alone."""


class Record(CompactStruct, frozen=True):
    """The record says how well the sensors have served, in numbers of rolls."""

    read: int = 0
    asked: int = 0
    corrected: int = 0
    added: int = 0
    """People entered these while a sensor was ready."""


class Pacardy(Game, frozen=True, kw_only=True, omit_defaults=True):
    """Beside its events, a game holds what people were told, and the throws not yet placed."""

    options: PacardyOptions
    first: GameState
    entries: tuple[Entry, ...] = field(default=(), name="trail")
    marks: Bookmarks = Bookmarks()
    next_roll: int = 1
    next_question: int = 1
    next_start: int = 1
    uncounted: tuple[Roll | Question, ...] = ()
    """The sensors saw these throws during the dealing."""
    unlisted_sevens: int = 0
    """There was no room in `uncounted` for this many 7s."""
    held: bool = False
    """People are still dealing, so no sensor starts the hand."""
    waiting: tuple[Waiting, ...] = ()
    recent_throws: tuple[RecentThrow, ...] = field(default=(), name="heard")
    lull: int | None = None
    """After this roll, the dice lay still for as long as a shuffle takes."""
    told: Told | None = None
    """This is None while it is just what everyone should hold."""
    account: Account | None = None
    mend: Mend | None = None
    due: int | None = None
    """This 7 was called, and no throw or mend has followed."""
    called: float | None = None
    """It was called at this time."""
    no_card: int | None = None
    """Those whom this 7 broke have said that they hold no card."""
    record: Record = Record()

    @property
    def now(self) -> GameState:
        place = self.marks.last_change
        return self.first if place is None else self.entries[place].after or self.first
