"""Defines the events that a game of Pacardy is made of. Each is a fact, which no replay changes.

These structs are stored as they are. Add fields with defaults; rename or drop none.
"""

from typing import Literal

from msgspec import Struct

from companion.games.pacardy.coins import Coins, Purses
from companion.games.reports import Dice

SEVEN = 7

Phase = Literal["dealing", "playing", "over"]


class CompactStruct(Struct, frozen=True, omit_defaults=True):
    """A compact struct is stored without the fields that have their defaults."""


class Start(CompactStruct, frozen=True, tag="start"):
    """Each start opens a hand on the score sheet, whether or not it counts."""

    implied: bool = False
    """The table worked the start out from the rolls, and was not told."""
    id: int = 0
    """This finds the hand again after a mend has renumbered it."""


class Roll(CompactStruct, frozen=True, tag="roll"):
    id: int
    total: int
    dice: Dice | None
    source: str
    cards: tuple[int, ...] = ()
    """These seats played a Pacardy card. That counts for those who are in, if this is a 7."""
    read_as: Dice | None = None
    """A sensor reported these faces, and a person has changed them."""
    answered: bool = False
    """The sensor was in doubt, so the faces are a person's."""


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


class Progress(CompactStruct, frozen=True):
    phase: Phase
    hand: int
    dealer: int
    sevens: int


class Recount(CompactStruct, frozen=True, tag="recount"):
    """A count is the truth about all the money before it, so it covers any earlier mend."""

    cents: tuple[int, ...]
    short: bool = False
    """The last count may go on with money missing."""
    during: Progress | None = None
    """Play stood here, and goes on from here even if a mend ends the game before the count."""
    agreed: bool = False
    """Older formats also stored a count that agreed with the screen. It has no effect."""
    in_play: bool = False
    """Older formats have this in place of `during`."""
    coins: Purses | None = None
    """In older formats, everyone went by these coins afterwards."""


class CoinsHeld(CompactStruct, frozen=True, tag="coins"):
    """The seat's cents stay as they are, and the others' coins change to make up for these."""

    seat: int
    coins: Coins


class CoinsKept(CompactStruct, frozen=True, tag="kept"):
    """Only format 2 has this event, after mends that cancelled each other out."""

    coins: Purses


class Departure(CompactStruct, frozen=True, tag="leave"):
    """A player went home with these cents and coins, whatever is mended before it."""

    seat: int
    cents: int | None = None
    coins: Coins | None = None


class Arrival(CompactStruct, frozen=True, tag="join"):
    """A latecomer takes a new last seat, and adds these cents to the game."""

    cents: int


class Return(CompactStruct, frozen=True, tag="rejoin"):
    seat: int


class Broke(CompactStruct, frozen=True, tag="broke"):
    """Only a game that keeps no money has this event. In any other, a 7 breaks a player."""

    seat: int


class Win(CompactStruct, frozen=True, tag="win"):
    """This ends a hand. A game that keeps no money need not say whose it was."""

    seat: int | None
    by_pacardy: bool = False
    """The winner's last card covered the 7 before, so nobody pays for that."""
    late: bool = False
    """The winner was named after the next hand had begun."""


class Stop(CompactStruct, frozen=True, tag="stop"):
    """This ends the game early, and gives back what was paid in the unfinished hand."""


class Declared(CompactStruct, frozen=True, tag="declared"):
    """These seats had the most money in a game that keeps none. That ends it."""

    seats: tuple[int, ...]


Event = (
    Start
    | Roll
    | Question
    | Recount
    | CoinsHeld
    | CoinsKept
    | Departure
    | Arrival
    | Return
    | Broke
    | Win
    | Stop
    | Declared
)


def same(a: Event, b: ThrowEvent) -> bool:
    """Says whether two events are the same roll or question, however it has been changed."""
    return isinstance(a, ThrowEvent) and type(a) is type(b) and a.id == b.id


def is_seven(event: Event | None) -> bool:
    return isinstance(event, Roll) and event.total == SEVEN


def with_article(total: int) -> str:
    return f"an {total}" if total in (8, 11) else f"a {total}"
