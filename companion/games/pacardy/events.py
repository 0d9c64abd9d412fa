"""Defines the events that a game of Pacardy is made of.

These structs are stored as they are. Add fields with defaults; rename or drop none.
"""

from msgspec import Struct

from companion.games.pacardy.coins import Coins, Purses
from companion.games.reports import Dice

SEVEN = 7


class CompactStruct(Struct, frozen=True, omit_defaults=True):
    """A compact struct is stored without the fields that have their defaults."""


class Start(CompactStruct, frozen=True, tag="start"):
    """A hand begins."""

    implied: bool = False
    """The table worked the start out from the rolls, and was not told."""


class Roll(CompactStruct, frozen=True, tag="roll"):
    """The dice were rolled."""

    id: int
    total: int
    dice: Dice | None
    source: str
    cards: tuple[int, ...] = ()
    """These seats covered this 7 with a Pacardy card."""
    cancelled: bool = False
    """Someone won the hand with a card on this 7, so nobody pays for it."""


class Question(CompactStruct, frozen=True, tag="question"):
    """A sensor's doubt holds the place of a roll until it is answered."""

    id: int
    guess: Dice | None
    reason: str
    source: str
    before_roll: int = 0
    """It was thrown before the roll with this id, and after those with lower ones."""
    again: bool = False
    """The throw may be the 7 that was tapped just before."""
    skipped: int = 0
    """This many older questions were dropped to make room."""


ThrowEvent = Roll | Question


class Recount(CompactStruct, frozen=True, tag="recount"):
    """The players counted their money."""

    cents: tuple[int, ...]
    short: bool = False
    """The last count may go on with money missing."""
    in_play: bool = False
    """A replay sets this if the hand was in play at the time."""
    coins: Purses | None = None
    """A replay sets this to the coins that everyone has been going by since."""


class CoinsHeld(CompactStruct, frozen=True, tag="coins"):
    """A player said which coins they hold."""

    seat: int
    coins: Coins


class CoinsKept(CompactStruct, frozen=True, tag="kept"):
    """Corrections cancelled each other out, so everyone keeps the coins that they have."""

    coins: Purses


class Departure(CompactStruct, frozen=True, tag="leave"):
    """A player went home. For a replay, the event also says what they took along."""

    seat: int
    cents: int | None = None
    coins: Coins | None = None


class Win(CompactStruct, frozen=True, tag="win"):
    """A hand ended."""

    seat: int | None
    by_pacardy: bool = False


class Stop(CompactStruct, frozen=True, tag="stop"):
    """The game was ended early."""

    paid: tuple[int, ...] = ()
    """Each seat had paid this many cents in the unfinished hand."""


Event = Start | Roll | Question | Recount | CoinsHeld | CoinsKept | Departure | Win | Stop


def same(a: Event, b: ThrowEvent) -> bool:
    """Says whether two events are the same roll or question, however it has been changed."""
    return isinstance(a, ThrowEvent) and type(a) is type(b) and a.id == b.id


def is_seven(event: Event | None) -> bool:
    return isinstance(event, Roll) and event.total == SEVEN
